"""Which case and find are open, kept in step with the records."""

import datetime as dt
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from pestloupe.domain.counts import Tally, most_alarming
from pestloupe.domain.records import Case, Determination, Find, Notice, PastSuggestion
from pestloupe.domain.records_text import name_text, span_text
from pestloupe.domain.regions import SOUND
from pestloupe.domain.taxonomy import Taxonomy
from pestloupe.domain.text import tr
from pestloupe.domain.watch import WatchList, WatchState
from pestloupe.gui.preferences import preferences
from pestloupe.gui.regions.wording import count_text
from pestloupe.gui.shell import Shell
from pestloupe.gui.widgets.badges import find_status_look, watch_look
from pestloupe.gui.widgets.lazy_list import LazyList
from pestloupe.workflows.cases import get_cases
from pestloupe.workflows.counts import tallies_of
from pestloupe.workflows.finds import (
    find_ids_of_case,
    get_finds,
    history,
    regions_of,
    strip_ids_of_case,
)
from pestloupe.workflows.region_views import evidence_ids_of
from pestloupe.workflows.search import next_unreviewed, search_cases


@dataclass(frozen=True, slots=True)
class _Reading:
    find: Find
    spans: list[Find]
    history: list[PastSuggestion | Determination]


def find_title(find: Find) -> str:
    name = find.evidence.name
    if find.span:
        return tr("{name}, {span}").format(name=name, span=span_text(find.span))
    return tr("Region of {name}").format(name=name) if find.box else name


def watch_with_regions(find: Find, tally: Tally | None) -> WatchState | None:
    """A photo is as alarming as any region on it."""
    states = [tally.watch] if tally and tally.watch else []
    states += [find.watch.state] if find.watch else []
    return most_alarming(states) if states else None


def _entry_of(find: Find) -> str:
    return find.evidence.id if find.box else find.id


class Cursor(QObject):
    """`case` and `find` are what is on screen. They lag a moment behind what was asked for.

    `finds` lists the photos, recordings and spans. A region of a photo has its photo's `row`.
    """

    case_changed = Signal()
    find_changed = Signal()

    def __init__(self, shell: Shell, parent: QObject) -> None:
        super().__init__(parent)
        self._shell = shell
        self._station = station = shell.station
        self.case: Case | None = None
        self.find: Find | None = None
        self.row: int | None = None
        self.spans: list[Find] = []
        """Of the open recording."""
        self.history: list[PastSuggestion | Determination] = []
        self.taxonomy, self.watch_list = station.taxonomy, station.watch_list
        self.is_restored = False
        """Whether the case is open only because it was the last one."""
        self.finds = LazyList[Find](
            self,
            shell.operations,
            lambda ids: {find.id: find for find in get_finds(station, ids)},
            self._describe,
        )
        self.tallies = LazyList[Tally | None](
            self,
            shell.operations,
            lambda ids: {**dict.fromkeys(ids), **tallies_of(station, ids)},
            lambda tally: count_text(tally.total) if tally else "",
        )
        """Row for row with `finds`."""
        self._case_id: str | None = None
        self._find_id: str | None = None
        self._entry_id: str | None = None
        """The row of `finds` that stands for the find, once that is known."""
        shell.changed.connect(self._follow)

    @property
    def has_arrived(self) -> bool:
        """Whether the find on screen is the one that was last asked for."""
        return self.find is not None and self.find.id == self._find_id

    @property
    def case_to_add_to(self) -> Case | None:
        """An earlier day's case that merely came back with the window is not added to."""
        case = self.case
        return None if case and self.is_restored and case.date != dt.date.today() else case

    def restore(self) -> None:
        """Open what was open last, else the newest case."""
        saved = preferences()
        case_id, find_id = str(saved.value("last-case", "")), str(saved.value("last-find", ""))

        def choose() -> list[str]:
            last = [case.id for case in get_cases(self._station, [case_id]) if not case.withdrawn]
            return last or search_cases(self._station)[:1]

        def reopen(case_ids: list[str]) -> None:
            self.open_case(next(iter(case_ids), None), find_id)
            self.is_restored = True

        self._shell.operations.run(choose, reopen, key=(self, "seek"))

    def remember(self) -> None:
        if self.case:
            saved = preferences()
            saved.setValue("last-case", self.case.id)
            saved.setValue("last-find", self._find_id or "")

    def stay(self) -> None:
        """Drop a move that is still being looked up."""
        self._shell.operations.cancel((self, "seek"))

    def open_case(self, case_id: str | None, find_id: str | None = None) -> None:
        self.stay()
        self.is_restored = False
        self._case_id, self._find_id, self._entry_id = case_id, find_id, None
        self.read_case()

    def open_part(self, evidence_id: str, find_id: str) -> None:
        """A region of a photo of the open case, or the whole of it."""
        if (row := self.finds.row_of(evidence_id)) is None or find_id == self._find_id:
            return
        if find_id == evidence_id:
            self.go_to_row(row)
        else:
            self.stay()
            self.row, self._find_id, self._entry_id = row, find_id, evidence_id
            self.read_find()

    def open_find(self, find_id: str) -> None:
        self._seek([find_id])

    def go_to_row(self, row: int) -> None:
        if not 0 <= row < len(self.finds.ids):
            return
        self.stay()
        self.row = row
        self._find_id = self._entry_id = self.finds.ids[row]
        known = self.finds.item(row)
        if known and not self.has_arrived:
            is_same_photo = self.find is not None and self.find.evidence.id == known.evidence.id
            self._show_find(_Reading(known, self.spans if is_same_photo else [], []))
        self.read_find()

    def step(self, rows: int) -> None:
        if self.row is not None and 0 <= self.row + rows < len(self.finds.ids):
            self.go_to_row(self.row + rows)

    def go_to_next_unreviewed(self) -> None:
        station, case_id, find_id = self._station, self._case_id, self._find_id

        def look() -> list[Find]:
            ids = find_ids_of_case(station, case_id or "")
            position = next_unreviewed(station, ids, ids.index(find_id) if find_id in ids else 0)
            return [] if position is None else get_finds(station, [ids[position]])

        def go(finds: list[Find]) -> None:
            if not finds:
                self._shell.status.say(tr("No find in this case is waiting for you."))
            elif finds[0].box:
                self.open_part(finds[0].evidence.id, finds[0].id)
            elif (row := self.finds.row_of(finds[0].id)) is not None:
                self.go_to_row(row)

        self._shell.operations.run(look, go, key=(self, "seek"))

    def neighbours(self, *steps: int) -> list[Find]:
        rows = [] if self.row is None else [self.row + step for step in steps]
        found = [self.finds.item(row) for row in rows if 0 <= row < len(self.finds.ids)]
        return [find for find in found if find]

    def read_find(self) -> None:
        station, find_id = self._station, self._find_id

        def read() -> _Reading | None:
            for find in get_finds(station, [find_id] if find_id else []):
                is_sound = find.evidence.media == SOUND
                spans = regions_of(station, find.evidence.id) if is_sound else []
                return _Reading(find, spans, history(station, find.id))
            return None

        def show(reading: _Reading | None) -> None:
            is_gone = reading is None or reading.find.withdrawn
            if is_gone and self._entry_id not in (None, find_id) and self.row is not None:
                self.go_to_row(self.row)  # A region that was removed gives way to its photo.
            else:
                self._show_find(reading)

        self._shell.operations.run(read, show, key=(self, "find"))

    def show_newer(self, find: Find) -> None:
        """Show what a write has just returned, ahead of any read that began before it."""
        if self.has_arrived and find.id == self._find_id:
            self._show_find(_Reading(find, self.spans, self.history))
            self.read_find()

    def _seek(self, find_ids: list[str]) -> None:
        def go(finds: list[Find]) -> None:
            for find in finds:
                if not find.withdrawn:
                    self.open_case(find.evidence.case_id, find.id)
                    return

        self._shell.operations.run(
            lambda: get_finds(self._station, find_ids), go, key=(self, "seek")
        )

    def read_case(self) -> None:
        station, case_id, find_id = self._station, self._case_id, self._find_id

        def read() -> tuple[Case | None, list[str], list[Find]]:
            for case in get_cases(station, [case_id] if case_id else []):
                if not case.withdrawn:
                    wanted = get_finds(station, [find_id] if find_id else [])
                    return case, strip_ids_of_case(station, case.id), wanted
            return None, [], []

        self._shell.operations.run(read, lambda parts: self._show_case(*parts), key=(self, "case"))

    def _show_case(self, case: Case | None, find_ids: list[str], wanted: list[Find]) -> None:
        is_same_case = case and self.case and case.id == self.case.id
        self.case = case
        self._shell.case_id = case.id if case else None
        for rows in (self.finds, self.tallies):
            rows.set_ids(find_ids)
        self._entry_id = self._entry_id or next(map(_entry_of, wanted), None)
        row = self.finds.row_of(self._entry_id)
        if row is None:
            if find_ids:
                # The find was removed: a span gives way to its recording, a file to the next one.
                whole_row = self.finds.row_of(self.find.evidence.id) if self.find else None
                nearby = min(self.row or 0, len(find_ids) - 1) if whole_row is None else whole_row
                row = nearby if is_same_case else 0
            self._find_id = self._entry_id = None if row is None else find_ids[row]
        self.row = row
        self.case_changed.emit()
        self.read_find()

    def _show_find(self, reading: _Reading | None) -> None:
        if reading is None:
            self.find, self.spans, self.history = None, [], []
        else:
            self.find, self.spans, self.history = reading.find, reading.spans, reading.history
        self.find_changed.emit()

    def _follow(self, notice: Notice) -> None:
        station = self._station
        if notice.vocabulary:
            self._shell.operations.run(
                lambda: (station.taxonomy, station.watch_list),
                lambda both: self._use_vocabulary(*both),
                key=(self, "vocabulary"),
            )
        self.finds.refresh(None if notice.vocabulary else notice.to_read_again)
        if notice.vocabulary:
            self.tallies.refresh()
        elif notice.finds:
            self._shell.operations.run(
                lambda: evidence_ids_of(station, notice.finds), self.tallies.refresh
            )
        shown = {self._find_id, *(span.id for span in self.spans)}
        if notice.membership and self._case_id in notice.cases:
            self.read_case()
        elif not shown.isdisjoint(notice.to_read_again):
            self.read_find()

    def _use_vocabulary(self, taxonomy: Taxonomy, watch_list: WatchList) -> None:
        self.taxonomy, self.watch_list = taxonomy, watch_list
        self.read_find()

    def show_undone(self, notice: Notice) -> None:
        """What Undo changed must be seen to change."""
        if self._find_id not in notice.finds and len(notice.finds) == 1:
            self._seek(list(notice.finds))

    def _describe(self, find: Find) -> str:
        lines = [find_title(find), find_status_look(find).text]
        if find.determination:
            lines[-1] += f": {name_text(find.determination.name, self.taxonomy)}"
        row = self.finds.row_of(find.id)
        tally = None if row is None else self.tallies.item(row)
        if tally:
            lines.append(count_text(tally.total))
        if state := watch_with_regions(find, tally):
            lines.append(watch_look(state).text)
        return "\n".join(lines)
