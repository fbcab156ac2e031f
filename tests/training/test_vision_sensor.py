import numpy as np
import pytest
import torch
from PIL import Image
from torch.nn import functional

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.readings import Quantity
from pestloupe.domain.records import Name
from pestloupe.domain.specimens import GateState
from pestloupe.domain.suggestion import Verdict
from pestloupe.inference.photo_embedder import encoder_input
from pestloupe.inference.sensor_scale import SensorScale
from pestloupe.training.recipe import Job
from pestloupe.training.vision_sensor import recipe
from pestloupe.training.vision_sensor.comparison import VARIANTS
from pestloupe.training.vision_sensor.examples import sensed_items, varied
from pestloupe.training.vision_sensor.network import VisionSensor
from pestloupe.training.vision_sensor.scales import MultiScale, RelationalUnit
from pestloupe.training.vision_sensor.sensing import Collaboration
from pestloupe.workflows.determine import determine
from pestloupe.workflows.diagnose import diagnoser_for
from pestloupe.workflows.evidence import add_evidence
from pestloupe.workflows.features import read_features
from pestloupe.workflows.finds import get_find
from pestloupe.workflows.readings import type_reading
from pestloupe.workflows.sensor_diagnosis import FLAGS, sensing_of
from pestloupe.workflows.specimen_diagnosis import diagnose_specimen
from pestloupe.workflows.station import Station
from tests.creatures import creature
from tests.stations import EXPERT, LISTED, NOT_LISTED, add_photos, station
from tests.terminal import run
from tests.training.kept_networks import (
    at_vector,
    from_0_to_1,
    package_grad_cam,
    trained_and_activated,
)

__all__ = ["station"]
TEMPERATURE, HUMIDITY, LIGHT = Quantity
OTHER = "vespa-crabro"
SIGHTINGS = {LISTED: ("spotted", 30), NOT_LISTED: ("spotted", 8), OTHER: ("striped", 19)}
"""Two of them look the same, and only the temperature tells them apart."""
configured = recipe.RECIPE.configured


def sizes_of(module):
    return [tuple(x.shape) for name, x in module.named_parameters() if name.endswith("weight")]


def test_the_shapes_are_the_paper_s():
    network = VisionSensor(6, configured({}, as_paper=True)).eval()
    maps = network.backbone(torch.zeros(1, 3, 256, 256))
    fused = network.multi_scale(maps)
    levels = [(64, 64, 64), (128, 32, 32), (192, 16, 16), (256, 8, 8)]
    assert [one.shape[1:] for one in maps] == levels and fused.shape == (1, 256, 64, 64)
    assert [one.shape[1:] for one in network.collaboration.levels(fused)] == levels
    assert sizes_of(network.sensor_gate) == [(32, 3), (32, 3), (128, 32), (256, 128)]
    assert sizes_of(network.sensor_encoder) == [(32, 3), (32, 3), (64, 32)]
    assert [sizes_of(one)[0] for one in network.collaboration.gates] == [(x[0], 64) for x in levels]
    assert network.collaboration.join.weight.shape == (256, 640, 1, 1)
    assert sizes_of(network.hidden) + sizes_of(network.classifier) == [(128, 256), (6, 128)]


def test_the_scales_are_fused_by_weights_that_add_up_to_1():
    module = MultiScale([64, 128, 192, 256], attention=True, relations=False)
    torch.nn.init.normal_(module.preferences)
    maps = [torch.randn(2, 64 * (n + 1), 8 >> n, 8 >> n) for n in range(4)]
    attention = module.scales[0][-1]
    weights = attention.weights(maps[0].mean(dim=(2, 3)))[:, :, None, None]
    torch.testing.assert_close(attention(maps[0]), weights * maps[0])
    expected = sum(
        alpha * functional.interpolate(align(scale(one)), (8, 8), mode="bilinear")
        for alpha, align, scale, one in zip(
            module.fusion_weights, module.alignments, module.scales, maps, strict=True
        )
    )
    assert module.fusion_weights.sum().item() == pytest.approx(1)
    torch.testing.assert_close(module(maps), expected)


def test_the_relational_unit_correlates_a_cell_with_its_neighbours_at_each_scale():
    unit, fused = RelationalUnit([64, 128]), torch.randn(1, 256, 4, 4)
    scales = [torch.randn(1, 64, 4, 4), torch.randn(1, 128, 2, 2)]
    keys = functional.interpolate(unit.keys[1](scales[1]), (4, 4), mode="bilinear")
    expected = torch.cosine_similarity(unit.queries(fused)[..., 1, 1], keys[..., 0, 2])
    by_neighbour = unit.correlations(fused, scales).reshape(3, 3, 2, 4, 4)
    torch.testing.assert_close(by_neighbour[0, 2, 1, 1, 1], expected[0], atol=1e-4, rtol=0)


def test_the_collaborative_head_is_equations_12_to_15():
    head = Collaboration(4, gating=True).eval()
    fused, encoded, enlarged = torch.randn(2, 256, 8, 8), torch.randn(2, 64), []
    for gate, level in zip(head.gates, head.levels(fused), strict=True):
        gated = level + gate.mix(level * gate.condition(encoded)[..., None, None]).relu()
        enlarged.append(functional.interpolate(gated, (8, 8), mode="bilinear"))
    expected = head.join(torch.cat(enlarged, dim=1)).relu()
    torch.testing.assert_close(head(fused, encoded), expected, atol=1e-5, rtol=1e-4)


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_ablation_trains_all_its_weights_and_only_one_ignores_readings(variant):
    torch.manual_seed(0)
    network = VisionSensor(2, configured({"backbone": "own", **VARIANTS[variant]}))
    batch = {"pixels": 255 * torch.rand(2, 64, 64, 3), "readings": torch.randn(2, 6)}
    network({**batch, "target": torch.arange(2)})["main"].backward()
    assert all(parameter.grad is not None for parameter in network.parameters())
    other = network.read({**batch, "readings": torch.randn(2, 6)})[0]
    assert torch.equal(network.read(batch)[0], other) == (variant == "no-sensors")


def test_a_backbone_of_timm_must_give_four_scales():
    settings = {"backbone": "resnet10t", "pretrained": False, "side": 64}
    inputs = torch.zeros(1, 64, 64, 3), torch.zeros(1, 6)
    assert VisionSensor(2, configured(settings)).eval().feature_map(*inputs).shape[2] == 16
    with pytest.raises(PestloupeError, match="test_vit doesn't give the feature maps"):
        VisionSensor(2, configured({**settings, "backbone": "test_vit"}))


def test_cropping_enlarges_a_small_pest_and_scaling_varies_it():
    photo = Image.new("RGB", (64, 64))
    photo.paste("white", (27, 27, 37, 37))

    def areas(**switches):
        settings = configured({"crop": False, "scale": False, "other_cameras": False, **switches})
        views = [varied(settings, photo, np.random.default_rng(seed)) for seed in range(30)]
        assert {view.size for view in views} == {(64, 64)}
        return np.array([np.asarray(view)[..., 0].sum() / 255 for view in views])

    assert set(areas()) == {100} and areas(crop=True).min() > 100
    assert 60 < areas(scale=True).min() < 80 and 125 < areas(scale=True).max() < 150


def test_readings_are_standardised_and_outliers_and_gaps_count_as_missing():
    readings = [{TEMPERATURE: 10 + 20 * (n % 2), LIGHT: 500} for n in range(40)]
    scale = SensorScale.fitted_to([*readings, {TEMPERATURE: 95, HUMIDITY: 50}, {}])
    given = [{TEMPERATURE: 25, HUMIDITY: 50, LIGHT: 500}, {TEMPERATURE: 20}, {TEMPERATURE: 95}, {}]
    expected = [[0.5, 0, 0, 0, 1, 1], [0, 0, 0, 0, 1, 1], *[[0, 0, 0, 1, 1, 1]] * 2]
    np.testing.assert_allclose(scale.inputs(given), expected)
    states = GateState.USED, GateState.OUT_OF_RANGE, GateState.NO_READING
    assert tuple(map(scale.state_for, given[1:])) == states


def test_a_workspace_gives_each_find_its_reading_and_keeps_a_case_together(station):
    station.set_user(EXPERT)
    cases = {}
    for number in range(10):
        ids = add_photos(station, 2)
        determine(station, ids, Name(label=(LISTED, NOT_LISTED)[number % 2]))
        case_id = get_find(station, ids[0]).evidence.case_id
        type_reading(station, case_id, {TEMPERATURE: str(number)})
        cases |= dict.fromkeys(ids, number)
    labelled, readings = sensed_items(Job(station, None), configured({}))
    assert {item.find_id: readings[item][TEMPERATURE] for item in labelled.items} == cases
    assert len({(item.group, cases[item.find_id]) for item in labelled.items}) == 10
    assert len({item.group for item in labelled.items}) == 10


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder, rows = tmp_path_factory.mktemp("vision-sensor"), ["file,temperature (°C)"]
    for label, (looks, degrees) in SIGHTINGS.items():
        (folder / "data" / label).mkdir(parents=True)
        # Look-alikes get the very same photos, so that no chance feature can tell them apart.
        for specimen in range(16):
            name = f"{label}/{len(rows)}.jpg"
            creature(looks, specimen, (120, 100)).save(folder / "data" / name)
            rows.append(f"{name},{degrees + len(rows) % 5 - 2}")
    (folder / "data" / "readings.csv").write_text("\n".join(rows), encoding="utf-8")
    creature("spotted", 999, (120, 100)).save(folder / "new.jpg")
    quick = {"epochs": 10, "side": 64, "backbone": "own", "batch_size": 8, "other_cameras": False}
    with Station(folder / "workspace") as station:
        made = trained_and_activated(station, "vision-sensor", recipe, folder / "data", **quick)
        yield station, *made, folder / "new.jpg"


def test_it_learns_what_only_the_readings_can_tell(trained):
    alone, sensed = trained[1].proof.figures
    assert alone.new < 0.9 and (sensed.key, sensed.new) == ("accuracy_with_readings", 1)


def test_the_pack_and_its_grad_cam_agree_with_torch_and_the_package(trained):
    station, _, network, path = trained
    model = diagnoser_for(station).loaded
    embedder, projection = model.embedder, model.embedder.network.projection
    image, (readings,) = (
        embedder.image_of(path, None),
        sensing_of(model).inputs([{TEMPERATURE: 30}]),
    )
    look, pixels = embedder.look_at(image, readings=readings), encoder_input(image, 64)
    batch = {"pixels": torch.tensor(pixels)[None], "readings": torch.tensor(readings)[None]}
    assert look.embedding @ projection.embed(network.read(batch)[0][0].detach().numpy()) > 0.999
    gradient = model.head.gradient(look.embedding, np.array(model.head.labels) == LISTED)
    expected = from_0_to_1(
        package_grad_cam(network, at_vector(projection, gradient), pixels, readings)
    )
    assert expected.max() > 0.99
    np.testing.assert_allclose(from_0_to_1(look.grad_cam(gradient)), expected, atol=0.02)


def test_a_find_s_diagnosis_follows_its_readings_and_its_cached_features_do_not(trained):
    station, *_, path = trained
    (added,) = add_evidence(station, [path])
    case_id, version = (
        get_find(station, added.id).evidence.case_id,
        diagnoser_for(station).feature_version,
    )
    alone = diagnose_specimen(station, added.id)
    features = read_features(station, version, [added.id])
    assert alone.readings.state is GateState.NO_READING and features
    for degrees, label in (("30", LISTED), ("8", NOT_LISTED), ("30", LISTED)):
        type_reading(station, case_id, {TEMPERATURE: degrees})
        diagnosis = diagnose_specimen(station, added.id)
        assert diagnosis.suggestion.candidates[0].label == label
        assert diagnosis.readings.without == alone.suggestion
        assert diagnosis.watch.state in FLAGS
    type_reading(station, case_id, {TEMPERATURE: "60"})
    diagnosis = diagnose_specimen(station, added.id)
    assert diagnosis.readings.state is GateState.OUT_OF_RANGE
    assert diagnosis.suggestion == alone.suggestion
    assert read_features(station, version, [added.id]) == features


def test_the_command_line_takes_readings_which_never_clear_a_flag(trained):
    station, *_, path = trained

    def said(*options):
        return run("--workspace", station.folder, "diagnose", path, *options)[0]

    alone, hot, cold = said(), said("--temperature", "86F"), said("--temperature", "8")
    assert [one["candidates"][0]["label"] for one in (hot, cold)] == [LISTED, NOT_LISTED]
    assert "readings" not in alone and cold["readings"] == "used"
    assert cold["without_readings"]["verdict"] == alone["verdict"]
    assert cold["verdict"] != Verdict.IDENTIFIED and cold["watch"] == alone["watch"] != "not-listed"
