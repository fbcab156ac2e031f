"""A 12-megapixel JPEG to a verdict and a written overlay, against DenseNet-121 in PyTorch.

Both sides have their model loaded, and write an overlay of the same size. The baseline's weights
come from Hugging Face on the first run.
"""

import argparse
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
import timm
import torch
from PIL import Image, ImageOps
from pytorch_grad_cam import GradCAM
from pytorch_grad_cam.utils.image import show_cam_on_image
from torchvision import transforms

from pestloupe.inference.encoder import pretrained_encoder
from pestloupe.inference.photo_embedder import encoder_input
from pestloupe.workflows.diagnose import diagnoser_for
from pestloupe.workflows.parallel import worker_count
from pestloupe.workflows.station import Station
from tests.benchmarks import camera, timing
from tests.benchmarks.commands import Terminal
from tests.benchmarks.table import COMMAND, LIBRARY, Rows

FOLDERS = {(640, 480): (100, 1000), camera.SIZE: (20, 200)}
"""How many photos, by their size."""
_ENCODER_RUNS_A_CORE = 40


def with_pestloupe(station: Station, photo: Path, overlay: Path) -> None:
    diagnosis = diagnoser_for(station).diagnose(photo)
    diagnosis.write_overlay(diagnosis.suggestion.candidates[0].label, overlay)


class Baseline:
    def __init__(self, overlay_size: tuple[int, int]) -> None:
        model = timm.create_model("densenet121.ra_in1k", pretrained=True).eval()
        self._grad_cam = GradCAM(model, target_layers=[model.features])
        self._overlay_size = overlay_size
        self._prepare = transforms.Compose(
            [
                transforms.Resize((224, 224)),
                transforms.ToTensor(),
                transforms.Normalize(model.pretrained_cfg["mean"], model.pretrained_cfg["std"]),
            ]
        )

    def run(self, photo: Path, overlay: Path, *, reduced: bool) -> None:
        with Image.open(photo) as image:
            if reduced:
                image.draft("RGB", (224, 224))
            ImageOps.exif_transpose(image, in_place=True)
            small = image.resize(self._overlay_size, Image.Resampling.BILINEAR)
        # One pass gives both the scores and the top class's map.
        (heat,) = self._grad_cam(self._prepare(small)[None], targets=None)
        torch.softmax(self._grad_cam.outputs, dim=1).topk(5)
        heat = np.asarray(Image.fromarray(heat).resize(small.size, Image.Resampling.BILINEAR))
        mixed = show_cam_on_image(np.asarray(small, dtype=np.float32) / 255, heat, use_rgb=True)
        Image.fromarray(mixed).save(overlay, quality=88)


def after_a_rest(job: Callable[[], object]) -> float:
    """Idle threads of torch and onnxruntime spin for a while, which would slow the other side."""
    time.sleep(0.3)
    return timing.seconds_of(job)


def one_photo(photo: Path, scratch: Path, runs: int) -> None:
    overlay = scratch / "overlay.jpg"
    with Station(scratch / "workspace") as station:
        with_pestloupe(station, photo, overlay)
        with Image.open(overlay) as written:
            baseline = Baseline(written.size)
        jobs = {
            "ours": partial(with_pestloupe, station, photo, overlay),
            "whole": partial(baseline.run, photo, overlay, reduced=False),
            "reduced": partial(baseline.run, photo, overlay, reduced=True),
        }
        trials = {name: partial(after_a_rest, job) for name, job in jobs.items()}
        timings = timing.take_turns(trials, runs=runs, warm_ups=2)
    rows, ours = Rows(LIBRARY, camera.describe(photo)), timings["ours"]
    job, title = "A JPEG to a verdict and a written overlay", "Pillow, DenseNet-121 and grad-cam"
    rows.against(job, ours, title, timings["whole"], times_faster=4)
    rows.against("The same", ours, f"{title}, decoding at 1/8 scale", timings["reduced"])


def baseline_rates(photo: Path, scratch: Path) -> tuple[float, float]:
    """Photos a second with one on each core: the encoder alone, and after the quickest decoding."""
    with Station(scratch / "workspace") as station:
        features = diagnoser_for(station).loaded.manifest.features
    encoder, cores = pretrained_encoder(features.encoder, 1), worker_count()

    def decoded() -> np.ndarray:
        with Image.open(photo) as image:
            image.draft("RGB", (features.side, features.side))
            return encoder_input(image, features.side)

    def rate(pixels: Callable[[], np.ndarray], count: int) -> float:
        with ThreadPoolExecutor(cores) as pool:
            start = time.perf_counter()
            list(pool.map(lambda _: len(encoder.tokens(pixels())), range(count)))
            return count / (time.perf_counter() - start)

    ready, count = decoded(), _ENCODER_RUNS_A_CORE * cores
    rate(decoded, 2 * cores)
    return rate(lambda: ready, count), rate(decoded, count)


def starting(terminal: Terminal, photo: Path) -> None:
    size, overlays = camera.describe(photo), terminal.home / "overlays"
    terminal.run("diagnose", photo)  # Leaves bytecode, as installing does.
    terminal.time("`--help`", "any", "--help", runs=5, goal=0.3)
    terminal.time("A first `diagnose`", size, "diagnose", photo, runs=5, goal=1)
    for option, *values in (("--explain", overlays), ("--second-opinion",)):
        terminal.time(f"With `{option}`", size, "diagnose", photo, option, *values, runs=3)


def folders(terminal: Terminal, photo: Image.Image, scratch: Path) -> None:
    for (width, height), counts in FOLDERS.items():
        picture = photo.resize((width, height))
        for count in counts:
            folder = scratch / f"{width}-{count}"
            alone, decoding = baseline_rates(
                camera.write_camera_folder(folder, picture, count)[0], scratch
            )
            cost = terminal.run("diagnose", folder, "--json")
            assert sum("verdict" in line for line in terminal.printed()) == count
            share = count / cost.seconds / alone
            Rows(COMMAND, f"{count:,} JPEGs of {width} by {height}").figure(
                "`diagnose` a folder, with its start",
                f"{count / cost.seconds:.0f} a second, {share:.0%}, {cost.megabytes:.0f} MB",
                baseline=f"The encoder alone: {alone:.0f}; with decoding: {decoding:.0f}",
                goal="80%",
                met=share >= 0.8,
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--photo", type=Path, help="a JPEG of yours, in place of a simulated one")
    parser.add_argument("--runs", type=int, default=15)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch_name:
        scratch, picture = Path(scratch_name), camera.simulated_photo()
        photo = options.photo or camera.write_camera_folder(scratch / "one", picture, 1)[0]
        timing.print_heading("Diagnosing photos")
        one_photo(photo, scratch, options.runs)
        terminal = Terminal(scratch / "home")
        starting(terminal, photo)
        folders(terminal, picture, scratch)


if __name__ == "__main__":
    main()
