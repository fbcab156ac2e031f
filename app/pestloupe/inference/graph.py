"""A network in ONNX, ready to run."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from onnxruntime.capi import onnxruntime_pybind11_state as runtime
from threadpoolctl import threadpool_limits

from pestloupe.bundled import PRETRAINED
from pestloupe.inference.pack import Pack, damaged

_PROVIDERS = ["CPUExecutionProvider"]
_ERRORS_ONLY = 4

GRAPH_ERRORS = (
    runtime.Fail,
    runtime.InvalidArgument,
    runtime.InvalidGraph,
    runtime.InvalidProtobuf,
    runtime.NoModel,
    runtime.NotImplemented,
    runtime.RuntimeException,
)
"""What onnxruntime raises for a graph that it can't load, or inputs that don't fit one."""


@cache
def signed_bytes_overflow() -> bool:
    """Processors without VNNI saturate in int8 products, with no error. This tries one."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    probe = onnxruntime.InferenceSession(PRETRAINED / "overflow-probe.onnx", options, _PROVIDERS)
    ones = np.ones(probe.get_inputs()[0].shape, dtype=np.float32)
    return not np.allclose(probe.run(None, {"ones": ones})[0], ones, atol=1e-3)


class Graph:
    """Safe to call from several threads. With `threads=0`, one call uses every core."""

    def __init__(self, graph: Path | bytes, threads: int = 0) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.log_severity_level = _ERRORS_ONLY
        if signed_bytes_overflow():
            # Unsigned weights are exact on any processor, but take over half as long again.
            options.add_session_config_entry("session.x64quantprecision", "1")
        # The steps after a network are small, and numpy's idle threads would spin on its cores.
        threadpool_limits(1, "blas")
        # So would the network's own, on cores that the decoder needs.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        self._session = onnxruntime.InferenceSession(graph, options, _PROVIDERS)
        # Kept only to start again on another provider, and as large as the network.
        self._session._model_bytes = None
        self.inputs = frozenset(one.name for one in self._session.get_inputs())
        self.outputs = tuple(one.name for one in self._session.get_outputs())

    def run(self, **inputs: NDArray[Any]) -> dict[str, NDArray[Any]]:
        """Every output, by name. An input that the graph has no use for is passed over."""
        used = {name: array for name, array in inputs.items() if name in self.inputs}
        return dict(zip(self.outputs, self._session.run(None, used), strict=True))


def graph_in(pack: Pack, name: str = "network.onnx", threads: int = 0) -> Graph:
    try:
        return Graph(pack.read(name), threads)
    except GRAPH_ERRORS as error:
        raise damaged(pack.folder, name) from error
