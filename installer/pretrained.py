"""Fetches other people's pretrained weights, checks them and converts them for the wheel."""

import hashlib
import os
from pathlib import Path

from safetensors.numpy import load

from installer import dinov2_graph
from installer.dinov2_graph import Weights
from pestloupe.bundled import PHOTO_ENCODER, PHOTO_ENCODER_SIDE, SENTENCE_ENCODER

REPOSITORY = "facebook/dinov2-small"
FILE = "model.safetensors"
SHA256 = "ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1"
BLOCKS = (4, 7, 10, 12)

SENTENCE_REPOSITORY = f"Xenova/{SENTENCE_ENCODER}"
SENTENCE_FILES = {
    ".onnx": (
        "onnx/model_quantized.onnx",
        "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    ),
    ".json": ("tokenizer.json", "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0"),
}


def _published_file(repository: str, file: str) -> Path:
    if folder := os.environ.get("PESTLOUPE_WEIGHTS"):
        places = [Path(folder, repository, file), Path(folder, file), Path(folder, Path(file).name)]
        for place in places:
            if place.is_file():
                return place
        raise SystemExit(f"PESTLOUPE_WEIGHTS is set, but {places[0]} is not there.")
    from huggingface_hub import hf_hub_download  # Late: an offline build never needs it.

    return Path(hf_hub_download(repository, file))


def _published(repository: str, file: str, sha256: str) -> bytes:
    path = _published_file(repository, file)
    content = path.read_bytes()
    if hashlib.sha256(content).hexdigest() != sha256:
        raise SystemExit(f"{path} is not the {repository} that the models were built on.")
    return content


def published_weights() -> Weights:
    return load(_published(REPOSITORY, FILE, SHA256))


def build_pretrained(destination: Path) -> None:
    build_photo_encoder(destination)
    build_sentence_encoder(destination)


def build_sentence_encoder(destination: Path) -> None:
    """Fetches only what is missing or damaged."""
    destination.mkdir(parents=True, exist_ok=True)
    for suffix, (file, sha256) in SENTENCE_FILES.items():
        path = destination / f"{SENTENCE_ENCODER}{suffix}"
        if not path.is_file() or hashlib.sha256(path.read_bytes()).hexdigest() != sha256:
            path.write_bytes(_published(SENTENCE_REPOSITORY, file, sha256))
    (destination / f"{SENTENCE_ENCODER}.txt").write_text(
        f"{SENTENCE_ENCODER}.onnx and .json are sentence-transformers/{SENTENCE_ENCODER}, under "
        f"the Apache License 2.0,\nas {SENTENCE_REPOSITORY} publishes it with 8-bit weights.\n"
    )


def build_photo_encoder(destination: Path) -> None:
    """Does nothing if the destination was made by this same code."""
    sources = (Path(__file__), Path(dinov2_graph.__file__))
    recipe = hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()
    graph, notice = destination / f"{PHOTO_ENCODER}.onnx", destination / f"{PHOTO_ENCODER}.txt"
    notice_text = (
        f"{graph.name} is {REPOSITORY}, by Meta AI, under the Apache License 2.0.\n"
        f"It was changed: converted to ONNX, with 8-bit weights. Converter: {recipe}\n"
    )
    if graph.is_file() and notice.is_file() and notice.read_text() == notice_text:
        return
    model = dinov2_graph.dinov2_graph(published_weights(), side=PHOTO_ENCODER_SIDE, blocks=BLOCKS)
    destination.mkdir(parents=True, exist_ok=True)
    notice.unlink(missing_ok=True)
    graph.write_bytes(model.SerializeToString())
    probe = dinov2_graph.overflow_probe()
    (destination / "overflow-probe.onnx").write_bytes(probe.SerializeToString())
    notice.write_text(notice_text)
