"""A change of watch list reads again only the finds that it concerns, and misses none."""

from dataclasses import replace

from pestloupe.domain.watch import WatchEntry, WatchList
from pestloupe.store import indexing
from pestloupe.store.alarms import alarm_of
from pestloupe.workflows.finds import get_finds
from pestloupe.workflows.station import Station
from pestloupe.workflows.watch_lists import use_watch_list
from tests.benchmarks.workspace import build_workspace

FINDS = 400


def test_the_search_table_agrees_with_every_find_after_each_change(tmp_path, monkeypatch):
    build_workspace(tmp_path, FINDS)
    read, read_finds = [], indexing.read_finds
    monkeypatch.setattr(indexing, "read_finds", lambda *x: read.extend(x[-1]) or read_finds(*x))
    with Station(tmp_path) as station:
        starter, counts, states = station.watch_list, [], []
        for watch_list in (
            replace(starter, entries=(*starter.entries, WatchEntry("Agrotis puta"))),
            replace(starter, entries=starter.entries[::2]),
            WatchList("Beetles", (WatchEntry("Coleoptera"), WatchEntry("Arctia nova"))),
            starter,
        ):
            read.clear()
            use_watch_list(station, watch_list)
            counts.append(len(read))
            indexed = dict(map(tuple, station.database.rows("SELECT id, alarm FROM find_index")))
            finds = get_finds(station, indexed)
            assert indexed == {find.id: alarm_of(find.watch.state) for find in finds}
            states.append(indexed)
    assert 0 < counts[0] < FINDS / 4
    assert states[0] != states[1] != states[2] != states[3]
