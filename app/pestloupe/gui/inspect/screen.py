"""Puts the Inspect screen together."""

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QSplitter

from pestloupe.domain.records import Find
from pestloupe.domain.regions import Region
from pestloupe.domain.text import tr
from pestloupe.gui.commands import Menu
from pestloupe.gui.inspect import sizes
from pestloupe.gui.inspect.cases_panel import CasesPanel
from pestloupe.gui.inspect.command_table import inspect_commands
from pestloupe.gui.inspect.cursor import Cursor, find_title
from pestloupe.gui.inspect.importing import Importing
from pestloupe.gui.inspect.naming import Naming
from pestloupe.gui.inspect.second_opinion import SecondOpinion
from pestloupe.gui.inspect.side_panel import SidePanel
from pestloupe.gui.inspect.stage import Stage
from pestloupe.gui.inspect.withdrawn import offer_withdrawn
from pestloupe.gui.inspect.words_card import WordsCard
from pestloupe.gui.late import Steps
from pestloupe.gui.readings.parts import ReadingsParts, readings_commands
from pestloupe.gui.regions.command_table import PHOTO_VIEWS, region_commands
from pestloupe.gui.regions.parts import RegionParts
from pestloupe.gui.regions.tools import TOOLS, Tool
from pestloupe.gui.requests import AddFiles, OpenCase, OpenFind, Request
from pestloupe.gui.shell import Screen
from pestloupe.gui.sound.command_table import sound_commands
from pestloupe.gui.widgets.layouts import row
from pestloupe.workflows.cases import create_case, withdraw_case
from pestloupe.workflows.finds import add_region, move_region, withdraw_finds

_NEED_NOTHING = frozenset(
    {"new-case", "newer-case", "older-case", "sample-size", "add-log", "record", "bring-back"}
)
_NEED_A_CASE = frozenset({"case-details", "withdraw-case", "readings", "plot"})


class InspectScreen(Screen):
    def build(self) -> Steps:
        shell = self.shell
        self.place = place = Cursor(shell, self)
        self.naming = Naming(shell, place, self._show_error)
        tables = (inspect_commands, region_commands, readings_commands, sound_commands)
        self.set_commands([command for table in tables for command in table(self)])
        splitter = QSplitter(childrenCollapsible=False, handleWidth=1)
        # First, since each change of parent restyles all that a widget holds.
        self.setLayout(row(splitter))
        yield None
        self.cases: CasesPanel = CasesPanel(shell, place, self.commands)
        splitter.addWidget(self.cases)
        yield None
        self.stage: Stage = Stage(shell, place, self.commands)
        splitter.addWidget(self.stage)
        yield None
        self.side: SidePanel = SidePanel(shell, place, self.naming, self.commands)
        yield None
        splitter.addWidget(self.side)
        self._importing = Importing(shell, place, self.stage.banner)
        self.readings: ReadingsParts = ReadingsParts(self)
        yield None
        self.regions: RegionParts = RegionParts(self)
        self._importing.added.connect(self.regions.running.count_cards)
        self._importing.logs_dropped.connect(self.readings.logs.add)
        yield None
        splitter.setStretchFactor(1, 1)
        splitter.setSizes([sizes.CASES_WIDTH - 1, 1, sizes.PANEL_WIDTH - 1])
        self.setFocusProxy(self.stage)
        photo, diagnosis = self.stage.photo, self.side.diagnosis
        photo.drawn.connect(self._note_photo_drawn)
        sound = self.stage.sound
        for drawn in (sound.span_drawn, self.naming.span_needed):
            drawn.connect(self._add_region)
        sound.span_changed.connect(self._move_region)
        sound.clicked.connect(self._select)
        sound.drawn.connect(self._note_photo_drawn)
        sound.drawn.connect(self.side.explainer.resume)
        self.side.explainer.must_wait = sound.is_still_opening
        sound.built.connect(self._show_hearing)
        self.naming.selection = lambda: sound.selection
        diagnosis.heat_changed.connect(self._show_hearing)
        switch = self.commands["second-opinion"]
        self.second = second = SecondOpinion(self.shell, self.place, self.side.explainer, switch)
        diagnosis.add_second_opinion(second.flag, second.card, second.link)
        self.words = WordsCard(shell, place, diagnosis)
        diagnosis.add_below_candidates(self.words)
        for source in (diagnosis, second):
            source.heat_changed.connect(
                lambda: self.stage.set_heat(second.heat if second.is_shown else diagnosis.heat)
            )
        diagnosis.heat_asked_for.connect(lambda: self.commands["heat"].setChecked(True))
        self.side.tabs.tabBarClicked.connect(lambda: self.setFocus())
        self.naming.basis.activated.connect(lambda: self.setFocus())
        self._importing.finished.connect(place.read_case)
        self._importing.finished.connect(self._retry)
        place.case_changed.connect(self._show_case)
        place.find_changed.connect(self._enable_commands)
        shell.undone.connect(lambda notice: place.show_undone(notice) if self.isVisible() else None)
        shell.closing.connect(place.remember)
        shell.closing.connect(self.stage.remember)
        self._enable_commands()
        place.restore()

    def showEvent(self, event: QShowEvent) -> None:
        self._show_case()

    def hideEvent(self, event: QHideEvent) -> None:
        self._show_case()

    def receive(self, request: Request) -> None:
        self.setFocus()
        # Behind another tab, a new find's watch state would go unseen.
        self.side.turn_to_diagnosis()
        match request:
            case AddFiles():
                self._importing.add(request)
            case OpenCase(case_id):
                self.place.open_case(case_id)
            case OpenFind(find_id):
                self.place.open_find(find_id)

    def save_edits(self) -> None:
        self.side.save_edits()
        self.regions.count.save_edits()

    def go_to_next_waiting(self) -> None:
        """It is gone to in order to be named, which only the diagnosis's tab allows."""
        self.side.turn_to_diagnosis()
        self.place.go_to_next_unreviewed()

    def describe_find(self) -> None:
        self.side.turn_to_diagnosis()
        self.words.start()

    def new_case(self) -> None:
        self.save_edits()
        self.cases.filter.clear()
        self.shell.operations.write(
            lambda: create_case(self.shell.station),
            lambda case: self.place.open_case(case.id),
            failed=self._show_error,
        )

    def withdraw_case(self) -> None:
        if case := self.place.case:
            self.save_edits()
            self.shell.operations.write(
                lambda: withdraw_case(self.shell.station, case.id),
                lambda _: self._say_removed(case.reference),
                failed=self._show_error,
            )

    def bring_back(self) -> None:
        offer_withdrawn(self.shell, self._show_error)

    def remove_find(self) -> None:
        # With a part selected, Delete was hardly meant for the whole recording.
        if self.stage.sound.selection:
            self.stage.sound.step_back()
        elif self.regions.selection.ids or (self.stage.photo.tool and not self.stage.has_sound):
            # While drawing, Delete was hardly meant for the whole photo.
            self.regions.editing.delete()
        elif find := self.naming.find_for_key():
            self.save_edits()
            self.shell.operations.write(
                lambda: withdraw_finds(self.shell.station, [find.id]),
                lambda _: self._say_removed(find_title(find)),
                failed=self._show_error,
            )

    def leave_region(self) -> None:
        """One step back: out of a drag, then the tool, then the region."""
        if not (self.stage.sound.step_back() or self.regions.step_back()):
            self._select("")

    def _select(self, region_id: str) -> None:
        if find := self.place.find:
            at = self.place.finds.row_of(region_id or find.evidence.id)
            if at is not None and at != self.place.row:
                self.place.go_to_row(at)

    def _add_region(self, drawn: Region) -> None:
        find = self.place.find
        if find and self.stage.shows_find:

            def select(region: Find) -> None:
                if self.place.has_arrived and self.place.find and self.place.find.id == find.id:
                    self.place.open_case(region.evidence.case_id, region.id)

            self.shell.operations.write(
                lambda: add_region(self.shell.station, find.evidence.id, drawn),
                select,
                failed=self._show_error,
            )

    def _move_region(self, find_id: str, region: Region) -> None:
        self.shell.operations.write(
            lambda: move_region(self.shell.station, find_id, region), failed=self._show_error
        )

    def _retry(self) -> None:
        """Adding a file again mends its stored copy."""
        if self.side.explainer.error:
            self.stage.retry()
            self.side.explainer.retry()

    def _show_hearing(self) -> None:
        explainer = self.side.explainer
        hearing = explainer.explanation.hearing if explainer.explanation else None
        self.stage.sound.show_hearing(hearing, self.side.diagnosis.explained_label, explainer.error)

    def _note_photo_drawn(self) -> None:
        if self.stage.shows_find:
            self.naming.note_photo_drawn()

    def _say_removed(self, name: str) -> None:
        self.shell.status.say(tr("Removed: {name}. Undo brings it back.").format(name=name))

    def _show_error(self, message: str) -> None:
        self.stage.banner.show_error(message)

    def _show_case(self) -> None:
        # Other screens show other cases' finds.
        case = None if self.isHidden() else self.place.case
        window = self.shell.window
        window.setWindowTitle(
            f"{case.reference} \N{EN DASH} {window.name}" if case else window.name
        )

    def _enable_commands(self) -> None:
        has_case, has_find = self.place.case is not None, self.place.find is not None
        has_photo = has_find and not self.stage.has_sound
        self.shell.commands["report"].setEnabled(has_case)
        for command in self.commands.table:
            if command.name not in _NEED_NOTHING:
                is_ready = has_case if command.name in _NEED_A_CASE else has_find
                is_ready = self.stage.has_sound if command.menu is Menu.SOUND else is_ready
                is_for_photos = command.menu is Menu.REGIONS or command.name in PHOTO_VIEWS
                # On a recording, the box tool draws spans.
                if is_for_photos and command.name != Tool.BOX and not has_photo:
                    is_ready = False
                    if command.name in TOOLS:
                        self.commands[command.name].setChecked(False)
                self.commands[command.name].setEnabled(is_ready)
