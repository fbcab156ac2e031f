import json
from itertools import product

import numpy as np
import pytest
from PIL import ExifTags, Image
from pycocotools.coco import COCO

from pestloupe.inference.boxes import overlaps, shared_areas
from pestloupe.workflows.finding import looks_like_trap
from tests.creatures import creature
from tests.flies import YELLOW, card, write_export
from tests.terminal import run


def boxes_of(line):
    return np.array([region["box"] for region in line["regions"]], np.float32).reshape(-1, 4)


@pytest.mark.parametrize("zoom", [1, 3])
def test_every_insect_is_boxed_once_on_the_upright_photo(zoom, tmp_path):
    picture, boxes, _ = card(4, 2, cell=96 * zoom)
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    picture.transpose(Image.Transpose.ROTATE_90).save(tmp_path / "card.jpg", exif=exif)

    [line] = run("count", tmp_path / "card.jpg", "--no-names")

    assert line["count"] == len(line["regions"]) == len(boxes)
    assert (overlaps(boxes[:, None], boxes_of(line)).max(axis=1) > 0.5).all()
    assert {region["label"] for region in line["regions"]} == {"insect"}


def test_blank_cards_count_none_and_bad_files_are_named(tmp_path):
    folder, workspace = tmp_path / "in", tmp_path / "workspace"
    folder.mkdir()
    for name, size in {"blank": (400, 300), "dot": (1, 1), "sliver": (900, 2)}.items():
        Image.new("RGB", size, YELLOW).save(folder / f"{name}.png")
    (folder / "empty.jpg").touch()
    (folder / "probe.wav").write_bytes(b"RIFF")

    lines = run("count", folder, "--workspace", workspace, status=1)

    assert [line.get("count", "failed") for line in lines] == [0, 0, "failed", 0]
    assert not workspace.exists()


def test_the_threshold_names_and_overlay(tmp_path):
    picture, boxes, _ = card(2, 1)
    picture.save(path := tmp_path / "card.png")

    [line] = run("count", path, "--explain", tmp_path / "why")

    assert line["count"] == 2 and all(region["watch"] for region in line["regions"])
    peak = np.multiply(line["peak"], picture.size)
    assert ((boxes[:, :2] < peak) & (peak < boxes[:, 2:])).all(axis=1).any()
    assert Image.open(line["overlay"]).size == picture.size
    assert run("count", path, "--threshold", 1)[0]["count"] == 0
    assert run("count", path, "--threshold", 50, status=1) == []


def test_a_real_card_is_counted(shared):
    folder = shared / "corpus" / "traps" / "whitefly-leaves" / "train"
    coco = json.loads((folder / "annotations.json").read_bytes())
    image = coco["images"][0]
    true = sum(mark["image_id"] == image["id"] for mark in coco["annotations"])

    [line] = run("count", folder / image["file_name"], "--no-names")

    assert line["count"] == pytest.approx(true, rel=0.3)


def test_only_a_card_with_something_on_it_looks_like_a_trap(tmp_path):
    strip = Image.new("RGB", (3000, 2000), YELLOW)
    strip.save(tmp_path / "blank.jpg")
    strip.paste(card(8, 6)[0], (900, 700))
    strip.save(tmp_path / "card.jpg")
    creature("spotted", 0).save(tmp_path / "beetle.jpg")

    assert [path.stem for path in tmp_path.glob("*.jpg") if looks_like_trap(path)] == ["card"]


def test_a_backlit_card_looks_like_a_trap_and_one_insect_on_green_does_not(tmp_path):
    for name, columns, rows in (("card", 5, 4), ("leaf", 1, 1)):
        picture = Image.new("RGB", (1000, 800), (105, 150, 90))
        for x, y in product(range(columns), range(rows)):
            picture.paste((30, 35, 25), (110 + 190 * x, 90 + 200 * y, 120 + 190 * x, 98 + 200 * y))
        picture.save(tmp_path / f"{name}.jpg")

    assert [path.stem for path in tmp_path.glob("*.jpg") if looks_like_trap(path)] == ["card"]


def test_acie_writes_boxes_that_pycocotools_reads(tmp_path):
    export = write_export(tmp_path / "export", 2, {"fly": "#1a140c", "red mite": "#b01010"})
    Image.new("RGB", (300, 200), "white").save(tmp_path / "sheet.png")
    options = "--photos", 3, "--targets", 5, "--backgrounds", tmp_path / "sheet.png"

    [line] = run("acie", export, tmp_path / "made", *options)

    coco = COCO(tmp_path / "made" / "annotations.json")
    assert (line["photos"], line["pasted"], len(coco.anns)) == (3, 15, 15)
    assert {one["name"] for one in coco.cats.values()} == {"fly", "red mite"}
    for number, image in coco.imgs.items():
        pixels = np.array(Image.open(tmp_path / "made" / image["file_name"]).convert("L"))
        boxes = np.array(
            [(x, y, x + w, y + h) for x, y, w, h in (m["bbox"] for m in coco.imgToAnns[number])]
        )
        assert np.count_nonzero(shared_areas(boxes[:, None], boxes)) == 5
        for x0, y0, x1, y1 in boxes:
            assert pixels[y0:y1, x0:x1].min() < 120
            pixels[y0:y1, x0:x1] = 255
        assert pixels.min() > 220
    assert run("acie", export, tmp_path / "made", status=1) == []


def test_acie_keeps_the_boxes_of_the_exports_own_photos(tmp_path):
    export = write_export(tmp_path / "export", 1, {"fly": "#1a140c"}, cell=96)

    [line] = run("acie", export, tmp_path / "made", "--photos", 1, "--targets", 2)

    assert len(COCO(tmp_path / "made" / "annotations.json").anns) == 4 + line["pasted"] == 6
