import numpy as np
import pytest
from PIL import ExifTags, Image, ImageDraw

from pestloupe.domain.regions import Box
from pestloupe.inference.outliner import SIDE, Pyramid, Window
from pestloupe.learning.mask_metrics import mask_iou
from pestloupe.media.files import FileError
from pestloupe.media.masks import rasterise
from pestloupe.workflows.outlining import outline_at
from tests.flies import YELLOW
from tests.leaves import leaf

SIZE = (1500, 1000)


def seed_at(x, y, length):
    mask = Image.new("L", SIZE)
    ImageDraw.Draw(mask).ellipse(
        (x - length / 2, y - length / 4, x + length / 2, y + length / 4), 255
    )
    return Image.composite(
        *(Image.new("RGB", SIZE, x) for x in ("#30200c", YELLOW)), mask
    ), np.asarray(mask) > 0


def drawn(outline, size=SIZE):
    return rasterise(outline, Box(0, 0, *size))


@pytest.mark.parametrize(("length", "least"), [(15, 0.6), (80, 0.75), (700, 0.8)])
def test_an_object_of_any_size_is_outlined_on_the_upright_photo(length, least, tmp_path):
    picture, mask = seed_at(900, 300, length)
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    picture.transpose(Image.Transpose.ROTATE_90).save(tmp_path / "a.jpg", exif=exif, quality=95)

    outline = outline_at(tmp_path / "a.jpg", 900 + length / 5, 300)

    assert mask_iou(drawn(outline), mask) > least
    assert len(outline.rings[0]) < 60


def test_a_click_on_a_lesion_gives_the_lesion_and_not_its_leaf(tmp_path):
    picture, mask = leaf(spots=1)
    picture.save(tmp_path / "leaf.png")
    y, x = np.argwhere(mask == 2).mean(axis=0)
    outline = outline_at(tmp_path / "leaf.png", x, y)
    assert mask_iou(drawn(outline, picture.size), mask == 2) > 0.65


def test_bare_ground_gives_nothing_and_a_changed_file_is_read_again(tmp_path):
    Image.new("RGB", SIZE, YELLOW).save(path := tmp_path / "card.png")
    assert (
        outline_at(path, 10, 500) is outline_at(path, -1, 5) is outline_at(path, np.nan, 5) is None
    )
    seed_at(5, 500, 60)[0].save(path)
    assert outline_at(path, 10, 500).box.x0 >= 0
    Image.new("RGB", (1, 1)).save(path)
    assert outline_at(path, 0, 0) is None
    with pytest.raises(FileError, match=r"gone\.png"):
        outline_at(tmp_path / "gone.png", 1, 1)


@pytest.mark.parametrize("side", [24, 100, 900])
def test_a_window_shows_a_point_where_it_says_that_it_lies(side):
    x, y = 33_000 + side / 5, 600
    pixels = np.zeros((1200, 34_000), np.uint8)
    reach = side // 12
    pixels[y - reach : y + reach, round(x) - reach : round(x) + reach] = 255
    window = Window(33_000, 600 - side / 7, side, angle=0.7, mirrored=True)

    cut = Pyramid(pixels).cut(window)

    middle = [np.average(np.arange(SIDE) + 0.5, weights=cut.sum(axis)) for axis in (0, 1)]
    assert middle == pytest.approx(window.place_of(round(x), y), abs=0.2)
