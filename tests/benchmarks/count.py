"""Counting the insects on simulated cards, and making boxed photos, through the command line."""

import tempfile
from pathlib import Path

from tests.benchmarks.camera import write_camera_folder
from tests.benchmarks.commands import Terminal
from tests.benchmarks.timing import print_heading
from tests.flies import YELLOW, card, write_export

_COLUMNS, _ROWS, _CELL = 10, 5, 162
_SIZE = (2592, 1944)


def main() -> None:
    print_heading("Counting simulated cards")
    insects = card(_COLUMNS, _ROWS, cell=_CELL)[0]
    picture = insects.resize(_SIZE)
    picture.paste(YELLOW, (0, 0, *_SIZE))
    picture.paste(insects, (400, 500))
    with tempfile.TemporaryDirectory() as scratch:
        terminal = Terminal(Path(scratch, "home"))
        for count in (1, 10):
            write_camera_folder(folder := Path(scratch, f"cards-{count}"), picture, count)
            size = f"{count} of 5 megapixels, with {_COLUMNS * _ROWS} insects each"
            terminal.time("`count` cards, with names", size, "count", folder, "--json")
            assert all(line["count"] > 0 for line in terminal.printed())
        export = write_export(Path(scratch, "boxed"), 10, {"insect": "#1a140c"}, cell=320)
        for count in (20, 200):
            made = Path(scratch, f"made-{count}")
            terminal.time("`acie`", f"{count} photos", "acie", export, made, "--photos", count)


if __name__ == "__main__":
    main()
