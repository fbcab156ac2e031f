"""Adds dropped or chosen files to a case, and says what became of each."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from pestloupe.domain.progress import Progress
from pestloupe.domain.text import tr, trn
from pestloupe.gui.inspect.cursor import Cursor
from pestloupe.gui.operations import Lane
from pestloupe.gui.readings.log_adding import is_log
from pestloupe.gui.requests import AddFiles
from pestloupe.gui.shell import Shell
from pestloupe.gui.theme import Tone
from pestloupe.gui.widgets.banner import Banner
from pestloupe.workflows.evidence import Added, add_evidence

_MOST_LISTED = 1000


@dataclass
class _Run:
    """Drops that follow each other into one case, which the first file may have to open."""

    case_id: str | None
    unfinished: int = 0
    results: list[Added] = field(default_factory=list)
    error: str = ""
    logs: list[Path] = field(default_factory=list)
    """Those that lay inside a folder, and so were not added."""
    annotated: dict[Path, list[str]] = field(default_factory=dict)
    """The formats of the annotations that each folder holds."""


def _note_unread(run: _Run, paths: list[Path], progress: Progress) -> None:
    if folders := [path for path in paths if os.path.isdir(path)]:  # noqa: PTH112
        # Late: the first window needn't wait for the formats.
        from pestloupe.workflows.importing import annotation_formats, logs_in_folders

        run.logs += logs_in_folders(paths, progress)
        run.annotated |= {one: held for one in folders if (held := annotation_formats([one]))}


class Importing(QObject):
    finished = Signal()
    added = Signal(str, list)
    """A case, and the files that are new in it."""
    logs_dropped = Signal(object, object)
    """Their paths, and a function that gives their case."""

    def __init__(self, shell: Shell, cursor: Cursor, banner: Banner) -> None:
        super().__init__(cursor)
        self._shell = shell
        self._cursor = cursor
        self._banner = banner
        self._run = _Run(None)

    def add(self, request: AddFiles) -> None:
        operations, station = self._shell.operations, self._shell.station
        case_id = None if request.new_case else self._case_for_drop()
        logs = [path for path in request.paths if is_log(path)]
        paths = [path for path in request.paths if not is_log(path)]
        if logs and not paths:
            self._banner.hide()
            self.logs_dropped.emit(logs, lambda: case_id)
            return
        if not self._run.unfinished or case_id not in (None, self._run.case_id):
            self._run = _Run(case_id)
            self._banner.hide()
        run, has_shown = self._run, False
        run.unfinished += 1
        self._cursor.stay()

        was_open = self._cursor.find

        def show(added: Added) -> None:
            # A drop may wait long behind another, and must not pull the user from later work.
            now = self._cursor.find
            if was_open is None or now is None or now.id == was_open.id:
                self._cursor.open_case(added.case_id, added.id)

        def note(added: Added) -> None:
            nonlocal has_shown
            run.results.append(added)
            run.case_id = run.case_id or added.case_id
            if added.id and not has_shown:
                has_shown = True
                operations.call_soon(lambda: show(added))

        def work(progress: Progress) -> None:
            add_evidence(station, paths, case_id=run.case_id, on_result=note, progress=progress)
            _note_unread(run, list(request.paths), progress)

        def fail(message: str) -> None:
            run.error = message

        def end() -> None:
            if job.is_cancelled:
                run.error = tr("It was stopped before the rest.")
            self._report(run)

        job = operations.run_job(
            work,
            title=tr("Adding files"),
            counts_files=True,
            failed=fail,
            ended=end,
            lane=Lane.IMPORT,
        )
        if logs:
            self.logs_dropped.emit(logs, lambda: run.case_id)

    def _case_for_drop(self) -> str | None:
        case = self._cursor.case_to_add_to
        return case.id if case else None

    def _unread(self, run: _Run) -> tuple[list[str], tuple[str, Callable[[], object]] | None]:
        """What was passed over in folders, and a button that takes it in."""
        if not (run.logs or run.annotated):
            return [], None
        from pestloupe.gui.jobs.importing import show_import
        from pestloupe.workflows.importing import unread_annotations_text, unread_logs_text

        if run.annotated:
            sentences = [unread_logs_text(run.logs)] if run.logs else []
            folder, formats = next(iter(run.annotated.items()))
            remedy = tr("Import the annotations…"), partial(show_import, self._shell, folder)
            return [*sentences, unread_annotations_text(formats)], remedy
        add_logs = partial(self.logs_dropped.emit, run.logs, lambda: run.case_id)
        text = tr("Loggers' exports were there too: {files}.")
        offer = text.format(files=", ".join(log.name for log in run.logs))
        return [offer], (tr("Add to the case"), add_logs)

    def _report(self, run: _Run) -> None:
        run.unfinished -= 1
        if run.unfinished:
            return
        added = sum(result.is_new for result in run.results)
        refused = [result.error for result in run.results if result.error]
        known = [x.message for x in run.results if x.message and not x.error]
        sentences = [
            trn("Added {count:,} file.", "Added {count:,} files.", added).format(count=added)
        ]
        if refused:
            sentences.append(tr("{count:,} could not be added.").format(count=len(refused)))
        if known:
            sentences.append(tr("{count:,} had been added before.").format(count=len(known)))
        unread, remedy = self._unread(run)
        sentences += unread
        details = [*refused, *known]
        tone = Tone.DANGER if refused or run.error else Tone.ACCENT
        if len(run.results) == 1 and details and not (run.error or unread):
            self._banner.show_message(details[0], tone)
        elif details or run.error or unread:
            if len(details) > _MOST_LISTED:
                more = tr("…and {count:,} more.").format(count=len(details) - _MOST_LISTED)
                details[_MOST_LISTED:] = [more]
            message = " ".join([*sentences, run.error])
            self._banner.show_message(message, tone, details=details, remedy=remedy)
        elif added:
            self._shell.status.say(sentences[0])
        else:
            self._banner.show_message(tr("No photos or recordings were found there."), Tone.WARNING)
        self.finished.emit()
        if added and run.case_id and not run.error:
            self.added.emit(run.case_id, [result.id for result in run.results if result.is_new])
