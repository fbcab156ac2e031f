"""Suggestions for the finds that have none from the active model.

The work left is read from the records, so it resumes by itself after a restart.
"""

import logging
import threading
import time
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from pestloupe.domain.errors import CancelledError, PestloupeError
from pestloupe.domain.progress import Progress, no_progress
from pestloupe.domain.records import Find, Notice
from pestloupe.domain.records_rules import flaws_on_record
from pestloupe.domain.regions import PHOTO, SOUND
from pestloupe.domain.suggestion import Suggestion
from pestloupe.domain.text import tr
from pestloupe.media.files import FileError
from pestloupe.store.rows import suggestion_fields
from pestloupe.workflows.features import content_of, without_features
from pestloupe.workflows.finds import get_finds
from pestloupe.workflows.priority import give_way
from pestloupe.workflows.station import Station
from pestloupe.workflows.viewing import naming_errors

if TYPE_CHECKING:
    from pestloupe.workflows.diagnose import Diagnoser, Diagnosis

_BATCH_FINDS = 100
_BATCH_SECONDS = 0.3
_WAKING_KINDS = frozenset({"cases", "evidence", "finds", "activations"})
_KINDS_OF_A_MERGE = frozenset({"finds", "suggestions"})


def store_diagnosis(
    station: Station, find: Find, diagnosis: "Diagnosis", feature_version: str
) -> None:
    """Keep a diagnosis that was made for the screen, so that it isn't made again."""
    station.workspace.features.write(feature_version, {content_of(find): diagnosis.features})
    store_suggestions(station, [(find, diagnosis.suggestion)])


def store_suggestions(station: Station, suggestions: Sequence[tuple[Find, Suggestion]]) -> None:
    """Not a step for Undo. Skips a find that has moved, gone or got this model's meanwhile."""
    if not suggestions:
        return
    with station.change(None) as change:
        now = {find.id: find for find in get_finds(station, (find.id for find, _ in suggestions))}
        for seen, suggestion in suggestions:
            find = now.get(seen.id)
            if find and find.region == seen.region and _lacks(find, suggestion.model):
                fields = {"find_id": find.id, "box": find.region, **suggestion_fields(suggestion)}
                change.create("suggestions", fields)


def pending_finds(station: Station, model: str, media: str = PHOTO) -> list[str]:
    """Those with no suggestion at all come first, then those that nobody has confirmed."""
    return station.database.column(
        """SELECT id FROM find_index WHERE model IS NOT ? AND media = ?
        ORDER BY status = 'confirmed', model IS NOT NULL, clock, id""",
        [model, media],
    )


def unseen_finds(station: Station, case_id: str | None = None) -> list[str]:
    """Those that neither a model nor an expert has looked at, so that the list has no say yet."""
    station.workspace.refresh_index()
    return station.database.column(
        """SELECT id FROM find_index WHERE model IS NULL AND status != 'confirmed'
        AND case_id = coalesce(?, case_id) ORDER BY media, clock, id""",
        [case_id],
    )


def diagnose_pending(
    station: Station, find_ids: Iterable[str] | None = None, *, progress: Progress = no_progress
) -> dict[str, str]:
    """Work through the given finds, or all, on this thread. Returns the failures, by find."""
    ids = _all_pending(station) if find_ids is None else list(find_ids)
    failures: dict[str, str] = {}
    done = 0

    def report(*within_a_find: int) -> None:
        progress(done, len(ids))

    while done < len(ids):
        report()
        done += _diagnose_some(station, ids[done : done + _BATCH_FINDS], failures, report)
    progress(done, len(ids))
    return failures


class BackgroundDiagnosis:
    """A thread that keeps up with the station's changes, from `start` to `stop`.

    `on_status` runs on that thread whenever `remaining`, `failures` or `error` may have changed.
    """

    def __init__(self, station: Station, on_status: Callable[[], None] | None = None) -> None:
        self.remaining = 0
        self.failures: dict[str, str] = {}
        """By find. They are tried again after a restart."""
        self.error: str | None = None
        """What stopped all the work, such as a full disk. The next change tries again."""
        self._station = station
        self._on_status = on_status
        self._wake = threading.Event()
        self._is_stopping = False
        self._may_lack_features = True
        self._without_features: dict[str, None] = {}
        self._unsubscribe: Callable[[], None] | None = None
        self._thread = threading.Thread(target=self._run, name="diagnosis", daemon=True)

    def start(self) -> None:
        self._unsubscribe = self._station.subscribe(self._on_notice)
        self._wake.set()
        self._thread.start()

    def stop(self) -> None:
        """Waits for the batch in hand to be saved."""
        if self._unsubscribe is not None:
            self._unsubscribe()
            self._unsubscribe = None
            self._is_stopping = True
            self._wake.set()
            self._thread.join()

    def _on_notice(self, notice: Notice) -> None:
        self._may_lack_features |= notice.kinds >= _KINDS_OF_A_MERGE
        if self.error is not None or not notice.kinds.isdisjoint(_WAKING_KINDS):
            self._wake.set()

    def _run(self) -> None:
        give_way()
        while not self._is_stopping:
            self._wake.wait()
            self._wake.clear()
            if self._is_stopping:
                break
            try:
                self._work()
            except CancelledError:
                break
            except PestloupeError as error:
                logging.getLogger(__name__).warning("Diagnosis stopped: %s", error)
                self.error = str(error)
                self._report(0)
            except Exception:
                self.error = tr("Diagnosis stopped on an unexpected error. Restart Pestloupe.")
                self._report(0)
                raise

    def _work(self) -> None:
        if self._may_lack_features:
            self._may_lack_features = False
            self._without_features = dict.fromkeys(_without_features(self._station))
        lacking = self._without_features
        ids = [one for one in (*_all_pending(self._station), *lacking) if one not in self.failures]
        self.error = None
        done = 0
        while done < len(ids) and not self._is_stopping:
            self._report(len(ids) - done)
            batch = ids[done : done + _BATCH_FINDS]
            count = _diagnose_some(
                self._station, batch, self.failures, self._stop_if_asked, lacking
            )
            for find_id in batch[:count]:
                lacking.pop(find_id, None)
            done += count
            if self._wake.is_set():
                return None
        return self._report(len(ids) - done)

    def _stop_if_asked(self, done: int, total: int) -> None:
        """Closing the window must not wait for an hour of sound."""
        if self._is_stopping:
            raise CancelledError

    def _report(self, remaining: int) -> None:
        self.remaining = remaining
        if self._on_status is not None:
            self._on_status()


def _all_pending(station: Station) -> list[str]:
    """Photos first, since they are quick."""
    return [
        find_id
        for media in (PHOTO, SOUND)
        if _has_finds(station, media)
        for find_id in pending_finds(station, _diagnoser(station, media).model, media)
    ]


def _without_features(station: Station) -> Iterator[str]:
    """Backups and bundles carry suggestions, but not the features that Review's queues need."""
    for media in (PHOTO, SOUND):
        if _has_finds(station, media):
            diagnoser = _diagnoser(station, media)
            query = "SELECT id FROM find_index WHERE model = ? AND media = ? ORDER BY clock, id"
            diagnosed = station.database.column(query, [diagnoser.model, media])
            yield from without_features(station, diagnoser.feature_version, diagnosed)


def _has_finds(station: Station, media: str) -> bool:
    """A medium with none must not load its model."""
    return bool(station.database.value("SELECT 1 FROM find_index WHERE media = ? LIMIT 1", [media]))


def _diagnoser(station: Station, media: str) -> "Diagnoser":
    from pestloupe.workflows.diagnose import diagnoser_for  # Late: it brings onnxruntime.

    return diagnoser_for(station, media)


def _lacks(find: Find, model: str) -> bool:
    return find.suggestion is None or find.suggestion.model != model


def _diagnose_some(
    station: Station,
    find_ids: list[str],
    failures: dict[str, str],
    progress: Progress,
    uncached: Container[str] = (),
) -> int:
    """Saves as many as fit in a moment, and returns how many of the ids it has dealt with."""
    finds = {find.id: find for find in get_finds(station, find_ids)}
    if not finds:
        return len(find_ids)
    media = next(iter(finds.values())).evidence.media
    diagnoser, cache = _diagnoser(station, media), station.workspace.features
    cached = cache.read(diagnoser.feature_version, map(content_of, finds.values()))
    features, suggestions = {}, []
    due = time.monotonic() + _BATCH_SECONDS
    done = 0
    for find_id in find_ids:
        find = finds.get(find_id)
        if (done and time.monotonic() > due) or (find and find.evidence.media != media):
            break
        done += 1
        if find is None or find.withdrawn:
            continue
        if not _lacks(find, diagnoser.model) and find_id not in uncached:
            continue
        content = content_of(find)
        # Flaws come from the file, so features alone serve only where they are known.
        if find.suggestion is not None and content in cached:
            suggestions.append((find, diagnoser.suggest(cached[content], flaws_on_record(find))))
            continue
        try:
            with naming_errors(find.evidence):
                diagnosis = diagnoser.diagnose(find.evidence.path, find.region, progress)
        except FileError as error:
            failures[find_id] = str(error)
        else:
            features[content] = diagnosis.features
            suggestions.append((find, diagnosis.suggestion))
    if features:
        cache.write(diagnoser.feature_version, features)
    store_suggestions(station, [pair for pair in suggestions if _lacks(pair[0], diagnoser.model)])
    return done
