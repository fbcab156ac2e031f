"""Every long job, started in the real window: how long it takes, and the longest stall.

Each size has a process of its own, so every job pays for its first imports. Inputs are simulated.
"""

import argparse
import tempfile
from pathlib import Path

from tests.benchmarks.table import WINDOW, Rows
from tests.benchmarks.timing import print_heading
from tests.benchmarks.window_session import Session, in_own_process

_PHOTOS = 30
_LOG_ROWS = 100_000
_SOUND_SECONDS = 30
_CARD_GRIDS = {1: (5, 4), 10: (16, 12)}
_LEAF_SIZES = {1: (1264, 948), 10: (4000, 3000)}
_LABELS = {"spotted": "Popillia japonica", "striped": "Bactrocera dorsalis"}


def write_inputs(folder: Path, scale: int) -> None:
    from pestloupe.domain.records import Role, User
    from pestloupe.workflows.bundling import Choice, write_bundle
    from pestloupe.workflows.evidence import add_evidence
    from pestloupe.workflows.station import Station
    from tests.benchmarks.readings import write_large_log
    from tests.creatures import write_creatures
    from tests.flies import card
    from tests.leaves import leaf
    from tests.recordings import song, write_sound

    count = _PHOTOS * scale
    for species, label in _LABELS.items():
        write_creatures(folder / "labelled" / label, species, range(count // 2))
    write_creatures(folder / "elsewhere", "spotted", range(count, 2 * count))
    with Station(folder / "other-station") as other:
        other._saved_user = User("inspector-2", Role.INSPECTOR)
        add_evidence(other, [folder / "elsewhere"])
        write_bundle(other, folder / "other.pestloupe-bundle", Choice())
    card(*_CARD_GRIDS[scale], cell=160)[0].save(folder / "card.jpg", quality=92)
    leaf(size=(1264, 948))[0].resize(_LEAF_SIZES[scale]).save(folder / "leaf.jpg")
    write_sound(folder / "song.wav", song(_SOUND_SECONDS * scale, 44_100), 44_100)
    write_large_log(folder / "log.csv", _LOG_ROWS * scale)


class _Jobs(Session):
    def dialog(self, name: str):
        def shown():
            dialog = self.application.activeModalWidget()
            return dialog if type(dialog).__name__ == name else None

        self.until(shown)
        self.rest()
        return shown()

    def run_dialog(self, command: str, name: str, says: str, **paths: Path) -> None:
        self.window.commands[command].trigger()
        dialog = self.dialog(name)
        for field, path in paths.items():
            getattr(dialog, field).field.setText(str(path))
        self.rest()
        if command == "import":
            dialog.format.set_value("folders")
        if command == "merge":
            dialog.accept()
            self.rest()
        dialog.accept()
        self.expect(says)

    def expect(self, outcome: str) -> None:
        self.rest()
        banner = self.window.banner
        assert banner.isVisible() and outcome in banner.message.text(), banner.message.text()
        banner.hide()

    def add(self, path: Path) -> None:
        from pestloupe.gui.requests import AddFiles

        self.window.send(AddFiles([path], new_case=not path.name.endswith(".csv")))
        self.rest()


def _inspect(session: _Jobs, folder: Path, scale: int) -> None:
    screen = session.open("inspect")
    width, height = _LEAF_SIZES[scale]
    rows = Rows(WINDOW, f"{width * height / 1e6:.2g} megapixels")
    with session.stalls(rows, "add and diagnose a photo, with a second opinion"):
        session.add(folder / "leaf.jpg")
        session.until(lambda: screen.side.explainer.explanation)
        screen.commands["second-opinion"].trigger()
    screen.commands["second-opinion"].trigger()
    with session.stalls(rows, "measure damage"):
        screen.commands["measure-damage"].trigger()
        session.until(lambda: screen.regions.sheet.drawing.damage)
    across, down = _CARD_GRIDS[scale]
    rows = Rows(WINDOW, f"{across * down} insects")
    with session.stalls(rows, "count a card and name its boxes"):
        session.add(folder / "card.jpg")
        session.until(lambda: screen.regions.sheet.drawing.sheet.marks)
        session.until_diagnosed()
    with session.stalls(rows, "the card's report"):
        session.run_dialog("report", "ReportDialog", "is saved", destination=folder / "report.pdf")
    with session.stalls(Rows(WINDOW, f"{_SOUND_SECONDS * scale} s"), "open and diagnose a sound"):
        session.add(folder / "song.wav")
        session.until(lambda: screen.side.explainer.explanation)
    with session.stalls(Rows(WINDOW, f"{_LOG_ROWS * scale:,} rows"), "preview and add a log"):
        session.add(folder / "log.csv")
        session.dialog("PreviewDialog").accept()
        session.until(lambda: screen.readings.current.shown.logs)


def _learn(session: _Jobs, folder: Path, rows: Rows) -> None:
    from pestloupe.gui.late import when_imported
    from pestloupe.workflows.packs import BUNDLED, PHOTO

    with session.stalls(rows, "import, and diagnose in the background"):
        session.run_dialog("import", "ImportDialog", "", source=folder / "labelled")
        session.until_diagnosed()
    with session.stalls(rows, "teach and activate"):
        teach = session.open("teach")
        session.until(teach.commands["teach"].isEnabled)
        teach.commands["teach"].trigger()
        session.rest()
        teach.commands["activate"].trigger()
        session.until(lambda: teach.candidate is None)
    with session.stalls(rows, "evaluate a model against the active one"):
        shell, comparing = session.window.shell, "pestloupe.gui.jobs.comparing:show_comparisons"
        when_imported(session.operations, comparing, lambda show: show(shell, [BUNDLED[PHOTO]]))
        dialog = session.dialog("ProofDialog")
        assert dialog.table.rows
        dialog.reject()


def _carry(session: _Jobs, folder: Path, rows: Rows) -> None:
    jobs = {
        "export": ("ExportDialog", "xported", {"destination": folder / "export"}),
        "bundle": ("BundleDialog", "Files", {"destination": folder / "own.pestloupe-bundle"}),
        "backup": ("BackupDialog", "Backed up the", {"destination": folder / "backup"}),
        "merge": ("MergeDialog", "Merged", {"source": folder / "other.pestloupe-bundle"}),
    }
    with session.stalls(rows, "check"):
        session.window.commands["check"].trigger()
        session.expect("is whole")
    for command, (dialog, says, paths) in jobs.items():
        with session.stalls(rows, command):
            session.run_dialog(command, dialog, says, **paths)


def measure(folder: Path, scale: int) -> None:
    session = _Jobs(folder / "workspace")
    session.until(lambda: session.window.shell)
    session.rest()
    session.be_expert()
    _inspect(session, folder, scale)
    rows = Rows(WINDOW, f"{_PHOTOS * scale} photos")
    _learn(session, folder, rows)
    session.open("inspect")
    _carry(session, folder, rows)
    session.window.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=int, choices=(1, 10), help="only this size")
    only = parser.parse_args().scale
    print_heading("Jobs in the window, 1920 by 1080, on simulated files")
    for scale in [only] if only else (1, 10):
        with tempfile.TemporaryDirectory() as scratch:
            write_inputs(Path(scratch), scale)
            in_own_process(measure, Path(scratch), scale)


if __name__ == "__main__":
    main()
