"""Gives the command line an input past each stated limit, with little memory to spare.

Run as `python -m tests.bad_days.past_limits FOLDER`. It prints a line of JSON for each limit.
"""

import json
import os
import resource
import struct
import sys
import time
import zipfile
import zlib
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from pestloupe.exchange.bundle_format import EVENTS, MANIFEST
from pestloupe.workflows.station import Station
from tests.annotated import put
from tests.bundles import bundle_of, repacked
from tests.stations import add_photos, write_photo
from tests.terminal import invoke
from tests.workbooks import write_ods, write_xlsx

_SPARE_BYTES = 200 * 2**20
_MEGABYTE = 10**6


def _hollow(path: Path, size: int, start: bytes = b"") -> Path:
    """Takes no room on the disk."""
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(start)
    os.truncate(path, size)
    return path


def _png(path: Path, side: int) -> Path:
    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    start = b"\x89PNG\r\n\x1a\n\0\0\0\r" + header + zlib.crc32(header).to_bytes(4)
    return _hollow(path, 100, start + b"\0\0\0\x10IDAT")


def _wav(path: Path, seconds: int, rate: int, channels: int) -> Path:
    size = seconds * rate * channels
    form = struct.pack("<IHHIIHH", 16, 1, channels, rate, rate * channels, channels, 8)
    start = b"RIFF" + (size + 36).to_bytes(4, "little") + b"WAVEfmt " + form
    return _hollow(path, size + 44, start + b"data" + size.to_bytes(4, "little"))


def _swelling_zip(path: Path, name: str, size: int) -> Path:
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr(name, "")
        archive.getinfo(name).file_size = size
    return path


def _cases(here: Path, bundle: Path) -> Iterator[tuple[str, tuple[object, ...]]]:
    """What each refusal must say, and the command."""

    def importing(path: Path, format_name: str = "files") -> tuple[object, ...]:
        return "import", path, "--format", format_name

    def over(megabytes: int, name: str, start: bytes = b"") -> Path:
        return _hollow(here / name, megabytes * _MEGABYTE + 1, start)

    def boxed(name: str, text: str) -> tuple[object, ...]:
        write_photo(here / name / "a.jpg", 0, (640, 480))
        return importing(put(here / name / "a.txt", text).parent, "yolo")

    def with_events_of(content: bytes, size: int) -> Path:
        def overstate(parts: dict) -> None:
            parts[EVENTS], parts[MANIFEST]["sizes"][EVENTS] = content, size

        return repacked(bundle, overstate)

    yield "limit of 250 megapixels", importing(_png(here / "vast.png", 16_000))
    yield "the limit is 24", importing(_wav(here / "long.wav", 25 * 3600, 2000, 1))
    yield "32 channels", importing(_wav(here / "many.wav", 1, 8000, 33))
    yield "768", importing(_wav(here / "fast.wav", 1, 800_000, 1))

    yield "over 10,000,000 rows", ("readings", put(here / "rows.csv", "\n" * 10_001_000))
    yield "over 3000 MB", ("readings", over(3000, "log.csv"))
    yield "over 100 MB", ("readings", over(100, "log.xlsx", b"PK\x03\x04"))
    yield "over 1,000,000 characters", ("readings", over(2000, "line.csv"))
    yield "16,384 columns", ("readings", put(here / "wide.csv", ("," * 20_000 + "\n") * 300))
    yield "table is over 200 MB", importing(over(200, "finds.csv"), "csv")
    yield "over 2,000,000 lines", importing(put(here / "many.csv", "a\n" * 2_000_001), "csv")
    yield "over 5 MB", ("watch", "load", over(5, "list.csv"))
    yield "at most 20,000 rows", ("watch", "load", put(here / "pests.csv", "a\n" * 20_002))
    yield "over 2,000 characters", ("watch", "load", put(here / "cell.csv", "name\n" + "a" * 2001))
    for workbook in (
        write_xlsx(here / "stated.xlsx", "CA999999", stated_last="CA999999"),
        write_xlsx(here / "unstated.xlsx", "CA999999", stated_last=None),
        write_ods(here / "far.ods", 999_999, 80),
        _swelling_zip(here / "swelling.xlsx", "xl/sharedStrings.xml", 3 * 10**9),
    ):
        yield f"{workbook.name}: the workbook is too large", importing(workbook, "csv")

    for format_name in ("raven", "audacity"):
        said = f"{format_name}.txt: the table is over 20 MB"
        yield said, importing(over(20, f"{format_name}.txt"), format_name)
    _wav(here / "spans" / "a.wav", 600, 1000, 1)
    spans = "".join(f"{n / 100}\t{n / 100 + 1}\n" for n in range(50_001))
    yield "at most 50,000 spans", importing(put(here / "spans" / "a.txt", spans), "audacity")
    for name in ("coco.json", "labelme.json", "voc.xml", "cvat.xml"):
        said = f"{name}: it is over the limit of 200 MB"
        yield said, importing(over(200, name), Path(name).stem)
    yield "limit of 20 MB", importing(over(20, "yolo.txt"), "yolo")
    over(1, "classes/classes.txt")
    yield "limit of 1 MB", boxed("classes", "0 0.5 0.5 0.1 0.1")
    boxes = (f"0 {n % 200 / 320 + 0.1} {n // 200 / 240 + 0.1} 0.05 0.05\n" for n in range(20_001))
    yield "at most 20,000 regions", boxed("crowded", "".join(boxes))
    yield "unpacks to 300 MB", importing(_swelling_zip(here / "a.zip", "a.json", 3 * 10**8), "coco")

    yield "more than 256 MB", ("models", "add", _hollow(here / "a.pestloupe-model", 2**28 + 1))
    swelling = _swelling_zip(here / "b.pestloupe-model", "manifest.json", 2**28 + 1)
    yield "b.pestloupe-model may unpack to more", ("models", "add", swelling)
    yield "larger than 64 MB", ("merge", _swelling_zip(here / "a.bundle", MANIFEST, 2**26 + 1))
    yield "larger than 4,096 MB", ("merge", with_events_of(b"", 2**32 + 1))
    yield "record is larger than 32 MB", ("merge", with_events_of(bytes(2**25 + 1), 2**25 + 1))

    yield "at most 200 characters. It signs", ("user", "x" * 201)
    yield "at most 200", ("taxa", "rename", "Arctia caja", "x" * 201)
    yield "at most 1,000", ("taxa", "describe", "Arctia caja", "--set", "x" * 1001)
    write_photo(here / "noted" / "a.jpg", 1)
    notes = put(here / "noted" / "a.csv", "file,notes\na.jpg," + "x" * 20_001)
    yield "20,000 characters", importing(notes, "csv")
    yield "1,000,000,000", ("sample-size", 10**9 + 1)


def main(here: Path) -> None:
    with Station(here / "sender") as sender:
        add_photos(sender, 1)
        cases = list(_cases(here, bundle_of(sender)))
    # Libraries reserve addresses as they load, which is not what the cap is about.
    for module in ("av", "python_calamine", "pestloupe.workflows.diagnose"):
        import_module(module)
    in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (in_use + _SPARE_BYTES, in_use + _SPARE_BYTES))
    for expected, command in cases:
        start = time.process_time()
        result = invoke(*command, "--workspace", here / "workspace")
        seconds = round(time.process_time() - start, 2)
        outcome = {"status": result.exit_code, "said": result.stderr, "seconds": seconds}
        print(json.dumps({"expected": expected, **outcome}), flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
