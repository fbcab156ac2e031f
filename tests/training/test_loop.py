import numpy as np
import pytest
import torch
from torch import nn

from pestloupe.domain.errors import PestloupeError
from pestloupe.inference.graph import Graph
from pestloupe.training import loop
from pestloupe.training.batches import Batches
from pestloupe.training.export import onnx_graph
from pestloupe.training.loop import Run, Schedule, Trainee, fit
from tests.small_disk import filled

SCHEDULE = Schedule(epochs=6, batch_size=8, learning_rate=0.05, averaging=0.5)


class Points:
    def __len__(self):
        return 50

    def example(self, index, random):
        point = random.standard_normal(4).astype(np.float32)
        return {"index": index, "point": point, "exact": np.float32(1000.25), "sum": point.sum()}


class Adder(Trainee):
    def __init__(self):
        super().__init__()
        torch.manual_seed(0)
        self.layers = nn.Sequential(nn.Linear(4, 16), nn.Dropout(0.05), nn.Linear(16, 1))

    def forward(self, batch):
        assert (batch["exact"] == 1000.25).all()
        return {"error": (self.layers(batch["point"])[:, 0] - batch["sum"]).square().mean()}


def test_a_network_learns_and_each_epoch_is_validated():
    network, steps = Adder(), []

    def validate():
        assert not network.training
        return {"answer": network.layers(torch.ones(1, 4)).item()}

    fit(network, Points(), SCHEDULE, Run(report=steps.append), validate=validate)
    validated = [step for step in steps if step.figures]
    assert [step.epoch for step in validated] == [1, 2, 3, 4, 5, 6]
    assert validated[-1].figures["answer"] == pytest.approx(4, abs=0.4)
    assert (steps[-1].step, steps[-1].seconds_left) == (42, 0)


def test_a_resumed_run_ends_with_the_weights_of_an_unbroken_one(tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "_SECONDS_BETWEEN_CHECKPOINTS", -1)
    unbroken, resumed, steps = Adder(), Adder(), []
    fit(unbroken, Points(), SCHEDULE)

    def stop(step):
        if step.epoch == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fit(Adder(), Points(), SCHEDULE, Run(tmp_path, stop))
    fit(resumed, Points(), SCHEDULE, Run(tmp_path, steps.append))
    assert steps[0].epoch == 3
    torch.testing.assert_close(resumed.state_dict(), unbroken.state_dict(), rtol=0, atol=0)


def test_a_checkpoint_of_other_settings_is_not_resumed(tmp_path):
    steps = []
    fit(Adder(), Points(), SCHEDULE, Run(tmp_path))
    fit(Adder(), Points(), SCHEDULE.model_copy(update={"seed": 1}), Run(tmp_path, steps.append))
    assert steps[0].epoch == 1


@pytest.mark.parametrize("kept", [0, 2, 2000])
def test_a_damaged_checkpoint_is_not_resumed(tmp_path, kept):
    fit(Adder(), Points(), SCHEDULE, Run(tmp_path))
    [checkpoint], steps = tmp_path.glob("*.pt"), []
    checkpoint.write_bytes(checkpoint.read_bytes()[:kept])
    fit(Adder(), Points(), SCHEDULE, Run(tmp_path, steps.append))
    assert steps[0].epoch == 1


def test_a_checkpoint_that_does_not_fit_says_so_and_leaves_nothing(small_disk):
    (network := Adder()).register_buffer("ballast", torch.zeros(100_000))
    with filled(small_disk, but=100_000), pytest.raises(PestloupeError, match="is full"):
        fit(network, Points(), SCHEDULE, Run(small_disk))
    assert list(small_disk.iterdir()) == []


def test_processes_share_out_every_example():
    seen = [
        batch["index"].tolist()
        for rank in range(2)
        for batch in Batches(Points(), 8, 0, rank=rank, processes=2).between(0, 4, workers=0)
    ]
    assert {len(batch) for batch in seen} == {8}
    assert set(np.ravel(seen)) == set(range(50))


def test_a_run_that_diverges_stops_with_a_remedy():
    network = Adder()
    network.layers[0].weight.data.fill_(float("nan"))
    with pytest.raises(PestloupeError, match="lower learning rate"):
        fit(network, Points(), SCHEDULE)


def test_an_exported_graph_is_half_the_size_takes_other_shapes_and_names_no_path():
    network = nn.Sequential(nn.Conv2d(3, 64, 3), nn.BatchNorm2d(64), nn.Conv2d(64, 64, 3)).eval()
    content = onnx_graph(network, {"pixels": torch.rand(1, 3, 16, 16)}, ["map"], {"pixels": [2, 3]})
    assert len(content) < 2.2 * sum(weights.numel() for weights in network.parameters())
    assert b".py" not in content
    pixels = torch.rand(1, 3, 24, 40)
    result = Graph(content).run(pixels=pixels.numpy())["map"]
    np.testing.assert_allclose(result, network(pixels).detach(), atol=2e-3)
