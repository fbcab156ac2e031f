"""What a screen is, and what the window gives to each one."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QFrame

from pestloupe.gui.commands import Command, Commands
from pestloupe.gui.images import Picture
from pestloupe.gui.late import Steps
from pestloupe.gui.operations import Operations
from pestloupe.gui.requests import Request
from pestloupe.gui.status_bar import StatusBar
from pestloupe.gui.widgets.banner import Banner
from pestloupe.gui.widgets.thumbnails import Thumbnails
from pestloupe.workflows.station import Station

if TYPE_CHECKING:
    from pestloupe.gui.main_window import MainWindow

_POLL_MILLISECONDS = 1000


class Shell(QObject):
    changed = Signal(object)
    """A `Notice`, on the GUI thread, for every change: this window's and other processes'."""
    requested = Signal(object)
    screen_requested = Signal(str)
    undone = Signal(object)
    """The `Notice` of what Undo or Redo has just touched."""
    user_changed = Signal()
    units_changed = Signal()
    about_to_read = Signal()
    closing = Signal()

    def __init__(
        self,
        window: "MainWindow",
        station: Station,
        operations: Operations,
        status: StatusBar,
        banner: Banner,
    ) -> None:
        super().__init__(window)
        self.window = window
        """The parent for dialogs."""
        self.station = station
        self.operations = operations
        self.status = status
        self.banner = banner
        """Above every screen, for messages that belong to none."""
        self.thumbnails = Thumbnails(station, operations)
        self.commands = Commands(window, ())
        """Those of `window_commands.py`, for a screen's buttons."""
        self.first_picture: Picture | None = None
        self.case_id: str | None = None
        """The case that is open in Inspect."""
        station.subscribe(lambda notice: operations.call_soon(lambda: self.changed.emit(notice)))
        self._poll = QTimer(self, interval=_POLL_MILLISECONDS)
        self._poll.timeout.connect(lambda: operations.run(station.poll, key=self._poll))
        self._poll.start()

    def send(self, request: Request) -> None:
        """Bring forward the screen that takes this kind of request, and hand it over."""
        self.requested.emit(request)

    def show_screen(self, name: str) -> None:
        self.screen_requested.emit(name)

    def take_first_picture(self) -> Picture | None:
        """The photo that the launch showed, to stand in until its find is stored."""
        picture, self.first_picture = self.first_picture, None
        return picture

    def save_edits(self) -> None:
        """Queue the writes of whatever is still being typed. Call before a report or export."""
        self.about_to_read.emit()

    def close(self) -> None:
        """Called once the workers have stopped."""
        self._poll.stop()
        self.closing.emit()
        self.station.close()


class Screen(QFrame):
    """One tab of the window. Add it to the table in `screens.py`."""

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell = shell
        self.commands = Commands(self, ())

    def build(self) -> Steps:
        """For a screen that would stall the window if `__init__` built it all."""
        yield from ()

    def set_commands(self, table: Sequence[Command]) -> None:
        """Call once, in building. The keys work, and the menu shows, while this is in front."""
        self.commands = Commands(self, table)

    def receive(self, request: Request) -> None:
        """Called with the kinds of request that the screen's row in the table names."""

    def save_edits(self) -> None:
        """Queue the writes of what is being typed. Called before undo, a switch and closing."""
