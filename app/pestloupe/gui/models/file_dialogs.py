"""Saving a model to a file, and adding one from a file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from pestloupe.domain.progress import Progress
from pestloupe.domain.text import tr
from pestloupe.gui.jobs.job_dialog import Job, JobDialog, Outcome
from pestloupe.gui.jobs.path_field import PathField, existing_file
from pestloupe.gui.shell import Shell
from pestloupe.gui.theme import Tone
from pestloupe.gui.widgets.layouts import form
from pestloupe.workflows.models import Version
from pestloupe.workflows.models_files import SUFFIX, add_model, save_model

_PURPOSE = "models"


class SaveDialog(JobDialog):
    def __init__(self, shell: Shell, version: Version) -> None:
        super().__init__(shell, tr("Save a model"), tr("Save"), tr("Saving the model"))
        self._version = version
        self.destination = PathField(_PURPOSE, (tr("Browse…"), _file_to_save))
        self.destination.propose(version.version + SUFFIX)
        # Leave to replace one file must not pass to another.
        self.destination.field.textChanged.connect(self.banner.hide)
        introduction = tr(
            "“{title}” goes into one file that another station can add. "
            "It holds the model and its names, and none of your evidence or cases."
        )
        self.set_fields(
            introduction.format(title=version.title), form((tr("File"), self.destination))
        )

    def accept(self) -> None:
        if self.destination.field.text().strip() and (path := self.destination.path()).is_file():
            self.banner.show_message(
                tr("{name} exists already.").format(name=path.name),
                Tone.WARNING,
                remedy=(tr("Replace it"), lambda: self.start(self._saving(path, overwrite=True))),
            )
        else:
            super().accept()

    def job(self) -> Job:
        return self._saving(self.destination.path(), overwrite=False)

    def _saving(self, path: Path, *, overwrite: bool) -> Job:
        station, version = self.shell.station, self._version.version
        self.destination.remember()

        def save(progress: Progress) -> Outcome:
            saved = save_model(station, version, path, overwrite=overwrite)
            return Outcome(tr("Saved {path}").format(path=saved))

        return save


class AddDialog(JobDialog):
    def __init__(self, shell: Shell, added: Callable[[str], object]) -> None:
        super().__init__(shell, tr("Add a model"), tr("Add"), tr("Checking the model"))
        self._added = added
        self.source = PathField(_PURPOSE, (tr("Browse…"), existing_file(_kind_of_file())))
        introduction = tr(
            "The file is checked before anything changes, and nothing in it is run. "
            "The model joins the list, and is not used until you activate it."
        )
        self.set_fields(introduction, form((tr("File"), self.source)))

    def job(self) -> Job:
        shell, path, added = self.shell, self.source.path(), self._added
        self.source.remember()

        def add(progress: Progress) -> Outcome:
            version, is_new = add_model(shell.station, path)
            shell.operations.call_soon(lambda: added(version.version))
            message = tr("Added “{title}”.") if is_new else tr("“{title}” is here already.")
            return Outcome(message.format(title=version.title))

        return add


def _kind_of_file() -> str:
    return f"{tr('Pestloupe models')} (*{SUFFIX})"


def _file_to_save(parent: QWidget, start: str) -> str:
    return QFileDialog.getSaveFileName(
        parent,
        tr("Save a model"),
        start,
        _kind_of_file(),
        options=QFileDialog.Option.DontConfirmOverwrite,
    )[0]
