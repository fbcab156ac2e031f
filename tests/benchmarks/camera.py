"""Simulated camera files, and the installed command that is timed on them."""

import os
import shutil
import sys
import sysconfig
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image

SIZE = (4000, 3000)
_COMMENT = b"NUMBERED"


def simulated_photo() -> Image.Image:
    """Detail at every scale and sensor noise, since the time to decode follows the file's size."""
    random = np.random.default_rng(0)
    width, height = SIZE
    pixels = np.full((height, width, 3), (105, 125, 80), dtype=np.float32)
    for cell, strength, channels in ((500, 28, 3), (100, 14, 3), (20, 12, 1), (4, 7, 1), (1, 3, 1)):
        for channel in range(channels):
            noise = random.standard_normal((height // cell, width // cell), dtype=np.float32)
            layer = np.asarray(Image.fromarray(noise).resize(SIZE, Image.Resampling.BICUBIC))
            pixels[..., slice(None) if channels == 1 else [channel]] += strength * layer[..., None]
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def write_camera_folder(folder: Path, photo: Image.Image, count: int) -> list[Path]:
    folder.mkdir()
    paths = [folder / f"IMG_{number:04}.JPG" for number in range(count)]
    photo.save(encoded := BytesIO(), "JPEG", quality=90, subsampling="4:2:0", comment=_COMMENT)
    for number, path in enumerate(paths):
        # The comment makes the files differ, so that none is taken for a copy of another.
        path.write_bytes(encoded.getvalue().replace(_COMMENT, b"%08d" % number, 1))
    return paths


def describe(path: Path) -> str:
    with Image.open(path) as image:
        return f"{image.width} by {image.height} pixels, {path.stat().st_size / 1e6:.1f} MB"


def pestloupe_command() -> str:
    command = shutil.which("pestloupe", path=sysconfig.get_path("scripts"))
    return command or sys.exit("Pestloupe is not installed beside this Python.")


def user_environment(home: Path) -> dict[str, str]:
    """Empty user folders, and bytecode kept from the warm-up run as on a user's machine."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("XDG_", "QT_", "WAYLAND_", "PYTHONDONTWRITEBYTECODE"))
    }
    home.mkdir(exist_ok=True)
    return inherited | {"HOME": str(home), "PESTLOUPE_WORKSPACE": str(home / "workspace")}
