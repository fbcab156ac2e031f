"""What stands in for the first screen while the workspace opens: the photo that was given."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QFrame

from pestloupe.domain.text import tr
from pestloupe.gui.images import Picture, load_picture
from pestloupe.gui.inspect import sizes
from pestloupe.gui.operations import Operations
from pestloupe.gui.widgets.buttons import button
from pestloupe.gui.widgets.layouts import STRETCH, column, frame, row
from pestloupe.gui.widgets.photo_view import PhotoView
from pestloupe.gui.widgets.text import Text

_SHORTEST_SIDE = 700


def load_first_picture(paths: Sequence[Path]) -> Picture | None:
    from pestloupe.workflows.viewing import find_files

    files = find_files(paths[:1])
    return load_picture(files[0], _SHORTEST_SIDE) if files else None


class LaunchView(QFrame):
    """Has the outline of the Inspect screen, so that the photo stays where it is."""

    def __init__(self, operations: Operations) -> None:
        super().__init__()
        self.photo = PhotoView(operations)
        cases = frame(column(), "left")
        cases.setFixedWidth(sizes.CASES_WIDTH)
        self.waiting = Text(tr("Opening the workspace…"), "muted")
        self._status = column(self.waiting, STRETCH, margins=16)
        panel = frame(self._status, "right")
        panel.setFixedWidth(sizes.PANEL_WIDTH)
        tools, strip = frame(row(), "bar"), frame(row(), "footer")
        tools.setFixedHeight(sizes.TOOLS_HEIGHT)
        strip.setFixedHeight(sizes.FILMSTRIP_HEIGHT)
        rail, bar = frame(row(), "left"), frame(row(), "footer")
        rail.setFixedWidth(sizes.RAIL_WIDTH)
        bar.setFixedHeight(sizes.REGION_BAR_HEIGHT)
        beside = row(rail, self.photo, spacing=0, grow=self.photo)
        middle = column(tools, beside, bar, strip, spacing=0, grow=beside)
        self.setLayout(row(cases, middle, panel, spacing=0, grow=middle))

    def offer_restore(self, restore: Callable[[], object]) -> None:
        """For a workspace that did not open, since the menus come with one."""
        self.waiting.setText(tr("The workspace could not be opened."))
        self._status.insertWidget(1, button(tr("Restore a backup…"), restore, icon_name="lifebuoy"))
