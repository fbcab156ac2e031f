"""Editing and counting regions on a simulated 50-megapixel photo."""

import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import Image

from pestloupe.domain.damage_share import DamageShare, Layer
from pestloupe.domain.outlines import Stroke
from pestloupe.domain.records_search import Extent, Filter
from pestloupe.domain.regions import Box
from pestloupe.media.masks import mask_of
from pestloupe.media.photos import load_picture
from pestloupe.workflows import regions
from pestloupe.workflows.counts import read_sheet, tallies_of
from pestloupe.workflows.determine import determine
from pestloupe.workflows.evidence import add_evidence
from pestloupe.workflows.finds import get_find
from pestloupe.workflows.regions_damage import paint_damage, store_damage
from pestloupe.workflows.regions_proposals import set_threshold, store_proposals
from pestloupe.workflows.search import case_summaries, search_finds
from pestloupe.workflows.station import Station
from tests.benchmarks.table import LIBRARY, Rows, duration
from tests.benchmarks.timing import print_figure, print_heading, seconds_of
from tests.cards import places

SIZE = (8660, 5774)


def run(station: Station, photo: str, count: int) -> None:
    seconds = {}

    def show(name: str, job: Callable[[], object]) -> None:
        seconds[name] = seconds_of(job)
        print_figure(name, duration(seconds[name]))

    boxes, evidence = places(2 * count, columns=100), get_find(station, photo).evidence
    found = [(box, 0.9 if number % 2 else 0.2) for number, box in enumerate(boxes)]
    show(
        "Store proposals, and as many in reserve",
        lambda: store_proposals(station, photo, found, model="finder-a", threshold=0.5),
    )
    show("Read them for drawing", lambda: read_sheet(station, photo))
    sheet = read_sheet(station, photo)
    ids = [mark.id for mark in sheet.marks]
    show("Count at another threshold", lambda: sheet.at(0.1).tally)
    show("Count for the filmstrip", lambda: tallies_of(station, [photo]))
    show("Sum up the case", lambda: case_summaries(station, [evidence.case_id]))
    show("Search for them", lambda: search_finds(station, Filter(extent=Extent.PROPOSED)))
    show("Draw one", lambda: regions.add_regions(station, photo, [Box(7000, 5000, 7040, 5040)]))
    show("Move one", lambda: regions.shift_regions(station, ids[:1], 2, 2))
    for name, job in {
        "Lower the threshold": lambda: set_threshold(station, photo, 0.1),
        "Accept all": lambda: regions.accept_regions(station, ids),
        "Move all": lambda: regions.shift_regions(station, ids, 2, 2),
        "Name all": lambda: determine(station, ids, "aphididae"),
        "Delete all": lambda: regions.delete_regions(station, ids),
        "Add as many": lambda: regions.add_regions(station, photo, boxes[::2]),
    }.items():
        show(name, job)
        station.undo()
    show("Redo that", station.redo)
    show("Crop 200", lambda: [load_picture(evidence.path, box=box) for box in boxes[:200]])

    down, across = np.ogrid[-1:1:1365j, -1:1:2048j]
    leaf, whole = np.hypot(down, across) < 0.9, Box(0, 0, *SIZE)
    spots = leaf & (np.sin(30 * down) * np.sin(30 * across) > 0.8)
    store_damage(
        station, photo, DamageShare(leaf=mask_of(leaf, whole), damage=mask_of(spots, whole))
    )
    stroke = Stroke(((4000, 3000), (4400, 3100)), 40)
    show("Paint damage", lambda: paint_damage(station, photo, Layer.DAMAGE, stroke))
    rows = Rows(LIBRARY, f"{count:,} regions on 50 megapixels")
    for name in ("Move one", "Name all"):
        rows.time(name, seconds[name])


def main() -> None:
    print_heading(__doc__)
    for count in (200, 2000):
        with tempfile.TemporaryDirectory() as folder, Station(Path(folder, "workspace")) as station:
            Image.new("RGB", SIZE, "gold").save(path := Path(folder, "card.jpg"))
            run(station, add_evidence(station, [path])[0].id, count)


if __name__ == "__main__":
    main()
