"""From starting the process to a window that shows the photo, and memory, against labelme.

Both programs open the same folder on a virtual screen. The clock stops when a coloured card in
the middle of the photo is on that screen, larger than a thumbnail could show it. Memory is the
resident size once a program has come to rest: ours with its diagnosis made.
"""

import argparse
import os
import shutil
import sqlite3
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

import numpy as np

from tests.benchmarks import camera, timing
from tests.benchmarks.table import WINDOW, Rows
from tests.benchmarks.window_session import megabytes

SCREEN_WIDTH, SCREEN_HEIGHT = 1366, 768
CARD_COLOUR = (230, 20, 200)
LEAST_CARD_PIXELS = 120 * 90
SAMPLING_STEP = 8
PATIENCE_SECONDS = 60
FOLDER_SIZES = (10, 100)
MOST_TIMES_THE_MEMORY = 1.25
OURS, FROZEN = "Pestloupe", "Self-contained build"


class Screen:
    """The pixels of an Xvfb, which it keeps in a file in the XWD format."""

    def __init__(self, display: str, framebuffer: Path) -> None:
        self.display = display
        with framebuffer.open("rb") as file:
            header = struct.unpack(">20I", file.read(80))
        header_bytes, colours = header[0], header[19]
        shape = (SCREEN_HEIGHT, SCREEN_WIDTH, 4)
        blue_first = np.memmap(
            framebuffer, mode="r", offset=header_bytes + 12 * colours, shape=shape
        )
        self._samples = blue_first[::SAMPLING_STEP, ::SAMPLING_STEP, 2::-1]

    def shows_card(self) -> bool:
        is_card = (np.abs(self._samples.astype(np.int16) - CARD_COLOUR) < 20).all(axis=2)
        return bool(is_card.sum() * SAMPLING_STEP**2 >= LEAST_CARD_PIXELS)


@contextmanager
def running(command: list[str], **options) -> Iterator[subprocess.Popen]:
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(timeout=5)
            except subprocess.TimeoutExpired:
                process.kill()


@contextmanager
def virtual_screen(folder: Path) -> Iterator[Screen]:
    geometry = f"{SCREEN_WIDTH}x{SCREEN_HEIGHT}x24"
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", geometry, "-fbdir", str(folder)]
    command += ["-nolisten", "tcp", "-noreset"]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        yield Screen(f":{xvfb.stdout.readline().strip()}", folder / "Xvfb_screen0")


@contextmanager
def showing(command: list[str], screen: Screen, home: Path) -> Iterator[tuple[int, float, Path]]:
    """Its process, the seconds until it showed the photo, and its workspace."""
    while screen.shows_card():  # The last run's window may still be closing.
        time.sleep(0.05)
    environment = camera.user_environment(home) | {"DISPLAY": screen.display}
    # A new workspace each time, or the photos would be known already.
    workspace = Path(tempfile.mkdtemp(dir=home)) / "workspace"
    environment["PESTLOUPE_WORKSPACE"] = str(workspace)
    log = home / "output.txt"
    with log.open("wb") as output:
        start = time.perf_counter()
        with running(command, env=environment, stdout=output, stderr=output) as process:
            while not screen.shows_card():
                if process.poll() is not None or time.perf_counter() - start > PATIENCE_SECONDS:
                    sys.exit(f"{command[0]} did not show the photo:\n{log.read_text()}")
                time.sleep(0.01)
            yield process.pid, time.perf_counter() - start, workspace
    shutil.rmtree(workspace.parent)


def seconds_to_photo(command: list[str], screen: Screen, home: Path) -> float:
    with showing(command, screen, home) as (_, seconds, _):
        return seconds


def processor_ticks(process: int) -> int:
    fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    return int(fields[11]) + int(fields[12])


def megabytes_at_rest(process: int) -> float:
    while True:
        before = processor_ticks(process)
        time.sleep(1)
        if processor_ticks(process) - before <= 2:
            return megabytes(process)


def report_memory(programs: dict[str, str], photos: Path, screen: Screen, rows: Rows) -> None:
    *_, (name, labelme) = programs.items()
    with showing([labelme, str(photos)], screen, photos.with_name(name)) as (process, *_):
        theirs = megabytes_at_rest(process)

    def report(job: str, ours: float) -> None:
        rows.figure(
            job,
            f"{ours:.0f} MB, {ours / theirs:.2f} times as much",
            baseline=f"{name}, showing one: {theirs:.0f} MB",
            goal=f"{MOST_TIMES_THE_MEMORY} times",
            met=ours <= MOST_TIMES_THE_MEMORY * theirs,
        )

    command = [programs[OURS], str(photos)]
    with showing(command, screen, photos.with_name(OURS)) as (process, _, workspace):
        report("Memory with them diagnosed", megabytes_at_rest(process))
        with closing(sqlite3.connect(workspace / "records.sqlite")) as records:
            [(diagnosed,)] = records.execute("SELECT count(DISTINCT find_id) FROM suggestions")
        assert diagnosed == len(list(photos.iterdir()))
        if shutil.which("xdotool"):
            # A photo that is identified gets one unasked, but no simulated photo is.
            keys = "search --onlyvisible --name Pestloupe windowfocus --sync sleep 1 key shift+d"
            before, display = processor_ticks(process), os.environ | {"DISPLAY": screen.display}
            subprocess.run(["xdotool", *keys.split()], env=display, check=True)
            used = megabytes_at_rest(process)
            assert processor_ticks(process) - before > 10, "the key loaded no second network"
            report("The same with a second opinion", used)


def report_launch(timings: dict[str, timing.Timing], rows: Rows) -> None:
    job = "Start to a window that shows the photo"
    for name, measured in timings.items():
        timing.print_figure(name, measured)
    ours = timings.pop(OURS)
    if frozen := timings.pop(FROZEN, None):
        rows.against(f"{job}, self-contained", frozen, "source install", ours, times_as_long=1.5)
    if timings:
        rows.against(job, ours, *timings.popitem(), times_faster=2)
    else:
        rows.figure(job, f"{ours.median:.2f} s", baseline="not measured: give --labelme VENV")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--labelme",
        metavar="VENV",
        type=Path,
        default=os.environ.get("LABELME_VENV"),
        help="a virtual environment that holds labelme (default: $LABELME_VENV)",
    )
    parser.add_argument(
        "--frozen", metavar="PROGRAM", help="also time this self-contained build's pestloupe"
    )
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    if not shutil.which("Xvfb"):
        sys.exit("This benchmark needs Xvfb. On Debian: apt-get install xvfb")
    programs = {OURS: camera.pestloupe_command()}
    if options.frozen:
        programs[FROZEN] = options.frozen
    if options.labelme:
        ask = "from importlib.metadata import version; print(version('labelme'))"
        version = subprocess.check_output(
            [options.labelme / "bin" / "python", "-c", ask], text=True
        )
        programs[f"labelme {version.strip()}"] = str(options.labelme / "bin" / "labelme")

    timing.print_heading("Launch and memory, on simulated JPEGs of 12 megapixels")
    photo = camera.simulated_photo()
    photo.paste(CARD_COLOUR, (1200, 900, 2800, 2100))
    with tempfile.TemporaryDirectory() as scratch, virtual_screen(Path(scratch)) as screen:
        for count in (1, *FOLDER_SIZES):
            photos = Path(scratch, f"photos-{count}")
            camera.write_camera_folder(photos, photo, count)
            rows = Rows(WINDOW, f"{count} photo{'s' * (count > 1)} of 12 megapixels")
            if count in FOLDER_SIZES:
                trials = {
                    name: partial(seconds_to_photo, [one, str(photos)], screen, Path(scratch, name))
                    for name, one in programs.items()
                }
                report_launch(timing.take_turns(trials, runs=options.runs), rows)
            if count <= FOLDER_SIZES[0] and options.labelme:
                report_memory(programs, photos, screen, rows)


if __name__ == "__main__":
    main()
