"""What a network must offer to become a pack with Grad-CAM."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Self

import numpy as np
import torch
from torch import Tensor, nn
from torch.fx.experimental.proxy_tensor import make_fx
from torch.nn import functional

from pestloupe.inference.arrays import Floats
from pestloupe.training.batches import Batch, Examples, in_order
from pestloupe.training.detection.head import standardised
from pestloupe.training.devices import devices
from pestloupe.training.export import onnx_graph
from pestloupe.training.loop import Trainee


def normalised(pixels: Tensor) -> Tensor:
    """From bytes, BxHxWx3, to what pretrained networks take: Bx3xHxW, channels last in memory."""
    return standardised(pixels.permute(0, 3, 1, 2))


class Classifier(Trainee):
    map_inputs: Sequence[str] = ("pixels",)
    """The keys of a batch that `feature_map` takes, in order."""
    vector_inputs: Sequence[str] = ()
    """Those that `vector` takes after the map."""
    classifier: nn.Module
    """From the vector to the logits."""
    label_smoothing = 0.0
    frozen: Sequence[nn.Module] = ()
    """Layers that keep their pretrained statistics while the others train."""

    def train(self, mode: bool = True) -> Self:
        super().train(mode)
        for layer in self.frozen:
            layer.eval()
        return self

    def forward(self, batch: Batch) -> dict[str, Tensor]:
        logits, smoothing = self.classifier(self.read(batch)[0]), self.label_smoothing
        return {
            "main": functional.cross_entropy(logits, batch["target"], label_smoothing=smoothing)
        }

    def feature_map(self, *inputs: Tensor) -> Tensor:
        """Grad-CAM's layer, BxCxHxW."""
        raise NotImplementedError

    def vector(self, feature_map: Tensor, *inputs: Tensor) -> Tensor:
        """What the last linear layer sees, BxD. It holds no convolution: those have no export."""
        return feature_map.mean(dim=(2, 3))

    def read(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The vector and the map."""
        feature_map = self.feature_map(*(batch[name] for name in self.map_inputs))
        return self.vector(feature_map, *(batch[x] for x in self.vector_inputs)), feature_map


def vectors_of(network: Classifier, examples: Examples, seed: int = 0) -> Floats:
    fabric = devices()
    network.to(fabric.device).eval()
    with torch.no_grad(), fabric.autocast():
        parts = [network.read(fabric.to_device(batch))[0] for batch in in_order(examples, seed)]
    return np.asarray(torch.cat(parts).float().cpu().numpy())


def own_answers(network: Classifier, vectors: Floats) -> np.ndarray:
    """The top label of the paper's own last layer, for each vector."""
    with torch.no_grad():
        logits = network.classifier(torch.from_numpy(vectors).to(devices().device))
    return np.asarray(logits.argmax(dim=1).cpu().numpy())


class _Reader(nn.Module):
    def __init__(self, network: Classifier, names: Sequence[str]) -> None:
        super().__init__()
        self.network, self._names = network, names

    def forward(self, *inputs: Tensor) -> tuple[Tensor, Tensor]:
        return self.network.read(dict(zip(self._names, inputs, strict=True)))


def network_graphs(network: Classifier, example: Mapping[str, object]) -> dict[str, bytes]:
    """From one of a recipe's examples. Both graphs take a batch of one.

    `network.onnx` gives `vector` and `map`. `heat.onnx` takes that `map`, a score's `gradient` at
    the vector, and any `vector_inputs`, and gives Grad-CAM as `heat`, before its negatives are cut.
    """
    network.cpu().eval()
    names = list(dict.fromkeys([*network.map_inputs, *network.vector_inputs]))
    inputs = {name: torch.as_tensor(example[name])[None] for name in names}
    with torch.no_grad():
        vector, feature_map = network.read(inputs)
    heat_inputs = {"map": feature_map.contiguous(), "gradient": vector - vector.mean()}
    heat_inputs |= {name: inputs[name] for name in network.vector_inputs}
    heat = _traced_grad_cam(network.vector, list(heat_inputs.values()))
    return {
        "network.onnx": onnx_graph(_Reader(network, names), inputs, ["vector", "map"]),
        "heat.onnx": onnx_graph(heat, heat_inputs, ["heat"]),
    }


def _traced_grad_cam(vector: Callable[..., Tensor], example: Sequence[Tensor]) -> nn.Module:
    """The backward pass as ordinary operations, which onnxruntime can run without torch."""

    def grad_cam(feature_map: Tensor, gradient: Tensor, *inputs: Tensor) -> Tensor:
        carry_back = torch.func.vjp(lambda x: vector(x, *inputs), feature_map)[1]
        weights = carry_back(gradient)[0].mean(dim=(2, 3), keepdim=True)
        return torch.sum(weights * feature_map, dim=1)

    simple_steps: dict[Any, Any] = torch.export.default_decompositions().materialize()
    with torch.no_grad(), torch.nn.attention.sdpa_kernel(torch.nn.attention.SDPBackend.MATH):
        traced: nn.Module = make_fx(grad_cam, decomposition_table=simple_steps)(*example)
    return traced
