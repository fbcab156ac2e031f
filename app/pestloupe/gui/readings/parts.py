"""What readings and specimens add to the Inspect screen, and their commands."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pestloupe.domain.specimens import GateState, effect_text
from pestloupe.domain.text import tr
from pestloupe.gui.commands import Command, Menu
from pestloupe.gui.readings.current import CurrentReadings
from pestloupe.gui.readings.log_adding import LogAdding
from pestloupe.gui.readings.specimen import CurrentSpecimen
from pestloupe.gui.readings.specimen_panel import SpecimenPanel
from pestloupe.gui.readings.strip import ReadingStrip
from pestloupe.gui.settings.units import temperature_unit

if TYPE_CHECKING:
    from pestloupe.gui.inspect.screen import InspectScreen
    from pestloupe.gui.readings.page import ReadingsPage


def readings_commands(screen: "InspectScreen") -> list[Command]:
    def late(run: Callable[["ReadingsParts"], object]) -> Callable[[], object]:
        return lambda: run(screen.readings)

    specimen, reading = partial(Command, section=5), partial(Command, section=6)
    return [
        specimen(
            "join",
            tr("Mark as one specimen with the previous find"),
            late(lambda parts: parts.specimen.join_previous()),
            ("M",),
            "link",
        ),
        specimen(
            "join-all",
            tr("All the case's files are one specimen"),
            late(lambda parts: parts.specimen.join_all()),
            ("Shift+M",),
        ),
        specimen(
            "separate",
            tr("Separate from its specimen"),
            late(lambda parts: parts.specimen.separate()),
            ("Ctrl+Shift+M",),
            "link-break",
        ),
        specimen(
            "accept-specimen",
            tr("Accept the specimen's name"),
            late(lambda parts: parts.specimen.accept()),
            ("Shift+Return", "Shift+Enter"),
            "checks",
        ),
        reading(
            "readings", tr("Type a reading"), late(ReadingsParts.edit), ("T",), "thermometer-simple"
        ),
        reading("plot", tr("Plot the log"), late(ReadingsParts.plot), ("L",), "chart-line"),
        Command(
            "add-log",
            tr("Add a log…"),
            late(lambda parts: parts.logs.choose()),
            ("Ctrl+Shift+L",),
            "file-plus",
            Menu.FILE,
        ),
    ]


class ReadingsParts:
    def __init__(self, screen: "InspectScreen") -> None:
        self._screen = screen
        shell, cursor, banner = screen.shell, screen.place, screen.stage.banner
        self.current = CurrentReadings(shell, cursor)
        self.specimen = CurrentSpecimen(shell, cursor, screen.naming, banner.show_error)
        self.logs = LogAdding(shell, cursor, banner)
        self.strip = ReadingStrip(self.current, screen.commands["readings"])
        self.panel = SpecimenPanel(shell, cursor, self.specimen, screen.commands)
        self.page = screen.side.add_page(tr("Readings"), self._build_page)
        screen.side.add_above_buttons(self.strip)
        screen.side.diagnosis.add_specimen(self.panel.flag, self.panel, self.panel.offer)
        self.specimen.changed.connect(self._show_effect)
        self.current.changed.connect(self._show_effect)
        self.logs.added.connect(self._show_log)

    def _show_log(self) -> None:
        """A find that waits keeps its diagnosis in front, so that one key still names it."""
        find = self._screen.place.find
        if find is None or find.determination:
            self._screen.side.tabs.setCurrentWidget(self.page)

    def _build_page(self) -> "ReadingsPage":
        from pestloupe.gui.readings.page import ReadingsPage  # Late: it brings numpy.

        screen = self._screen
        return ReadingsPage(screen.shell, self.current, screen.commands, self.logs.show_plot)

    def edit(self) -> None:
        self._screen.side.tabs.setCurrentWidget(self.page)
        self.page.content.focus_first()

    def plot(self) -> None:
        """The log that gave the open find its reading, or else the newest."""
        shown = self.current.shown
        logs = [*(one.log for one in shown.match.values() if one.log), *reversed(shown.logs)]
        if logs:
            self.logs.show_plot(logs[0])
        else:
            self._screen.shell.status.say(tr("This case has no log. Drop a logger's export here."))

    def _show_effect(self) -> None:
        diagnosis = self.specimen.diagnosis
        if diagnosis is None:
            self.strip.show_effect("", "")
            return
        state = diagnosis.readings.state
        brief = {
            GateState.USED: tr("Counted in the diagnosis"),
            GateState.NOT_LEARNED: tr("Not used by this model") if self.current.shown.match else "",
            GateState.NO_READING: tr("Diagnosed without readings"),
            GateState.OUT_OF_RANGE: tr("Not used: outside what the model has seen"),
        }[state]
        self.strip.show_effect(brief, effect_text(diagnosis.readings, temperature_unit()))
