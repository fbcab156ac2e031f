import numpy as np
import onnx
import torch
from torch import nn

from pestloupe.inference.graph import Graph
from pestloupe.training.export import onnx_graph
from pestloupe.training.quantising import quantised


class _Placing(nn.Module):
    """Like a box head, it adds small offsets to large coordinates."""

    def __init__(self):
        super().__init__()
        self.layers = nn.Sequential(
            nn.Conv2d(3, 32, 3), nn.ReLU(), nn.Conv2d(32, 32, 3), nn.ReLU(), nn.Conv2d(32, 1, 1)
        )

    def forward(self, pixels):
        return self.layers(pixels) + torch.arange(12.0) * 100


def test_the_trunk_is_int8_and_coordinates_keep_their_precision():
    torch.manual_seed(0)
    *examples, unseen = torch.rand(9, 1, 3, 16, 16)
    exact = onnx_graph(_Placing(), {"pixels": unseen}, ["places"])

    small = quantised(exact, ({"pixels": one.numpy()} for one in examples))

    stored = onnx.load_from_string(small).graph.initializer
    kernels = [one for one in stored if len(one.dims) == 4 and one.data_type == one.INT8]
    assert sorted(one.dims[1] for one in kernels) == [3, 32]
    answers = [Graph(graph, 1).run(pixels=unseen.numpy())["places"] for graph in (exact, small)]
    assert np.abs(answers[0] - answers[1]).max() < 0.01
