"""A whole workspace against a plain copy: check, export, backup, restore, bundle and merge.

python -m tests.benchmarks.bundles [PHOTOS...]

The files are random bytes, which these commands never decode. Each job starts with its input
dropped from the system's cache. It takes three times the photos' size on the disk: 9 GB by default.
"""

import hashlib
import os
import random
import shutil
import sys
import tempfile
from pathlib import Path

from pestloupe.store.files import CHUNK_BYTES
from pestloupe.store.rows import suggestion_fields
from pestloupe.workflows.cases import create_case
from pestloupe.workflows.determine import determine
from pestloupe.workflows.station import Station
from tests.benchmarks.commands import Terminal
from tests.benchmarks.table import COMMAND, Rows
from tests.benchmarks.timing import print_heading, seconds_of
from tests.stations import LISTED, suggestion_of

_PHOTOS_A_CASE = 20
_KILOBYTES = 300


def fill(folder: Path, photos: int, size: int) -> None:
    """Each photo has a suggestion and a determination."""
    noise, suggestion = random.Random(0).randbytes(size), suggestion_fields(suggestion_of(LISTED))
    sides = {"width": 4000, "height": 3000}
    with Station(folder / "field") as station:
        for start in range(0, photos, _PHOTOS_A_CASE):
            with station.change(None) as change:
                case, ids = create_case(station), []
                for number in range(start, min(start + _PHOTOS_A_CASE, photos)):
                    stored = station.workspace.files.put([str(number).encode(), noise])
                    fields = {"name": f"{number}.jpg", "media": "photo", "properties": sides}
                    find = change.create(
                        "evidence", {"case_id": case.id, **stored._asdict(), **fields}
                    )
                    ids.append(change.create("finds", {"evidence_id": find}, find))
                    change.create("suggestions", {"find_id": find, "box": None, **suggestion})
                determine(station, ids, LISTED)


def copy_and_hash(folder: Path) -> None:
    """What any merge must do: each file is read, hashed, written and flushed."""
    (folder / "copy").mkdir()
    for path in (folder / "field" / "files").glob("??/*"):
        digest = hashlib.sha256()
        with path.open("rb") as original, (folder / "copy" / path.name).open("wb") as copy:
            while chunk := original.read(CHUNK_BYTES):
                digest.update(chunk)
                copy.write(chunk)
            copy.flush()
            os.fsync(copy.fileno())
        assert digest.hexdigest() == path.name


def forget_cached(folder: Path) -> None:
    for path in filter(Path.is_file, folder.rglob("*")):
        with path.open("rb") as file:
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def carry(folder: Path, photos: int) -> None:
    terminal = Terminal(folder / "home")
    field, bundle, backup, port = (folder / name for name in ("field", "bundle", "backup", "port"))
    rows = Rows(COMMAND, f"{photos:,} photos of {_KILOBYTES} kB")
    fill(folder, photos, 1000 * _KILOBYTES)
    forget_cached(folder)
    plain = seconds_of(lambda: copy_and_hash(folder))
    shutil.rmtree(folder / "copy")

    def report(workspace: Path, *arguments: object, goal: float | None = None) -> None:
        forget_cached(folder)
        cost = terminal.run(*arguments, "--workspace", workspace)
        job, baseline = f"`{arguments[0]}`", "A copy with hashing"
        rows.against(
            job, cost.seconds, baseline, plain, times_as_long=goal, megabytes=cost.megabytes
        )

    report(field, "check")
    report(field, "export", backup, "--format=csv")
    shutil.rmtree(backup)
    report(field, "backup", backup)
    report(port, "restore", backup)
    shutil.rmtree(backup)
    shutil.rmtree(port)
    report(field, "bundle", bundle)
    report(port, "merge", bundle, goal=1.5 if photos >= 10_000 else None)


def main() -> None:
    print_heading("Carrying a workspace of simulated photos")
    for photos in map(int, sys.argv[1:] or (1000, 10_000)):
        with tempfile.TemporaryDirectory() as scratch:
            carry(Path(scratch), photos)


if __name__ == "__main__":
    main()
