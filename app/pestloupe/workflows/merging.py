"""Taking in another station's bundle: first a preview, then all of it or none."""

import shutil
import tempfile
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from pestloupe.domain.merging import Arrival, CarriedModel, size_text
from pestloupe.domain.progress import Progress, no_progress
from pestloupe.domain.text import tr
from pestloupe.domain.watch import WatchState
from pestloupe.exchange.bundle_format import EVENTS, MODELS, BundleError, unsound_record
from pestloupe.exchange.bundle_reading import Bundle, open_bundle
from pestloupe.exchange.pack_files import Unpacked, read_pack_file
from pestloupe.inference.pack import PackError
from pestloupe.store.arrivals import Arrivals, arrivals_in, clear_abandoned_arrivals
from pestloupe.store.change_log import Event
from pestloupe.store.errors import StorageError, explained
from pestloupe.store.files import sha256_of
from pestloupe.store.merging import UnsoundEventsError, join, touched_counts
from pestloupe.store.proposals import bring_back, retired_ids, settle
from pestloupe.store.repeats import note_repeats
from pestloupe.workflows.bundling import stored_path
from pestloupe.workflows.merging_checks import check_records
from pestloupe.workflows.merging_summary import arrival_of, disputed_finds, lacking_files
from pestloupe.workflows.models_files import SUFFIX, check_new_model
from pestloupe.workflows.packs import BUNDLED, active_version, pack_folders
from pestloupe.workflows.station import Station
from pestloupe.workflows.watch_lists import kept_watch_lists, use_watch_list

_DATABASE_BYTES_A_BYTE = 6
"""Events are stored with their records and indexes, and pass through the write-ahead log."""
_SPARE_BYTES = 4 * 2**20
_COPIERS = 4
_QUEUED = 500


@dataclass(frozen=True, slots=True)
class Preview:
    source: Path
    arrival: Arrival
    seal: bytes
    watch_list_id: str | None
    original_names: Mapping[str, str]
    """So that the merge can name a file that turns out to be altered."""


class _TrialOverError(Exception):
    """Rolls the trial's transaction back."""


def preview_merge(
    station: Station,
    source: Path,
    *,
    with_models: bool = True,
    verify_files: bool = False,
    progress: Progress = no_progress,
) -> Preview:
    """Merges the records and rolls that back, so that what it says is what would happen."""
    with open_bundle(source) as bundle:
        clear_abandoned_arrivals(station.folder)
        _require_room(station, bundle)
        with _trial(station) as tried, tried.database.stoppable(progress):
            arrival = _take_records(tried, bundle, progress)
        models = tuple(_checked_models(station, bundle)) if with_models else ()
        _for_each(bundle.verify, bundle.files if verify_files else [], progress)
        arrival, listed = replace(arrival, models=models), bundle.manifest.watch_list
        return Preview(source, arrival, bundle.seal, listed, bundle.original_names)


def merge_bundle(
    station: Station, preview: Preview, *, progress: Progress = no_progress
) -> Arrival:
    """Not a step for Undo. The active models, the watch list and the settings stay as they are."""
    with open_bundle(preview.source) as bundle:
        if bundle.seal != preview.seal:
            raise BundleError(preview.source, tr("it has changed since its preview. Merge again."))
        _require_room(station, bundle)
        bundle.original_names.update(preview.original_names)
        with arrivals_in(station.folder) as arrivals:
            _for_each(partial(_copy, station, bundle, arrivals), bundle.files, progress)
            for model in preview.arrival.models:
                if model.version not in pack_folders(station):
                    unpacked = _unpacked(bundle, _part_of(model.version))
                    unpacked.write(arrivals.reserve(station.models_folder / model.version))
            try:
                with station.database.writing():
                    with station.database.stoppable(progress):
                        arrival = _take_records(station, bundle, progress)
                    progress(0, 0)  # The last moment to cancel.
                    arrivals.place()
            except StorageError:
                arrivals.take_back()
                raise
    station.poll()
    return replace(arrival, models=preview.arrival.models)


def use_senders_watch_list(station: Station, preview: Preview) -> None:
    """After the merge, which has kept it."""
    for kept in kept_watch_lists(station):
        if kept.id == preview.watch_list_id:
            use_watch_list(station, kept)


def _take_records(station: Station, bundle: Bundle, progress: Progress) -> Arrival:
    """Call inside a transaction."""

    def events() -> Iterator[Event]:
        for number, event in enumerate(bundle.events()):
            if number % 2000 == 0:
                progress(0, 0)
            yield event

    database, workspace = station.database, station.workspace
    workspace.refresh_index()
    disputed = disputed_finds(station)
    try:
        with workspace.change(station.user.name) as change:
            joined = join(database, change, events())
            check_records(station, joined.start)
    except UnsoundEventsError as error:
        raise unsound_record(bundle.source, str(error)) from error
    arrival = arrival_of(station, bundle, joined, disputed)
    _settle_counts(station, touched_counts(database, joined.start))
    with workspace.change(station.user.name) as change:
        note_repeats(change, joined.repeats)
    return arrival


def _settle_counts(station: Station, evidence_ids: list[str]) -> None:
    database, workspace = station.database, station.workspace
    # A threshold or a rerun at one station may have retired what the other knew to be listed.
    with workspace.change(station.user.name) as change:
        for evidence_id in evidence_ids:
            retired = workspace.finds(retired_ids(database, evidence_id))
            listed = [one for one in retired if one.watch and one.watch.state is WatchState.LISTED]
            bring_back(database, change, evidence_id, listed)
    # One station may have drawn an insect that the other's finder proposed. It counts once.
    with workspace.change(station.user.name) as change:
        for evidence_id in evidence_ids:
            settle(database, change, evidence_id)


@contextmanager
def _trial(station: Station) -> Iterator[Station]:
    """A transaction that is rolled back. Nor may a preview leave a new workspace behind."""
    with ExitStack() as stack:
        if not station.database.exists():
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            station = stack.enter_context(Station(Path(folder)))
        with suppress(_TrialOverError), station.database.writing():
            yield station
            raise _TrialOverError


def _require_room(station: Station, bundle: Bundle) -> None:
    sizes = bundle.manifest.sizes
    needed = _SPARE_BYTES + _DATABASE_BYTES_A_BYTE * sizes[EVENTS]
    needed += sum(sizes[part] for part in lacking_files(station, bundle))
    # A model is compressed in its file, and is unpacked beside it.
    needed += 2 * sum(sizes[part] for part in bundle.models)
    with explained(station.folder):
        existing = next(one for one in (station.folder, *station.folder.parents) if one.exists())
        free = shutil.disk_usage(existing).free
    if needed > free:
        cause = tr("it needs {size}, and the disk of {folder} has {free} free. Free some space.")
        sizes_text = {"size": size_text(needed), "free": size_text(free)}
        raise BundleError(bundle.source, cause.format(folder=station.folder, **sizes_text))


def _for_each(work: Callable[[str], None], parts: list[str], progress: Progress) -> None:
    """Copies overlap, so that the disk has work while one waits for its flush."""
    pool = ThreadPoolExecutor(_COPIERS, "copy")
    try:
        for start in range(0, len(parts), _QUEUED):
            for done, _ in enumerate(pool.map(work, parts[start : start + _QUEUED]), start + 1):
                progress(done, len(parts))
    finally:
        pool.shutdown(cancel_futures=True)


def _copy(station: Station, bundle: Bundle, arrivals: Arrivals, part: str) -> None:
    """A copy here that is damaged is mended."""
    target = stored_path(station, part)
    if target.is_file() and sha256_of(target) == target.stem:
        bundle.verify(part)
    else:
        arrivals.write(bundle.chunks(part), target)


def _checked_models(station: Station, bundle: Bundle) -> Iterator[CarriedModel]:
    """Two stations that teach the same lessons make one version. This station's copy stays."""
    for part in bundle.models:
        try:
            unpacked = _unpacked(bundle, part)
            manifest = unpacked.manifest
            if part != _part_of(manifest.version):
                raise PackError(unpacked.source, tr("it holds another version."))
            if is_new := manifest.version not in pack_folders(station):
                check_new_model(station, unpacked)
        except PackError as error:
            cause = tr("{cause} Or merge without its models.").format(cause=error)
            raise BundleError(bundle.source, cause) from error
        task, version = manifest.task, manifest.version
        is_theirs = task in BUNDLED and bundle.manifest.active_models.get(task) == version
        is_offered = is_theirs and version != active_version(station, task)
        yield CarriedModel(version, manifest.title, task, is_new, is_offered)


def _part_of(version: str) -> str:
    return MODELS + version + SUFFIX


def _unpacked(bundle: Bundle, part: str) -> Unpacked:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / Path(part).name
        with explained(Path(folder)), path.open("xb") as file:
            file.writelines(bundle.chunks(part))
        return read_pack_file(path)
