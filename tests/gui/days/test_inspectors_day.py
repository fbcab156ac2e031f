"""A mango consignment, from an empty workspace to its report, on simulated files."""

import datetime as dt

from pypdf import PdfReader

from pestloupe.domain.records import Role, User
from pestloupe.gui.readings.preview_dialog import PreviewDialog
from pestloupe.workflows.cases import get_case
from pestloupe.workflows.finds import finds_of_case
from pestloupe.workflows.issued_reports import issued_reports
from pestloupe.workflows.logs import logs_of_case
from tests.gui.driver import simulated_photo, visible_text, wait_until
from tests.gui.inspect.inspector import Inspector
from tests.gui.jobs.test_jobs import fill_in, outcome
from tests.logs import START, taken_at, write_log
from tests.recordings import tone, write_sound
from tests.stations import LISTED, write_photo


def test_a_consignment_goes_from_one_drop_to_its_report(launch, tmp_path):
    folder = tmp_path / "mangoes"
    write_photo(folder / "1.jpg", 0, (300, 300), exif=taken_at(START + dt.timedelta(minutes=10)))
    for number in range(2, 7):
        simulated_photo(folder / f"{number}.jpg", number)
    write_sound(folder / "crate.wav", tone(440, 1, 16000), 16000)
    write_log(folder / "reefer.csv", [12, 13, 14])

    window = Inspector(launch())
    station = window.station
    window.press("Ctrl+U")
    window.type("inspector-1")
    window.press("Tab")
    window.press("Return")
    assert station.user == User("inspector-1", Role.INSPECTOR)

    window.drop(folder)
    window.click(window.inspect.stage.banner.remedy_button)
    window.dialog(PreviewDialog)
    window.press("Return")
    window.activate(window.window)
    case_id = window.place.case.id
    assert [one.name for one in logs_of_case(station, case_id)] == ["reefer.csv"]
    wait_until(lambda: "13" in window.inspect.readings.strip.values.text())
    assert window.side.diagnosis.isVisible(), "the log does not cover the find that waits"

    window.press("C")
    window.type("Mango")
    window.press("Tab")
    window.type("Pakistan")
    window.press("Escape")
    window.press("N")
    assert window.side.diagnosis.isVisible(), "the find that waits can be named at once"
    window.look()
    assert window.stored.evidence.name == "2.jpg"

    window.press("R")
    window.dialog()
    window.type("oriental fruit fly")
    window.press("Return")
    window.activate(window.window)
    window.look()
    corrected = window.stored
    assert corrected.determination.name.id == LISTED != corrected.suggestion.candidates[0].label
    assert "On the watch list" in window.panel_text

    for _ in range(6):
        window.act("N", "U")
    assert all(find.determination for find in finds_of_case(station, case_id))

    window.press("Ctrl+P")
    assert "await an expert: 7 of 7" in visible_text(window.dialog())
    fill_in(window, tmp_path / "report.pdf")
    assert "preliminary report is saved" in outcome(window)
    (issued,) = issued_reports(station, case_id)
    assert (tmp_path / "report.pdf").read_bytes() == issued.path.read_bytes()
    first_page = PdfReader(issued.path).pages[0].extract_text()
    assert "Bactrocera dorsalis" in first_page.partition("Finds that")[0]
    window.press("Ctrl+2")
    assert not window.window.banner.isVisible(), "good news does not follow to other screens"
    case = get_case(station, case_id)
    assert (case.commodity, case.origin, case.inspector) == ("Mango", "Pakistan", "inspector-1")
