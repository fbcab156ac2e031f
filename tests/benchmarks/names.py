"""Looking up a name at each keystroke, and a description by its words."""

import tempfile
from functools import partial
from pathlib import Path

from pestloupe.domain.names import search_names
from pestloupe.exchange.catalogue import bundled_taxonomy
from pestloupe.workflows.station import Station
from pestloupe.workflows.words import search_descriptions
from tests.benchmarks.commands import Terminal
from tests.benchmarks.table import LIBRARY, Rows
from tests.benchmarks.timing import measure, print_heading

_ONE_FRAME = 1 / 60
_WORDS = "white, waxy, on the stem"


def main() -> None:
    print_heading("Names and descriptions")
    taxonomy = bundled_taxonomy()
    rows = Rows(LIBRARY, f"{len(taxonomy.taxa)} taxa")
    typed = ("b", "bact", "B. dorsalis", "popilia japonika")
    slowest = max(measure(partial(search_names, text, taxonomy)).median for text in typed)
    rows.time("A name, at its slowest keystroke", slowest, goal=_ONE_FRAME)
    with tempfile.TemporaryDirectory() as scratch, Station(Path(scratch, "workspace")) as station:
        search = measure(partial(search_descriptions, station, _WORDS))
        rows.time("A search by description", search, goal=0.05)
        terminal = Terminal(Path(scratch, "home"))
        terminal.time("`taxa match`", rows.size, "taxa", "match", _WORDS, runs=3, goal=1)
        terminal.time("`watch coverage`", rows.size, "watch", "coverage", runs=3)


if __name__ == "__main__":
    main()
