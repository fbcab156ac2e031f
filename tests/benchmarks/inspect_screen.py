"""The Inspect screen: the next photo of a folder, and memory over many photos.

The real window runs on simulated photos. A step runs from the D key to the paint of its photo.
"""

import argparse
import tempfile
import time
from pathlib import Path

from tests.benchmarks.table import WINDOW, Rows
from tests.benchmarks.timing import Timing, print_figure, print_heading
from tests.benchmarks.window_session import GOAL_SECONDS, Session, in_own_process, megabytes

_FOLDER_SIZES = (20, 200)
_STEPS = 19
_SECONDS_BETWEEN_KEYS = 0.2
_MOST_GROWTH = 1.05
"""What counts as flat."""


def write_photos(folder: Path, small_count: int) -> None:
    from tests.benchmarks.camera import simulated_photo

    photo = simulated_photo()
    photo.save(folder / "camera.jpg", quality=90, subsampling="4:2:0")
    photo.resize((320, 240)).save(folder / "small.jpg")
    copies = [(f"camera-{count}", "camera.jpg", count) for count in _FOLDER_SIZES]
    for name, source, count in [*copies, ("small", "small.jpg", small_count)]:
        (folder / name).mkdir()
        content = (folder / source).read_bytes()
        # Bytes after the picture's end make each file a different one.
        for number in range(count):
            (folder / name / f"{number:05}.jpg").write_bytes(content + b"%d\xff\xd9" % number)


def _seconds_to_next_photo(session: Session, screen) -> float:
    row = screen.place.row
    seconds = session.seconds_for("D", lambda: screen.place.has_arrived and screen.stage.shows_find)
    assert screen.place.row == row + 1
    return seconds


def _wait_for_files(session: Session, count: int):
    session.until(lambda: session.window.built_screen("inspect"))
    screen = session.window.built_screen("inspect")
    session.until(lambda: len(screen.place.finds.ids) == count and screen.stage.shows_find)
    return screen


def measure_steps(folder: Path, count: int) -> None:
    """As soon as the files are in, so the rest are being diagnosed meanwhile."""
    session = Session(folder / f"workspace-{count}", [folder / f"camera-{count}"])
    rows, seconds = Rows(WINDOW, f"{count} photos of 12 megapixels"), []
    session.until(lambda: session.window.launch_view.photo.picture)
    with session.stalls(rows, "open a folder and step through it"):
        screen = _wait_for_files(session, count)
        for _ in range(_STEPS):
            due = time.monotonic() + _SECONDS_BETWEEN_KEYS
            session.until(lambda due=due: time.monotonic() > due)
            seconds.append(_seconds_to_next_photo(session, screen))
    print_figure("Each step", Timing(tuple(seconds)))
    rows.time("The next photo, five a second", Timing(tuple(seconds)), goal=GOAL_SECONDS)
    session.window.close()


def measure_memory(folder: Path, count: int) -> None:
    session = Session(folder / "workspace-small", [folder / "small"], size=(1366, 768))
    with session.stalls(Rows(WINDOW, f"{count:,} small photos"), "add a folder"):
        screen = _wait_for_files(session, count)
    used = {}
    for viewed in range(2, count + 1):
        _seconds_to_next_photo(session, screen)
        if viewed % (count // 10) == 0:
            used[viewed] = megabytes()
            print_figure(f"Memory after {viewed:,}", f"{used[viewed]:.0f} MB")
    early, late = used[count // 10], used[count]
    Rows(WINDOW, f"{count:,} small photos").figure(
        "Memory after viewing them all",
        f"{late:.0f} MB",
        baseline=f"after {count // 10:,}: {early:.0f} MB",
        goal=f"flat, within {_MOST_GROWTH - 1:.0%}",
        met=late <= _MOST_GROWTH * early,
    )
    session.window.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--files", type=int, default=5000, help="to view; a multiple of 10")
    small_count = parser.parse_args().files
    print_heading("The Inspect screen, on simulated photos")
    with tempfile.TemporaryDirectory() as scratch:
        write_photos(Path(scratch), small_count)
        for count in _FOLDER_SIZES:
            in_own_process(measure_steps, Path(scratch), count)
        in_own_process(measure_memory, Path(scratch), small_count)


if __name__ == "__main__":
    main()
