"""The finds that people have named, in bulk, for teaching."""

import datetime as dt
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from pestloupe.domain.records_fields import folded
from pestloupe.domain.records_rules import after_merges, standing
from pestloupe.domain.regions import Region
from pestloupe.domain.text import tr
from pestloupe.store.rows import read_determinations, region_from
from pestloupe.workflows.finds import edit_finds
from pestloupe.workflows.station import Station

_TEACH_FROM_INSPECTORS = "teach_from_inspectors"


@dataclass(frozen=True, slots=True, kw_only=True)
class Example:
    find_id: str
    path: Path
    box: Region | None
    label: str | None
    """After merges. None where the person only accepted a group, or answered "unknown"."""
    taxon: str | None
    confirmed: bool
    disputed: bool
    """With `confirmed`: people disagree. Without: perhaps only the model does."""
    specimen: str
    """Shared by finds that are linked through one file or one specimen number."""
    left_out: bool
    time: dt.datetime
    suggested_label: str | None
    """The model's top label when the name was given, after merges."""


def determined_finds(station: Station, media: str = "photo") -> list[Example]:
    """Every find with a person's determination, in the order added, withdrawn ones apart."""
    station.workspace.refresh_index()
    database, files = station.database, station.workspace.files
    with database.snapshot():
        taxonomy = station.taxonomy
        rows = database.rows(
            """SELECT finds.id, sha256, box, left_out, disputed FROM find_index
            CROSS JOIN finds ON finds.id = find_index.id
            CROSS JOIN evidence ON evidence.id = evidence_id
            WHERE status != 'unreviewed' AND find_index.media = ?
            AND EXISTS (SELECT 1 FROM determinations WHERE find_id = finds.id)
            ORDER BY find_index.clock, find_index.id""",
            [media],
        )
        determinations = read_determinations(database, (row["id"] for row in rows))
        specimens = linked_specimens(station)
    examples = []
    for find_id, sha256, box, left_out, disputed in rows:
        determination = standing(determinations.pop(find_id))
        assert determination is not None
        name, suggested = after_merges(determination.name, taxonomy), determination.suggested_label
        if suggested and taxonomy.has_label(suggested):
            suggested = taxonomy.label(suggested).id
        examples.append(
            Example(
                find_id=find_id,
                path=files.path_of(sha256),
                box=region_from(box, media),
                label=name.label,
                taxon=name.taxon,
                confirmed=determination.confirmed,
                disputed=bool(disputed),
                specimen=specimens.get(sha256, sha256),
                left_out=bool(left_out),
                time=determination.time,
                suggested_label=suggested,
            )
        )
    return examples


def leave_out_of_teaching(station: Station, find_ids: Iterable[str], left_out: bool = True) -> None:
    with station.change(tr("Leave out of teaching") if left_out else tr("Include in teaching")):
        edit_finds(station, find_ids, left_out=left_out)


def teaches_from_inspectors(station: Station) -> bool:
    """Whether tentative names are taught too, as a station with no expert needs."""
    return bool(station.setting(_TEACH_FROM_INSPECTORS))


def set_teaches_from_inspectors(station: Station, wanted: bool) -> None:
    station.set_setting(_TEACH_FROM_INSPECTORS, wanted)


def linked_specimens(station: Station) -> dict[str, str]:
    """For each file with a specimen number, the least hash among the files linked to it."""
    leaders: dict[str, str] = {}

    def leader_of(file: str) -> str:
        while (above := leaders.setdefault(file, file)) != file:
            leaders[file] = leaders[above]
            file = above
        return file

    first_file_of: dict[str, str] = {}
    for sha256, number in station.database.rows(
        """SELECT sha256, specimen FROM finds JOIN evidence ON evidence.id = evidence_id
        WHERE specimen != '' AND NOT finds.withdrawn AND NOT evidence.withdrawn"""
    ):
        first_file = first_file_of.setdefault(folded(number), sha256)
        least, other = sorted([leader_of(first_file), leader_of(sha256)])
        leaders[other] = least
    return {file: leader_of(file) for file in leaders}
