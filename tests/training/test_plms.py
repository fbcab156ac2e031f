from pathlib import Path

import numpy as np
import pytest
import torch
from PIL import Image
from torch.nn import functional

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.suggestion import Flaw, Verdict
from pestloupe.domain.taxonomy import NO_INSECT
from pestloupe.inference.graph import Graph
from pestloupe.inference.sound_windows import windows_of
from pestloupe.media.front_ends import HEARING_RATE as RATE
from pestloupe.media.front_ends import FrontEnd
from pestloupe.training.export import onnx_graph
from pestloupe.training.identifier.corpus import Sample
from pestloupe.training.loop import Run, Schedule
from pestloupe.training.plms import insect_sound, masking, recipe
from pestloupe.training.plms.leaf import Leaf
from pestloupe.training.plms.network import PlmsNetwork
from pestloupe.training.plms.pretraining import pretrain
from pestloupe.training.plms.recordings import labelled_recordings
from pestloupe.training.plms.stages import SpatialAttention, table_4
from pestloupe.training.plms.start import load_start, save_start
from pestloupe.training.recipe import Job
from pestloupe.workflows.diagnose import diagnoser_for
from pestloupe.workflows.sound_diagnosis import hear
from pestloupe.workflows.station import Station
from tests.recordings import noise, song, tone, write_sound
from tests.training.kept_networks import (
    at_vector,
    from_0_to_1,
    package_grad_cam,
    trained_and_activated,
)

CRICKET, GRASSHOPPER = "gryllus-campestris", "chorthippus-brunneus"
SONGS = {CRICKET: (4500, 9), GRASSHOPPER: (700, 4)}
configured = recipe.RECIPE.configured


def sung(label, seed, seconds=1.5):
    hertz, pulses = np.random.default_rng(seed).uniform(0.9, 1.1, 2) * SONGS[label]
    return song(seconds, RATE, hertz=hertz, pulses_a_second=pulses, seed=seed)


def test_the_stages_are_those_of_table_4():
    network = PlmsNetwork(12, configured({"pretrained": False}, as_paper=True)).eval()
    assert sum(one.numel() for one in network.parameters()) == pytest.approx(1.54e6, abs=1e4)
    values, shapes = torch.zeros(1, 3, 256, 256), []
    for stage in network.backbone:
        values = stage(values)
        shapes.append(tuple(values.shape[1:3]))
    assert shapes == [
        *[(16, 128), (32, 64), (64, 64), (64, 32), (128, 32), (128, 16), (128, 16)],
        *[(256, 8), (256, 8), (256, 8), (1280, 8)],
    ]


def test_the_paper_s_preset_fine_tunes_only_the_later_stages():
    stages = PlmsNetwork(12, configured({}, as_paper=True)).backbone
    learns = [{one.requires_grad for one in stage.parameters()} for stage in stages]
    assert learns == [{False}] * 5 + [{True}] * 6


def test_the_attention_is_scaled_dot_product_attention():
    attention, cells = SpatialAttention(128).eval(), 5 * torch.randn(2, 128, 3, 4)
    seen = []
    attention.output.register_forward_pre_hook(lambda _, inputs: seen.append(inputs[0]))
    attention(cells)
    by_head = attention.queries_keys_values(cells).reshape(2, 2, 128, 12).transpose(2, 3)
    queries, keys, values = by_head.split([32, 32, 64], dim=3)
    gathered, values = (
        one.transpose(2, 3).reshape(cells.shape)
        for one in (functional.scaled_dot_product_attention(queries, keys, values), values)
    )
    torch.testing.assert_close(seen[0], gathered + attention.positions(values), atol=1e-4, rtol=0)


def test_leaf_starts_as_mel_filters_with_pcen_and_learns_every_part():
    front_end = FrontEnd("leaf", 8000, 5, 64)
    leaf = Leaf(front_end)
    samples = torch.tensor(front_end.patch(tone(1200, 0.512, RATE) + noise(0.512, RATE, 1e-4)))[
        None
    ]
    energies = leaf.pooled(leaf.energies(samples))
    assert energies.shape == (1, 64, 64)
    assert leaf.frequencies[energies[0].mean(1).argmax()] == pytest.approx(1200, rel=0.03)
    levels = [energies[..., 0]]
    for step in energies.unbind(2)[1:]:
        levels.append(0.96 * levels[-1] + 0.04 * step)
    expected = (energies / (1e-6 + torch.stack(levels, 2)) ** 0.96 + 2).sqrt() - 2**0.5
    torch.testing.assert_close(leaf.normalised(energies), expected, atol=1e-4, rtol=1e-3)
    leaf(samples).square().sum().backward()
    assert all(one.grad.isfinite().all() and one.grad.any() for one in leaf.parameters())
    exported = Graph(onnx_graph(leaf, {"samples": samples}, ["picture"]), threads=1)
    picture = exported.run(samples=samples.numpy())["picture"]
    np.testing.assert_allclose(picture, leaf(samples).detach(), atol=0.005)


def test_spec_augment_blanks_whole_bands_and_moments_and_patchout_squares():
    torch.manual_seed(0)
    pictures = torch.rand(50, 64, 64)
    blank = masking.spec_augmented(pictures) != pictures
    rows, columns = blank.all(dim=2), blank.all(dim=1)
    assert torch.equal(blank, rows[:, :, None] | columns[:, None])
    assert all(0.08 < one.float().mean() < 0.15 for one in (rows, columns))
    squares = functional.avg_pool2d((masking.patched_out(pictures) != pictures).float(), 4)
    assert set(squares.unique().tolist()) == {0, 1} and 0.13 < squares.mean() < 0.17


@pytest.mark.parametrize("switch", ["spec_augment", "patchout", "jitter"])
def test_each_augmentation_acts_in_training_only(switch):
    torch.manual_seed(0)
    network = PlmsNetwork(2, configured({"spec_augment": False, switch: True}))
    network.backbone, pictures = torch.nn.Identity(), torch.rand(2, 64, 64)
    assert not torch.equal(network.train().feature_map(pictures)[:, 0], 4 * pictures - 2)
    assert torch.equal(network.eval().feature_map(pictures)[:, 0], 4 * pictures - 2)


def test_a_backbone_of_timm_takes_the_place_of_the_stages():
    network = PlmsNetwork(2, configured({"backbone": "resnet10t", "pretrained": False, "side": 64}))
    assert network.eval().feature_map(torch.rand(1, 64, 64)).shape == (1, 512, 2, 2)


def test_pre_trained_weights_are_made_kept_and_started_from(tmp_path):
    photos = []
    for number in range(40):
        path, colour = tmp_path / f"{number}.png", ("white", "black")[number % 2]
        Image.new("RGB", (64, 64), colour).save(path)
        photos.append(Sample(path, colour, str(number), "", ()))
    start = tmp_path / "start.npz"
    assert pretrain(photos, start, Schedule(epochs=1, batch_size=20), 64, Run())[1] == 2
    stages = PlmsNetwork(2, configured({"start": start})).backbone
    assert stages[0][1].num_batches_tracked == 2
    save_start(original := table_4(), start)
    load_start(stages, start)
    torch.testing.assert_close(stages[7][0].weight, original[7][0].weight, atol=2e-4, rtol=0)
    with pytest.raises(PestloupeError, match="does not hold pre-trained weights"):
        load_start(stages, photos[0].path)


def test_insect_sound_1000_is_read_by_its_names_and_split_by_day(tmp_path):
    names = [
        "202252-18-31_Halyomorpha_halys_000000_s1_ch0.wav",
        "202252-18-31_Halyomorpha_halys_000011_s12_ch3.wav",
        "20221114-9-5_Halyomorpha_halys_000000_s1_ch0.wav",
        "2023427-16-31_Rhaphigaster_nebulos_000002_s61_ch3.wav",
    ]
    folder = tmp_path / "InsectSound1000"
    for name in names:
        write_sound(folder / name, np.zeros((100, 4)), 16_000, subtype="FLOAT")
    with Station(tmp_path / "workspace") as station:
        items = labelled_recordings(Job(station, folder), configured({})).items
        balanced = labelled_recordings(Job(station, folder), configured({}, as_paper=True)).items
    labels, groups = ({x.path.name: getattr(x, key) for x in items} for key in ("label", "group"))
    assert [labels[name] for name in names] == ["halyomorpha-halys"] * 3 + ["rhaphigaster-nebulosa"]
    assert groups[names[0]] == groups[names[1]] != groups[names[2]]
    assert sorted(item.label for item in balanced) == sorted(set(labels.values()))
    assert insect_sound.named(Path("20230427_063100.wav")) is None


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plms")
    for label in SONGS:
        for seed in range(12):
            write_sound(folder / "data" / label / f"{seed}.wav", sung(label, seed), RATE)
    write_sound(folder / "data" / CRICKET / "silent.wav", np.zeros(RATE), RATE)
    quick = {"epochs": 4, "side": 96, "patch_frames": 10, "views": 1, "held_out": 0.33}
    with Station(folder / "workspace") as station:
        yield station, *trained_and_activated(station, "plms", recipe, folder / "data", **quick)


@pytest.fixture
def hearing_of(trained, tmp_path):
    return lambda samples: hear(
        trained[0], write_sound(tmp_path / "a.wav", samples, RATE, subtype="FLOAT")
    )


def test_it_learns_two_songs_and_counts_no_simulated_noise_in_its_proof(trained, hearing_of):
    result = trained[1]
    (figure,) = result.proof.figures
    assert (figure.new, figure.count, result.examples) == (1, 8, 16)
    assert len(result.skipped) == 1 and "silent" in result.skipped[0]
    for label in SONGS:
        assert hearing_of(sung(label, 99)).diagnosis.suggestion.candidates[0].label == label


def test_the_pack_agrees_with_torch(trained, hearing_of):
    station, _, network = trained
    embedder, samples = diagnoser_for(station, "sound").loaded.embedder, sung(CRICKET, 50, 2.2)
    front_end = network.settings.front
    windows = list(windows_of([samples], front_end.window))
    patches = torch.tensor(np.stack([front_end.patch(window.samples) for window in windows]))
    with torch.no_grad():
        vectors = network.read({"pixels": patches})[0].numpy()
    mean = np.average(vectors, axis=0, weights=[window.weight for window in windows])
    expected = embedder.network.projection.embed(mean)
    assert hearing_of(samples).look.embedding @ expected > 0.999
    assert embedder.embed(samples) @ expected > 0.999


def test_its_grad_cam_is_the_package_s_laid_over_the_spectrogram(trained, hearing_of):
    station, _, network = trained
    samples, front_end = sung(GRASSHOPPER, 60, 1.024), network.settings.front
    hearing, own = hearing_of(samples), diagnoser_for(station, "sound").loaded.embedder.network
    patch, gradient = front_end.patch(samples), hearing.diagnosis.gradient(GRASSHOPPER)
    expected = from_0_to_1(package_grad_cam(network, at_vector(own.projection, gradient), patch))
    assert expected.max() > 0.99
    np.testing.assert_allclose(from_0_to_1(own.read(patch).grad_cam(gradient)), expected, atol=0.02)

    heat = hearing.heat(GRASSHOPPER)
    rows = [np.abs(heat.frequencies - front_end.frequencies[x]).argmin() for x in (42, 128, 213)]
    columns = (np.array([1, 3, 5]) * heat.values.shape[1] / 6).astype(int)
    shown = from_0_to_1(heat.values[np.ix_(rows, columns)])
    np.testing.assert_allclose(shown, expected, atol=0.15)


def test_the_timeline_follows_a_long_recording(hearing_of):
    samples = np.concatenate([sung(CRICKET, 70, 4), np.zeros(3 * RATE), sung(GRASSHOPPER, 71, 4)])
    timeline = hearing_of(samples).timeline

    def said_at(second):
        return next(one.suggestion for one in timeline if one.span.start <= second < one.span.end)

    assert [said_at(second).candidates[0].label for second in (2, 9)] == [CRICKET, GRASSHOPPER]
    assert said_at(5.5).flaws == (Flaw.SILENT,)


def test_silent_brief_clipped_and_noisy_clips_are_never_identified_as_an_insect(hearing_of):
    for samples, flaw in (
        (np.zeros(RATE), Flaw.SILENT),
        (sung(CRICKET, 80, 0.2), Flaw.BRIEF),
        ((40 * sung(CRICKET, 80)).clip(-1, 1), Flaw.CLIPPED),
    ):
        suggestion = hearing_of(samples).diagnosis.suggestion
        assert flaw in suggestion.flaws and suggestion.verdict is not Verdict.IDENTIFIED
    for samples in (noise(2, RATE, 0.1), noise(8, RATE), tone(50, 2, RATE) + noise(2, RATE)):
        suggestion = hearing_of(samples).diagnosis.suggestion
        assert suggestion.candidates[0].label == NO_INSECT
