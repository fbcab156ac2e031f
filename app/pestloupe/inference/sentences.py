"""The pretrained network that turns English text into vectors."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer, Truncation

from pestloupe.bundled import SENTENCE_ENCODER
from pestloupe.inference.arrays import Floats
from pestloupe.inference.encoder import pretrained_file
from pestloupe.inference.graph import Graph

WIDTH = 384
_MOST_TOKENS = 512


class SentenceEncoder:
    def __init__(self, graph: Path, tokenizer: Path) -> None:
        self._graph = Graph(graph, threads=1)
        self._tokenizer = Tokenizer.from_file(tokenizer).compile()

    def tokens(self, text: str) -> Floats:
        """A row for each token, with those that open and close the text."""
        encoding = self._tokenizer.encode(text, padding=None, truncation=Truncation(_MOST_TOKENS))
        ids = np.array([encoding.ids], dtype=np.int64)
        outputs = self._graph.run(
            input_ids=ids, attention_mask=np.ones_like(ids), token_type_ids=np.zeros_like(ids)
        )
        tokens: Floats = outputs["last_hidden_state"][0]
        return tokens

    def vectors(self, texts: Sequence[str]) -> Floats:
        """A row of length one for each text."""
        # One at a time: in a batch, the 8-bit scales would make each depend on its neighbours.
        means = [self.tokens(text).mean(axis=0) for text in texts]
        vectors = np.array(means, dtype=np.float32).reshape(len(texts), WIDTH)
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors


@cache
def sentence_encoder() -> SentenceEncoder:
    return SentenceEncoder(*(pretrained_file(SENTENCE_ENCODER, end) for end in (".onnx", ".json")))
