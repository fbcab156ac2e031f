"""Files as loggers, editors and failed copies leave them."""

import datetime as dt

import numpy as np
import pytest
from PIL import Image

from pestloupe.domain.readings import Quantity
from pestloupe.media.files import FileError
from pestloupe.media.photos import load_photo, read_photo_info
from pestloupe.media.tables import read_tables
from pestloupe.training.segmentation.labels import read_mask
from pestloupe.workflows.finds import regions_of
from pestloupe.workflows.importing import import_paths
from pestloupe.workflows.logs import LoggerExport
from tests.annotated import put
from tests.stations import write_photo
from tests.workbooks import write_ods, write_xlsx

TIMES = [dt.datetime(2027, 3, 4, 22) + n * dt.timedelta(hours=1) for n in range(4)]


def read_log(tmp_path, text, encoding="utf-8"):
    (tmp_path / "log.csv").write_text(text.replace("|", "\n"), encoding)
    series = LoggerExport(tmp_path / "log.csv").settled({})[0]
    return [series.time_at(n) for n in range(len(series))], series.values


def log_text(header, row, times=TIMES):
    lines = (row.format(t=t, count=(t - dt.datetime(1899, 12, 30)).days) for t in times)
    return "|".join([header, *lines])


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Year,Month,Day,Hour,Minute,Second,Temp (°C)", "{t:%Y,%m,%d,%H,%M,%S},4.5"),
        ("Site 3|YEAR,MO,DY,HR,T (°C)", "{t.year},{t.month},{t.day},{t.hour},4.5"),
        ("Día;Mes;Año;Hora;Temperatura °C", "{t:%d;%m;%Y;%H:%M};4,5"),
        ("Temp °C\tMonth\tDay\tYear\tTime", "4.5\t{t:%b\t%d\t%Y\t%I:%M %p}"),
        ("YY,MM,DD,hh,mm,Temp (°C)", "{t:%y,%m,%d,%H,%M},4.5"),
        ("year,month,day,hour,temp_c", "{t.year}.0,{t.month}.0,{t.day}.0,{t.hour}.0,4.5"),
        ("Year,DOY,Hour_Minute,AirTemp_C", "{t:%Y,%j},{t.hour}00,4.5"),
        ("Date,Hour,Min,Temp (°C)", "{t:%Y-%m-%d},{t.hour},{t.minute},4.5"),
        ("Date/Time,Year,Month,Day,Hour,Temp (°C)", "{t:%Y-%m-%d %H:%M,%Y,%m,%d,%H},4.5"),
        ("Date,Time,Temp (°C)", "{count},{t:%H:%M},4.5"),
        ("Year,Month,Day,Hour,AM/PM,Temp (°C)", "{t:%Y,%m,%d,%I,%p},4.5"),
        ("Year,Month,Day,Hour,Minute,AM/PM,Temp (°C)", "{t:%Y,%m,%d,%I,%M,%p},4.5"),
        ("Date,Hour,Min,Max,Temp (°C)", "{t:%Y-%m-%d,%H},3,6,4.5"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_time_in_several_columns(tmp_path, header, row, encoding):
    times, values = read_log(tmp_path, log_text(header, row), encoding)
    assert times == TIMES
    assert {one: set(column) for one, column in values.items()} == {Quantity.TEMPERATURE: {4.5}}


@pytest.mark.parametrize(
    ("header", "row", "minutes"),
    [
        ("Date,Hour,Time,RH %", "{t:%Y-%m-%d,%H,%H:%M},21", 20),
        ("Year,Month,Day,Hour,Time,RH %", "{t:%Y,%m,%d,%H,%H:%M},21", 20),
        ("Date,Hour,Min,RH %,Min,Max", "{t:%Y-%m-%d,%H,%M},21,20,22", 20),
        ("Date,Hour,RH %,Minute", "{t:%Y-%m-%d,%H},21,{t.minute}", 20),
        ("Second,Minute,Hour,Day,Month,Year,RH %", "{t:%S,%M,%H,%d,%m,%Y},21", 20.5),
        ("Interval,1,hour|Date,Time,RH %", "{t:%Y-%m-%d,%H:%M},21", 60),
        ("Interval,24,hour|No.,Date,RH %", "7,{t:%Y-%m-%d},21", 24 * 60),
    ],
)
def test_the_word_hour_spoils_no_finer_time_and_no_reading(tmp_path, header, row, minutes):
    written = [dt.datetime(2027, 3, 4) + n * dt.timedelta(minutes=minutes) for n in range(4)]
    times, values = read_log(tmp_path, log_text(header, row, written))
    assert times == written and set(values[Quantity.HUMIDITY]) == {21}


def test_the_hours_heading_gives_the_zone(tmp_path):
    text = log_text("Year,Month,Day,Hour (UTC-5),Temp °C", "{t:%Y,%m,%d,%H},4")
    assert read_log(tmp_path, text)[0][0].isoformat() == "2027-03-04T22:00:00-05:00"


def test_hr_after_a_spanish_date_is_humidity(tmp_path):
    times, values = read_log(tmp_path, "Año;Mes;Día;HR|2027;3;4;21|2027;3;5;22")
    assert [time.hour for time in times] == [0, 0] and list(values[Quantity.HUMIDITY]) == [21, 22]


@pytest.mark.parametrize("row", ["2027,2,30,1,0", "2027,3,,1,0", "2027,3,5,25,0", "2027,3,5,1,"])
def test_an_impossible_or_missing_part_is_refused_with_its_line(tmp_path, row):
    text = f"Year,Month,Day,Hour,Min,Temp °C|2027,3,4,23,0,4|{row},4|2027,3,5,2,0,4"
    with pytest.raises(FileError, match="line 3"):
        read_log(tmp_path, text)


def test_one_row_with_its_cells_run_together_leaves_no_other_at_midnight(tmp_path):
    text = log_text("Date;Time;Temp °C;RH %", "{t:%Y-%m-%d;%H:%M};4.5;60").replace(";23:", " 23:")
    with pytest.raises(FileError, match="line 3"):
        read_log(tmp_path, text)


def test_a_unit_in_one_cell_is_that_cells_alone(tmp_path):
    text = log_text("Time,Temp (°C)", "{t:%Y-%m-%d %H:%M},4.5") + "|2027-03-05 02:00,41 F"
    assert list(read_log(tmp_path, text)[1][Quantity.TEMPERATURE]) == [4.5] * 4 + [5]


def test_cells_that_are_only_formatted_or_repeated_make_no_workbook_too_large(tmp_path):
    for path in (
        write_xlsx(tmp_path / "formatted.xlsx", "B3", stated_last="XFD1048576"),
        write_xlsx(tmp_path / "unstated.xlsx", "B3", stated_last=None),
        write_ods(tmp_path / "list.ods", 1, 1),
    ):
        (table,) = read_tables(path, {"name": "name"}.get, largest_megabytes=1)
        assert table.rows == ((3, ("", "aphid")),)


def write_webp(path, grainy_size, height, **options):
    """Grain, with a white backdrop under it down to `height`."""
    grain = np.random.default_rng(0).normal(128, 20, (*grainy_size[::-1], 3)).astype(np.uint8)
    photo = Image.new("RGB", (grainy_size[0], height), "white")
    photo.paste(Image.fromarray(grain))
    photo.save(path, **options)
    return path.read_bytes()


@pytest.mark.parametrize("read", [read_photo_info, load_photo])
@pytest.mark.parametrize("options", [{}, {"lossless": True}], ids=["lossy", "lossless"])
def test_a_webp_whose_copy_stopped_and_left_zeros_is_refused(tmp_path, read, options):
    whole = write_webp(tmp_path / "a.webp", (160, 120), 120, **options)
    for share in (0.2, 0.6, 0.9):
        (tmp_path / "a.webp").write_bytes(whole[: int(share * len(whole))].ljust(len(whole), b"\0"))
        with pytest.raises(FileError, match="cut off"):
            read(tmp_path / "a.webp")


def test_a_webp_whose_backdrop_is_coded_as_zeros_is_read(tmp_path):
    whole = write_webp(tmp_path / "a.webp", (800, 600), 3000, lossless=True, method=0)
    assert whole.endswith(bytes(1000))
    assert read_photo_info(tmp_path / "a.webp").height == 3000


def test_a_mask_however_an_editor_saves_it(tmp_path):
    values = np.array([[0, 1, 2, 2]], np.uint8)

    def with_palette(indices, palette):
        (image := Image.fromarray(indices)).putpalette(palette)
        return image

    for mask in (
        *(Image.fromarray(values).convert(mode) for mode in ("L", "LA", "RGB", "RGBA", "I;16")),
        with_palette(values, [0, 0, 0, 0, 128, 0, 128, 0, 0]),
        with_palette(values, [0] * 9),
        with_palette(2 - values, [2, 2, 2, 1, 1, 1, 0, 0, 0]),
    ):
        mask.save(tmp_path / "a.mask.png")
        assert read_mask(tmp_path / "a.jpg").tolist() == values.tolist()
    Image.new("RGB", (4, 1), "red").save(tmp_path / "a.mask.png")
    with pytest.raises(FileError, match="0 backdrop, 1 leaf or 2 damage"):
        read_mask(tmp_path / "a.jpg")


def test_a_class_with_other_spaces_or_accents_is_the_same_name(station, tmp_path):
    write_photo(tmp_path / "set" / "a.jpg", 0)
    names = [
        "Arctia caja",
        "Arctia\N{NO-BREAK SPACE}caja",
        "\u00c9caille rare",
        "E\u0301caille rare",
    ]
    put(tmp_path / "set" / "classes.txt", "\r\n".join(names))
    put(tmp_path / "set" / "a.txt", "".join(f"{n} 0.{n + 2} 0.5 0.1 0.1\r\n" for n in range(4)))
    (added,) = import_paths(station, [tmp_path / "set"], "yolo").results
    ids = [find.determination.name.id for find in regions_of(station, added.id)]
    assert ids[0] == ids[1] == "arctia-caja" != ids[2] == ids[3]
