"""Reports of real cases, made with the bundled model and read back by pypdf."""

import hashlib
import json
import re
import subprocess
import sys

import pytest
from PIL import Image
from pypdf import PdfReader

from pestloupe.domain.errors import CancelledError, PestloupeError
from pestloupe.domain.records import Basis
from pestloupe.domain.regions import Box
from pestloupe.workflows.cases import create_case, edit_case, withdraw_case
from pestloupe.workflows.determine import determine, import_determination
from pestloupe.workflows.diagnose import diagnoser_for
from pestloupe.workflows.evidence import add_evidence
from pestloupe.workflows.finds import add_region, edit_finds, finds_of_case, withdraw_finds
from pestloupe.workflows.issued_reports import issued_reports
from pestloupe.workflows.languages import load_language
from pestloupe.workflows.report import issue_report
from tests.stations import EXPERT, write_photo
from tests.terminal import invoke


@pytest.fixture
def case(station, tmp_path):
    write_photo(tmp_path / "pallet.jpg", seed=0, size=(400, 300))
    case = create_case(station, place="Варна", commodity="<b>stone</b>", origin="=1+1")
    add_evidence(station, [tmp_path / "pallet.jpg"], case_id=case.id)
    return case


@pytest.fixture
def find(station, case):
    return finds_of_case(station, case.id)[0]


def text_of(path):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(path).pages).split())


def test_report_holds_the_whole_record(station, case, find, tmp_path):
    add_region(station, find.id, Box(50, 60, 250, 280))
    edit_finds(station, [find.id], specimen="V-17", count=3, condition="alive")
    determine(station, [find.id], "arctia-caja", note="spotted wings")
    station.set_user(EXPERT)
    determine(station, [find.id], "lycorma-delicatula", basis=Basis.MICROSCOPE)
    result = issue_report(station, case.id)
    text = text_of(result.path)
    watch_list = station.watch_list
    for expected in (
        *(case.reference, "Варна", "<b>stone</b>", "=1+1", "V-17", "Alive", "Signature"),
        *("Arctia caja", "spotted wings", "inspector-1", "Superseded"),
        *("Lycorma delicatula", "expert-1", "Basis: Microscope", "On the watch list"),
        *(watch_list.name, watch_list.source[:20], watch_list.date, "insects and mites"),
        *("It cannot name:", "Popillia japonica", "detached wing only"),
        "200 by 220 pixels",
        diagnoser_for(station).model,
        hashlib.sha256((tmp_path / "pallet.jpg").read_bytes()).hexdigest(),
    ):
        assert expected in text
    images = {image.data for page in PdfReader(result.path).pages for image in page.images}
    assert len(images) == 4  # The photo and its region, each with an overlay.
    assert not result.warnings


def test_a_long_report_has_smaller_pictures_in_order_and_in_its_language(
    station, tmp_path, monkeypatch
):
    monkeypatch.setattr("pestloupe.workflows.report_pictures._MOST_FINDS_AT_FULL_SIZE", 2)
    paths = [write_photo(tmp_path / f"crate-{n}.jpg", n, (900, 700)) for n in range(3)]
    case = create_case(station)
    add_evidence(station, paths, case_id=case.id)
    path = issue_report(station, case.id, language=load_language("es", [], "C")).path
    sizes = {one.image.size for page in PdfReader(path).pages for one in page.images}
    assert sizes == {(450, 350)}
    text = text_of(path)
    assert list(dict.fromkeys(re.findall(r"crate-\d", text))) == [one.stem for one in paths]
    assert "Grad-CAM" in text and "where the model looked" not in text


def test_preliminary_until_an_expert_has_confirmed_every_find(station, case, find):
    def is_preliminary():
        result = issue_report(station, case.id)
        marks = {"PRELIMINARY" in page.extract_text() for page in PdfReader(result.path).pages}
        assert marks == {result.issued.preliminary}
        return result.issued.preliminary

    assert is_preliminary()
    determine(station, [find.id], "arctia-caja")
    assert is_preliminary()
    station.set_user(EXPERT)
    determine(station, [find.id], "arctia-caja")
    assert not is_preliminary()
    region = add_region(station, find.id, Box(0, 0, 99, 99))
    assert is_preliminary()
    withdraw_finds(station, [region.id])
    assert not is_preliminary()
    import_determination(station, find.id, "lycorma-delicatula", author="expert-2")
    assert is_preliminary()
    kept = issued_reports(station, case.id)
    assert [report.preliminary for report in kept] == [True, True, False, True, False, True]
    assert "Issue 5" in text_of(kept[4].path)
    assert "withdrawn, and are not shown: 1" in text_of(kept[4].path)
    assert "Disputed" in text_of(kept[5].path)


def test_report_never_clears_the_goods(station, case, find):
    station.set_user(EXPERT)
    determine(station, [find.id], "arctia-caja")
    unlisted = text_of(issue_report(station, case.id).path)
    assert "Not on the loaded watch list" in unlisted
    empty = text_of(issue_report(station, create_case(station).id).path)
    assert "PRELIMINARY" in empty
    for text in (unlisted, empty):
        assert "says nothing of the rest of the goods" in text
        assert not re.search(r"\b(clean|cleared|free|unregulated|safe|healthy)\b", text, re.I)


@pytest.mark.parametrize("is_missing", [True, False])
def test_stored_file_that_is_not_whole_is_named_and_not_shown(station, case, find, is_missing):
    find.evidence.path.unlink()
    if not is_missing:
        Image.new("RGB", (400, 300), "red").save(find.evidence.path, "JPEG")
    result = issue_report(station, case.id)
    (warning,) = result.warnings
    assert "pallet.jpg" in warning
    assert warning in text_of(result.path)
    assert "Cannot tell" in text_of(result.path)
    assert not any(len(page.images) for page in PdfReader(result.path).pages)


def test_reference_cannot_steer_the_file_out_of_its_folder(station, case, tmp_path):
    edit_case(station, case.id, reference="../../a:b")
    result = issue_report(station, case.id, destination=tmp_path / "out")
    assert list((tmp_path / "out").iterdir()) == [tmp_path / "out" / "report-a-b-issue-1.pdf"]
    assert result.path.read_bytes() == result.issued.path.read_bytes()


def test_nothing_is_issued_or_replaced_when_it_fails(station, case, tmp_path):
    def cancel(done, total):
        raise CancelledError

    taken = tmp_path / "taken.pdf"
    taken.write_text("an earlier file")
    with pytest.raises(PestloupeError, match="exists already"):
        issue_report(station, case.id, destination=taken)
    with pytest.raises(PestloupeError, match="a file is in the way"):
        issue_report(station, case.id, destination=taken / "report.pdf")
    with pytest.raises(CancelledError):
        issue_report(station, case.id, destination=taken, overwrite=True, progress=cancel)
    withdraw_case(station, case.id)
    with pytest.raises(PestloupeError, match="withdrawn"):
        issue_report(station, case.id)
    assert taken.read_text() == "an earlier file"
    assert issued_reports(station, case.id) == []


def test_command(station, case, tmp_path, monkeypatch):
    def run(*arguments):
        return invoke("report", "--workspace", station.folder, *arguments)

    monkeypatch.chdir(tmp_path)
    line = json.loads(run(case.reference, "--json").stdout)
    assert line["path"] == f"report-{case.reference}-issue-1.pdf"
    assert line["sha256"] == hashlib.sha256((tmp_path / line["path"]).read_bytes()).hexdigest()
    assert line["preliminary"] is True
    assert run(case.reference, line["path"]).exit_code == 1
    assert run(case.reference, line["path"], "--force").exit_code == 0
    assert len(run(case.reference, "--list", "--json").stdout.splitlines()) == 2
    assert "No case has the reference" in run("1999-001").stderr


def test_reports_need_no_qt():
    script = "import sys, pestloupe.workflows.report; print('PySide6' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
