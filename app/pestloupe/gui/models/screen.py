"""The station's models: what each is, which is active, and carrying one elsewhere."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from PySide6.QtGui import QShowEvent

from pestloupe.domain.records import Notice
from pestloupe.domain.text import language, local_number, tr
from pestloupe.gui.commands import Command
from pestloupe.gui.inspect.headline import local_time
from pestloupe.gui.jobs.comparing import show_comparisons
from pestloupe.gui.models.card_view import CardView
from pestloupe.gui.models.figures import Figure, Figures
from pestloupe.gui.models.file_dialogs import AddDialog, SaveDialog
from pestloupe.gui.models.insisting import InsistDialog
from pestloupe.gui.models.version_list import (
    VersionList,
    task_name,
    tells_labels_apart,
    version_look,
)
from pestloupe.gui.shell import Screen, Shell
from pestloupe.gui.widgets.badges import Badge
from pestloupe.gui.widgets.banner import Banner
from pestloupe.gui.widgets.buttons import command_button
from pestloupe.gui.widgets.layouts import STRETCH, column, frame, list_panel, row
from pestloupe.gui.widgets.text import ElidedText, Text, set_tooltip
from pestloupe.workflows import models
from pestloupe.workflows.comparing import is_tried_before_use
from pestloupe.workflows.models import Version
from pestloupe.workflows.packs import BUNDLED
from pestloupe.workflows.station import Station

_MOST_SCORES = 6
_FEW_EXAMPLES = 100


@dataclass(frozen=True)
class _Listing:
    versions: list[Version]
    before: Mapping[str, Version]
    """By task, where a rollback leads."""


def _read_listing(station: Station) -> _Listing:
    versions = models.list_models(station)
    working = {one.version: one for one in versions if not one.problem}
    before = {
        task: working[version]
        for task in BUNDLED
        for version in reversed(models.earlier_versions(station, task))
        if version in working
    }
    return _Listing(versions, before)


def _counts(version: Version) -> list[Figure]:
    examples = local_number(version.examples)
    if tells_labels_apart(version):
        labels = local_number(len(version.labels))
        return [Figure(tr("Labels"), labels), Figure(tr("Examples"), examples)]
    return [Figure(tr("Photos learned from"), examples)] if version.examples else []


def _score_figure(version: Version, key: str) -> Figure:
    title, score = models.score_title(key), version.scores[key]
    if key == "held_out_accuracy" and version.examples < _FEW_EXAMPLES:
        return Figure(title, f"{score:.0%}", tr("Rough: from few examples."))
    return Figure(title, local_number(score, ".1%"))


class ModelsScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._before: Mapping[str, Version] = {}
        self._is_changing = False
        self.set_commands(
            [
                Command("activate", tr("Activate"), self._activate, ("Ctrl+Return",), "lightning"),
                Command(
                    "roll-back",
                    tr("Roll back"),
                    self._roll_back,
                    ("Ctrl+Backspace",),
                    "arrow-u-up-left",
                ),
                Command(
                    "save", tr("Save to a file…"), self._save, ("S",), "download-simple", section=1
                ),
                Command(
                    "add", tr("Add from a file…"), self._add, ("L",), "upload-simple", section=1
                ),
                Command("train", tr("Train a network…"), self._train, ("T",), "barbell", section=2),
            ]
        )
        self.versions = VersionList()
        self.title = ElidedText(role="title")
        self.badge = Badge()
        self.facts = Text(role="muted", wrap=True)
        self.problem = Banner(closable=False)
        self.banner = Banner()
        self.figures = Figures()
        self.card = CardView(shell.operations)
        self.activate_button = command_button(
            self.commands["activate"], icon_name="lightning", role="primary"
        )
        self.roll_back_button = command_button(
            self.commands["roll-back"], icon_name="arrow-u-up-left"
        )
        self._arrange()
        self._enable_commands()
        self.setFocusProxy(self.versions)
        self.versions.currentRowChanged.connect(self._show_version)
        self.versions.itemClicked.connect(self.banner.hide)
        shell.changed.connect(self._follow)

    def showEvent(self, event: QShowEvent) -> None:
        # Models are folders, which come and go with no notice.
        self._read()

    def _arrange(self) -> None:
        add = command_button(self.commands["add"], icon_name="upload-simple")
        train = command_button(self.commands["train"], icon_name="barbell")
        left = list_panel(tr("Models"), self.versions, frame(column(train, add)), 320)
        save = command_button(self.commands["save"], icon_name="download-simple")
        top = row(
            self.title, self.badge, STRETCH, save, self.roll_back_button, self.activate_button
        )
        page = column(
            column(top, self.facts, spacing=4),
            self.banner,
            self.problem,
            self.figures,
            self.card,
            spacing=12,
            margins=(24, 18, 24, 18),
            grow=self.card,
        )
        if language().is_translation:
            page.insertWidget(
                page.indexOf(self.card), Text(tr("Model cards are in English only."), "muted")
            )
        self.setLayout(row(left, page, spacing=0, grow=page))

    def _follow(self, notice: Notice) -> None:
        if "activations" in notice.kinds and self.isVisible():
            self._read()

    def _read(self, wanted: str | None = None) -> None:
        def show(listing: _Listing) -> None:
            shown = self.versions.current
            self._before = listing.before
            self.versions.show_versions(
                listing.versions, wanted or (shown.version if shown else None)
            )

        station = self.shell.station
        self.shell.operations.run(
            lambda: _read_listing(station), show, failed=self.banner.show_error, key=(self, wanted)
        )

    def _show_version(self) -> None:
        version, station = self.versions.current, self.shell.station
        if version is None:
            return
        self.title.setText(version.title)
        self.badge.set_look(version_look(version))
        self.facts.setText("  ·  ".join(self._facts_of(version)))
        self.problem.setVisible(False)
        if version.problem:
            self.problem.show_error(version.problem)
        scores = [_score_figure(version, key) for key in version.scores]
        self.figures.show_figures([*_counts(version), *scores[:_MOST_SCORES]])
        self._enable_commands()
        self.shell.operations.run(
            lambda: models.model_card(station, version.version),
            self.card.show_card,
            failed=lambda _: self.card.show_card(tr("This model's card can't be read.")),
            key=self.card,
        )

    def _facts_of(self, version: Version) -> list[str]:
        facts = [task_name(version.task)] if version.task else []
        if version.created:
            facts += [version.author, local_time(version.created)]
        if version.base:
            titles = {one.version: one.title for one in self.versions.versions}
            facts.append(
                tr("Grew from {title}").format(title=titles.get(version.base, version.base))
            )
        return [*facts, tr("Version {version}").format(version=version.version)]

    def _enable_commands(self) -> None:
        version = self.versions.current
        works = version is not None and not version.problem
        is_active = version is not None and version.active
        before = self._before.get(version.task or "") if version else None
        self.commands["activate"].setEnabled(works and not is_active and not self._is_changing)
        self.commands["roll-back"].setEnabled(before is not None and not self._is_changing)
        self.commands["save"].setEnabled(works)
        self.activate_button.setVisible(works and not is_active)
        self.roll_back_button.setVisible(is_active and before is not None)
        if before:
            set_tooltip(self.roll_back_button, tr("Go back to {title}").format(title=before.title))

    def _activate(self) -> None:
        shown, station = self.versions.current, self.shell.station
        assert shown is not None
        version, title = shown.version, shown.title

        def activate(force: bool) -> None:
            self._change(lambda: models.activate_model(station, version, force=force))

        def decide(doubts: tuple[bool, str | None, list[str]]) -> None:
            needs_trial, beaten, dropped = doubts
            lacking = tr("“{title}” can't recognise these labels, which the active model knows:")
            lacking = lacking.format(title=title)
            if needs_trial:
                show_comparisons(self.shell, [version])
            elif beaten or dropped:
                warning = " ".join(filter(None, [beaten, lacking if dropped else None]))
                InsistDialog(self, warning, dropped, lambda: activate(True)).open()
            else:
                activate(False)

        self.shell.operations.run(
            lambda: (
                is_tried_before_use(station, version),
                models.training_concern(station, version),
                models.dropped_labels(station, version),
            ),
            decide,
            failed=self.banner.show_error,
            key=self.activate_button,
        )

    def _roll_back(self) -> None:
        shown, station = self.versions.current, self.shell.station
        assert shown is not None and shown.task is not None
        task = shown.task
        self._change(lambda: models.roll_back(station, task))

    def _change(self, work: Callable[[], Version]) -> None:
        def done(version: Version) -> None:
            self._set_changing(False)
            self.shell.status.say(tr("“{title}” is active.").format(title=version.title))
            self._read(version.version)

        def failed(cause: str) -> None:
            self._set_changing(False)
            self.banner.show_error(cause)

        self.banner.hide()
        self._set_changing(True)
        self.shell.operations.write(work, done, failed=failed)

    def _set_changing(self, is_changing: bool) -> None:
        self._is_changing = is_changing
        self._enable_commands()

    def _save(self) -> None:
        if shown := self.versions.current:
            SaveDialog(self.shell, shown).open()

    def _train(self) -> None:
        from pestloupe.gui.training.dialog import TrainDialog  # Late: it brings pyqtgraph.

        opened = (one for one in self.shell.window.findChildren(TrainDialog) if one.isVisible())
        dialog = next(opened, None) or TrainDialog(self.shell, self._read)
        dialog.show()
        dialog.activateWindow()

    def _add(self) -> None:
        AddDialog(self.shell, self._read).open()
