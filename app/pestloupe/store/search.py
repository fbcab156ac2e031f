"""Queries on the search tables."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from pestloupe.domain.records_fields import folded
from pestloupe.domain.records_search import Extent, Filter, Order
from pestloupe.domain.taxonomy import Taxonomy
from pestloupe.store.alarms import alarm_of
from pestloupe.store.connections import IN_LIST, as_list
from pestloupe.store.database import Database
from pestloupe.store.indexing import FINDER_LABEL

_MOST_WORDS = 50
# The table, with the index that is already in that order, and the order.
_ORDERS = {
    Order.NEWEST: ("find_index", "clock DESC, id DESC"),
    Order.OLDEST: ("find_index", "clock, id"),
    Order.LEAST_CERTAIN: ("find_index INDEXED BY find_index_by_certainty", "certainty, clock, id"),
    Order.WATCH_FIRST: ("find_index INDEXED BY find_index_by_alarm", "alarm, certainty, clock, id"),
}
_EXTENTS = {
    Extent.WHOLE: "+id IN (SELECT id FROM evidence)",
    Extent.REGIONS: "+id NOT IN (SELECT id FROM evidence)",
    Extent.PROPOSED: "+id IN (SELECT id FROM finds WHERE proposed_by IS NOT NULL)",
}


class _Conditions:
    def __init__(self) -> None:
        self._clauses = ["TRUE"]
        self.parameters: list[object] = []

    def add(self, clause: str, *parameters: object) -> None:
        self._clauses.append(f"({clause})")
        self.parameters += parameters

    def __bool__(self) -> bool:
        return len(self._clauses) > 1

    def __str__(self) -> str:
        return " AND ".join(self._clauses)


def find_ids(database: Database, taxonomy: Taxonomy, wanted: Filter, order: Order) -> list[str]:
    table, ordering = _ORDERS[order]
    where = _find_conditions(database, taxonomy, wanted)
    if wanted.case_id:
        table = "find_index INDEXED BY find_index_by_case"
        where.add("case_id = ?", wanted.case_id)
    return _ids(database, f"SELECT id FROM {table} WHERE {where} ORDER BY {ordering}", where)


def case_ids(database: Database, taxonomy: Taxonomy, wanted: Filter) -> list[str]:
    """Newest first. A case matches through one of its finds, or by its own fields."""
    through_finds = _find_conditions(database, taxonomy, wanted)
    where = _case_conditions(wanted)
    if wanted.case_id:
        where.add("id = ?", wanted.case_id)
    matching = f"id IN (SELECT case_id FROM find_index WHERE {through_finds})"
    words = _words(wanted.text)
    if wanted.asks_the_model or wanted.statuses or wanted.extent:
        where.add(matching, *through_finds.parameters)
    elif words:
        by_itself = " AND ".join(["instr(words, ?)"] * len(words))
        where.add(f"{by_itself} OR {matching}", *words, *through_finds.parameters)
    query = f"SELECT id FROM case_index WHERE {where} ORDER BY date DESC, clock DESC, id DESC"
    return _ids(database, query, where)


def _ids(database: Database, query: str, where: _Conditions) -> list[str]:
    # One string is several times quicker to fetch than 100,000 rows.
    joined = database.value(f"SELECT group_concat(id, ' ') FROM ({query})", where.parameters)
    return str(joined or "").split()


def _case_conditions(wanted: Filter) -> _Conditions:
    where = _Conditions()
    if wanted.date_from:
        where.add("date >= ?", wanted.date_from.isoformat())
    if wanted.date_to:
        where.add("date <= ?", wanted.date_to.isoformat())
    if origin := folded(wanted.origin).strip():
        # The whole of it where a case has just that, so that Niger does not bring Nigeria.
        where.add(
            """origin = ? OR instr(origin, ?)
            AND NOT EXISTS (SELECT 1 FROM case_index WHERE origin = ?)""",
            *[origin] * 3,
        )
    return where


def _find_conditions(database: Database, taxonomy: Taxonomy, wanted: Filter) -> _Conditions:
    # A `+` keeps SQLite from picking that column's index and then having to sort.
    where = _Conditions()
    if wanted.disputed:
        where.add("disputed")
    if wanted.extent:
        where.add(_EXTENTS[wanted.extent])
    if wanted.statuses:
        where.add(f"+status {IN_LIST}", as_list(wanted.statuses))
    if wanted.watch_states:
        where.add(f"+alarm {IN_LIST}", as_list(map(alarm_of, wanted.watch_states)))
    if wanted.taxon:
        taxa = taxonomy.ids_under(wanted.taxon)
        labels = _with_labels(taxa, taxonomy)
        where.add(f"taxon {IN_LIST} OR {FINDER_LABEL} {IN_LIST}", as_list(taxa), as_list(labels))
    if wanted.label:
        where.add("label = ?", taxonomy.label(wanted.label).id)
    if of_case := _case_conditions(wanted):
        where.add(f"+case_id IN (SELECT id FROM case_index WHERE {of_case})", *of_case.parameters)
    for word in _words(wanted.text):
        clauses = ["instr(words, ?)"]
        values = [word]
        # Looked up first, since a word that no case has, or that all have, needs no test by find.
        cases = database.column("SELECT instr(words, ?) > 0 FROM case_index GROUP BY 1", [word])
        if cases == [True]:
            continue
        if any(cases):
            clauses.append("+case_id IN (SELECT id FROM case_index WHERE instr(words, ?))")
            values.append(word)
        if names := _names_with(word, taxonomy):
            clauses += [f"coalesce(label, taxon) {IN_LIST}", f"{FINDER_LABEL} {IN_LIST}"]
            values += [as_list(names)] * 2
        where.add(" OR ".join(clauses), *values)
    return where


def _names_with(word: str, taxonomy: Taxonomy) -> set[str]:
    """A group's name brings its members only when it is whole: Mali must not bring Animalia."""
    names = {name for name, text in _searchable_names(taxonomy).items() if word in text}
    if taxonomy.has_taxon(word):
        names |= _with_labels(taxonomy.ids_under(word), taxonomy)
    return names


def _with_labels(taxa: Collection[str], taxonomy: Taxonomy) -> set[str]:
    return {*taxa, *(label.id for label in taxonomy.labels if label.taxon in taxa)}


def _words(text: str) -> list[str]:
    return list(dict.fromkeys(folded(text).split()))[:_MOST_WORDS]


@lru_cache(maxsize=2)
def _searchable_names(taxonomy: Taxonomy) -> dict[str, str]:
    def joined(names: Iterable[str | None]) -> str:
        return folded(" ".join(filter(None, names)))

    names = {
        taxon.id: joined([taxon.name, taxon.common_name, taxon.eppo_code, *taxon.synonyms])
        for taxon in taxonomy.taxa
    }
    for label in taxonomy.labels:
        names[label.id] = joined([taxonomy.label_name(label.id), names.get(label.taxon or "")])
    return names
