"""Recording and playing through sounddevice, PortAudio, ALSA and a real sound server."""

import errno
import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
import soundfile
from scipy.signal import correlate

from pestloupe.domain.errors import CancelledError, PestloupeError
from pestloupe.domain.regions import Span
from pestloupe.media import microphone_file
from pestloupe.workflows.cases import create_case, withdraw_case
from pestloupe.workflows.evidence import add_evidence
from pestloupe.workflows.finds import finds_of_case, get_find
from pestloupe.workflows.playback import Playing, play
from pestloupe.workflows.recording import Recorder, list_microphones
from pestloupe.workflows.station import Station
from pestloupe.workflows.takes import recover_takes
from tests.recordings import noise, song, tone, write_sound
from tests.small_disk import filled
from tests.sound_server import MICROPHONE, RATE, wait_for, without_portaudio

RECORD_UNTIL_KILLED = """
import sys, time
from pestloupe.workflows.recording import Recorder, list_microphones
from pestloupe.workflows.station import Station

recorder = Recorder(Station(sys.argv[1]), list_microphones()[0], int(sys.argv[3]))
recorder.record(sys.argv[2])
while True:
    print(recorder.status.seconds, recorder.status.loss, flush=True)
    time.sleep(0.1)
"""


@contextmanager
def recording(station, case_id=None) -> Iterator[Recorder]:
    microphone = next(each for each in list_microphones() if each.name == MICROPHONE)
    recorder = Recorder(station, microphone)
    try:
        recorder.record(case_id)
        wait_for(lambda: recorder.status.seconds)
        yield recorder
    finally:
        recorder.close()


@contextmanager
def another_process_recording(station, case_id, rate=RATE) -> Iterator[subprocess.Popen]:
    command = [sys.executable, "-c", RECORD_UNTIL_KILLED, station.folder, case_id, str(rate)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def seconds_recorded(process: subprocess.Popen, at_least: float) -> float:
    said = (float(line.split()[0]) for line in process.stdout)
    return next(seconds for seconds in said if seconds >= at_least)


def hear_out(recorder: Recorder, seconds: float = 0.7) -> None:
    until = recorder.status.seconds + seconds
    wait_for(lambda: recorder.status.seconds > until)


def samples_of(station, kept) -> np.ndarray:
    """By an independent reader."""
    with get_find(station, kept.find_id).evidence.path.open("rb") as file:
        return soundfile.read(file, dtype="float32")[0]


def worst_difference(heard: np.ndarray, clip: np.ndarray) -> float:
    start = int(correlate(heard, clip, "valid", "fft").argmax())
    return float(np.abs(heard[start : start + len(clip)] - clip).max())


def clip_file(tmp_path: Path, samples: np.ndarray) -> Path:
    return write_sound(tmp_path / "clip.wav", samples, RATE, subtype="FLOAT")


def test_the_default_microphone_is_listed_first_with_its_own_rate(sound_server):
    microphones = list_microphones()
    assert microphones[0].name == "default" and microphones[0].rates[0] == RATE
    assert MICROPHONE in [each.name for each in microphones]


def test_a_clip_that_is_played_is_recorded_sample_for_sample(station, sound_server, tmp_path):
    case = create_case(station)
    clip = np.stack([song(1.5, RATE), noise(1.5, RATE, 0.1)], axis=1)
    with recording(station, case.id) as recorder:
        sound_server.play(clip_file(tmp_path, clip)).wait()
        hear_out(recorder)
        kept = recorder.keep()
    (find,) = finds_of_case(station, case.id)
    assert (find.id, find.evidence.rate, kept.remarks) == (kept.find_id, RATE, ())
    assert find.evidence.taken_at.tzinfo and MICROPHONE in find.details.notes
    heard = samples_of(station, kept)
    assert len(heard) == round(recorder.status.seconds * RATE)
    for channel in (0, 1):
        assert worst_difference(heard[:, channel], clip[:, channel]) < 2**-21
    assert list(station.takes_folder.iterdir()) == []


def test_nothing_is_kept_while_only_listening(station, sound_server):
    recorder = Recorder(station, list_microphones()[0])
    wait_for(lambda: recorder.status.level.is_silent)
    assert recorder.keep() is None
    assert not station.takes_folder.exists()


def test_clipping_and_silence_are_warned_of_and_noted(station, sound_server, tmp_path):
    with recording(station) as recorder:
        wait_for(lambda: recorder.status.level.is_silent)
        assert "only silence" in recorder.keep().remarks[0]
    with recording(station) as recorder:
        sound_server.play(clip_file(tmp_path, tone(440, 1, RATE, 3).clip(-1, 1)))
        wait_for(lambda: recorder.status.level.is_clipping)
        assert recorder.keep().remarks == ("The sound was clipped in places.",)


def test_an_unplugged_microphone_keeps_what_was_heard(station, sound_server, tmp_path):
    clip = song(1, RATE)
    with recording(station) as recorder:
        sound_server.play(clip_file(tmp_path, clip)).wait()
        hear_out(recorder)
        sound_server.unplug()
        wait_for(lambda: recorder.has_ended)
        kept = recorder.keep()
    assert "stopped sending sound" in get_find(station, kept.find_id).details.notes
    assert worst_difference(samples_of(station, kept)[:, 0], clip) < 2**-21
    sound_server.plug_in()
    assert MICROPHONE in [each.name for each in list_microphones()]


def test_a_killed_process_leaves_its_recording_for_the_next_start(station, sound_server, tmp_path):
    case, clip = create_case(station), song(1, RATE)
    with another_process_recording(station, case.id) as process:
        began = seconds_recorded(process, 0.1)
        sound_server.play(clip_file(tmp_path, clip)).wait()
        assert recover_takes(station) == ([], []), "it is still being recorded"
        (sound,) = station.takes_folder.glob("*/sound.wav")
        played = sound.stat().st_size / 6 / RATE
        seconds = seconds_recorded(process, max(began, played) + 0.7)
        process.send_signal(signal.SIGKILL)
    (kept,), errors = recover_takes(station)
    assert (kept.case_id, errors) == (case.id, [])
    assert "The program stopped" in get_find(station, kept.find_id).details.notes
    heard = samples_of(station, kept)[:, 0]
    assert len(heard) >= round(seconds * RATE)
    assert worst_difference(heard, clip) < 2**-21
    assert recover_takes(station) == ([], [])


def test_frames_that_a_frozen_process_lost_are_reported(station, sound_server):
    with another_process_recording(station, create_case(station).id, 384_000) as process:
        seconds_recorded(process, 1.5)
        process.send_signal(signal.SIGSTOP)
        # Longer than the server's 4 MB hold at this rate.
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(4)
        process.send_signal(signal.SIGCONT)
        next(line for line in process.stdout if "dropped" in line or float(line.split()[0]) > 20)
    (kept,), _ = recover_takes(station)
    assert "were dropped near" in get_find(station, kept.find_id).details.notes


def test_a_recording_whose_case_was_withdrawn_gets_a_new_one(station, sound_server):
    case = create_case(station)
    with recording(station, case.id):
        withdraw_case(station, case.id)
    (kept,), _ = recover_takes(station)
    assert kept.case_id != case.id
    assert not any("The program stopped" in remark for remark in kept.remarks)


def test_a_full_disk_ends_the_recording_and_keeps_it(station, sound_server, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with recording(station) as recorder:
        with monkeypatch.context() as patch:
            patch.setattr(microphone_file.os, "fsync", full)
            wait_for(lambda: recorder.has_ended)
            assert "is full" in recorder.error
            with pytest.raises(PestloupeError, match="The recording is safe in"):
                recorder.keep()
        (kept,), _ = recover_takes(station)
    assert get_find(station, kept.find_id).evidence.seconds >= recorder.status.seconds > 0


def test_a_disk_that_really_fills_keeps_what_was_recorded(sound_server, small_disk):
    with Station(small_disk / "workspace") as station:
        case = create_case(station)
        with filled(small_disk, but=300_000), recording(station, case.id) as recorder:
            wait_for(lambda: recorder.has_ended)
            assert "is full" in recorder.error
            with pytest.raises(PestloupeError, match="The recording is safe in"):
                recorder.keep()
        (kept,), _ = recover_takes(station)
        assert get_find(station, kept.find_id).evidence.seconds >= recorder.status.seconds > 0


def test_a_missing_library_is_named(monkeypatch):
    without_portaudio(monkeypatch)
    with pytest.raises(PestloupeError, match="libportaudio2"):
        list_microphones()


@pytest.fixture
def two_tones(station, tmp_path):
    samples = tone(500, 2, 16_000, 0.02) + tone(4000, 2, 16_000, 0.02)
    (added,) = add_evidence(station, [write_sound(tmp_path / "two.wav", samples, 16_000)])
    return get_find(station, added.id).evidence


@pytest.mark.parametrize(
    ("band_pass", "amplify", "low_level", "high_level"),
    [(False, False, 0.02, 0.02), (True, False, 0, 0.02), (True, True, 0, 0.9)],
)
def test_a_span_is_played_as_asked(
    station, sound_server, two_tones, band_pass, amplify, low_level, high_level
):
    places: list[float] = []
    with recording(station) as recorder:
        play(
            Playing(two_tones, Span(0.5, 1.5, 3000, 5000), None, band_pass, amplify), places.append
        )
        hear_out(recorder)
        heard = samples_of(station, recorder.keep())[:, 0]
    assert places == sorted(places) and (places[0], places[-1]) == pytest.approx((0.5, 1.5), 0.01)
    # By energy, which a busy machine's pauses leave alone. One second of level 1 has 1/2.
    power = 2 * np.abs(np.fft.rfft(heard)) ** 2 / len(heard) / RATE
    is_low = np.fft.rfftfreq(len(heard), 1 / RATE) < 2000
    levels = np.sqrt([2 * power[is_low].sum(), 2 * power[~is_low].sum()])
    assert levels == pytest.approx([low_level, high_level], rel=0.2, abs=high_level / 30)


def test_playing_can_be_stopped(sound_server, two_tones):
    places: list[float] = []

    def stop_soon(seconds: float) -> None:
        places.append(seconds)
        if seconds > 0.2:
            raise CancelledError

    with pytest.raises(CancelledError):
        play(Playing(two_tones, Span(0, 2)), stop_soon)
    assert max(places) < 0.3
