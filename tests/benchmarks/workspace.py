"""Workspaces of 10,000 and 100,000 simulated finds: searching, editing and import.

The records are random, and the stored files are links to a few generated pictures.
"""

import datetime as dt
import hashlib
import os
import random
import shutil
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from io import BytesIO
from pathlib import Path

from PIL import Image

from pestloupe.domain.records import Status
from pestloupe.domain.records_search import Filter, Order
from pestloupe.domain.suggestion import Candidate, Group, Suggestion, Verdict
from pestloupe.domain.taxonomy import Taxon, Taxonomy
from pestloupe.domain.watch import WatchState
from pestloupe.store.change_log import Change
from pestloupe.store.rows import suggestion_fields
from pestloupe.workflows.cases import create_case
from pestloupe.workflows.determine import determine
from pestloupe.workflows.finds import get_find
from pestloupe.workflows.search import next_unreviewed, search_cases, search_finds
from pestloupe.workflows.station import Station
from pestloupe.workflows.taxa import add_taxa, merge_taxa
from tests.benchmarks.camera import simulated_photo, write_camera_folder
from tests.benchmarks.commands import Terminal
from tests.benchmarks.expert_help import time_expert_help
from tests.benchmarks.table import COMMAND, LIBRARY, Rows, duration
from tests.benchmarks.timing import measure, print_figure, print_heading, seconds_of, take_turns

ITEMS = 100_000
_FINDS_PER_CASE = 10
_CASES_PER_CHANGE = 200
_PHOTO_SIZE = (1024, 768)
_ORIGINS = ["Brazil", "China", "Côte d'Ivoire", "India", "Kenya", "Peru", "Thailand", "Viet Nam"]
_COMMODITIES = ["mango", "cut roses", "wood pallets", "wheat", "citrus", "basil", "chili"]
_FILTERS = {
    "everything": Filter(),
    "text, one word": Filter(text="mango"),
    "text, three words": Filter(text="mango kenya a"),
    "text, three common words": Filter(text="inspector-1 a e"),
    "text, no match": Filter(text="zzzz"),
    "taxon, with descendants": Filter(taxon="insecta"),
    "dates": Filter(date_from=dt.date(2025, 3, 1), date_to=dt.date(2026, 3, 1)),
    "origin": Filter(origin="peru"),
    "status": Filter(statuses=frozenset({Status.UNREVIEWED})),
    "watch list": Filter(watch_states=frozenset({WatchState.LISTED, WatchState.MAYBE})),
    "disagreements": Filter(disputed=True),
    "all at once": Filter(
        text="img",
        taxon="insecta",
        date_from=dt.date(2025, 3, 1),
        origin="peru",
        statuses=frozenset({Status.UNREVIEWED, Status.TENTATIVE}),
        watch_states=frozenset({WatchState.LISTED, WatchState.MAYBE}),
    ),
}


def build_workspace(folder: Path, items: int = ITEMS, *, model: str = "simulated") -> None:
    """Every find has a suggestion from `model`. A third are confirmed and a sixth tentative.

    Each find has a hash of its own, so that no thumbnail is shared; `check` would refuse them.
    """
    chance = random.Random(0)
    with Station(folder) as station:
        station.workspace.create()
        files, taxonomy = station.workspace.files, station.taxonomy
        pictures = [files.put([_picture(chance)]) for _ in range(24)]
        for first in range(0, items, _FINDS_PER_CASE * _CASES_PER_CHANGE):
            with station.change(None) as change:
                for number in range(first, min(items, first + _FINDS_PER_CASE * _CASES_PER_CHANGE)):
                    if number % _FINDS_PER_CASE == 0:
                        case_id = _simulate_case(station, chance, number, items)
                    picture = pictures[number % len(pictures)]
                    sha256 = hashlib.sha256(str(number).encode()).hexdigest()
                    files.path_of(sha256).parent.mkdir(exist_ok=True)
                    files.path_of(sha256).hardlink_to(files.path_of(picture.sha256))
                    evidence = {
                        "case_id": case_id,
                        "sha256": sha256,
                        "size": picture.size,
                        "name": f"IMG_{number:06}.jpg",
                        "media": "photo",
                        "properties": dict(zip(["width", "height"], _PHOTO_SIZE, strict=True)),
                    }
                    find_id = change.create("evidence", evidence)
                    change.create("finds", {"evidence_id": find_id}, find_id)
                    _simulate_opinions(change, chance, taxonomy, find_id, model)


def _picture(chance: random.Random) -> bytes:
    small = 16, 12
    image = Image.frombytes("RGB", small, chance.randbytes(3 * small[0] * small[1]))
    encoded = BytesIO()
    image.resize(_PHOTO_SIZE, Image.Resampling.BICUBIC).save(encoded, "JPEG", quality=90)
    return encoded.getvalue()


def _simulate_case(station: Station, chance: random.Random, number: int, items: int) -> str:
    date = dt.date(2024, 1, 1) + dt.timedelta(days=1000 * number // items)
    return create_case(
        station,
        reference=f"{date.year}-{number // _FINDS_PER_CASE + 1:03}-S1MA7",
        date=date,
        inspector=f"inspector-{chance.randint(1, 9)}",
        place="Terminal 2",
        pathway="cargo",
        origin=chance.choice(_ORIGINS),
        commodity=chance.choice(_COMMODITIES),
        consignment_number=f"C-{chance.randrange(10**8)}",
        notes="Simulated. Seen on the outer packaging while the container was being unloaded.",
    ).id


def _simulate_opinions(
    change: Change, chance: random.Random, taxonomy: Taxonomy, find_id: str, model: str
) -> None:
    labels = chance.sample(taxonomy.labels, 5)
    best = 1 - 0.7 * chance.random() ** 3
    shares = [best, *((1 - best) / 2**rank for rank in range(1, 5))]
    verdict = Verdict.IDENTIFIED if best > 0.8 else Verdict.UNCERTAIN
    if chance.random() < 0.05:
        verdict = Verdict.UNKNOWN
    parent = labels[0].taxon and taxonomy.taxon(labels[0].taxon).parent
    group = Group(parent, 0.95) if parent and verdict is Verdict.UNCERTAIN else None
    candidates = tuple(map(Candidate, (label.id for label in labels), shares))
    suggestion = Suggestion(model, verdict, candidates, group)
    change.create("suggestions", {"find_id": find_id, **suggestion_fields(suggestion)})
    if (draw := chance.random()) < 1 / 2:
        label = labels[0] if chance.random() < 0.9 else labels[1]
        name = {"taxon": label.taxon, "label": label.id, "confirmed": draw < 1 / 3}
        rest = {"basis": "photo", "replaces": [], "suggested_label": labels[0].id}
        change.create("determinations", {"find_id": find_id, **name, **rest})


def _time_searches(station: Station, rows: Rows) -> None:
    seconds = {}
    for title, wanted in _FILTERS.items():
        searches = [partial(search_finds, station, wanted, order) for order in Order]
        searches.append(partial(search_cases, station, wanted))
        seconds[title] = max(measure(search, runs=3).median for search in searches)
        print_figure(title, duration(seconds[title]))
    slowest = max(seconds, key=seconds.get)
    rows.time(f"The slowest search ({slowest})", seconds[slowest], goal=0.1)


def _time_work(station: Station, rows: Rows) -> None:
    ids = search_finds(station, order=Order.LEAST_CERTAIN)
    position = -1

    def verdict() -> None:
        nonlocal position
        determine(station, [ids[position]], "bactrocera-dorsalis")
        position = next_unreviewed(station, ids, position)
        get_find(station, ids[position])

    station.subscribe(lambda notice: None)
    rows.time("A verdict, on the disk, to the next find", measure(verdict), goal=0.05)
    some = ids[-len(ids) // 100 :]
    relabelling = seconds_of(lambda: determine(station, some, "ceratitis-capitata"))
    rows.time("Relabel one find in a hundred", relabelling)
    print_figure("Undo that", duration(seconds_of(station.undo)))
    add_taxa(station, [Taxon("sp-1", "Sp. 1", parent="insecta")])
    rows.time(
        "Merge two taxa", seconds_of(lambda: merge_taxa(station, "sp-1", "ceratitis-capitata"))
    )


def _time_commands(terminal: Terminal, size: str) -> None:
    watched = terminal.home / "list.csv"
    watched.write_text("Name\nArctia caja\nTephritidae\n", encoding="utf-8")
    terminal.time("`cases`, all", size, "cases", "--json")
    search = ("finds", "mango", "--limit", 100, "--json")
    terminal.time("`finds`, a search's first 100", size, *search, goal=1)
    terminal.time("`finds`, all", size, "finds", "--json", goal_megabytes=500)
    terminal.time("`watch load`", size, "watch", "load", watched)


def _time_import(scratch: Path, photos: int) -> None:
    source, target = scratch / f"card-{photos}", scratch / "target"
    size = write_camera_folder(source, simulated_photo(), photos)[0].stat().st_size
    terminal = Terminal(scratch / "home")

    def copy() -> None:
        target.mkdir()
        for path in source.iterdir():
            with Path(shutil.copy(path, target)).open("r+b") as file:
                os.fsync(file.fileno())

    def trial(job: Callable[[], object]) -> float:
        seconds = seconds_of(job)
        shutil.rmtree(target)
        return seconds

    jobs = {"add": partial(terminal.run, "import", source, "--workspace", target), "copy": copy}
    timings = take_turns(
        {name: partial(trial, job) for name, job in jobs.items()}, runs=3, warm_ups=0
    )
    rows = Rows(COMMAND, f"{photos} JPEGs of {size / 1e6:.1f} MB")
    rows.against("`import`", timings["add"], "A flushed copy", timings["copy"])


def main() -> None:
    print_heading("Workspaces of simulated finds")
    for items in map(int, sys.argv[1:] or (ITEMS // 10, ITEMS)):
        with tempfile.TemporaryDirectory() as scratch:
            terminal, rows = Terminal(Path(scratch)), Rows(LIBRARY, f"{items:,} finds")
            building = seconds_of(partial(build_workspace, terminal.workspace, items))
            print_figure(f"Building {rows.size}", duration(building))
            with Station(terminal.workspace) as station:
                _time_searches(station, rows)
                _time_work(station, rows)
                time_expert_help(station, rows)
            _time_commands(terminal, rows.size)
    with tempfile.TemporaryDirectory() as scratch:
        _time_import(Path(scratch), 30)
        _time_import(Path(scratch), 300)


if __name__ == "__main__":
    main()
