import subprocess
import sys

import numpy as np
import pytest
from PIL import ExifTags, Image

from tests.creatures import creature, write_creatures
from tests.terminal import run


def teach_spotted(folder):
    write_creatures(folder / "lessons" / "Popillia japonica", "spotted", range(5))
    run("import", folder / "lessons", "--format", "folders")
    return run("teach", "--activate")[0]


def test_bad_files_are_named_and_the_rest_go_on(tmp_path):
    [good] = write_creatures(tmp_path / "in" / "dybt ø", "spotted", range(1))
    (tmp_path / "in" / "empty.JPG").touch()
    (tmp_path / "in" / "cut.jpg").write_bytes(good.read_bytes()[:2000])
    workspace = tmp_path / "workspace"

    lines = run("diagnose", tmp_path / "in", "--workspace", workspace, status=1)

    failed = [line for line in lines if "error" in line]
    assert [set(line) for line in failed] == [{"path", "error"}] * 2
    [line] = [line for line in lines if "error" not in line]
    assert line["path"] == str(good)
    assert {"verdict", "watch", "group"} <= set(line)
    assert [set(one) for one in line["candidates"]] == [{"label", "name", "probability"}] * 5
    assert not workspace.exists()


def test_noise_and_blank_frames_are_never_named_as_organisms(tmp_path):
    noise = np.random.default_rng(0).integers(256, size=(300, 400, 3), dtype=np.uint8)
    Image.fromarray(noise).save(tmp_path / "noise.png")
    for colour in ("black", "white", "grey", "green"):
        Image.new("RGB", (400, 300), colour).save(tmp_path / f"{colour}.png")
    Image.new("RGB", (1, 1)).save(tmp_path / "dot.png")
    for line in run("diagnose", tmp_path, "--explain", tmp_path / "overlays"):
        assert line["verdict"] != "identified", line["path"]
        assert line["group"] is None, line["path"]


def test_a_taught_pest_is_listed_and_its_heat_is_on_it_in_the_upright_photo(tmp_path):
    taught = teach_spotted(tmp_path)
    assert (taught["activated"], taught["accuracy"]["new"]["count"]) == (True, 5)
    upright = Image.new("RGB", (3000, 2000), (220, 220, 220))
    upright.paste(creature("spotted", 8, (1300, 1300)), (1700, 0))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    for folder in "ab":
        (tmp_path / "in" / folder).mkdir(parents=True)
        upright.rotate(90, expand=True).save(tmp_path / "in" / folder / "same.jpg", exif=exif)

    lines = run("diagnose", tmp_path / "in", "--explain", tmp_path / "out")

    assert len(list((tmp_path / "out").iterdir())) == 2
    for line in lines:
        assert line["candidates"][0]["label"] == "popillia-japonica"
        assert line["watch"] in ("listed", "maybe")
        assert line["peak"][0] > 1700 / 3000 and line["peak"][1] < 1300 / 2000
        with Image.open(line["overlay"]) as overlay:
            assert overlay.format == "JPEG"
            assert overlay.height < overlay.width <= 1024


def test_a_box_finds_a_speck_at_full_resolution(tmp_path):
    teach_spotted(tmp_path)
    photo = Image.new("RGB", (4000, 3000), (220, 220, 220))
    photo.paste(creature("spotted", 8, (160, 120)), (3000, 500))
    photo.save(tmp_path / "speck.jpg", quality=92)
    [whole] = run("diagnose", tmp_path / "speck.jpg")
    [part] = run("diagnose", tmp_path / "speck.jpg", "--box", 3000, 500, 3160, 620)
    assert whole["verdict"] != "identified"
    assert (part["verdict"], part["watch"]) == ("identified", "listed")


def test_activating_a_worse_model_exits_1_unless_forced(tmp_path):
    teach_spotted(tmp_path)
    write_creatures(tmp_path / "more" / "Maculosa nova", "spotted", range(20, 34))
    run("import", tmp_path / "more", "--format", "folders")
    [refused] = run("teach", "--activate", status=1)
    assert (refused["outcome"], refused["activated"]) == ("worse", False)
    assert run("teach", "--activate", "--force")[0]["activated"]


def test_diagnosing_and_teaching_need_no_torch_or_qt(tmp_path):
    write_creatures(tmp_path / "lessons" / "Popillia japonica", "spotted", range(2))
    script = (
        "import sys; sys.modules.update(torch=None, PySide6=None);"
        "from pestloupe.cli.main import main; main()"
    )
    for command in (
        ["import", "lessons", "--format", "folders"],
        ["teach"],
        ["diagnose", "lessons"],
    ):
        done = subprocess.run(
            [sys.executable, "-c", script, *command], cwd=tmp_path, capture_output=True
        )
        assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("suffix", ["png", "tif", "bmp", "jpg"])
def test_a_real_photo_gives_one_answer_in_any_format(shared, tmp_path, suffix):
    original = sorted((shared / "corpus/photos/train/lycorma-delicatula").iterdir())[3]
    Image.open(original).save(tmp_path / f"copy.{suffix}", quality=95)
    first, second = (line["candidates"][0] for line in run("diagnose", original, tmp_path))
    assert first["label"] == second["label"] == "lycorma-delicatula"
    assert first["probability"] == pytest.approx(second["probability"], abs=0.03)


def test_the_bundled_identifier_on_a_share_of_the_test_photos(shared, tmp_path):
    for photo in sorted(shared.glob("corpus/photos/test/*/*"))[::6]:
        (tmp_path / "in" / photo.parent.name).mkdir(parents=True, exist_ok=True)
        (tmp_path / "in" / photo.parent.name / photo.name).write_bytes(photo.read_bytes())
    [scores] = run("evaluate", tmp_path / "in")
    assert scores["accuracy"]["total"] == 308
    assert scores["accuracy"]["value"] > 0.88
    assert scores["right_when_identified"]["value"] > 0.96


def test_evaluate_passes_over_files_of_the_other_medium(tmp_path):
    write_creatures(tmp_path / "in" / "acari", "spotted", range(1))
    (tmp_path / "in" / "acari" / "song.wav").write_bytes(b"RIFF0000WAVE")
    [scores] = run("evaluate", tmp_path / "in")
    assert scores["accuracy"]["total"] == 1


def test_a_sliver_of_a_photo_still_gets_its_overlay(tmp_path):
    Image.new("RGB", (9000, 2), "green").save(tmp_path / "sliver.png")
    [line] = run("diagnose", tmp_path / "sliver.png", "--explain", tmp_path / "out")
    with Image.open(line["overlay"]) as overlay:
        assert overlay.size == (1024, 1)
