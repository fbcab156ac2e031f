"""Runs the query. The grid is laid out again only when the user asks, or has nothing in it."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from pestloupe.domain.progress import Progress, pauses_of
from pestloupe.domain.records import Notice
from pestloupe.domain.records_search import EVERYTHING
from pestloupe.domain.text import tr
from pestloupe.gui.operations import Lane
from pestloupe.gui.review.sitting import Sitting
from pestloupe.gui.shell import Shell
from pestloupe.workflows.review import Listing, Query, Queue, list_finds, queue_counts
from pestloupe.workflows.search import next_unreviewed

_RECOUNT_MILLISECONDS = 1000
_NOT_FROM_A_VERDICT = frozenset({"suggestions", "cases", "evidence", "finds"})


class Browser(QObject):
    changed = Signal()
    """The query, the counts, or whether the grid is out of date."""

    def __init__(self, shell: Shell, sitting: Sitting, is_in_front: Callable[[], bool]) -> None:
        super().__init__(sitting)
        self._shell = shell
        self._sitting = sitting
        self._is_in_front = is_in_front
        self.query = Query()
        self.title = ""
        """Of a source that is not a queue."""
        self.counts: dict[Queue, int] = {}
        self.error = ""
        self.is_searching = False
        self.is_outdated = True
        self._soon = QTimer(self, singleShot=True, interval=_RECOUNT_MILLISECONDS)
        self._soon.timeout.connect(self._catch_up)
        shell.changed.connect(self._follow)
        shell.user_changed.connect(self._follow_user)
        shell.closing.connect(self._soon.stop)

    def ask(
        self, query: Query, *, keep_place: bool = False, go_to: frozenset[str] = frozenset()
    ) -> None:
        sitting, shell = self._sitting, self._shell
        source = query.source
        is_slow = isinstance(source, Queue) and (source.is_advice or query.order is None)
        if is_slow and query != self.query:
            # The old finds must not sit under the new title for seconds.
            sitting.lay_out(Listing([]))
        self.query, self.error, self.is_outdated = query, "", False
        self.is_searching = sitting.is_moving = True

        def search(progress: Progress) -> Listing:
            # Verdicts that are still queued must count.
            shell.operations.finish_writes()
            return list_finds(shell.station, query, pauses_of(progress))

        def show(listing: Listing) -> None:
            self.is_searching = False
            if isinstance(source, Queue) and source.is_advice and query.wanted == EVERYTHING:
                self.counts[source] = len(listing.ids)
            sitting.lay_out(listing, keep_place=keep_place)
            if go_to:
                sitting.show_changed(go_to.intersection(listing.ids))
            self.changed.emit()

        def refuse(cause: str) -> None:
            self.error = cause
            show(Listing([]))

        lane = Lane.JOB if is_slow else Lane.READ
        shell.operations.run_job(search, show, failed=refuse, lane=lane, key=self)
        self.changed.emit()

    def refresh(self) -> None:
        self.ask(self.query, keep_place=True)
        self.count()

    def count(self) -> None:
        def show(counts: dict[Queue, int]) -> None:
            self.counts |= counts
            self.changed.emit()

        station = self._shell.station
        self._shell.operations.run(lambda: queue_counts(station), show, key=self._soon)

    def go_to_next_waiting(self) -> None:
        sitting, shell = self._sitting, self._shell
        ids, place = sitting.ids, sitting.place
        if self.is_searching or not ids:
            return

        def go(found: int | None) -> None:
            sitting.is_moving = False
            if found is None:
                shell.status.say(tr("None of these finds waits for you."))
            else:
                sitting.selected = set()
                sitting.go_to(found)

        def search() -> int | None:
            shell.operations.finish_writes()
            return next_unreviewed(shell.station, ids, place)

        def refuse(cause: str) -> None:
            sitting.is_moving = False
            shell.banner.show_error(cause)

        if self.query.source is Queue.SUSPECT:
            # They are all confirmed, and wait only for a second look.
            onward = (*range(place + 1, len(ids)), *range(place + 1))
            go(next((one for one in onward if ids[one] not in sitting.named), None))
        else:
            sitting.is_moving = True
            shell.operations.run(search, go, failed=refuse, key=self)

    def show_undone(self, notice: Notice) -> bool:
        """Jump to what Undo or Redo touched. True if that took a listing of its own."""
        self._sitting.named -= notice.finds
        finds = notice.finds
        if notice.membership and len(finds) > 1:
            # An import, perhaps: its tiles must come or go.
            self.ask(self.query, keep_place=True, go_to=finds)
        elif finds and (self.is_searching or not self._sitting.show_changed(finds)):
            self.title = tr("Changed by Undo or Redo")
            query = replace(self.query, source=tuple(sorted(finds)), wanted=EVERYTHING)
            self.ask(query, go_to=finds)
            return True
        return False

    def _follow(self, notice: Notice) -> None:
        if not (notice.finds or notice.vocabulary or notice.membership):
            return
        # The model's queues are too slow to count again, and an old number would mislead.
        for queue in [one for one in self.counts if one.is_advice and one != self.query.source]:
            del self.counts[queue]
        is_own_verdict = self._is_in_front() and notice.kinds.isdisjoint(_NOT_FROM_A_VERDICT)
        is_own_verdict &= notice.finds <= self._sitting.named or "undoings" in notice.kinds
        if not self.is_outdated and not is_own_verdict:
            self.is_outdated = True
            self.changed.emit()
        if self._is_in_front() and not self._soon.isActive():
            self._soon.start()

    def _follow_user(self) -> None:
        """Tentative names wait for an expert, and not for an inspector."""
        self.is_outdated = True
        if self._is_in_front():
            self.refresh()

    def _catch_up(self) -> None:
        source = self.query.source
        is_quick = not (isinstance(source, Queue) and source.is_advice)
        if self.is_outdated and is_quick and not self._sitting.ids and not self.is_searching:
            self.refresh()
        else:
            self.count()
