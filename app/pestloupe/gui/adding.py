"""Choosing files and folders to add."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from pestloupe.domain.text import tr
from pestloupe.gui.preferences import last_folder, remember_folder
from pestloupe.gui.requests import AddFiles
from pestloupe.gui.shell import Shell
from pestloupe.workflows.viewing import EVIDENCE_SUFFIXES

_PURPOSE = "photos"


def choose_photos(shell: Shell) -> None:
    # Some platforms' dialogs match letter case, and cameras write .JPG.
    patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in sorted(EVIDENCE_SUFFIXES))
    names, _ = QFileDialog.getOpenFileNames(
        shell.window,
        tr("Add photos or recordings"),
        str(last_folder(_PURPOSE)),
        f"{tr('Photos and recordings')} ({patterns});;{tr('All files')} (*)",
        options=QFileDialog.Option.HideNameFilterDetails,
    )
    _add(shell, names)


def choose_folder(shell: Shell) -> None:
    name = QFileDialog.getExistingDirectory(
        shell.window, tr("Add a folder"), str(last_folder(_PURPOSE))
    )
    _add(shell, [name] if name else [])


def _add(shell: Shell, names: list[str]) -> None:
    if paths := [Path(name) for name in names]:
        remember_folder(_PURPOSE, paths[0])
        shell.send(AddFiles(paths))
