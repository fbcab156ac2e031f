"""Runs the finder or the damage model on photos, with progress and a way to stop."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from pestloupe.domain.errors import CancelledError, PestloupeError
from pestloupe.domain.progress import Progress
from pestloupe.domain.records import Evidence
from pestloupe.domain.regions import PHOTO
from pestloupe.domain.text import tr
from pestloupe.gui.operations import Operation
from pestloupe.gui.theme import Tone
from pestloupe.workflows.finds import get_finds
from pestloupe.workflows.region_views import photo_ids_of_case
from pestloupe.workflows.regions_damage import measure_and_store
from pestloupe.workflows.regions_proposals import propose_regions
from pestloupe.workflows.station import Station

if TYPE_CHECKING:
    from pestloupe.gui.inspect.screen import InspectScreen

_MOST_UNANNOUNCED = 20
_Work = Callable[[Station, Evidence, Progress], object]
_Sorted = tuple[list[str], list[str]]


def _find(station: Station, photo: Evidence, progress: Progress) -> None:
    propose_regions(station, photo.id, progress=progress)


def _measure(station: Station, photo: Evidence, progress: Progress) -> None:
    measure_and_store(station, photo.id, progress=progress)


def _cards_among(station: Station, find_ids: Sequence[str], progress: Progress) -> _Sorted:
    """The cards, and the other photos."""
    from pestloupe.workflows.finding import looks_like_trap  # Late: it brings numpy.

    sorted_out: _Sorted = [], []
    for done, find_id in enumerate(find_ids):
        progress(done, len(find_ids))
        for find in get_finds(station, [find_id]):
            if find.evidence.media == PHOTO:
                sorted_out[not looks_like_trap(find.evidence.path)].append(find.id)
    return sorted_out


class Running(QObject):
    changed = Signal()

    def __init__(self, screen: "InspectScreen") -> None:
        super().__init__(screen)
        self._screen, self._shell = screen, screen.shell
        self._jobs: dict[tuple[_Work, str], Operation] = {}
        """By the work, and the photo or case that it is for."""
        self._passed: dict[tuple[_Work, str], set[str]] = {}
        """The photos that each has finished."""

    @property
    def title(self) -> str:
        """Of what the open photo waits for."""
        return next((job.title for job in self._awaited()), "")

    def find_insects(self, *, in_case: bool = False) -> None:
        self._run_here(_find, tr("Finding insects"), in_case)

    def measure_damage(self, *, in_case: bool = False) -> None:
        self._run_here(_measure, tr("Measuring damage"), in_case)

    def count_cards(self, case_id: str, find_ids: Sequence[str]) -> None:
        """Nobody photographs a sticky card but to count it, and the boxes are only suggestions."""
        station = self._shell.station

        def count(cards: list[str], several: str) -> None:
            subject = cards[0] if len(cards) == 1 else several
            self._run(_find, tr("Finding insects"), subject, lambda: cards, len(cards) > 1)

        def start(sorted_out: _Sorted) -> None:
            cards, others = sorted_out
            banner = self._screen.stage.banner
            if cards:
                count(cards, case_id)
            # Among many cards, one that was not recognised would be missed from the survey.
            if len(cards) > len(others) > 0 and banner.isHidden():
                text = tr("Photos that did not look like cards, and are not counted: {count:,}.")
                remedy = tr("Count them too"), lambda: count(others, others[0])
                banner.show_message(text.format(count=len(others)), remedy=remedy)

        self._shell.operations.run_job(
            lambda progress: _cards_among(station, find_ids, progress),
            start,
            title=tr("Looking for sticky cards") if len(find_ids) > _MOST_UNANNOUNCED else "",
            counts_files=True,
            failed=self._screen.stage.banner.show_error,
        )

    def stop(self) -> bool:
        """Only what the open photo waits for: Esc on a finished card must not stop the rest."""
        running = self._awaited()
        for job in running:
            job.cancel()
            self._shell.status.say(tr("Stopped: {job}").format(job=job.title))
        return bool(running)

    def _awaited(self) -> list[Operation]:
        if (find := self._screen.place.find) is None:
            return []
        photo = find.evidence
        return [
            job
            for (work, subject), job in self._jobs.items()
            if subject in (photo.id, photo.case_id)
            and not (job.is_cancelled or photo.id in self._passed[work, subject])
        ]

    def _run_here(self, work: _Work, title: str, in_case: bool) -> None:
        station, find = self._shell.station, self._screen.place.find
        if find is None:
            return
        photo = find.evidence
        subject = photo.case_id if in_case else photo.id
        if (job := self._jobs.get((work, subject))) is None or job.is_cancelled:
            self._run(
                work,
                title,
                subject,
                lambda: photo_ids_of_case(station, photo.case_id) if in_case else [photo.id],
                in_case,
            )

    def _run(
        self, work: _Work, title: str, subject: str, ids: Callable[[], list[str]], several: bool
    ) -> None:
        station, banner = self._shell.station, self._screen.stage.banner
        passed = self._passed[work, subject] = set()

        def run(progress: Progress) -> tuple[int, list[str]]:
            photos = [find.evidence for find in get_finds(station, ids())]
            if len(photos) == 1:
                work(station, photos[0], _as_step(progress, 0, 1) if several else progress)
                return 1, []
            failures = []
            for done, photo in enumerate(photos):
                try:
                    work(station, photo, _as_step(progress, done, len(photos)))
                except CancelledError:
                    raise
                except PestloupeError as error:
                    failures.append(str(error))
                passed.add(photo.id)
                self._shell.operations.call_soon(self.changed.emit)
            return len(photos) - len(failures), failures

        def tell(result: tuple[int, list[str]]) -> None:
            count, failures = result
            if failures:
                message = tr("{job}: {count:,} of the photos failed.")
                said = message.format(job=title, count=len(failures))
                banner.show_message(said, Tone.DANGER, details=failures)
            elif count > 1:
                said = tr("{job}: finished for {count:,} photos.")
                self._shell.status.say(said.format(job=title, count=count))

        def end() -> None:
            if self._jobs.get((work, subject)) is job:
                del self._jobs[work, subject], self._passed[work, subject]
            self.changed.emit()

        job = self._jobs[work, subject] = self._shell.operations.run_job(
            run, tell, title=title, counts_files=several, failed=banner.show_error, ended=end
        )
        self.changed.emit()


def _as_step(progress: Progress, done: int, total: int) -> Progress:
    """Counts photos, and can still be stopped in the middle of one."""
    progress(done, total)
    return lambda *_: progress(done, total)
