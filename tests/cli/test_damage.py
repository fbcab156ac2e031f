import numpy as np
import pytest
from PIL import ExifTags, Image

from tests.flies import card
from tests.leaves import leaf, true_percent
from tests.terminal import run


def test_the_share_holds_for_a_turned_jpeg_on_another_ground_and_a_far_leaf(tmp_path):
    picture, mask = leaf()
    picture.save(tmp_path / "a.png")
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    leaf(backdrop=(30, 40, 90))[0].resize((1920, 1200)).save(tmp_path / "b.jpg", exif=exif)
    bench = Image.new("RGB", (1600, 1200), picture.getpixel((0, 0)))
    bench.paste(picture, (900, 100))
    bench.save(tmp_path / "c.png")
    leaf(spots=0)[0].save(tmp_path / "d.png")

    *spotted, sound = run("damage", tmp_path)

    percents = [line["percent"] for line in spotted]
    assert percents[0] == pytest.approx(true_percent(mask), abs=2.5) and np.ptp(percents) < 1
    assert all(line["low"] <= line["percent"] <= line["high"] for line in spotted)
    assert sound["percent"] < 0.5


def test_what_is_no_leaf_gets_no_percentage_and_a_bad_file_is_named(tmp_path):
    folder, workspace = tmp_path / "in", tmp_path / "workspace"
    folder.mkdir()
    noise = np.random.default_rng(0).integers(256, size=(200, 300, 3), dtype=np.uint8)
    pictures = [card(4, 2)[0], Image.fromarray(noise)]
    pictures += [Image.new("RGB", size, (62, 112, 38)) for size in ((400, 300), (1, 1), (900, 2))]
    for number, picture in enumerate(pictures):
        picture.save(folder / f"{number}.png")
    (folder / "empty.jpg").touch()
    (folder / "probe.wav").write_bytes(b"RIFF")

    *lines, failed = run("damage", folder, "--workspace", workspace, status=1)

    assert [line["percent"] for line in lines] == [None] * len(pictures)
    assert "No leaf" in lines[0]["note"] and "empty" in failed["error"]
    assert not workspace.exists()


def test_an_overlay_marks_the_damage_replaces_nothing_and_is_not_measured(tmp_path):
    picture, mask = leaf()
    picture.save(tmp_path / "leaf.png")

    lines = [line for _ in range(2) for line in run("damage", tmp_path, "--overlays", tmp_path)]

    assert [line["overlay"] for line in lines] == [
        str(tmp_path / name) for name in ("leaf.damage.jpg", "leaf-2.damage.jpg")
    ]
    with Image.open(lines[0]["overlay"]) as overlay:
        change = np.asarray(overlay).astype(int) - np.asarray(picture)
    assert change[mask == 0].mean() < -80 and abs(np.median(change[mask == 1])) < 5
    assert np.median(change[mask == 2, 2]) > 20


def test_real_leaves_are_within_a_point(shared):
    photos = sorted((shared / "corpus/damage/coffee/test").glob("*.webp"))[::12]
    masks = [np.asarray(Image.open(photo.with_suffix(".mask.png"))) for photo in photos]
    percents = [line["percent"] for line in run("damage", *photos)]
    assert percents == pytest.approx([true_percent(mask) for mask in masks], abs=1)
