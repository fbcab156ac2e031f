import datetime as dt
import json
import sqlite3
from contextlib import closing
from gettext import NullTranslations

import pytest
from pypdf import PdfReader

from pestloupe.domain import text
from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.name_search import search_names
from pestloupe.domain.readings import Quantity
from pestloupe.domain.readings_text import number_text
from pestloupe.domain.readings_typed import typed_value
from pestloupe.domain.regions import Box
from pestloupe.domain.text import Language, in_language, local_date, tr
from pestloupe.store.database import DATABASE_NAME
from pestloupe.store.settings import config_folder
from pestloupe.workflows import settings as settings_module
from pestloupe.workflows.background_diagnosis import diagnose_pending
from pestloupe.workflows.cases import create_case
from pestloupe.workflows.determine import determine
from pestloupe.workflows.exporting import export_formats, export_records
from pestloupe.workflows.languages import load_language
from pestloupe.workflows.parallel import worker_count
from pestloupe.workflows.regions import add_regions
from pestloupe.workflows.settings import change_settings, settings, usual_workspace
from tests.stations import EXPERT, add_photos
from tests.terminal import invoke

DAY = dt.date(2027, 1, 2)


@pytest.mark.parametrize(
    ("chosen", "spoken", "locale", "code", "number", "date"),
    [
        ("", ["C"], "C", "en", "12,345.6", "2027-01-02"),
        ("", ["es-ES"], "es_ES", "es", "12.345,6", "2 ene 2027"),
        ("", ["es"], "C", "es", "12.345,6", "2 ene 2027"),
        ("es", ["es-MX"], "es_MX", "es", "12,345.6", "2 ene 2027"),
        ("", ["zh-Hans-CN"], "zh_CN", "zh_CN", "12,345.6", "2027年1月2日"),
        ("", ["de-DE"], "de_DE", "en", "12.345,6", "02.01.2027"),
        ("", ["ca-ES", "es-ES", "en"], "xx_YY", "es", "12.345,6", "2 ene 2027"),
        ("", ["en-GB", "es"], "en_GB", "en", "12,345.6", "2 Jan 2027"),
        ("zh_CN", ["es-ES"], "es_ES", "zh_CN", "12,345.6", "2027年1月2日"),
        ("en", ["es-ES"], "es_ES", "en", "12,345.6", "Jan 2, 2027"),
    ],
)
def test_the_language_and_its_conventions(chosen, spoken, locale, code, number, date):
    language = load_language(chosen, spoken, locale)
    with in_language(language):
        shown = tr("{number:,.1f} {name}").format(number=12_345.6, name="a.b,c")
        assert (language.code, shown, local_date(DAY)) == (code, f"{number} a.b,c", date)


@pytest.mark.parametrize("quantity", Quantity)
def test_a_reading_that_is_shown_with_a_comma_reads_back(quantity):
    with in_language(load_language("es", [], "es_ES")):
        assert number_text(quantity, 21.5) == "21,5"
        assert typed_value(quantity, "21,5") == 21.5


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b"\0" * 40,
        b'{"language": "es", "worksp',
        b"[]",
        b"\xff\xfe\x00",
        b'{"language": 1, "workspace": null, "threads": "2"}',
    ],
)
def test_a_damaged_settings_file_loses_nothing(tmp_path, damage):
    saved = change_settings(language="es", workspace=tmp_path / "casos", threads=1)
    (config_folder() / "settings.json").write_bytes(damage)
    assert (settings(), usual_workspace()) == (saved, tmp_path / "casos")
    assert change_settings(language="zh").workspace == saved.workspace
    assert [file.read_bytes() for file in config_folder().glob("*.damaged-*")] == [damage]


def test_no_workspace_is_guessed_when_both_copies_are_damaged(tmp_path):
    change_settings(workspace=tmp_path / "casos")
    for file in config_folder().glob("settings*.json"):
        file.write_bytes(b"")
    for action in (usual_workspace, lambda: change_settings(threads=1)):
        with pytest.raises(PestloupeError, match="are damaged"):
            action()
    change_settings(workspace=tmp_path / "casos")
    assert usual_workspace() == tmp_path / "casos"


def test_the_command_line_sets_and_obeys_the_settings(tmp_path, monkeypatch):
    monkeypatch.delenv("PESTLOUPE_WORKSPACE")
    monkeypatch.setattr(settings_module.os, "sched_getaffinity", lambda _: range(4), raising=False)
    assert worker_count() == 4
    result = invoke("settings", "--threads", 3, "--folder", tmp_path / "casos", "--json")
    assert json.loads(result.stdout)["threads"] == worker_count() == 3
    for refused in (["--threads", 5], ["--threads", -1], ["--language", "tlh", "--threads", 1]):
        assert invoke("settings", *refused).exit_code == 1
    assert worker_count() == 3
    (tmp_path / "casos").rename(tmp_path / "elsewhere")
    assert "is not there" in invoke("cases").stderr


@pytest.mark.parametrize("code", ["es", "zh_CN"])
def test_a_report_from_the_command_line_is_translated_but_not_its_json(station, tmp_path, code):
    case = create_case(station, date=DAY.isoformat(), origin="Perú 秘鲁")
    change_settings(language=code)
    result = invoke("report", case.reference, tmp_path, "--json", "--workspace", station.folder)
    record = json.loads(result.stdout)
    printed = "".join(PdfReader(record["path"]).pages[0].extract_text().split())
    with in_language(load_language(code, [], "C")):
        expected = (tr("Inspection report"), text.translation_notice(), local_date(DAY), "秘鲁")
    assert all("".join(words.split()) in printed for words in expected)
    assert "Inspection" not in printed
    assert record["warnings"] == [] and dt.datetime.fromisoformat(record["time"])


class Marking(NullTranslations):
    def gettext(self, message):
        return f"⟦{message}⟧"

    def pgettext(self, context, message):
        return self.gettext(f"zorro {message}")

    def ngettext(self, singular, plural, count):
        return self.gettext(plural)


@pytest.fixture
def marked(monkeypatch):
    """On every thread, as in the window."""
    language = Language("xx", Marking(), "xx", "⟦", "⟦", lambda _: "⟦")
    monkeypatch.setattr(text, "_of_program", language)


@pytest.mark.usefixtures("marked")
def test_nothing_stored_or_exported_is_translated(station, tmp_path):
    station.set_user(EXPERT)
    photos = add_photos(station, 3)
    box = add_regions(station, photos[2], [Box(2, 2, 20, 20)])
    labels = station.taxonomy.labels
    named = [next(x.id for x in labels if x.name and bool(x.taxon) is y) for y in (True, False)]
    for finds, label in zip(([photos[0], *box], photos[1:2]), named, strict=True):
        determine(station, finds, label)
    diagnose_pending(station, photos)
    assert "⟦" in station.taxonomy.label_name(named[0])
    for each in export_formats():
        export_records(station, tmp_path / "out" / each.name, each.name)
    with closing(sqlite3.connect(station.folder / DATABASE_NAME)) as database:
        assert [line for line in database.iterdump() if "⟦" in line] == []
    for file in filter(lambda path: path.is_file(), (tmp_path / "out").rglob("*")):
        contents = str(file).encode() + file.read_bytes()
        assert not any(mark in contents for mark in ("⟦".encode(), b"u27e6", b"zorro")), file


@pytest.mark.usefixtures("marked")
def test_names_are_found_in_the_language_and_in_english(station):
    taxonomy = station.taxonomy.extended()  # One whose names are not yet indexed.
    for typed in ("zorro apple scab", "apple scab"):
        assert "Apple scab" in search_names(typed, taxonomy)[0].name
