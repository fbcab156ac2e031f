"""The bundled descriptions' vectors, kept so that the first search needn't work them out."""

import hashlib
from collections.abc import Iterable, Mapping
from functools import cache

import numpy as np

from pestloupe.bundled import RESOURCES, SENTENCE_ENCODER
from pestloupe.inference.arrays import Floats
from pestloupe.inference.sentences import WIDTH, sentence_encoder

_FILE = RESOURCES / "taxonomy" / f"descriptions-{SENTENCE_ENCODER}.npz"


def key_of(text: str) -> str:
    """A vector is found by its text, so that none can be out of date."""
    return hashlib.sha256(text.encode()).hexdigest()[:24]


def encoded(texts: Mapping[str, str]) -> dict[str, bytes]:
    """By the same keys, in the form that is stored."""
    vectors = sentence_encoder().vectors(list(texts.values())).astype("<f2")
    return {key: vector.tobytes() for key, vector in zip(texts, vectors, strict=True)}


def as_matrix(vectors: Iterable[bytes]) -> Floats:
    return np.frombuffer(b"".join(vectors), "<f2").reshape(-1, WIDTH).astype(np.float32)


@cache
def bundled_vectors() -> Mapping[str, bytes]:
    with np.load(_FILE) as stored:
        keys, vectors = stored["keys"].tolist(), stored["vectors"]
    return {key: vector.tobytes() for key, vector in zip(keys, vectors, strict=True)}


def write_bundled_vectors(texts: Iterable[str]) -> None:
    made = encoded({key_of(text): text for text in texts})
    np.savez_compressed(_FILE, keys=list(made), vectors=as_matrix(made.values()).astype("<f2"))
