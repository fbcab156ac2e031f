"""A convolutional network's graph in int8, which runs about three times as fast."""

import logging
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

import onnx
import onnxruntime
from onnxruntime.quantization import CalibrationDataReader, QuantType, quantize_static

from pestloupe.inference.arrays import Floats


class _Examples(CalibrationDataReader):  # type: ignore[misc]
    def __init__(self, examples: Iterable[Mapping[str, Floats]]) -> None:
        self._examples = iter(examples)

    def get_next(self) -> Mapping[str, Floats] | None:
        return next(self._examples, None)


def quantised(graph: bytes, examples: Iterable[Mapping[str, Floats]]) -> bytes:
    """`examples` set each layer's range. A bad range raises no error, so measure the result."""
    with tempfile.TemporaryDirectory() as scratch:
        plain, small = Path(scratch, "plain.onnx"), Path(scratch, "small.onnx")
        # This folds the casts of 16-bit weights, which would hide them from the quantiser.
        options = onnxruntime.SessionOptions()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
        options.optimized_model_filepath = str(plain)
        onnxruntime.InferenceSession(graph, options)
        logging.disable(logging.WARNING)
        try:
            quantize_static(
                plain,
                small,
                _Examples(examples),
                per_channel=True,
                activation_type=QuantType.QUInt8,
                nodes_to_quantize=_trunk(onnx.load(plain).graph),
            )
        finally:
            logging.disable(logging.NOTSET)
        return small.read_bytes()


def _trunk(graph: onnx.GraphProto) -> list[str]:
    """The nodes before a last convolution. Coordinates and scores need more than 256 steps."""
    needed: set[str] = set()
    names = []
    for node in reversed(graph.node):
        if is_trunk := not needed.isdisjoint(node.output):
            names.append(node.name)
        if is_trunk or node.op_type == "Conv":
            needed.update(node.input)
    return names
