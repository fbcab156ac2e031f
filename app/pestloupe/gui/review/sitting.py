"""The finds that are laid out, the one under the cursor, and those that are selected."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from pestloupe.domain.records import Case, Find, Notice
from pestloupe.domain.taxonomy import Taxonomy
from pestloupe.domain.watch import WatchList
from pestloupe.gui.shell import Shell
from pestloupe.gui.widgets.lazy_list import LazyList
from pestloupe.workflows.cases import get_cases
from pestloupe.workflows.finds import get_finds
from pestloupe.workflows.review import Listing
from pestloupe.workflows.station import Station

_READ_AHEAD = 12


class Entry(NamedTuple):
    find: Find | None
    """None once it is withdrawn or undone. Its tile keeps its place."""
    case: Case | None
    taxonomy: Taxonomy
    watch_list: WatchList


def read_entries(station: Station, ids: Iterable[str]) -> Mapping[str, Entry]:
    ids, taxonomy, watch_list = list(ids), station.taxonomy, station.watch_list
    finds = [find for find in get_finds(station, ids) if not find.withdrawn]
    cases = {one.id: one for one in get_cases(station, {find.evidence.case_id for find in finds})}
    return dict.fromkeys(ids, Entry(None, None, taxonomy, watch_list)) | {
        find.id: Entry(find, cases.get(find.evidence.case_id), taxonomy, watch_list)
        for find in finds
    }


class Sitting(QObject):
    """Only `lay_out` changes the order. Changes to the records are shown in place."""

    laid_out = Signal()
    moved = Signal()
    """The cursor or the selection."""

    def __init__(self, parent: QObject, shell: Shell) -> None:
        super().__init__(parent)
        self.entries = LazyList[Entry](
            self, shell.operations, lambda ids: read_entries(shell.station, ids), lambda _: ""
        )
        self.listing = Listing([])
        self.place = 0
        self.selected: set[int] = set()
        self.named: set[str] = set()
        """The finds that have had a verdict since they were laid out."""
        self.is_moving = False
        """A search is under way, and is about to move the cursor."""
        self._extension: tuple[int, set[int]] | None = None
        shell.changed.connect(self._follow)

    @property
    def ids(self) -> list[str]:
        return self.listing.ids

    @property
    def find_id(self) -> str | None:
        return self.ids[self.place] if self.ids else None

    @property
    def entry(self) -> Entry | None:
        return self.entries.item(self.place) if self.ids else None

    @property
    def targets(self) -> tuple[str, ...]:
        """What a verdict goes to: the selection, or else the find under the cursor."""
        places = sorted(self.selected) or ([self.place] if self.ids else [])
        return tuple(self.ids[place] for place in places)

    def lay_out(self, listing: Listing, *, keep_place: bool = False) -> None:
        """With `keep_place`, stay on the same find or on the next that is still there."""
        onward = self.ids[self.place : self.place + 1000] if keep_place else []
        staying = set(onward).intersection(listing.ids) if onward else set()
        stay = next((one for one in onward if one in staying), None)
        self.listing = listing
        self.entries.set_ids(listing.ids)
        self.place = listing.ids.index(stay) if stay else 0
        self.selected, self.named, self._extension = set(), set(), None
        self.is_moving = False
        self.laid_out.emit()
        self.moved.emit()

    def go_to(self, place: int, *, extend: bool = False) -> None:
        """With `extend`, select everything from where the extending began."""
        if not self.ids:
            return
        place = min(max(place, 0), len(self.ids) - 1)
        if extend:
            anchor, before = self._extension = self._extension or (self.place, self.selected)
            self.selected = before | set(range(min(anchor, place), max(anchor, place) + 1))
        else:
            self._extension = None
        self.place = place
        self.entries.item(min(place + _READ_AHEAD, len(self.ids) - 1))
        self.moved.emit()

    def select(self, places: Iterable[int]) -> None:
        self.selected, self._extension = set(places), None
        self.moved.emit()

    def toggle(self, places: Iterable[int]) -> None:
        places = set(places)
        self.select(self.selected - places if places <= self.selected else self.selected | places)

    def finish(self, ids: Iterable[str]) -> None:
        """Go on to the next find that has had no verdict here, if there is one below."""
        self.named.update(ids)
        start = min(self.selected, default=self.place)
        below = (one for one in range(start, len(self.ids)) if self.ids[one] not in self.named)
        self.selected = set()
        self.go_to(next(below, self.place))

    def show_changed(self, ids: frozenset[str]) -> bool:
        """Go to these finds, selecting them if they are several. False unless all are here."""
        places = [place for place, one in enumerate(self.ids) if one in ids]
        if not places or len(places) < len(ids):
            return False
        self.selected = set(places) if len(places) > 1 else set()
        self.go_to(places[0])
        return True

    def _follow(self, notice: Notice) -> None:
        is_general = notice.vocabulary or "cases" in notice.kinds
        self.entries.refresh(None if is_general else notice.to_read_again)
