import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw
from scipy import ndimage

from pestloupe.bundled import MODELS
from pestloupe.domain.errors import CancelledError
from pestloupe.inference.boxes import Detections, overlaps
from pestloupe.inference.finder import Finder, sight
from pestloupe.inference.finder_merge import merged
from pestloupe.inference.finder_plan import Plan
from pestloupe.inference.finder_scan import Level
from pestloupe.inference.overlay import hottest_point
from pestloupe.inference.pack import Pack, PackError, write_pack
from pestloupe.inference.tiling import tiles_of

PLAN = Plan(tile=256, overlap=128)
TWICE = PLAN.model_copy(update={"second_look_pixels": 5_000_000})


def blobs(pixels):
    """Boxes every dark patch, even one that the tile's edge cuts, as a network would."""
    assert pixels.shape[2] % 32 == pixels.shape[3] % 32 == 0
    assert max(pixels.shape) <= PLAN.tile
    is_dark = pixels[0, 0] < 60
    found = ndimage.find_objects(ndimage.label(is_dark)[0])
    boxes = np.array([(x.start, y.start, x.stop, y.stop) for y, x in found], np.float32)
    boxes = boxes.reshape(-1, 4)
    lengths = (boxes[:, 2:] - boxes[:, :2]).max(axis=1)
    scores = 0.9 * ((lengths >= 8) & (lengths <= PLAN.largest)).astype(np.float32)
    heat = 5 * is_dark[None, None, 4::8, 4::8].astype(np.float32)
    return {"boxes": boxes[None], "scores": scores[None, :, None], "heat": heat}


def sheet(size, boxes):
    picture = Image.new("RGB", size, "white")
    for x0, y0, x1, y1 in boxes:
        ImageDraw.Draw(picture).rectangle((x0, y0, x1 - 1, y1 - 1), "black")
    return picture


@given(st.integers(1, 3000), st.integers(1, 700), st.sampled_from([0, 32, 128]))
def test_each_pixel_is_one_tiles_own(width, height, overlap):
    owners = np.zeros((height, width), np.uint8)
    for box, own in tiles_of(width, height, 256, overlap):
        owners[own.y0 : own.y1, own.x0 : own.x1] += 1
        assert max(box.width, box.height) <= 256
        assert box.cut_to(width, height) == box
        assert own.x0 - box.x0 == (overlap // 2 if box.x0 else 0)
        assert box.y1 - own.y1 == (overlap // 2 if box.y1 < height else 0)
    assert (owners == 1).all()


@settings(max_examples=40)
@given(st.integers(0, 300), st.integers(0, 300), st.integers(10, 400))
def test_an_object_of_any_size_anywhere_is_boxed_once(x, y, side):
    box = np.array([x, y, x + side, y + side * 3 // 4 + 2], np.float32)

    found = sight(sheet((700, 620), [box]), blobs, PLAN).found

    [sure] = found.boxes[found.scores > 0.45]
    assert overlaps(sure, box) > 0.8


def test_a_crowd_across_seams_keeps_its_count():
    boxes = [(x, y, x + 30, y + 22) for x in range(3, 660, 37) for y in range(5, 480, 29)]

    found = sight(sheet((700, 500), boxes), blobs, PLAN).found

    assert (found.scores > 0.45).sum() == len(boxes)


def test_a_whole_photo_is_fitted_into_one_tile_and_its_heat_lies_on_the_object():
    box = np.array([1500, 200, 1900, 500], np.float32)
    plan = PLAN.model_copy(update={"whole_photo": True, "fixed_tile": True})

    sighting = sight(sheet((2000, 1000), [box]), blobs, plan)

    assert overlaps(sighting.found.boxes, box) == pytest.approx([1], abs=0.1)
    x, y = np.multiply(hottest_point(sighting.heat), (2000, 1000))
    assert 1500 < x < 1900 and 200 < y < 500


@pytest.mark.parametrize("pixels", [1, 700 * 500, 5_000_000])
def test_a_second_look_agrees_on_the_box_and_the_heat(pixels):
    box = np.array([500, 60, 560, 110], np.float32)
    plan = PLAN.model_copy(update={"second_look_pixels": pixels})

    sighting = sight(sheet((700, 500), [box]), blobs, plan)

    assert sighting.found.boxes == pytest.approx(box[None], abs=1.5)
    assert sighting.found.scores == pytest.approx([0.9], abs=0.01)
    assert sighting.heat[10, 66] > 0.95 and sighting.heat[30:, :40].max() == 0


@pytest.mark.parametrize("side", [9, 14])
def test_an_insect_too_small_for_the_second_look_keeps_its_score(side):
    plan = PLAN.model_copy(update={"second_look_pixels": 1})

    found = sight(sheet((700, 500), [(100, 100, 100 + side, 100 + side)]), blobs, plan).found

    assert found.scores == pytest.approx([0.9], abs=0.06)


def test_what_only_one_look_sees_scores_half():
    seen = Detections(np.array([[0, 0, 40, 40]], "f"), np.array([0.8], "f"), np.zeros(1, np.intp))

    found = merged([[Level(1, seen)], [Level(1, seen[seen.scores > 1])]], PLAN)

    assert found.scores == pytest.approx([0.4])


def test_a_leg_yields_to_its_insect_and_a_cluster_to_its_members():
    def counted(*rows):
        table = np.array(rows, np.float32)
        every = Detections(table[:, :4], table[:, 4], np.zeros(len(rows), np.intp))
        found = merged([[Level(1, every)]], PLAN)
        return found.boxes[found.scores > 0.3].round().tolist()

    assert counted((0, 0, 90, 90, 0.9), (5, 5, 30, 30, 0.6)) == [[0, 0, 90, 90]]
    pair = [[0, 0, 40, 40], [50, 10, 90, 50]]
    assert counted((0, 0, 90, 50, 0.5), *([*box, 0.9] for box in pair)) == pair


@pytest.mark.parametrize("plan", [PLAN, TWICE])
def test_progress_rises_to_its_total_and_can_cancel(plan):
    steps, picture = [], sheet((700, 500), [])
    sight(picture, blobs, plan, lambda done, total: steps.append(done / total))
    assert steps == sorted(steps) and len(set(steps)) > 9 and (steps[0], steps[-1]) == (0, 1)

    def cancel(done, total):
        raise CancelledError

    with pytest.raises(CancelledError):
        sight(picture, pytest.fail, plan, cancel)


@pytest.mark.parametrize(
    "change", [{"labels": ("one", "two")}, {"settings": {"tile": 128, "overlap": 128}}]
)
def test_a_pack_that_cannot_work_is_refused(change, tmp_path):
    pack = Pack(MODELS / "finder-2")
    files = {name: pack.read(name) for name in pack.manifest.files}
    odd = write_pack(tmp_path / "odd", pack.manifest.model_copy(update=change), files, "")

    with pytest.raises(PackError):
        Finder(odd, 1).try_out()
