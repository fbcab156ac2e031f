"""Reading a logger's export, and keeping it in a case.

The export is evidence: its bytes are stored once, and its record holds the answers that settle it.
"""

import datetime as dt
import json
import sqlite3
import threading
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.progress import Pause, Progress, no_progress
from pestloupe.domain.readings import Answers, Clock, Log, Topic
from pestloupe.domain.readings_series import Series
from pestloupe.domain.records_fields import storable
from pestloupe.domain.text import tr
from pestloupe.media.files import FileError, open_input
from pestloupe.media.logger_answers import Outcome, settle
from pestloupe.media.logger_sheets import Sheet
from pestloupe.media.loggers import read_logger_sheets
from pestloupe.store.files import is_whole, not_whole
from pestloupe.workflows.cases import create_case, get_case
from pestloupe.workflows.evidence import Added, chunks_of, state_of
from pestloupe.workflows.station import Station, Step

__all__ = ["LoggerExport", "Outcome"]

LOG = "log"

_MINUTE = dt.timedelta(minutes=1)
_reading = threading.Lock()


class LoggerExport:
    """Read once. Trying other answers costs no second reading."""

    def __init__(self, path: Path, progress: Progress = no_progress) -> None:
        self.path = path
        self.state = state_of(path)
        self._sheets: list[Sheet] = read_logger_sheets(path, progress)

    def outcome(self, answers: Answers) -> Outcome:
        try:
            return settle(self._sheets, answers)
        except PestloupeError as error:
            raise FileError(self.path, str(error)) from error

    def settled(self, answers: Answers) -> tuple[Series, Outcome]:
        """Refuses what is still open, with the options that settle it."""
        outcome = self.outcome(answers)
        if outcome.series is not None:
            return outcome.series, outcome
        asked = [
            tr("{question} Add {options}.").format(
                question=question.text,
                options=tr(" or ").join(
                    f"--{question.topic} {answer} ({meaning})"
                    for answer, meaning in question.options.items()
                ),
            )
            for question in outcome.open_questions
        ]
        raise FileError(self.path, " ".join([tr("the log is ambiguous."), *asked]))


@dataclass(frozen=True, slots=True)
class AddedLog:
    log: Log
    is_new: bool

    def message(self, reference: str) -> str:
        text = (
            tr("{name} was added to case {reference}.")
            if self.is_new
            else tr("{name} is already in case {reference}, so it was not added again.")
        )
        return text.format(name=self.log.name, reference=reference)


def is_logger_export(path: Path, pause: Pause) -> bool:
    """Even one that leaves a question open."""
    pause()
    try:
        LoggerExport(path, lambda done, total: pause()).outcome({})
    except FileError:
        return False
    return True


def add_log(
    station: Station,
    export: LoggerExport,
    answers: Answers,
    *,
    case_id: str | None = None,
    clock: Clock | None = None,
    step: Step | None = None,
) -> AddedLog:
    """Without a case, a new one, unless a case has this log already.

    The same file again adds nothing, unless it is for another probe or sheet. Another date order,
    unit or clock corrects the log that is there.
    """
    answers = export.settled(answers)[1].answers
    if case_id is not None and get_case(station, case_id).withdrawn:
        raise PestloupeError(tr("This case was withdrawn. To bring it back: pestloupe reinstate"))
    station.workspace.create()
    with open_input(export.path) as file:
        stored = station.workspace.files.put(chunks_of(file, export.path, export.state))
    station.workspace.files.sync([stored])
    properties = {"answers": answers, **(clock_properties(clock) if clock else {})}
    with station.change(step or tr("Add a log")) as change:
        condition = "sha256 = ?1 AND case_id = coalesce(?2, case_id) AND NOT cases.withdrawn"
        for log in _logs(station, condition, [stored.sha256, case_id]):
            if _channel(log.answers) == _channel(answers):
                set_properties(station, log.id, properties)
                return AddedLog(get_log(station, log.id), is_new=False)
        fields = {
            "case_id": case_id or create_case(station).id,
            **stored._asdict(),
            "name": storable(export.path.name),
            "media": LOG,
            "properties": _stated(properties),
        }
        return AddedLog(get_log(station, change.create("evidence", fields)), is_new=True)


def import_log(
    station: Station,
    path: Path,
    case_id: str | None,
    step: Step,
    notes: list[str],
    progress: Progress,
) -> Added:
    """As one file of an import, which can answer no question. Appends to `notes`."""
    try:
        export = LoggerExport(path, progress)
        outcome = export.outcome({})
        if outcome.series is None:
            remedy = tr("To answer, drop it on the window, or use: pestloupe conditions log")
            raise FileError(path, " ".join([*(one.text for one in outcome.open_questions), remedy]))
        added = add_log(station, export, {}, case_id=case_id, step=step)
    except FileError as error:
        return Added(path, error=str(error))
    notes += [f"{path.name}: {note}" for note in outcome.notes]
    log = added.log
    known = None if added.is_new else get_case(station, log.case_id).reference
    return Added(path, log.id, log.case_id, is_new=added.is_new, duplicate_of=known)


def _channel(answers: Answers) -> list[str | None]:
    topics = (Topic.SHEET, Topic.PROBE, Topic.HUMIDITY_PROBE, Topic.LIGHT_PROBE)
    return [answers.get(topic) for topic in topics]


def logs_of_case(station: Station, case_id: str) -> list[Log]:
    """In the order added."""
    return _logs(station, "case_id = ?", [case_id])


def get_log(station: Station, log_id: str) -> Log:
    for log in _logs(station, "evidence.id = ?", [log_id]):
        return log
    raise PestloupeError(tr("This log no longer exists. If it was undone, Redo brings it back."))


def withdraw_log(station: Station, log_id: str) -> None:
    with station.change(tr("Withdraw a log")) as change:
        change.edit("evidence", get_log(station, log_id).id, {"withdrawn": True})


def set_limit(station: Station, log_id: str, limit_c: float | None) -> None:
    with station.change(tr("Set a temperature limit")):
        set_properties(station, log_id, {"limit_c": limit_c})


def series_of(station: Station, log: Log) -> Series:
    """Raw values in order of time, on the corrected clock. Slow the first time."""
    path = station.workspace.files.path_of(log.sha256)
    try:
        with _reading:
            return _in_order(path, tuple(log.answers.items()), log.clock)
    except FileError as error:
        raise FileError(Path(log.name), error.cause) from error


def stated_start(station: Station, log: Log) -> dt.datetime:
    """Its first time, as the file has it."""
    return series_of(station, replace(log, clock=Clock())).time_at(0)


@lru_cache(maxsize=8)
def _in_order(path: Path, answers: tuple[tuple[Topic, str], ...], clock: Clock) -> Series:
    return _as_written(path, answers).in_order(clock)


@lru_cache(maxsize=8)
def _as_written(path: Path, answers: tuple[tuple[Topic, str], ...]) -> Series:
    # Half a log still reads as a log.
    if not is_whole(path):
        raise FileError(path, not_whole())
    return LoggerExport(path).settled(dict(answers))[0]


def _logs(station: Station, condition: str, values: list[Any]) -> list[Log]:
    rows = station.database.rows(
        f"""SELECT evidence.* FROM evidence JOIN cases ON cases.id = case_id
        WHERE {condition} AND media = '{LOG}' AND NOT evidence.withdrawn
        ORDER BY evidence.clock, evidence.id""",
        values,
    )
    return list(map(_log_from, rows))


def _log_from(row: sqlite3.Row) -> Log:
    properties = json.loads(row["properties"])
    answers = {Topic(topic): answer for topic, answer in properties["answers"].items()}
    name = row["name"]
    if Topic.PROBE in answers:
        name = tr("{name}, probe {number}").format(name=name, number=answers[Topic.PROBE])
    return Log(
        id=row["id"],
        case_id=row["case_id"],
        name=name,
        sha256=row["sha256"],
        answers=answers,
        clock=clock_from(properties),
        limit_c=properties.get("limit_c"),
    )


def clock_properties(clock: Clock) -> dict[str, Any]:
    zone = clock.zone.utcoffset(None) // _MINUTE if clock.zone else None
    return {"clock_ahead_seconds": clock.ahead.total_seconds() or None, "utc_offset_minutes": zone}


def clock_from(properties: Mapping[str, Any]) -> Clock:
    minutes = properties.get("utc_offset_minutes")
    return Clock(
        dt.timedelta(seconds=properties.get("clock_ahead_seconds", 0)),
        None if minutes is None else dt.timezone(minutes * _MINUTE),
    )


def properties_of(station: Station, evidence_id: str) -> dict[str, Any]:
    text = station.database.value("SELECT properties FROM evidence WHERE id = ?", [evidence_id])
    if text is None:
        raise PestloupeError(
            tr("This file is no longer there. If it was undone, Redo brings it back.")
        )
    return dict(json.loads(text))


def set_properties(station: Station, evidence_id: str, changed: Mapping[str, Any]) -> None:
    """Call inside a change. None removes a property."""
    with station.change(None) as change:
        properties = _stated({**properties_of(station, evidence_id), **changed})
        change.edit("evidence", evidence_id, {"properties": properties})


def _stated(properties: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in properties.items() if value is not None}
