"""Measuring damage on 12-megapixel photos, and outlining by a click."""

import tempfile
from functools import partial
from pathlib import Path

from pestloupe.workflows.outlining import outline_at, prepare_outlining
from tests.benchmarks.camera import write_camera_folder
from tests.benchmarks.commands import Terminal
from tests.benchmarks.table import LIBRARY, Rows
from tests.benchmarks.timing import measure, print_heading
from tests.leaves import leaf


def main() -> None:
    print_heading("Damage and outlines, on a drawn leaf")
    picture, _ = leaf(spots=8)
    with tempfile.TemporaryDirectory() as scratch:
        terminal = Terminal(Path(scratch, "home"))
        for count in (3, 30):
            folder = Path(scratch, str(count))
            write_camera_folder(folder, picture.resize((4380, 2740)), count)
            terminal.time(
                "`damage`", f"{count} photos of 12 megapixels", "damage", folder, "--json"
            )
            assert all(line["percent"] > 0 for line in terminal.printed())
        for width in (2830, 8960):
            height = width * picture.height // picture.width
            picture.resize((width, height)).save(path := Path(scratch, f"{width}.jpg"))
            prepare_outlining(path)
            click = measure(partial(outline_at, path, int(0.27 * width), int(0.36 * height)))
            rows = Rows(LIBRARY, f"{width * height / 1e6:.0f} megapixels")
            rows.time("A click's outline", click, goal=0.15)


if __name__ == "__main__":
    main()
