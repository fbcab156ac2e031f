import json
import subprocess
import sys
from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

from pestloupe.domain.records_text import playing_time_text
from pestloupe.domain.regions import SOUND, Span
from pestloupe.domain.taxonomy import NO_INSECT
from pestloupe.workflows.background_diagnosis import diagnose_pending
from pestloupe.workflows.diagnose import diagnoser_for
from pestloupe.workflows.evidence import add_evidence
from pestloupe.workflows.finds import add_region, get_find, move_region
from pestloupe.workflows.importing import import_paths
from pestloupe.workflows.report import issue_report
from pestloupe.workflows.sound_diagnosis import hear
from pestloupe.workflows.teach import activate_candidate, teach
from pestloupe.workflows.thumbnails import thumbnail
from tests.recordings import noise, song, write_sound
from tests.terminal import invoke

RATE = 32_000


@pytest.fixture
def folder(tmp_path):
    write_sound(tmp_path / "in/a quiet.wav", noise(30, RATE), RATE)
    Image.effect_noise((64, 64), 60).save(tmp_path / "in/b.jpg")
    write_sound(tmp_path / "in/c.flac", song(4, RATE), RATE)
    return tmp_path / "in"


def test_a_mixed_folder_is_diagnosed_and_explained(folder, tmp_path):
    (folder / "d.mp3").write_bytes(b"no sound")
    arguments = ["diagnose", str(folder), "--json", "--explain", str(tmp_path / "maps")]
    result = invoke(*arguments)
    quiet, photo, singing, bad = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 1 and set(bad) == {"path", "error"}
    assert set(photo) < set(quiet) == set(singing)
    assert (quiet["model"], photo["model"]) == ("listener-1", "identifier-1")
    assert quiet["candidates"][0]["name"] == "No activity heard in 30 s"
    assert (quiet["seconds"], quiet["impulses_a_minute"]) == (30, 0)
    with Image.open(singing["overlay"]) as overlay:
        assert overlay.format == "JPEG" and max(overlay.size) <= 1024


def test_a_span_is_for_recordings_only(folder):
    result = invoke("diagnose", str(folder), "--json", "--span", "1", "3.5")
    quiet, photo, _ = map(json.loads, result.stdout.splitlines())
    assert quiet["seconds"] == 2.5 and "a span for recordings" in photo["error"]


def test_photos_load_no_sound_library(folder):
    code = f"""
import sys
from pestloupe.cli.main import app
for command in ("diagnose", "import"):
    app([command, {str(folder / "b.jpg")!r}], standalone_mode=False)
assert not {{"av", "soxr", "scipy.fft"}} & set(sys.modules)"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_recordings_and_spans_are_finds_with_suggestions_pictures_and_a_report(station, folder):
    quiet, photo, singing = add_evidence(station, [folder])
    span = add_region(station, quiet.id, Span(2, 9, 500, 4000))
    assert diagnose_pending(station) == {}
    finds = [get_find(station, one.id) for one in (quiet, photo, singing, span)]
    assert [x.suggestion.model[:3] for x in finds] == ["lis", "ide", "lis", "lis"]
    assert [x.seconds for x in finds] == [30, 0, 4, 7]

    picture = np.asarray(Image.open(BytesIO(thumbnail(station, finds[2]))).convert("L"))
    assert 0.35 < picture.mean(axis=1).argmax() / len(picture) < 0.4, "4.5 kHz on the mel scale"

    report = issue_report(station, quiet.case_id)
    text = " ".join(" ".join(x.extract_text() for x in PdfReader(report.path).pages).split())
    assert not report.warnings
    for wanted in ("Listener 1", "Identifier 1", "2.00 to 9.00 s, 500 to 4000 Hz", "32,000 Hz"):
        assert wanted in text
    assert move_region(station, span.id, Span(3, 9)).suggestion is None


def test_the_timeline_says_which_seconds_hold_what(station, tmp_path):
    parts = [noise(10, RATE), song(10, RATE), np.zeros(10 * RATE)]
    hearing = hear(station, write_sound(tmp_path / "a.wav", np.concatenate(parts), RATE))
    spans = [stretch.span for stretch in hearing.timeline]
    assert [one.start for one in spans] + [30] == [0] + [one.end for one in spans]

    def at(time):
        return next(x.suggestion for x in hearing.timeline if x.span.end > time)

    assert at(5).candidates[0].label == NO_INSECT and not at(5).flaws
    assert at(15) != at(5) and at(25).flaws == ("silent",)
    heat = hearing.heat(at(15).candidates[0].label, Span(12, 18))
    assert (heat.start, heat.end, heat.values.max()) == (12, 18, 1)


def test_a_new_sound_is_taught_from_five_recordings(station, tmp_path):
    def borer(number, seconds=4):
        return song(
            seconds, RATE, hertz=2300 + 40 * number, pulses_a_second=6 + number / 5, seed=number
        )

    for number in range(5):
        write_sound(tmp_path / f"in/Simulated borer/{number}.wav", borer(number), RATE)
    import_paths(station, [tmp_path / "in"], "folders")
    activate_candidate(station, teach(station, SOUND))
    long = noise(60, RATE, 0.002)
    long[20 * RATE : 30 * RATE] = borer(6, 10)
    for samples in (borer(5), long):
        path = write_sound(tmp_path / "new.mp3", samples, RATE)
        said = diagnoser_for(station, SOUND).diagnose(path).suggestion
        assert said.candidates[0].label == "simulated-borer"
    assert diagnoser_for(station).model == "identifier-1"


def test_a_duration_is_never_rounded_up():
    texts = [playing_time_text(seconds) for seconds in (0.04, 2.59, 29.99, 119, 179, 7259)]
    assert texts == ["0.04 s", "2.5 s", "29 s", "119 s", "2 min", "2 h 0 min"]
