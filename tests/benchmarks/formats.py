"""Named boxes out of a workspace and into a new one, in each annotation format."""

import random
import tempfile
from functools import partial
from pathlib import Path

from pestloupe.domain.regions import Box
from pestloupe.exchange.annotations.dataset import AnnotatedPhoto, Annotation
from pestloupe.exchange.annotations.kinds import WRITERS
from pestloupe.exchange.annotations.writing import Writing
from pestloupe.workflows.exporting import export_records
from pestloupe.workflows.importing import import_paths
from pestloupe.workflows.station import Station
from tests.benchmarks.table import LIBRARY, Rows
from tests.benchmarks.timing import print_figure, print_heading, seconds_of
from tests.stations import LISTED, NOT_LISTED, write_photo

_BOXES_EACH, _SIZE = 500, (640, 480)
_GOAL_SECONDS = 5.0


def simulated_cards(folder: Path, count: int) -> list[AnnotatedPhoto]:
    draw, photos = random.Random(0), []
    for number in range(count):
        path = write_photo(folder / f"{number}.jpg", number, _SIZE)
        corners = (divmod(place, 400) for place in draw.sample(range(600 * 400), _BOXES_EACH))
        boxes = [Box(x, y, x + 20, y + 20) for x, y in corners]
        annotations = [Annotation(draw.choice([LISTED, NOT_LISTED]), box, box) for box in boxes]
        photos.append(AnnotatedPhoto(path, *_SIZE, annotations, path, path.name))
    return photos


def in_and_out(folder: Path, count: int) -> None:
    photos, imports, exports = simulated_cards(folder / "photos", count), {}, {}
    for name in WRITERS:
        WRITERS[name](Writing(folder / name, photos))
        with Station(folder / f"{name}-workspace") as station:
            imports[name] = seconds_of(partial(import_paths, station, [folder / name], name))
            out = folder / f"{name}-export"
            exports[name] = seconds_of(partial(export_records, station, out, name))
        print_figure(name, f"{imports[name]:.2f} s in, {exports[name]:.2f} s out")
    rows = Rows(LIBRARY, f"{count * _BOXES_EACH:,} named boxes")
    for job, seconds in (("Import", imports), ("Export", exports)):
        slowest = max(seconds, key=seconds.get)
        rows.time(f"{job}, in the slowest format ({slowest})", seconds[slowest], goal=_GOAL_SECONDS)


def main() -> None:
    print_heading("Annotation formats, on simulated photos")
    for count in (2, 20):
        with tempfile.TemporaryDirectory() as scratch:
            in_and_out(Path(scratch), count)


if __name__ == "__main__":
    main()
