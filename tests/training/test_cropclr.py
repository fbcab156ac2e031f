import math
import os
import socket
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest
import torch
from PIL import Image
from torch.nn import functional

from pestloupe.inference.photo_embedder import encoder_input
from pestloupe.training.batches import in_order
from pestloupe.training.cropclr import recipe
from pestloupe.training.cropclr.aggregation import AggregationLayer
from pestloupe.training.cropclr.contrast import EMPTY, Contrast, info_nce
from pestloupe.training.cropclr.diffusion import DiffusionFilter, structural_distance
from pestloupe.training.cropclr.encoder import WIDTH, Encoder
from pestloupe.training.cropclr.few_shot import steadiness
from pestloupe.training.cropclr.heads import CropDetector, CropSegmenter
from pestloupe.training.cropclr.settings import CropClrSettings
from pestloupe.training.cropclr.tuning import Joint, LabelHead, Maps
from pestloupe.training.cropclr.views import equalised, grey_world, occluded
from pestloupe.training.loop import fit
from pestloupe.workflows.diagnose import diagnoser_for
from pestloupe.workflows.station import Station
from tests.leaves import leaf
from tests.training.kept_networks import at_vector, from_0_to_1, package_grad_cam
from tests.training.two_queues import Tints, TinyEncoder


@pytest.fixture(autouse=True)
def _seeded():
    torch.manual_seed(0)


def contrast_with(**changes):
    return Contrast(TinyEncoder(), CropClrSettings(**changes)), next(in_order(Tints(), size=4))


@torch.no_grad()
def test_the_papers_shapes():
    settings = recipe.RECIPE.configured({"pretrained": False}, as_paper=True)
    with torch.device("meta"):
        encoder, head = Encoder(settings), LabelHead(7, settings)
        pixels = torch.zeros(2, 3, 512, 512)
        feature_map = encoder(pixels)
        assert feature_map.shape == (2, 128, 16, 16) and encoder.projected(feature_map).shape == (
            2,
            128,
        )
        assert head.pooling(feature_map).shape == (2, 3 * 128) and len(head.pooling.layers) == 3
        masks = CropSegmenter(encoder, 1).logits(pixels.permute(0, 2, 3, 1))
        assert masks.shape == (2, 2, 512, 512)
        assert CropDetector(encoder, 5, 1).find(pixels).scores.shape == (
            2,
            64**2 + 32**2 + 16**2,
            5,
        )
    layers = DiffusionFilter(4).layers
    assert [(x.self_attn.num_heads, x.linear1.out_features) for x in layers] == [(8, 512)] * 4


def test_preprocessing_agrees_with_opencv_and_a_cutout_has_the_papers_area():
    pixels = np.random.default_rng(0).normal([90, 120, 80], 12, (64, 64, 3)).astype(np.uint8)
    batch = torch.tensor(pixels).permute(2, 0, 1)[None].float()
    theirs = cv2.cvtColor(pixels, cv2.COLOR_RGB2YCrCb)
    theirs[..., 0] = cv2.equalizeHist(theirs[..., 0])

    ours = equalised(batch)[0].permute(1, 2, 0).numpy()

    assert np.abs(ours - cv2.cvtColor(theirs, cv2.COLOR_YCrCb2RGB)).mean() < 6
    assert grey_world(batch).mean(dim=(0, 2, 3)) == pytest.approx([pixels.mean()] * 3, abs=0.01)
    white = np.full((100, 100, 3), 255, np.uint8)
    hidden = [(occluded(white, np.random.default_rng(seed)) < 255).mean() for seed in range(60)]
    assert 0.045 < min(hidden) < 0.07 and 0.18 < max(hidden) < 0.21


def test_info_nce_is_equation_2():
    query, key, foe, own = torch.tensor([[1.0, 0], [0.6, 0.8], [0, 1], [1, 0]])
    loss = info_nce(
        query[None], key[None], torch.stack([foe, own]), torch.tensor([[True, False]]), 0.2
    )
    assert loss.item() == pytest.approx(-math.log(math.exp(3) / (math.exp(3) + 1)), rel=1e-4)


def test_the_distance_is_equation_6_and_the_noise_equation_3():
    first, second = torch.randn(2, 1, 30, 5)
    a, b = np.cov(first[0].T), np.cov(second[0].T)
    wanted = 1 - np.trace(a @ b) / np.linalg.norm(a) / np.linalg.norm(b)
    assert structural_distance(first, second).item() == pytest.approx(wanted, abs=1e-5)
    noised = DiffusionFilter(4).noised(torch.full((1, 200, 200), 5.0), torch.tensor(0.64))
    assert (noised.mean().item(), noised.var().item()) == pytest.approx((4, 0.36), abs=0.02)


def test_the_momentum_encoder_trails_and_the_queue_drops_its_oldest():
    contrast, batch = contrast_with(queue=6, momentum=0.9)
    slow, live = contrast.momentum[0].weight, contrast.encoder[0].weight
    before = slow.clone()
    live.data += 1
    contrast.after_step(0)
    torch.testing.assert_close(slow, before + 0.1)

    contrast(batch)
    assert contrast.owners.tolist() == [0, 1, 2, 3, EMPTY, EMPTY]
    contrast(batch | {"owner": batch["owner"] + 4})["contrast"].backward()
    assert contrast.owners.tolist() == [4, 5, 6, 7, 0, 1] and slow.grad is None


def test_the_filter_keeps_views_of_one_structure_and_a_dropped_pair_teaches_nothing():
    first, other = (torch.randn(3, WIDTH, 2) @ torch.randn(3, 2, 36) for _ in range(2))
    maps = [x.unflatten(2, (6, 6)) for x in (first, first.flip(2), other)]
    diffusion = DiffusionFilter(4)
    largest = CropClrSettings().largest_distance
    assert (
        diffusion.distances(maps[0], maps[1]).max()
        < largest
        < diffusion.distances(maps[0], maps[2]).min()
    )
    contrast, batch = contrast_with(largest_distance=1e-6)
    contrast.filter.distances = lambda *maps: torch.tensor([0.1, 0.9, 0.2, 0.8])
    feature_map = torch.randn(4, WIDTH, 2, 2, requires_grad=True)
    contrast.losses(feature_map, batch)["contrast"].backward()
    assert feature_map.grad.flatten(1).any(dim=1).tolist() == [True, False, True, False]
    assert contrast.figures() == {"pairs_kept": 0.5}


@pytest.mark.parametrize("kind", ["momentum", "simclr"])
def test_pretraining_learns_which_views_belong_together(kind):
    settings = CropClrSettings(
        contrast=kind,
        epochs=25,
        learning_rate=0.005,
        momentum=0.8,
        queue=16,
        diffusion_filter=False,
    )
    contrast, batch = Contrast(TinyEncoder(), settings), next(in_order(Tints(), seed=5))
    before = contrast(batch)["contrast"].item()
    fit(contrast, Tints(), settings)
    assert contrast(batch)["contrast"].item() < 0.75 * before


def test_the_total_loss_is_equations_9_and_10():
    contrast, batch = contrast_with()
    head = LabelHead(2, CropClrSettings())
    losses = Joint(contrast, head, 0.1)(batch | {"target": torch.tensor([0, 1, 1, 0])})
    assert losses["labels"].item() == pytest.approx(math.log(2))
    # Untrained, the filter leaves one step's noise in, and that is its loss at a weight of a half.
    assert losses["diffusion"].item() == pytest.approx(0.5 * (1 - 0.7**0.25), rel=0.2)
    assert losses["contrast"] > 0


def test_attention_is_equation_8_and_pruning_cuts_out_the_idle_heads():
    layer, tokens, patches = AggregationLayer(), torch.randn(2, 3, WIDTH), torch.randn(2, 9, WIDTH)
    parts = layer.query(layer.norm(tokens)), layer.key(patches), layer.value(patches)
    heard = functional.scaled_dot_product_attention(
        *(x.unflatten(2, (8, 16)).transpose(1, 2) for x in parts)
    )
    torch.testing.assert_close(
        layer(tokens, patches), tokens + layer.output(heard.transpose(1, 2).flatten(2))
    )

    head, maps = LabelHead(2, CropClrSettings()), torch.randn(8, 1, WIDTH, 3, 3)
    head.classifier.reset_parameters()
    for number, layer in enumerate(head.pooling.layers):
        layer.value.weight.data[16 * number : 16 * number + 32] = 0
    before = head.logits(maps[:, 0])
    head.prune(Maps(maps, np.arange(8) % 2), 2)
    assert [layer.heads for layer in head.pooling.layers] == [6] * 3
    torch.testing.assert_close(head.logits(maps[:, 0]), before)


def test_steadiness_counts_kept_answers_and_how_far_their_probability_moves():
    views = torch.tensor([[[0.9, 0.1], [0.7, 0.3], [0.3, 0.7]]])
    assert steadiness(views) == pytest.approx((0.5, 0.4))


def trained_by_two_processes(folder, workspace):
    """Through the command line, under torchrun. Returns what each process ended with."""
    for label, backdrop in {"on-sheet": (235, 230, 225), "on-soil": (70, 45, 30)}.items():
        (folder / "in" / label).mkdir(parents=True)
        for seed in range(5):
            leaf(seed, seed, (96, 64), backdrop)[0].save(folder / "in" / label / f"{seed}.png")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    torchrun = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2"]
    torchrun += ["--master-addr=127.0.0.1", f"--master-port={port}"]
    command = ["train", "cropclr", "--data", folder / "in", "--activate", "--force", "--epochs=2"]
    changes = "backbone=resnet18.a1_in1k pretrained=false side=96 pretraining_epochs=1 queue=10"
    changes += " batch_size=2 stored_views=1 equalise=true white_balance=true"
    command += [*(f"--set={change}" for change in changes.split()), "--workspace", workspace]
    loopback = {"GLOO_SOCKET_IFNAME": "lo"} if sys.platform == "linux" else {}
    subprocess.run(
        [*torchrun, Path(__file__).with_name("two_queues.py"), *command],
        check=True,
        cwd=folder,
        env=os.environ | loopback | {"CUDA_VISIBLE_DEVICES": ""},
        timeout=900,
    )
    return [torch.load(folder / f"{rank}.pt", weights_only=False) for rank in range(2)]


def test_two_processes_share_a_queue_and_their_pack_agrees_with_torch(tmp_path):
    (network, states), (_, others) = trained_by_two_processes(tmp_path, tmp_path / "workspace")

    for part, state in states.items():
        # Batch normalisation's statistics are each process's own.
        for name in (name for name in state if "running_" not in name):
            assert torch.equal(state[name], others[part][name]), name
    # Each process saw only four of the eight training photos itself.
    assert sorted(states["contrast"]["owners"].tolist()) == [EMPTY] * 2 + list(range(8))

    leaf(3, 99, (96, 64), (70, 45, 30))[0].save(path := tmp_path / "new.png")
    with Station(tmp_path / "workspace") as station:
        diagnoser = diagnoser_for(station)
    diagnosis = diagnoser.diagnose(path)
    assert diagnosis.suggestion.candidates[0].label == "on-soil"
    pixels = np.array(encoder_input(Image.open(path), 96))
    projection = diagnoser.loaded.embedder.network.projection
    vector = network.read({"pixels": torch.tensor(pixels)[None]})[0][0].detach().numpy()
    assert diagnosis.look.embedding @ projection.embed(vector) > 0.995
    gradient = diagnosis.gradient("on-soil")
    theirs = from_0_to_1(package_grad_cam(network, at_vector(projection, gradient), pixels))
    assert from_0_to_1(diagnosis.look.grad_cam(gradient)) == pytest.approx(theirs, abs=0.05)
