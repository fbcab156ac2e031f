import datetime as dt
import time

import numpy as np
import pytest

from pestloupe.domain.readings import FAHRENHEIT, Quantity, Topic
from pestloupe.gui.inspect.naming import REACTION_SECONDS
from pestloupe.gui.readings.clock_dialog import ClockDialog
from pestloupe.gui.readings.plot_dialog import PlotDialog
from pestloupe.gui.readings.preview_dialog import PreviewDialog
from pestloupe.inference.sensor_gate import sensor_vectors
from pestloupe.learning.sensor_fitting import Sensed, fit_gate
from pestloupe.workflows.cases import create_case
from pestloupe.workflows.diagnose import diagnoser_for
from pestloupe.workflows.finds import finds_of_case
from pestloupe.workflows.logs import logs_of_case
from pestloupe.workflows.models import activate_model
from pestloupe.workflows.readings import CaseReadings, type_reading
from pestloupe.workflows.station import Station
from tests.gui.driver import unnamed_controls, visible_text, wait_until
from tests.logs import START, taken_at, write_log
from tests.made_up_packs import write_made_up_pack
from tests.specimens import LISTED, NOT_LISTED, add_view
from tests.stations import INSPECTOR, write_photo


@pytest.fixture(autouse=True)
def _named_user(workspace):
    with Station(workspace) as station:
        station.set_user(INSPECTOR)


@pytest.fixture
def photo(tmp_path):
    return write_photo(
        tmp_path / "<b>a.jpg", 0, (300, 300), exif=taken_at(START + dt.timedelta(minutes=21))
    )


def look(driver):
    """Keys that name a find count only once it has been on screen for a moment."""
    naming = driver.screen("inspect").naming
    wait_until(lambda: naming.seen_find)
    driver.window.repaint()
    time.sleep(REACTION_SECONDS)


def test_typing_a_reading(launch, photo):
    driver = launch(photo)
    parts = driver.screen("inspect").readings
    driver.press("T")
    page = parts.page.content
    page.unit.set_value(FAHRENHEIT)
    page.unit.activated.emit(1)
    for text in ("75,2", "610"):
        driver.type(text)
        driver.press("Tab")
    assert "between 0% and 100%" in page.banner.message.text()
    assert parts.strip.values.text() == "75.2 °F" and unnamed_controls(page) == []
    found = CaseReadings(driver.station, driver.shell.case_id)
    assert found.typed(parts.current.shown.evidence.id) == {Quantity.TEMPERATURE: 24}


def test_a_log_dropped_with_a_photo_is_matched_and_plotted(launch, photo, tmp_path):
    driver = launch()
    driver.drop(write_log(tmp_path / "reefer.csv", [2, 2, 9.5, 2, 2, None, None, 2, 2]), photo)
    preview = driver.dialog(PreviewDialog)
    driver.settle()
    assert "maximum 9.5 °C" in visible_text(preview)
    driver.click(preview.action_button)
    parts = driver.screen("inspect").readings
    for key in ("T", "Escape"):
        driver.press(key)
    assert "reefer.csv, 1 min earlier" in visible_text(parts.page)

    driver.press("L")
    dialog = driver.dialog(PlotDialog)
    driver.settle()
    assert [point.pos().y() for point in dialog.plot.marks.points()] == [9.5]
    dialog.limit.setFocus()
    driver.type("5")
    driver.press("Return")
    assert "Above 5 °C\n10 min from 2027-03-14 08:20" in visible_text(dialog)
    assert "30 min from 2027-03-14 08:40" in visible_text(dialog) and unnamed_controls(dialog) == []
    driver.press("Escape")

    driver.click(parts.page.content.clock_button)
    clock = driver.dialog(ClockDialog)
    clock.ahead.setText("20 min")
    driver.click(clock.action_button)
    assert parts.strip.values.text() == "2 °C, 50%"


def test_an_ambiguous_log_waits_for_its_answers(launch, tmp_path):
    (log := tmp_path / "log.csv").write_text("Time,Air (C),Pulp (C)\n02/03/17 16:00,9,4\n")
    driver = launch()
    driver.drop(log)
    preview = driver.dialog(PreviewDialog)
    driver.settle()
    for option in ((Topic.DATE_ORDER, "mdy"), (Topic.PROBE, "2")):
        assert not preview.action_button.isEnabled()
        preview.options[option].click()
        driver.settle()
    assert "minimum 4 °C (2017-02-03 16:00)" in visible_text(preview)
    driver.click(preview.action_button)
    assert [one.name for one in logs_of_case(driver.station, driver.shell.case_id)] == [
        "log.csv, probe 2"
    ]
    assert "log.csv, probe 2" in visible_text(driver.window)


def test_a_table_that_is_no_log_is_refused_in_place(launch, tmp_path):
    (table := tmp_path / "names.csv").write_text("Name,Count\nAphids,3\n")
    driver = launch()
    driver.drop(table)
    assert "names.csv: no readings were found" in visible_text(driver.window)
    assert driver.shell.case_id is None


def test_the_screen_says_whether_readings_counted(launch, workspace):
    with Station(workspace) as station:
        labels = diagnoser_for(station).loaded.manifest.labels
        places = np.repeat([labels.index(NOT_LISTED), labels.index(LISTED)], 10)
        vectors = sensor_vectors([{Quantity.TEMPERATURE: value} for value in range(5, 25)])
        sensed = Sensed(vectors, places, np.arange(20), np.zeros((20, len(labels))))
        gate = fit_gate(sensed, np.array([True, False, False]))
        write_made_up_pack(
            station.models_folder,
            "gated",
            (),
            alter=lambda parts: parts.update(gate=gate.to_arrays()),
        )
        activate_model(station, "gated")
        add_view(station, create_case(station).id, LISTED, NOT_LISTED)
    driver = launch()
    parts = driver.screen("inspect").readings
    assert parts.strip.effect.text() == "Diagnosed without readings"
    for celsius, effect in (("40", "Not used: outside"), ("6", "Counted in the diagnosis")):
        type_reading(driver.station, driver.shell.case_id, {Quantity.TEMPERATURE: celsius})
        driver.settle()
        assert parts.strip.effect.text().startswith(effect)
    assert "Readings counted: 6 °C" in visible_text(parts.panel)
    assert not parts.panel.accept_button.isEnabled()
    assert "Without them" in visible_text(parts.panel)


def test_joining_finds_into_one_diagnosis(launch, workspace):
    with Station(workspace) as station:
        case = create_case(station).id
        for label in (NOT_LISTED, NOT_LISTED, LISTED):
            add_view(station, case, label)
    driver = launch()
    panel = driver.screen("inspect").readings.panel
    look(driver)
    driver.press("Shift+M")
    assert "The parts conflict" in visible_text(panel)
    assert "The specimen: On the watch list" in visible_text(panel.flag)
    driver.press("Ctrl+Z")
    look(driver)
    driver.press("M")
    assert "One specimen, 2 parts" in visible_text(panel) and "Without it" in visible_text(panel)
    look(driver)
    driver.press("Shift+Return")
    names = [
        one.determination and one.determination.name.label
        for one in finds_of_case(driver.station, case)
    ]
    assert names == [NOT_LISTED, NOT_LISTED, None]
