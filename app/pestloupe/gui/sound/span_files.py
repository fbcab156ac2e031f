"""The open recording's spans, from or to a Raven table or an Audacity label file."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog

from pestloupe.domain.text import tr
from pestloupe.gui.operations import Lane
from pestloupe.gui.preferences import last_folder, remember_folder
from pestloupe.gui.theme import Tone
from pestloupe.workflows.finds import get_find, regions_of
from pestloupe.workflows.span_tables import export_spans, import_spans

if TYPE_CHECKING:
    from pestloupe.gui.inspect.screen import InspectScreen

_PURPOSE = "span-tables"


def choose_table(screen: "InspectScreen") -> None:
    find, shell = screen.place.find, screen.shell
    if find is None:
        return
    tables = f"{tr('Raven tables and Audacity labels')} (*.txt *.TXT *.tsv *.csv)"
    name, _ = QFileDialog.getOpenFileName(
        shell.window,
        tr("Import spans into {name}").format(name=find.evidence.name),
        str(last_folder(_PURPOSE)),
        f"{tables};;{tr('All files')} (*)",
    )
    if name:
        table = _remembered(name)
        screen.stage.banner.hide()
        shell.operations.run(
            lambda: import_spans(shell.station, find.evidence.id, table),
            lambda count: shell.status.say(
                tr("Spans imported from {name}: {count:,}").format(name=table.name, count=count)
            ),
            failed=screen.stage.banner.show_error,
            lane=Lane.IMPORT,
        )


def choose_destination(screen: "InspectScreen") -> None:
    if (find := screen.place.find) is None:
        return
    formats = {
        f"{tr('Raven selection table')} (*.txt)": "raven",
        f"{tr('Audacity labels')} (*.txt)": "audacity",
    }
    name, chosen = QFileDialog.getSaveFileName(
        screen.shell.window,
        tr("Export the spans of {name}").format(name=find.evidence.name),
        str(last_folder(_PURPOSE) / f"{Path(find.evidence.name).stem}.txt"),
        ";;".join(formats),
    )
    if name:
        _export(screen, find.evidence.id, _remembered(name), formats[chosen], tentative=False)


def _export(
    screen: "InspectScreen", evidence_id: str, path: Path, format_name: str, *, tentative: bool
) -> None:
    station, banner = screen.shell.station, screen.stage.banner

    def write() -> tuple[int, int]:
        count = export_spans(station, evidence_id, path, format_name, tentative=tentative)
        finds = [get_find(station, evidence_id), *regions_of(station, evidence_id)]
        names = filter(None, (find.determination for find in finds))
        return count, 0 if tentative else sum(not name.confirmed for name in names)

    def tell(count: int, left_out: int) -> None:
        news = tr("Spans written to {name}: {count:,}.").format(name=path.name, count=count)
        if not left_out:
            screen.shell.status.say(news)
            return
        caution = tr("Tentative names left out, since an import would confirm them: {count:,}.")
        banner.show_message(
            f"{news} {caution.format(count=left_out)}",
            Tone.WARNING,
            remedy=(
                tr("Include them"),
                lambda: _export(screen, evidence_id, path, format_name, tentative=True),
            ),
        )

    banner.hide()
    # Among the writes, so that a name given a moment ago is in the file.
    screen.shell.operations.write(write, lambda both: tell(*both), failed=banner.show_error)


def _remembered(name: str) -> Path:
    remember_folder(_PURPOSE, Path(name))
    return Path(name)
