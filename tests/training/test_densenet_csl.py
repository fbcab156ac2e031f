import copy
import json
import subprocess
import sys

import numpy as np
import pytest
import torch
from torch import nn
from torch.nn import functional

from pestloupe.domain.errors import PestloupeError
from pestloupe.inference.graph import Graph
from pestloupe.inference.model import Model
from pestloupe.inference.pack import Pack
from pestloupe.inference.photo_embedder import encoder_input
from pestloupe.learning.splits import held_out_rows
from pestloupe.training.classifier.labelled import Split, labelled_items
from pestloupe.training.classifier.network import Classifier, network_graphs, normalised
from pestloupe.training.densenet_csl import recipe
from pestloupe.training.densenet_csl.network import CoordinateAttention, DenseNetCSL
from pestloupe.training.densenet_csl.recipe import RECIPE, extra_copies
from pestloupe.training.recipe import Job
from pestloupe.workflows.station import Station
from tests.creatures import creature, write_creatures
from tests.terminal import run
from tests.training.kept_networks import at_vector, package_grad_cam

SMALL = {"pretrained": False, "side": 64, "batch_size": 8, "augment_all": False, "extra_share": 0}
NAMES = {"spotted": "Popillia japonica", "striped": "Anoplophora glabripennis"}


def write_data(folder, count=15):
    for species, name in NAMES.items():
        write_creatures(folder / name, species, range(count))
    return folder


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained")
    data, networks = write_data(folder / "data"), []
    (data / "Popillia japonica" / "cut.jpg").write_bytes(b"\xff\xd8\xff")
    fitted = recipe.fitted_network
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            recipe, "fitted_network", lambda *a: networks.append(fitted(*a)) or networks[0]
        )
        settings = [part for name, value in SMALL.items() for part in ("--set", f"{name}={value}")]
        command = ["train", "densenet-csl", "--data", data, "--epochs", 5, "--activate"]
        lines = run(*command, *settings, "--workspace", folder / "station", status=1)
    return folder / "station", lines, networks[0]


def test_the_losses_are_the_papers_three_equations():
    torch.manual_seed(0)
    network = DenseNetCSL(5, RECIPE.configured({"pretrained": False})).eval()
    batch = {"pixels": torch.randint(256, (2, 64, 64, 3)), "target": torch.tensor([1, 4])}
    with torch.no_grad():
        blocks, feature_map = network.stages(batch["pixels"])
        losses = network(batch)
        logits = {
            "main": network.classifier(feature_map.mean(dim=(2, 3))),
            **{name: head(blocks[name]) for name, head in network.auxiliary.items()},
        }
    shapes = [tuple(block.shape[1:]) for block in blocks.values()]
    assert shapes == [(256, 16, 16), (512, 8, 8), (1024, 4, 4), (1024, 2, 2)]
    smoothed = 0.9 * functional.one_hot(batch["target"], 5) + 0.1 / 5
    for name, weight in {"main": 1, "block_2": 0.3, "block_3": 0.3}.items():
        expected = -(smoothed * logits[name].log_softmax(dim=1)).sum(dim=1).mean()
        assert losses.pop(name) == pytest.approx(weight * expected.item(), rel=1e-5)
    assert not losses


def test_coordinate_attention_starts_as_the_identity_and_learns_a_row_times_a_column():
    torch.manual_seed(0)
    attention, features = CoordinateAttention(64).eval(), torch.rand(1, 64, 5, 7) + 1
    assert torch.equal(attention(features), features)
    for gate in (attention.by_row, attention.by_column):
        nn.init.normal_(gate.weight)
    gates = (attention(features) / features)[0].detach()
    assert gates.std(dim=1).min() > 0 and gates.std(dim=2).min() > 0
    assert (torch.linalg.matrix_rank(gates, rtol=1e-4) == 1).all()


def test_the_smallest_classes_get_the_extra_copies():
    targets = np.repeat([0, 1, 2], [2, 10, 88])
    copies = extra_copies(targets, RECIPE.configured({"extra_share": 0.2}))
    assert np.bincount(np.append(targets, targets[copies])).tolist() == [16, 16, 88]


def test_a_group_stays_on_one_side_and_no_label_is_held_out_whole():
    labels, groups = np.repeat([0, 1, 2], [40, 20, 3]), np.append(np.arange(60) // 2, [99] * 3)
    for seed in range(10):
        is_held = held_out_rows(labels, groups, 0.2, seed)
        assert not set(groups[is_held]) & set(groups[~is_held])
        assert np.bincount(labels[is_held], minlength=3)[2] == 0
        assert 10 <= is_held.sum() <= 14


def test_copies_of_a_file_are_one_group_and_a_workspace_gives_its_confirmed_finds(tmp_path):
    data = write_data(tmp_path / "data", 5)
    first = next((data / NAMES["spotted"]).iterdir())
    first.with_name("copy.jpg").write_bytes(first.read_bytes())
    run("import", data, "--format", "folders", "--workspace", tmp_path / "station")
    with Station(tmp_path / "station") as station:
        for source in (data, None):
            split = Split(labelled_items(Job(station, source), "photo"), RECIPE.configured({}))
            assert split.labels == ("anoplophora-glabripennis", "popillia-japonica")
            assert len(set(split.groups)) == 10


def test_too_little_data_and_wrong_settings_are_refused_by_name(tmp_path):
    with Station(tmp_path / "station") as station:
        for source, cause in ((None, "two labels"), (write_data(tmp_path / "d", 1), "too few")):
            with pytest.raises(PestloupeError, match=cause):
                Split(labelled_items(Job(station, source), "photo"), RECIPE.configured({}))
    for change, cause in (({"sdie": 3}, "no setting “sdie”"), ({"side": "big"}, "“side”")):
        with pytest.raises(PestloupeError, match=cause):
            RECIPE.configured(change)


def test_it_learns_and_is_kept_but_not_activated_since_it_drops_labels(trained):
    workspace, [*steps, result], network = trained
    assert steps[-1]["step"] == steps[-1]["steps"] and "accuracy" in steps[-1]["figures"]
    photos = [creature(species, number) for species in NAMES for number in range(60, 66)]
    pixels = torch.tensor(np.stack([encoder_input(photo, 64) for photo in photos]))
    with torch.no_grad():
        # So few steps leave the running statistics behind, so this uses the batch's own.
        learner = copy.deepcopy(network).train()
        answers = learner.classifier[1](learner.read({"pixels": pixels})[0]).argmax(dim=1)
    assert (answers == torch.tensor([1] * 6 + [0] * 6)).sum() >= 10
    [figure] = result["figures"]
    assert (figure["old"], figure["count"]) == (0, 6) and figure["new"] > 0.8
    assert "can't recognise" in result["concerns"][0] and not result["activated"]
    assert "cut.jpg" in result["skipped"][0]
    listed = {line["version"]: line["active"] for line in run("models", "--workspace", workspace)}
    assert listed["identifier-1"] and not listed[result["version"]]
    assert not list((workspace / "cache" / "training").iterdir())


def test_the_pack_agrees_with_torch_and_its_grad_cam_with_the_package(trained):
    workspace, [*_, result], network = trained
    model = Model(Pack(workspace / "models" / result["version"]))
    image, own = creature("spotted", 99), model.embedder.network
    pixels = torch.tensor(encoder_input(image, 64))[None]
    with torch.no_grad():
        vector = network.read({"pixels": pixels})[0][0].numpy()
    assert model.embedder.look_at(image).embedding @ own.projection.embed(vector) > 0.999

    direction = model.head.prototypes[1] - model.head.prototypes[0]
    expected = package_grad_cam(network, at_vector(own.projection, direction), pixels[0].numpy())
    heats = [model.embedder.look_at(image).grad_cam(sign * direction) for sign in (1, -1)]
    np.testing.assert_allclose(heats[0] - heats[1], expected, atol=0.03 * np.abs(expected).max())


class Attending(Classifier):
    """Its vector is no plain mean, so its gradient has to be traced."""

    def __init__(self):
        super().__init__()
        self.layer = nn.Sequential(nn.Conv2d(3, 16, 4, 4), nn.ReLU())
        self.attention = nn.TransformerEncoderLayer(16, 2, 32, 0, "gelu", batch_first=True)

    def feature_map(self, pixels):
        return self.layer(normalised(pixels))

    def vector(self, feature_map):
        return self.attention(feature_map.flatten(2).transpose(1, 2)).mean(dim=1)


def test_a_traced_grad_cam_agrees_with_the_package():
    torch.manual_seed(0)
    network, gradient = Attending().eval(), torch.randn(16)
    pixels = torch.tensor(encoder_input(creature("spotted", 1), 32))[None]
    graphs = network_graphs(network, {"pixels": pixels[0]})
    feature_map = Graph(graphs["network.onnx"]).run(pixels=pixels.numpy())["map"]
    heat = Graph(graphs["heat.onnx"]).run(map=feature_map, gradient=gradient.numpy()[None])["heat"]
    expected = package_grad_cam(network, gradient, pixels[0].numpy())
    np.testing.assert_allclose(heat[0], expected, atol=1e-3 * np.abs(expected).max())


def test_the_pack_diagnoses_and_is_taught_without_torch(trained, tmp_path):
    workspace, [*_, result], _ = trained
    run("models", "activate", result["version"], "--force", "--workspace", workspace)
    [photo] = write_creatures(tmp_path, "striped", range(50, 51))
    program = "import sys; sys.modules['torch'] = None; from pestloupe.cli.main import main; main()"
    arguments = ["diagnose", photo, "--explain", tmp_path, "--json", "--workspace", workspace]
    done = subprocess.run([sys.executable, "-c", program, *arguments], capture_output=True)
    line = json.loads(done.stdout)
    assert (line["model"], len(line["peak"])) == (result["version"], 2)
    assert line["candidates"][0]["name"] == NAMES["striped"]

    write_creatures(tmp_path / "more" / "Halyomorpha halys", "checked", range(5))
    run("import", tmp_path / "more", "--format", "folders", "--workspace", workspace)
    [taught] = run("teach", "--force", "--workspace", workspace)
    assert taught["version"].startswith(result["version"]) and taught["examples"] == 5
