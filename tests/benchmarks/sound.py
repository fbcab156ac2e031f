"""Up to an hour of simulated sound, diagnosed, and the features against plain librosa."""

import argparse
import tempfile
from itertools import product
from pathlib import Path

import numpy as np

from pestloupe.inference.sound_measures import Measurer
from pestloupe.media.plms import Plms
from tests.benchmarks.commands import Terminal
from tests.benchmarks.table import LIBRARY, Rows
from tests.benchmarks.timing import print_heading, seconds_of, take_turns
from tests.plain_features import plain_plms, plain_spectra
from tests.recordings import noise, song, write_sound

RATE = 48_000


def features() -> None:
    samples, plms, measurer = song(30, RATE, hertz=450), Plms(), Measurer(32_000, 10)
    windows = song(25.6, 32_000).reshape(10, -1)
    for title, size, ours, plain in (
        (
            "PLMS",
            "30 s",
            lambda: list(plms.images([samples], RATE)),
            lambda: plain_plms(samples, RATE),
        ),
        (
            "The model's spectrograms",
            "10 windows",
            lambda: [measurer.spectra(window) for window in windows],
            lambda: [plain_spectra(window) for window in windows],
        ),
    ):
        timings = take_turns(
            {
                "Pestloupe": lambda job=ours: seconds_of(job),
                "librosa": lambda job=plain: seconds_of(job),
            }
        )
        ours, theirs = timings.values()
        Rows(LIBRARY, size).against(title, ours, "librosa", theirs, times_faster=2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--formats", nargs="*", default=["flac"], help="Also wav, mp3, opus, m4a.")
    formats = parser.parse_args().formats
    print_heading("Simulated sound, mono at 48 kHz")
    features()
    minute = np.concatenate([noise(50, RATE), song(10, RATE)])
    for suffix, minutes in product(formats, (6, 60)):
        with tempfile.TemporaryDirectory() as folder:
            path = write_sound(Path(folder, f"sound.{suffix}"), np.tile(minute, minutes), RATE)
            size, goals = f"{minutes} minutes of {suffix}", {"goal": 60, "goal_megabytes": 500}
            Terminal(Path(folder, "home")).time("`diagnose`", size, "diagnose", path, **goals)


if __name__ == "__main__":
    main()
