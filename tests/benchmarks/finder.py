"""A 5-megapixel card boxed, against torchvision's Faster R-CNN ResNet-50 on the same tiles.

Both sides have their model loaded. The baseline's weights are random, which leaves its work the
same: its backbone, and its head on 1,000 proposals a tile. It is not made to resize the tiles,
and gets only those of the first look, which are half of ours.
"""

import argparse
import tempfile
from pathlib import Path

import torch
from torchvision.models.detection import fasterrcnn_resnet50_fpn

from pestloupe.inference.finder_scan import scan
from pestloupe.media.photos import load_picture
from pestloupe.workflows.finding import InsectFinder, finder_for
from pestloupe.workflows.parallel import worker_count
from pestloupe.workflows.station import Station
from tests.benchmarks import camera, timing
from tests.benchmarks.table import LIBRARY, Rows
from tests.flies import card

OURS, BASELINE = "Pestloupe", "Faster R-CNN ResNet-50"


def tiles_shown(finder: InsectFinder, path: Path) -> list[torch.Tensor]:
    tiles = []

    def keep(pixels):
        tiles.append(torch.from_numpy(pixels[0] / 255))
        return finder.loaded.run(pixels)

    scan(load_picture(path).image, keep, finder.loaded.plan)
    return tiles


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--photo", type=Path, help="A real card, in place of the simulated one.")
    parser.add_argument("--runs", type=int, default=2)
    arguments = parser.parse_args()
    torch.set_num_threads(worker_count())
    baseline = fasterrcnn_resnet50_fpn(weights=None, weights_backbone=None, num_classes=2).eval()
    baseline.transform.resize = lambda image, target: (image, target)
    with tempfile.TemporaryDirectory() as folder, Station(Path(folder) / "workspace") as station:
        path = arguments.photo or Path(folder) / "card.jpg"
        if not arguments.photo:
            card(16, 12, cell=162)[0].save(path, quality=92)
        finder = finder_for(station)
        tiles = tiles_shown(finder, path)

        @torch.inference_mode()
        def with_baseline() -> None:
            for tile in tiles:
                baseline([tile])

        timing.print_heading(f"Boxing a card: {camera.describe(path)}, {len(tiles)} tiles")
        finder.find(path)
        with torch.inference_mode():
            baseline([tiles[0]])
        timings = timing.take_turns(
            {
                OURS: lambda: timing.measure(lambda: finder.find(path), runs=3, warm_ups=0).median,
                BASELINE: lambda: timing.seconds_of(with_baseline),
            },
            runs=arguments.runs,
            warm_ups=0,
        )
        rows = Rows(LIBRARY, camera.describe(path) if arguments.photo else "5 MP, 192 insects")
        rows.against("A card boxed", timings[OURS], BASELINE, timings[BASELINE], times_faster=10)
        rows.time("A card boxed", timings[OURS], goal=1)

        large = Path(folder) / "large.jpg"
        card(50, 38, cell=162)[0].save(large, quality=92)
        taken = timing.seconds_of(lambda: finder.find(large))
        Rows(LIBRARY, "50 MP, 1,900 insects").time("A card boxed", taken)


if __name__ == "__main__":
    main()
