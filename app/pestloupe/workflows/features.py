"""An encoder's features of finds, cached so that nothing is encoded twice."""

from collections.abc import Iterable, Iterator, Mapping

from pestloupe.domain.records import Find
from pestloupe.store.change_log import to_json
from pestloupe.store.connections import IN_LIST, as_list
from pestloupe.store.indexing import batches
from pestloupe.workflows.station import Station


def read_features(station: Station, version: str, find_ids: Iterable[str]) -> dict[str, bytes]:
    """By find, in the order asked for. Those that have none are left out."""
    contents = _contents(station, find_ids)
    cached = station.workspace.features.read(version, contents.values())
    return {find_id: cached[content] for find_id, content in contents.items() if content in cached}


def write_features(station: Station, version: str, features: Mapping[str, bytes]) -> None:
    contents = _contents(station, features)
    if contents:
        by_content = {content: features[find_id] for find_id, content in contents.items()}
        station.workspace.features.write(version, by_content)


def without_features(station: Station, version: str, find_ids: Iterable[str]) -> Iterator[str]:
    for batch in batches(find_ids):
        contents = _contents(station, batch)
        lacking = station.workspace.features.lacking(version, contents.values())
        yield from (find_id for find_id, content in contents.items() if content in lacking)


def content_of(find: Find) -> str:
    """The cache's key. Copies of a file share it, and a region that is moved gets a new one."""
    return find.evidence.sha256 + (to_json(find.region) if find.region else "")


def _contents(station: Station, find_ids: Iterable[str]) -> dict[str, str]:
    ids = list(find_ids)
    rows = station.database.rows(
        f"""SELECT finds.id, sha256 || coalesce(box, '') FROM finds
        JOIN evidence ON evidence.id = evidence_id WHERE finds.id {IN_LIST}""",
        [as_list(ids)],
    )
    contents = {row[0]: row[1] for row in rows}
    return {find_id: contents[find_id] for find_id in ids if find_id in contents}
