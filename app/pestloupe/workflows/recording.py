"""Listening to a microphone, and recording from it into a case."""

import threading
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.records_text import playing_time_text
from pestloupe.domain.text import in_english, tr
from pestloupe.media.audio_devices import Microphone, list_microphones
from pestloupe.media.microphone import Block, capture
from pestloupe.media.microphone_checks import SILENT_DB, Gap, GapCheck, Level, LevelCheck
from pestloupe.media.microphone_file import SAMPLE_BYTES
from pestloupe.media.sounds_info import LONGEST_HOURS
from pestloupe.media.sounds_wav import from_24_bits
from pestloupe.media.spectra import Floats
from pestloupe.workflows.station import Station
from pestloupe.workflows.takes import Kept, Take

__all__ = ["SILENT_DB", "Kept", "Level", "Microphone", "Recorder", "Status", "list_microphones"]

_MOST_GAPS_LISTED = 5


@dataclass(frozen=True, slots=True)
class Status:
    level: Level = Level()  # noqa: RUF009 - it is frozen
    seconds: float = 0.0
    """Recorded so far."""
    loss: str = ""
    """Of dropped frames, in words."""
    is_live: bool = False
    """Whether any sound has come yet."""


class Recorder:
    """Opens the microphone on its own thread, and keeps nothing until `record` is called.

    `heard` is called on that thread with each block, as frames by channels, once it is written.
    """

    def __init__(
        self,
        station: Station,
        microphone: Microphone,
        rate: int | None = None,
        heard: Callable[[Floats], None] = lambda _: None,
    ) -> None:
        self.rate = rate or microphone.rates[0]
        self.status = Status()
        self.error = ""
        """Why it ended by itself."""
        self._station, self._microphone, self._heard = station, microphone, heard
        self._levels, self._gaps = LevelCheck(self.rate), GapCheck(self.rate)
        self._case_id: str | None = None
        self._take: Take | None = None
        self._frames = 0
        self._is_asked, self._stop = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._listen, name="pestloupe-microphone")
        self._thread.start()

    @property
    def has_ended(self) -> bool:
        return not self._thread.is_alive()

    def record(self, case_id: str | None) -> None:
        """From the next block on. Without a case, one is opened when the recording is kept."""
        self._case_id = case_id
        self._is_asked.set()

    def stop(self) -> None:
        """Returns at once. Follow it with `keep` or `close`."""
        self._stop.set()

    def keep(self) -> Kept | None:
        """Stop, and add the recording to its case. None if nothing was recorded."""
        take = self._finished_take()
        return take.keep() if take else None

    def close(self) -> None:
        """Stop. A recording that was not kept joins its case at the next start."""
        if take := self._finished_take():
            take.leave()

    def _finished_take(self) -> Take | None:
        self.stop()
        self._thread.join()
        take, self._take = self._take, None
        return take

    def _listen(self) -> None:
        try:
            with closing(capture(self._microphone, self.rate, self._stop)) as blocks:
                for block in blocks:
                    self._use(block)
        except PestloupeError as error:
            self.error = str(error)
        if self._take:
            self._gaps.finish()
            # On a full disk the remarks are still held in memory, for `keep`.
            with suppress(PestloupeError):
                self._take.remark(self._remarks(is_finished=True), is_finished=True)

    def _use(self, block: Block) -> None:
        channels = self._microphone.channels
        count = len(block.samples) // (channels * SAMPLE_BYTES)
        if self._take is None and self._is_asked.is_set():
            name = self._microphone.name
            self._take = Take.begin(self._station, self._case_id, name, self.rate, channels)
            self._levels = LevelCheck(self.rate)  # What came before is no flaw of the recording.
        if self._take:
            if self._frames + count > LONGEST_HOURS * 3600 * self.rate:
                message = tr("A recording can last at most {hours} hours.")
                raise PestloupeError(message.format(hours=LONGEST_HOURS))
            self._take.write(block.samples)
            self._frames += count
        frames = from_24_bits(block.samples).reshape(count, channels)
        level = self._levels.push(frames)
        if self._take:
            self._gaps.push(count, block.arrived, block.overflowed)
            self._take.remark(self._remarks(is_finished=False))
        loss = loss_text(self._gaps.gaps, self.rate)
        self.status = Status(level, self._frames / self.rate, loss, is_live=True)
        self._heard(frames)

    @in_english()
    def _remarks(self, *, is_finished: bool) -> list[str]:
        remarks = {
            tr("The recording ended early. {cause}").format(cause=self.error): self.error,
            loss_text(self._gaps.gaps, self.rate): self._gaps.gaps,
            tr("The sound was clipped in places."): self._levels.has_clipped,
            tr("The microphone gave only silence."): is_finished and not self._levels.has_sound,
        }
        return [remark for remark, applies in remarks.items() if applies]


def loss_text(gaps: Sequence[Gap], rate: int) -> str:
    if not gaps:
        return ""
    places = ", ".join(playing_time_text(round(gap.at)) for gap in gaps[:_MOST_GAPS_LISTED])
    if len(gaps) > _MOST_GAPS_LISTED:
        places = tr("{places} and {count:,} more places").format(
            places=places, count=len(gaps) - _MOST_GAPS_LISTED
        )
    seconds = sum(gap.seconds for gap in gaps)
    if not seconds:
        return tr("Some frames were dropped near {places}.").format(places=places)
    message = tr("About {frames:,.0f} frames ({seconds:.1f} s) were dropped near {places}.")
    return message.format(frames=round(seconds * rate, -3), seconds=seconds, places=places)
