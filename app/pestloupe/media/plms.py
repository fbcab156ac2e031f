"""The patch-level log-scale mel spectrogram. docs/reference/sound-model.md lists the choices."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import scipy.fft

from pestloupe.media.sounds import resampled
from pestloupe.media.spectra import (
    Floats,
    Framer,
    Hertz,
    decibels,
    frames_of,
    interpolation,
    mel_spaced,
    power_of,
    triangles,
)

SIDE = 256
FILTER_ORDER = 100
SOURCE_RATE = 16_000
"""The paper's. A filter of fixed order has the same edge only at one rate."""
FRAME_SAMPLES = 256
MEL_BANDS = 64
RANGE_DB = 80.0
_STEP_SIZE = 1024


def low_pass_taps(cutoff: float, rate: float) -> Floats:
    """The ideal response under a Hamming window, with a gain of 1 at 0 Hz."""
    places = np.arange(FILTER_ORDER + 1) - FILTER_ORDER / 2
    taps = np.sinc(2 * cutoff / rate * places) * np.hamming(FILTER_ORDER + 1)
    return np.asarray(taps / taps.sum(), np.float32)


def filtered(blocks: Iterable[Floats], taps: Floats) -> Iterator[Floats]:
    """Through an odd number of symmetric taps, by overlap-save, with their delay taken out."""
    reach, response = len(taps) // 2, scipy.fft.rfft(taps, _STEP_SIZE)
    silence = np.zeros(reach, np.float32)
    kept = silence
    for block in _followed_by(blocks, silence):
        kept = np.concatenate([kept, block])
        if len(kept) > 2 * reach:
            frames = frames_of(np.pad(kept, (0, _STEP_SIZE)), _STEP_SIZE, _STEP_SIZE - 2 * reach)
            passed = scipy.fft.irfft(scipy.fft.rfft(frames) * response)[:, 2 * reach :]
            yield passed.ravel()[: len(kept) - 2 * reach]
            kept = kept[-2 * reach :]


def _followed_by(blocks: Iterable[Floats], last: Floats) -> Iterator[Floats]:
    yield from blocks
    yield last


@dataclass(frozen=True)
class Plms:
    """2,500 Hz suits wingbeats and erases a bush-cricket, so a pack states both figures."""

    rate: int = 2_500
    patch_frames: int = 10
    longest_window: int | None = None
    log_axis: bool = True
    """Without it, the rows keep the mel scale."""

    @property
    def patch_samples(self) -> int:
        return self.patch_frames * FRAME_SAMPLES

    @property
    def fft_size(self) -> int:
        """Grows with the patch: the paper's larger patch trades time for frequency."""
        return min(self.patch_samples // 10, self.longest_window or self.patch_samples)

    @cached_property
    def mel_edges(self) -> Hertz:
        return mel_spaced(0, self.rate / 2, MEL_BANDS + 2)

    @cached_property
    def frequencies(self) -> Hertz:
        low, high = self.mel_edges[1], self.mel_edges[-2]
        if not self.log_axis:
            return mel_spaced(low, high, SIDE)
        return np.geomspace(low, high, SIDE, dtype=np.float64)

    @cached_property
    def mel_filters(self) -> Floats:
        return triangles(self.mel_edges, self.rate, self.fft_size)

    @cached_property
    def to_log_axis(self) -> Floats:
        return interpolation(self.mel_edges[1:-1], self.frequencies)

    def downsampled(self, blocks: Iterable[Floats], rate: int) -> Iterator[Floats]:
        if rate > self.rate:
            between = SOURCE_RATE if self.rate < SOURCE_RATE else rate
            blocks = resampled(blocks, rate, between)
            blocks, rate = filtered(blocks, low_pass_taps(self.rate / 2, between)), between
        return resampled(blocks, rate, self.rate)

    def images(self, blocks: Iterable[Floats], rate: int) -> Iterator[Floats]:
        """One for each patch: 256 by 256, from 0 to 1, with the lowest frequency in row 0.

        Patches overlap by half. The last is filled up with silence, so that nothing is lost.
        """
        shift = self.patch_samples // 2
        framer = Framer(self.patch_samples, shift)
        count = 0
        for block in self.downsampled(blocks, rate):
            count += len(block)
            yield from map(self.image, framer.push(block))
        missing = max(self.patch_samples - count, -count % shift)
        yield from map(self.image, framer.push(np.zeros(missing, np.float32)))

    def image(self, patch: Floats) -> Floats:
        return np.asarray(self.to_log_axis.T @ scaled(self.power(patch) @ self.mel_filters).T)

    def power(self, patch: Floats) -> Floats:
        """The short-time Fourier transform: 256 frames by bins."""
        padded = np.pad(patch, self.fft_size // 2)
        return power_of(frames_of(padded, self.fft_size, self.patch_frames)[:SIDE])


def scaled(power: Floats) -> Floats:
    """The 80 dB below the peak, as 0 to 1."""
    levels = decibels(power)
    return np.asarray((1 + (levels - levels.max()) / RANGE_DB).clip(min=0))
