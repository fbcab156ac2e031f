"""Scales, sizes and damage, and how they reach the command line and the report."""

import math

import numpy as np
import pytest
from PIL import Image, ImageFile
from pypdf import PdfReader

from pestloupe.domain.damage_share import DamageShare, Layer
from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.outlines import Point, Polygon, Stroke
from pestloupe.domain.regions import Box
from pestloupe.media.masks import mask_of
from pestloupe.media.photos import load_picture
from pestloupe.workflows.counts import clear_scale, read_sheet, set_scale, size_of
from pestloupe.workflows.determine import determine
from pestloupe.workflows.diagnose import diagnoser_for
from pestloupe.workflows.finds import get_find
from pestloupe.workflows.regions import add_regions
from pestloupe.workflows.regions_damage import clear_damage, paint_damage, read_damage, store_damage
from pestloupe.workflows.report import issue_report
from tests.cards import add_card, places, propose
from tests.stations import LISTED, suggest, write_photo
from tests.terminal import run


@pytest.fixture
def photo(station):
    return add_card(station)


def filled(*edges):
    return mask_of(np.ones((1, 1)), Box(*edges))


TENTH = DamageShare(leaf=filled(0, 0, 100, 100), damage=filled(0, 0, 10, 100), model="damage-a")


def upright_stroke(x, erases=False):
    return Stroke(((x, -50), (x, 150)), 5, erases)


def test_sizes_follow_the_scale(station, photo):
    square = Polygon.of([(100, 100), (120, 100), (120, 120), (100, 120)])
    add_regions(station, photo, [Box(0, 0, 20, 50), square, Point(300, 300)])
    set_scale(station, photo, (0, 0), (60, 80), 10)
    sheet = read_sheet(station, photo)
    box, outline, point = (size_of(mark, sheet.scale) for mark in sheet.marks)
    assert (box.length_mm, box.width_mm, box.area_mm2, point) == (5, 2, None, None)
    assert (outline.length_mm, outline.area_mm2) == pytest.approx((2, 4))


def test_the_scale_of_a_case_holds_only_for_photos_of_that_size(station, photo):
    case_id = get_find(station, photo).evidence.case_id
    sizes = [(480, 640), (640, 480), (320, 240)]
    turned, own, shrunk = (
        add_card(station, (), n, size, case_id) for n, size in enumerate(sizes, 1)
    )
    elsewhere = add_card(station, seed=9)
    set_scale(station, own, (0, 0), (100, 0), 50)
    set_scale(station, photo, (0, 0), (100, 0), 10, whole_case=True)
    scales = [read_sheet(station, one).scale for one in (photo, turned, own, shrunk, elsewhere)]
    assert [one and one.millimetres for one in scales] == [10, 10, 50, None, None]
    clear_scale(station, own)
    assert read_sheet(station, own).scale.millimetres == 10


@pytest.mark.parametrize(("end", "length"), [((1, 1), 10), ((99, 0), 0), ((99, 0), math.nan)])
def test_a_senseless_scale_is_refused(station, photo, end, length):
    with pytest.raises(PestloupeError):
        set_scale(station, photo, (0, 0), end, length)


def test_the_percentage_follows_the_brush_and_a_rerun_leaves_it(station, photo):
    assert store_damage(station, photo, TENTH).percent == 10
    assert read_damage(station, photo).checked_by is None
    inside = Stroke(((50, 50),), 10)
    assert paint_damage(station, photo, Layer.DAMAGE, inside).percent == pytest.approx(
        13.1, abs=0.1
    )
    station.undo()
    assert paint_damage(station, photo, Layer.DAMAGE, upright_stroke(0, erases=True)).percent == 5
    corrected = paint_damage(station, photo, Layer.LEAF, upright_stroke(5, erases=True))
    assert (corrected.percent, corrected.leaf.area) == (0, 9000)
    assert corrected.checked_by == "inspector-1"
    assert store_damage(station, photo, TENTH) == corrected
    clear_damage(station, photo)
    assert store_damage(station, photo, TENTH) == TENTH


def test_damage_without_a_leaf_has_no_percentage(station, photo):
    assert paint_damage(station, photo, Layer.DAMAGE, upright_stroke(50)).percent is None
    assert 0 < paint_damage(station, photo, Layer.LEAF, upright_stroke(60)).percent < 100


def test_a_photo_is_decoded_once_for_all_its_boxes(tmp_path, monkeypatch):
    exif = Image.Exif()
    exif[0x0112] = 6
    path = write_photo(tmp_path / "card.jpg", 0, (640, 640), exif=exif)
    whole, decoded, decode = load_picture(path).image, [], ImageFile.ImageFile.load

    def counting(image):
        decoded.extend(image.tile[:1])
        return decode(image)

    monkeypatch.setattr(ImageFile.ImageFile, "load", counting)
    for box in places(20):
        crop = load_picture(path, shortest_side=224, box=box).image
        assert crop.tobytes() == whole.crop(box).tobytes()
    assert len(decoded) == 1


@pytest.fixture
def counted(station):
    photo = add_card(station, size=(640, 1240))
    propose(station, photo, places(200))
    ids, model = (
        [mark.id for mark in read_sheet(station, photo).marks],
        diagnoser_for(station).model,
    )
    with station.change(None):
        for find_id in ids:
            suggest(station, find_id, "no-organism", model=model)
    determine(station, ids[:30], LISTED)
    set_scale(station, photo, (0, 0), (100, 0), 10)
    store_damage(station, photo, TENTH)
    return photo


def test_a_card_of_200_is_reported_as_a_count(station, counted):
    report = issue_report(station, get_find(station, counted).evidence.case_id)
    pages = PdfReader(report.path).pages
    text = " ".join(" ".join(page.extract_text() for page in pages).split())
    assert len(pages) <= 6 and "Find 2:" in text and "Find 3:" not in text
    for expected in (
        "Finds on the watch list: 30 of 201",
        "Counted: 200, with 170 not yet accepted",
        "Among its regions: On the watch list",
        "Bactrocera dorsalis 30 30 4.0",
        "Insect, not named 170",
        "Suggestion: 10.0% of the leaf is damaged",
        "Nobody has checked it",
    ):
        assert expected in text


def test_finds_prints_counts_sizes_and_damage(station, counted):
    def finds(only):
        return run("--workspace", station.folder, "finds", "--only", only)

    [card], proposed = finds("whole"), finds("proposed")
    assert (card["counted"], card["counted_unaccepted"], card["damage_percent"]) == (200, 170, 10)
    assert [(row["label"], row["count"]) for row in card["counts"]] == [(LISTED, 30), (None, 170)]
    assert [(one["proposed_by"], one["length_mm"]) for one in proposed] == [("finder-a", 4)] * 170
