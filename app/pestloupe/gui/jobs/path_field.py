"""A path that can be typed, pasted or chosen."""

from collections.abc import Callable
from functools import partial
from itertools import chain, count
from os.path import expanduser
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFileDialog, QFrame, QLineEdit, QWidget

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.text import tr
from pestloupe.gui.preferences import last_folder, remember_folder
from pestloupe.gui.widgets.buttons import button
from pestloupe.gui.widgets.layouts import row

Browse = Callable[[QWidget, str], str]
"""Shows the system's dialog from a path, and returns the choice or nothing."""


class PathField(QFrame):
    """`purpose` is the name under which its folder is remembered."""

    settled = Signal()
    """A path was chosen or set, or typing has ended."""

    def __init__(self, purpose: str, *ways: tuple[str, Browse]) -> None:
        super().__init__()
        self._purpose = purpose
        self.field = QLineEdit()
        self.field.setMinimumWidth(260)
        buttons = [button(title, partial(self._browse, way)) for title, way in ways]
        self.setLayout(row(self.field, *buttons, spacing=6, grow=self.field))
        self.setFocusProxy(self.field)
        self.field.editingFinished.connect(self.settled)
        self.field.textChanged.connect(self._settle_unless_typed)

    def _settle_unless_typed(self) -> None:
        if not self.field.isModified():
            self.settled.emit()

    def setAccessibleName(self, name: str) -> None:
        self.field.setAccessibleName(name)

    @property
    def last_folder(self) -> Path:
        return last_folder(self._purpose)

    def propose(self, name: str) -> None:
        self.field.setText(str(unused_path(self.last_folder / name)))

    def path(self) -> Path:
        # Windows puts quotes round a path that is copied.
        text = self.field.text().strip().strip('"')
        if not text:
            raise PestloupeError(tr("Choose a file or folder first."))
        # Unlike Path's, this leaves a name such as Excel's “~$list.xlsx” alone.
        return self.last_folder / expanduser(text)  # noqa: PTH111

    def remember(self) -> None:
        remember_folder(self._purpose, self.path())

    def _browse(self, way: Browse) -> None:
        if chosen := way(self, self.field.text() or str(self.last_folder)):
            self.field.setText(str(Path(chosen)))
        self.field.setFocus()


def unused_path(path: Path) -> Path:
    others = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(one for one in chain([path], others) if not one.exists())


def existing_folder(parent: QWidget, start: str) -> str:
    return QFileDialog.getExistingDirectory(parent, tr("Choose a folder"), start)


def existing_file(*patterns: str) -> Browse:
    kinds = ";;".join([*patterns, f"{tr('All files')} (*)"])
    return lambda parent, start: QFileDialog.getOpenFileName(
        parent, tr("Choose a file"), start, kinds
    )[0]


def new_folder(name: str) -> Browse:
    """The user chooses where a new folder of this name goes."""

    def browse(parent: QWidget, start: str) -> str:
        title = tr("Choose where the new folder goes")
        chosen = QFileDialog.getExistingDirectory(parent, title, str(Path(start).parent))
        return chosen and str(unused_path(Path(chosen) / name))

    return browse
