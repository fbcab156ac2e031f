"""What a merge did, read from its open transaction."""

import json
from collections import Counter

from pestloupe.domain.merging import Arrival, count_titles
from pestloupe.domain.regions import PHOTO, SOUND
from pestloupe.domain.text import tr
from pestloupe.exchange.bundle_reading import Bundle
from pestloupe.store.descriptions import described_label
from pestloupe.store.merging import Joined, changes_to_known_records, new_rows, touched_rows
from pestloupe.store.travelling import LABEL_CHECKED
from pestloupe.workflows.bundling import stored_path
from pestloupe.workflows.edit_history import rival_title, subject_of
from pestloupe.workflows.evidence import state_of
from pestloupe.workflows.station import Station

_COUNTED_AS_THEY_ARE = (
    "readings",
    "determinations",
    "suggestions",
    "taxa",
    "reports",
    "watch_lists",
)
_MOST_NAMED = 1000


def disputed_finds(station: Station) -> set[str]:
    return set(station.database.column("SELECT id FROM find_index WHERE disputed"))


def lacking_files(station: Station, bundle: Bundle) -> list[str]:
    """By their sizes alone, which takes no reading."""

    def is_here(part: str) -> bool:
        state = state_of(stored_path(station, part))
        return state is not None and state[0] == bundle.manifest.sizes[part]

    return [part for part in bundle.files if not is_here(part)]


def arrival_of(station: Station, bundle: Bundle, joined: Joined, disputed: set[str]) -> Arrival:
    """`disputed` are the finds that were so before. The models are left for the caller."""
    manifest, database = bundle.manifest, station.database
    lacking = lacking_files(station, bundle)
    cases = tuple(row["reference"] for row in new_rows(database, joined.start, "cases"))
    counts = _counts(station, joined.start) | {"cases": len(cases)}
    endings = (json.loads(event.fields)["reference"] for event in joined.set_apart)
    is_in_force = manifest.watch_list == station.setting("watch_list")
    listed = "SELECT json_extract(data, '$.name') FROM watch_lists WHERE id = ?"
    return Arrival(
        author=manifest.author,
        created=manifest.created,
        events=joined.events,
        counts={key: counts.get(key, 0) for key in count_titles()},
        files=len(lacking),
        size=sum(manifest.sizes[part] for part in lacking),
        cases=cases,
        disputes=tuple(sorted(disputed_finds(station) - disputed)),
        rival_edits=tuple(
            tr("“{field}” of {record}").format(
                field=rival_title(rival), record=subject_of(station, rival.record)
            )
            for rival in joined.rival_edits[:_MOST_NAMED]
            if not described_label(rival.record)
        ),
        new_references={new: new.rpartition("-")[0] for new in endings},
        name_changes=(*_name_changes(station, joined.start), *_rival_descriptions(station, joined)),
        kept=len({event.record for event in joined.kept}),
        repeats=len(joined.repeats),
        missing=tuple(
            bundle.original_names[part]
            for part in manifest.missing
            if not stored_path(station, part).exists()
        ),
        watch_list=None if is_in_force else database.value(listed, [manifest.watch_list]),
    )


def _counts(station: Station, start: int) -> dict[str, int]:
    database = station.database
    media = Counter(row["media"] for row in new_rows(database, start, "evidence"))
    settings, finds = (new_rows(database, start, kind) for kind in ("settings", "finds"))
    return {
        "photos": media.pop(PHOTO, 0),
        "recordings": media.pop(SOUND, 0),
        "logs": media.total(),
        "regions": sum(bool(row["box"] and not row["withdrawn"]) for row in finds),
        "measurements": sum(
            not (row["id"].startswith(LABEL_CHECKED) or described_label(row["id"]))
            for row in settings
        ),
        "descriptions": sum(
            bool(described_label(row["id"])) for row in touched_rows(database, start, "settings")
        ),
        **{kind: sum(1 for _ in new_rows(database, start, kind)) for kind in _COUNTED_AS_THEY_ARE},
        **changes_to_known_records(database, start),
    }


def _rival_descriptions(station: Station, joined: Joined) -> list[str]:
    name = station.taxonomy.label_name
    text = tr("The description of {name} was changed at both stations. Its history keeps both.")
    labels = (described_label(rival.record) for rival in joined.rival_edits)
    return [text.format(name=name(label)) for label in labels if label]


def _name_changes(station: Station, start: int) -> list[str]:
    """They can change a find's watch state, so each is spelled out."""
    taxonomy = station.taxonomy
    merged = tr("The taxon {old} is merged into {new}.")
    renamed = tr("The taxon {old} is renamed {new}.")
    return [
        (merged if row["merged_into"] else renamed).format(
            old=row["taxon"].replace("-", " ").capitalize(),
            new=row["new_name"] or taxonomy.label_name(row["merged_into"]),
        )
        for row in new_rows(station.database, start, "taxon_edits")
    ]
