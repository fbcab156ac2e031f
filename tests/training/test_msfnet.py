import math
from pathlib import Path

import numpy as np
import pytest
import torch
from pytorch_grad_cam import GradCAM
from torch import nn

from pestloupe.domain.training import FINDER
from pestloupe.inference.finder import sight
from pestloupe.inference.finder_plan import Plan
from pestloupe.learning.box_metrics import BoxScores
from pestloupe.learning.boxed import BoxedPhoto
from pestloupe.training import trainer
from pestloupe.training.detection.crops import NO_BOX
from pestloupe.training.detection.measuring import running
from pestloupe.training.msfnet import recipe
from pestloupe.training.msfnet.fusion import Converter, Fusion
from pestloupe.training.msfnet.network import Msfnet
from pestloupe.training.msfnet.recipe import RECIPE
from pestloupe.training.msfnet.super_resolution import (
    Generator,
    Restoring,
    enlarged,
    relativistic_loss,
)
from pestloupe.training.msfnet.yolo import Heads, anchors_for, pyramid_pooled, yolo_losses
from pestloupe.workflows.finding import finder_for
from pestloupe.workflows.models import WorseModelError, activate_model
from tests.flies import card, write_export
from tests.stations import station

__all__ = ["station"]

SMALL = {
    "pretrained": False,
    "backbone": "test_resnet",
    "side": 64,
    "width": 16,
    "hidden_size": 16,
    "transformer_layers": 1,
    "generator_width": 4,
    "generator_epochs": 1,
}
ANCHORS = anchors_for(np.geomspace((8, 6), (60, 64), 40))


def test_the_papers_network_has_its_stated_shapes():
    settings = RECIPE.configured({"pretrained": False}, as_paper=True)
    with torch.device("meta"):
        generator = Generator(settings.generator_width, blocks=1)
        text = torch.empty(7, 384)
        network = Msfnet(settings, 102, ANCHORS.to("meta"), generator=generator, text=text)
        branches = network.branches(torch.empty(2, 3, 608, 608))
        sequence, maps = network.fusion.sequence(branches), network.fusion(branches)
        answers = network.heads(network.neck(maps))

    stated = [(2, 256, 76, 76), (2, 512, 38, 38), (2, 1024, 19, 19)]
    assert [[one.shape for one in each] for each in (*branches, maps)] == [stated] * 3
    assert sequence.shape == (2, 2 * 3 * 25 + 7, 768)
    assert answers.classes.shape == (2, 3 * (76**2 + 38**2 + 19**2), 102)


@pytest.mark.parametrize("side", [64, 160, 224, 416])
def test_itc_gives_back_the_size_that_tic_took(side):
    for scale in range(3):
        features = torch.zeros(1, 4, side // (8 << scale), side // (8 << scale))
        converter = Converter(scale, 4, 4, side)
        grid = converter.to_grid(features)
        assert grid.shape[-1] == math.ceil(side / 128)
        assert converter.to_map(grid).shape == features.shape


def test_the_text_and_each_branch_reach_the_output():
    torch.manual_seed(0)
    sizes = {"side": 64, "branches": 2, "hidden": 16, "heads": 2, "layers": 1, "dropout": 0}
    fusion = Fusion([8, 8, 8], torch.randn(3, 5, requires_grad=True), **sizes)
    branches = [[torch.randn(1, 8, n, n, requires_grad=True) for n in (8, 4, 2)] for _ in range(2)]

    fusion(branches)[0].sum().backward()

    assert all(one.grad.abs().sum() > 0 for one in (fusion.text, *branches[0], *branches[1]))


def test_spp_spreads_a_peak_over_5_9_and_13_cells():
    features = torch.zeros(1, 1, 19, 19)
    features[0, 0, 9, 9] = 1

    assert pyramid_pooled(features).sum(dim=(0, 2, 3)).tolist() == [1, 25, 81, 169]


def test_the_box_loss_is_the_squared_error_of_what_the_heads_decode():
    maps = [torch.zeros(1, 4, n, n) for n in (8, 4, 2)]
    answers = Heads([4, 4, 4], 2, ANCHORS).eval()(maps)
    box, priors = torch.tensor([11.0, 14, 41, 40]), answers.priors
    batch = {"boxes": box.expand(1, 2, 4), "labels": torch.tensor([[1, NO_BOX]])}
    shifts = ((box[:2] + box[2:]) / 2 - priors[:, :2]) / priors[:, 4:]
    exact = torch.cat([shifts, ((box[2:] - box[:2]) / priors[:, 2:4]).log()], dim=1)[None]

    assert torch.allclose(answers._replace(offsets=exact).boxes(), box, atol=1e-3)
    for error in (0, 0.1):
        losses = yolo_losses(answers._replace(offsets=exact + error), batch)
        assert losses["box"].item() == pytest.approx(2 * 4 * error**2, abs=1e-6)


def test_the_heat_is_the_grad_cam_packages():
    class Objectness(nn.Module):
        def __init__(self):
            super().__init__()
            self.heads = Heads([4, 4, 4], 1, ANCHORS)

        def answers(self, features):
            return self.heads([features, 0 * features[..., ::2, ::2], 0 * features[..., ::4, ::4]])

        def forward(self, features):
            return self.answers(features).objectness

    torch.manual_seed(0)
    network, features = Objectness().eval(), torch.randn(1, 4, 8, 8)
    theirs = GradCAM(network, [network.heads.towers[0]])(features, [torch.sum])[0]

    ours = network.answers(features).heat[0, 0].detach().numpy()

    assert (ours - ours.min()) / np.ptp(ours) == pytest.approx(theirs, abs=1e-3)


def test_the_generator_learns_detail_and_each_player_moves_only_itself():
    torch.manual_seed(0)
    pixels = torch.tensor(np.asarray(card(3, 3, cell=16)[0])).permute(2, 0, 1)[None]
    generator = Generator(8, 1)
    assert torch.equal(generator(pixels), enlarged(pixels))
    plain, optimizer = Restoring(generator), torch.optim.Adam(generator.parameters(), 1e-2)
    errors = []
    for _ in range(30):
        optimizer.zero_grad()
        errors.append(plain({"pixels": pixels})["pixel"])
        errors[-1].backward()
        optimizer.step()
    assert errors[-1] < 0.95 * errors[0]

    contest = Restoring(generator, nn.Conv2d(3, 4, 3))
    for loss, idle in (("adversarial", contest.critic), ("critic", generator)):
        contest.zero_grad()
        contest({"pixels": pixels})[loss].backward()
        moved = {one for one in contest.parameters() if one.grad is not None}
        assert moved and moved.isdisjoint(idle.parameters())
    assert relativistic_loss(torch.ones(4), torch.ones(4)).item() == pytest.approx(math.log(2))


def test_it_learns_to_box_and_tell_apart_two_kinds():
    torch.manual_seed(0)
    pictures, boxes, kinds = zip(
        *(card(2, 2, n, 32, ("black", "red")) for n in range(4)), strict=True
    )
    batch = {
        "pixels": torch.tensor(np.stack(pictures)).permute(0, 3, 1, 2),
        "boxes": torch.tensor(np.stack(boxes)),
        "labels": torch.tensor(np.stack(kinds)),
    }
    network = Msfnet(RECIPE.configured(SMALL), 2, ANCHORS, text=torch.randn(3, 8))
    optimizer = torch.optim.Adam(network.parameters(), 0.01, foreach=True)
    for _ in range(60):
        optimizer.zero_grad()
        sum(network(batch).values()).backward()
        optimizer.step()

    plan = Plan(tile=64, overlap=0, whole_photo=True)
    found = [sight(picture, running(network.eval()), plan).found for picture in pictures]
    photos = [BoxedPhoto(Path(), *truth, "") for truth in zip(boxes, kinds, strict=True)]
    assert BoxScores(photos, found).ap50 > 0.8


def test_an_export_becomes_a_pack_that_answers_as_torch_does(station, tmp_path, monkeypatch):
    kinds = {"Bactrocera dorsalis": "#1a140c", "red mite": "#e01010"}
    export = write_export(tmp_path / "export", 8, kinds, cell=32)
    built, build = [], recipe.network_for
    monkeypatch.setattr(
        recipe, "network_for", lambda *given: built.append(build(*given)) or built[0]
    )
    settings = RECIPE.configured(SMALL | {"epochs": 1})

    result = trainer.train(station, "msfnet", settings, export, lambda step: None)

    figures = {figure.key: figure for figure in result.proof.figures}
    assert figures["ap50"].old > figures["ap50"].new and figures["named_ap50"].old is None
    assert result.replaces == "finder-2" and "finds insects less well" in result.proof.concerns[-1]
    with pytest.raises(WorseModelError, match=r"^When it was trained.*did worse than “Finder 2”"):
        activate_model(station, result.version)
    station.set_active_model(FINDER, result.version)
    finder = finder_for(station)
    assert finder.labels == ("bactrocera-dorsalis", "red-mite")
    assert finder.find(export / "0.png").heat.shape == (8, 8)
    pixels = np.asarray(card(2, 2, 99, 32)[0], np.float32).transpose(2, 0, 1)[None].copy()
    ours = finder.loaded.run(pixels)
    for name, wanted in built[0].find(torch.from_numpy(pixels))._asdict().items():
        assert np.abs(ours[name] - wanted.detach().numpy()).max() <= 0.01 * wanted.max()
