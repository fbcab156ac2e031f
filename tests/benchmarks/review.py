"""The screens on 10,000 and 100,000 simulated finds, in the real window, driven by keys.

A clock stops when the result has been painted. Records, features and pictures are all generated.
"""

import argparse
import random
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from tests.benchmarks.table import WINDOW, Rows
from tests.benchmarks.timing import Timing, print_figure, print_heading
from tests.benchmarks.window_session import Session, in_own_process, megabytes

_VERDICTS = 40
_FRAMES = 200
_ADVICE = {
    "Order by similarity": "S",
    "Labels that are probably wrong": "Alt+4",
    "Groups of unknowns": "Alt+5",
    "What to label next": "Alt+6",
}


def build(folder: Path, finds: int) -> None:
    from pestloupe.workflows.packs import PHOTO, active_version
    from pestloupe.workflows.station import Station
    from tests.benchmarks.expert_help import simulate_features
    from tests.benchmarks.workspace import build_workspace

    with Station(folder) as station:
        model = active_version(station, PHOTO)
    build_workspace(folder, finds, model=model)
    with Station(folder) as station:
        simulate_features(station)


class _Reviewing(Session):
    @property
    def review(self):
        return self.window.built_screen("review")

    def has_captions(self) -> bool:
        review = self.review
        if review is None or review.browser.is_searching:
            return False
        entries = [review.sitting.entries.item(place) for place in review.grid.places_in_view]
        return all(entries)

    def has_thumbnails(self) -> bool:
        if not self.has_captions():
            return False
        review = self.review
        entries = (review.sitting.entries.item(place) for place in review.grid.places_in_view)
        return all(review.grid.thumbnail_of(x.find) for x in entries)


def _time_searches(session: _Reviewing, rows: Rows) -> None:
    filters = session.review.filters

    def search(text: str) -> float:
        session.rest(0.1)
        filters.text.setFocus()
        filters.text.setText(text)
        filters.text.textEdited.emit(text)
        return session.seconds_for("Return", session.has_captions)

    def key(name: str) -> float:
        session.rest(0.1)
        return session.seconds_for(name, session.has_captions)

    def choose(choice, key_name: str) -> float:
        choice.setFocus()
        return key(key_name)

    key("Alt+3")
    texts = ("mango", "kenya roses", "bactrocera", "IMG_0421", "insecta", "a e", "zzzz", "")
    rows.time("Search by text", Timing(tuple(map(search, texts))), goal=0.1)
    choices = (filters.status, filters.watch, filters.days)
    seconds = tuple(choose(one, name) for one in choices for name in ("Down", "Down", "Home"))
    session.review.setFocus()
    seconds += tuple(map(key, ("Alt+2", "Alt+3", "Alt+1")))
    rows.time("Change a filter or the queue", Timing(seconds), goal=0.1)


def _time_verdicts(session: _Reviewing, rows: Rows) -> None:
    review, shown, saved = session.review, [], []
    for number in range(_VERDICTS):
        session.until(lambda: review.verdicts.seen)
        before = review.sitting.find_id

        def shows_next(before: str = before) -> bool:
            find = review.comparison.own.shown
            return bool(find and find.id != before and review.comparison.has_picture)

        def is_saved(before: str = before) -> bool:
            find = review.sitting.entries.item(review.sitting.place - 1).find
            return find.id == before and bool(find.determination and find.determination.confirmed)

        start = time.perf_counter()
        shown.append(session.seconds_for("12L"[number % 3], shows_next))
        session.until(is_saved)
        saved.append(time.perf_counter() - start)
    rows.time("A verdict key to the next find", Timing(tuple(shown)), goal=0.05)
    print_figure("A verdict key to its tile showing it saved", Timing(tuple(saved)))


def _time_scrolling(session: _Reviewing, rows: Rows) -> None:
    session.seconds_for("Alt+3", session.has_thumbnails)
    bar, frames, jumps = session.review.grid.verticalScrollBar(), [], []
    for _ in range(_FRAMES):
        start = time.perf_counter()
        bar.setValue(bar.value() + 20)
        session.application.processEvents()
        frames.append(time.perf_counter() - start)
        time.sleep(max(0, 1 / 60 - frames[-1]))
    rows.time("A frame, scrolling 1,200 px a second", Timing(tuple(frames)), goal=1 / 60)
    print_figure("The same, 95th percentile", f"{1000 * sorted(frames)[-_FRAMES // 20]:.1f} ms")
    chance = random.Random(0)
    for _ in range(5):
        start = time.perf_counter()
        bar.setValue(chance.randrange(bar.maximum()))
        session.until(session.has_thumbnails)
        jumps.append(time.perf_counter() - start)
    print_figure("Jump anywhere, and make every thumbnail", Timing(tuple(jumps)))


def _time_advice(session: _Reviewing, rows: Rows) -> None:
    session.seconds_for("S", session.has_captions)
    with session.stalls(rows, "order by similarity, and the expert's queues"):
        seconds = {job: session.seconds_for(x, session.has_captions) for job, x in _ADVICE.items()}
    for job, taken in seconds.items():
        print_figure(job, f"{taken:.1f} s")
    rows.time("The slowest of those", max(seconds.values()))


def _time_other_screens(session: _Reviewing, rows: Rows) -> None:
    from pestloupe.workflows.watch_lists import use_watch_list

    session.seconds_for("Alt+3", session.has_captions)
    with session.stalls(rows, "open Teach, Models and Watch list"):
        # Teach is left before it starts to prepare its examples, which is a job of its own.
        session.until(session.open("teach").commands["teach"].isEnabled)
        for name in ("models", "watch"):
            session.open(name)
            session.rest()
    station = session.station
    shorter = replace(station.watch_list, entries=station.watch_list.entries[::2])
    with session.stalls(rows, "put another watch list in force"):
        session.operations.write(lambda: use_watch_list(station, shorter))


def measure(folder: Path, finds: int, started: float) -> None:
    session, rows = _Reviewing(folder / "workspace"), Rows(WINDOW, f"{finds:,} finds")
    with session.stalls(rows, "start, and open Inspect"):
        session.until(lambda: session.window.built_screen("inspect"))
        rows.time("Start to the open workspace", time.time() - started, goal=1)
    session.be_expert()
    session.until_diagnosed()
    with session.stalls(rows, "open Review"):
        opening = session.seconds_for("Ctrl+2", session.has_thumbnails)
    rows.time("Open Review, with every thumbnail", opening, goal=1)
    _time_searches(session, rows)
    _time_verdicts(session, rows)
    _time_scrolling(session, rows)
    _time_advice(session, rows)
    rows.memory("Peak memory of reviewing, with the model", megabytes(field="VmHWM"), goal=500)
    _time_other_screens(session, rows)
    session.window.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--finds", type=int, nargs="+", default=[10_000, 100_000])
    print_heading("The screens on a large simulated workspace, 1920 by 1080")
    for finds in parser.parse_args().finds:
        with tempfile.TemporaryDirectory() as scratch:
            build(Path(scratch, "workspace"), finds)
            in_own_process(measure, Path(scratch), finds, time.time())


if __name__ == "__main__":
    main()
