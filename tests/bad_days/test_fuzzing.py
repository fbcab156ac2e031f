"""Whatever a file holds, it is read or refused with a message. Nothing else may come of it."""

import datetime as dt
import io
import math
import zipfile
from contextlib import suppress

import openpyxl
import pillow_heif
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.readings import Quantity
from pestloupe.exchange.catalogue import bundled_taxonomy
from pestloupe.exchange.watch_list_table import read_watch_table
from pestloupe.media.photos import read_photo_info
from pestloupe.media.sounds import read_sound_info
from pestloupe.media.tables import read_tables
from pestloupe.workflows.importing import import_paths
from pestloupe.workflows.logs import LoggerExport
from pestloupe.workflows.safety import check_workspace
from pestloupe.workflows.station import Station
from tests.annotated import put
from tests.bad_days.spoiling import LOG_ROWS, SAMPLES, spoiled_bytes, spoiled_text
from tests.recordings import song, write_sound
from tests.stations import write_photo

IMPORTED = ["csv", "raven", "audacity", "coco", "labelme", "voc", "cvat", "yolo", "yolo classes"]
CHANCES = st.randoms(use_true_random=False)


@pytest.fixture(scope="module")
def station(tmp_path_factory):
    with Station(tmp_path_factory.mktemp("workspace")) as station:
        yield station
    assert not station.database.path.exists() or check_workspace(station.folder).problems == ()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("files")
    write_photo(folder / "a.jpg", 0)
    write_sound(folder / "a.wav", song(1, 16_000), 16_000)
    return folder


def imported(station, folder, kind, text):
    if kind == "yolo classes":
        put(folder / "a.txt", SAMPLES["yolo"][1])
    path = put(folder / SAMPLES[kind][0], text)
    try:
        return import_paths(station, [path], kind.split()[0])
    finally:
        path.unlink()


@pytest.mark.parametrize("kind", IMPORTED)
def test_the_sample_is_whole(station, folder, kind):
    result = imported(station, folder, kind, SAMPLES[kind][1])
    assert result.results and result.failures == []


@pytest.mark.parametrize("kind", IMPORTED)
@settings(max_examples=10)
@given(chance=CHANCES)
def test_an_import_reports_its_failures_and_raises_none(station, folder, kind, chance):
    result = imported(station, folder, kind, spoiled_text(SAMPLES[kind][1], chance))
    assert all(added.id or added.error for added in result.results)


@settings(max_examples=25)
@given(chance=CHANCES)
def test_a_spoiled_row_of_a_log_changes_no_other(folder, chance):
    lines = SAMPLES["log"][1].splitlines()
    row = chance.randrange(len(LOG_ROWS))
    lines[row + 1] = spoiled_text(lines[row + 1], chance)
    try:
        series = LoggerExport(put(folder / "log.csv", "\n".join(lines))).settled({})[0]
    except PestloupeError:
        return
    columns = series.values[Quantity.TEMPERATURE], series.values[Quantity.HUMIDITY]
    read = {
        (*f"{series.time_at(n):%Y-%m-%d %H:%M}".split(), *(column[n] for column in columns))
        for n in range(len(series))
    }
    assert read >= {*LOG_ROWS[:row], *LOG_ROWS[row + 1 :]}


@pytest.mark.parametrize("kind", ["log", "log in parts"])
@settings(max_examples=10)
@given(chance=CHANCES)
def test_a_log_gives_times_and_finite_values_or_a_message(folder, kind, chance):
    path = put(folder / "log.csv", spoiled_text(SAMPLES[kind][1], chance))
    with suppress(PestloupeError):
        series = LoggerExport(path).settled({})[0]
        assert all(series.time_at(n).isoformat() for n in range(len(series)))
        assert not any(math.isinf(x) for column in series.values.values() for x in column)


@settings(max_examples=25)
@given(chance=CHANCES)
def test_a_watch_list_gives_entries_or_a_message(folder, chance):
    path = put(folder / "list.csv", spoiled_text(SAMPLES["watch list"][1], chance))
    with suppress(PestloupeError):
        assert read_watch_table(path, bundled_taxonomy()).entries


@pytest.fixture(scope="module")
def whole_files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("whole")
    for suffix in (".wav", ".flac", ".ogg", ".mp3", ".m4a"):
        write_sound(folder / f"a{suffix}", song(0.3, 16_000), 16_000)
    with Image.open(write_photo(folder / "a.webp", 0)) as photo:
        pillow_heif.from_pillow(photo).save(folder / "a.heic")
    workbook = openpyxl.Workbook()
    for row in [
        ("Date", "Time", "Temp (°C)", "RH (%)"),
        LOG_ROWS[0],
        (dt.date(2027, 3, 14), dt.time(6)),
    ]:
        workbook.active.append(row)
    workbook.save(folder / "a.xlsx")
    return {path.suffix: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("suffix", [".wav", ".flac", ".ogg", ".mp3", ".m4a", ".webp", ".heic"])
@settings(max_examples=10)
@given(chance=CHANCES)
def test_a_header_gives_a_size_or_a_message(folder, whole_files, suffix, chance):
    (path := folder / "spoiled").write_bytes(spoiled_bytes(whole_files[suffix], chance))
    with suppress(PestloupeError):
        if suffix in (".webp", ".heic"):
            assert read_photo_info(path).width > 0
        else:
            assert 0 < read_sound_info(path).seconds <= 24 * 3600


@given(chance=CHANCES)
def test_a_workbook_gives_tables_or_a_message(folder, whole_files, chance):
    (path := folder / "spoiled").write_bytes(spoiled_bytes(whole_files[".xlsx"], chance))
    if part := chance.choice(["", "xl/worksheets/sheet1.xml", "xl/workbook.xml"]):
        with zipfile.ZipFile(io.BytesIO(whole_files[".xlsx"])) as whole:
            texts = {name: whole.read(name).decode() for name in whole.namelist()}
        with zipfile.ZipFile(path, "w") as spoiled:
            for name, text in {**texts, part: spoiled_text(texts[part], chance)}.items():
                spoiled.writestr(name, text)
    with suppress(PestloupeError):
        assert all(
            table.header or table.rows for table in read_tables(path, {}.get, largest_megabytes=1)
        )
