"""Checking the workspace, backing it up, and restoring a backup."""

import datetime as dt
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from pestloupe.domain.progress import Progress
from pestloupe.domain.text import tr
from pestloupe.gui.app import open_window
from pestloupe.gui.jobs.job_dialog import (
    Job,
    JobDialog,
    Outcome,
    WindowJobDialog,
    open_outside,
    show_outcome,
    start_job,
)
from pestloupe.gui.jobs.path_field import PathField, existing_folder, new_folder
from pestloupe.gui.main_window import MainWindow
from pestloupe.gui.shell import Shell
from pestloupe.gui.widgets.layouts import form
from pestloupe.workflows import safety

other_windows: list[QWidget] = []
"""Those of restored workspaces. Qt would delete a window that nothing refers to."""


def check(shell: Shell) -> None:
    def run(progress: Progress) -> Outcome:
        checked = safety.check_workspace(shell.station.folder, progress=progress)
        if checked.problems:
            message = tr("The workspace is not whole. Problems: {count:,}.")
            restore = (tr("Restore a backup…"), partial(show_restore, shell))
            lines = _lines(checked.problems)
            return Outcome(message.format(count=len(lines)), (), lines, restore)
        message = tr("The workspace is whole. Checked: the database and {count:,} stored files.")
        return Outcome(message.format(count=checked.files))

    title = tr("Checking the workspace")
    start_job(shell, title, run, partial(show_outcome, shell), shell.banner.show_error)


def show_backup(shell: Shell) -> None:
    BackupDialog(shell).open()


def show_restore(shell: Shell) -> None:
    RestoreDialog(shell.window).open()


class BackupDialog(JobDialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, tr("Back up the workspace"), tr("Back up"), tr("Backing up"))
        name = f"pestloupe-backup-{dt.date.today()}"
        self.destination = PathField("backups", (tr("Browse…"), new_folder(name)))
        self.destination.propose(name)
        self.set_fields(
            tr(
                "Copies the records, evidence, reports and taught models, and checks each file. "
                "A backup on another drive also survives the loss of this one."
            ),
            form((tr("New folder"), self.destination)),
        )
        self.destination.setFocus()

    def job(self) -> Job:
        shell, destination = self.shell, self.destination.path()
        self.destination.remember()

        def run(progress: Progress) -> Outcome:
            copy = safety.back_up(shell.station.folder, destination, progress=progress)
            message = (
                tr("Backed up to {folder}, but some files were not whole.")
                if copy.problems
                else tr("Backed up the database and {count:,} files to {folder}.")
            ).format(folder=copy.folder, count=copy.files)
            show = (tr("Open the folder"), partial(open_outside, shell, copy.folder))
            return Outcome(message, (), _lines(copy.problems), show)

        return run


class RestoreDialog(WindowJobDialog):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window, tr("Restore a backup"), tr("Restore"), tr("Restoring"))
        name = f"pestloupe-restored-{dt.date.today()}"
        self.source = PathField("backups", (tr("Browse…"), existing_folder))
        self.destination = PathField("workspaces", (tr("Browse…"), new_folder(name)))
        self.destination.propose(name)
        self.set_fields(
            tr(
                "The backup becomes a workspace in a new folder. The one that is open now is "
                "left as it is, so no later work is lost."
            ),
            form((tr("Backup"), self.source), (tr("New folder"), self.destination)),
        )
        self.source.setFocus()

    def job(self) -> Job:
        source, destination = self.source.path(), self.destination.path()
        self.destination.remember()

        def run(progress: Progress) -> Outcome:
            copy = safety.restore(source, destination, progress=progress)
            message = (
                tr("Restored to {folder}, but some files were not whole.")
                if copy.problems
                else tr("Restored the database and {count:,} files to {folder}.")
            ).format(folder=copy.folder, count=copy.files)
            note = tr("To start with it every time, choose it as the workspace in Settings.")
            show = (tr("Open it"), partial(_open_beside, copy.folder))
            return Outcome(message, [note], _lines(copy.problems), show)

        return run


def _open_beside(workspace: Path) -> None:
    window = open_window([], workspace)
    window.name = f"Pestloupe: {workspace}"
    window.setWindowTitle(window.name)
    other_windows.append(window)


def _lines(problems: Sequence[safety.Problem]) -> list[str]:
    return [problem.message for problem in problems]
