"""Simulated sticky cards, counted by the real finder, corrected, and carried home in a bundle."""

import threading

from PIL import ImageOps

from pestloupe.gui.regions import running
from pestloupe.workflows.counts import read_sheet
from pestloupe.workflows.determine import determine
from pestloupe.workflows.station import Station
from tests.bundles import bundle_of, merge
from tests.flies import YELLOW, card
from tests.gui.driver import simulated_photo, visible_text, wait_until
from tests.gui.jobs.test_jobs import fill_in, outcome
from tests.gui.regions.drawer import Drawer
from tests.stations import EXPERT, INSPECTOR, disagreements

GNATS, APHIDS = "sciaridae", "aphididae"
MARGIN = 60


def write_card(path, seed: int) -> None:
    path.parent.mkdir(exist_ok=True)
    picture = card(3, 2, seed)[0]
    ImageOps.expand(picture, MARGIN, YELLOW).save(path)


def test_cards_are_counted_corrected_and_merged_with_one_disagreement(
    launch, workspace, tmp_path, monkeypatch, is_full_day
):
    cards = 20 if is_full_day else 2
    for seed in range(cards):
        write_card(tmp_path / "cards" / f"{seed:02}.png", seed)
    simulated_photo(tmp_path / "cards" / "faded.png")
    with Station(workspace) as station:
        station.set_user(INSPECTOR)
    may_go_on, propose = threading.Event(), running.propose_regions

    def held_at_the_second(station, photo_id, **options):
        if station.database.value("SELECT count(*) FROM finds WHERE proposed_by > ''"):
            may_go_on.wait()
        propose(station, photo_id, **options)

    monkeypatch.setattr(running, "propose_regions", held_at_the_second)
    window = Drawer(launch())
    station, status = window.station, window.shell.status
    try:
        window.drop(tmp_path / "cards", settle=False)
        wait_until(lambda: "Click a region" in window.bar_text)
        wait_until(lambda: status.job_title.text() == f"Finding insects: 1 of {cards}")
        window.press("Escape", settle=False)
    finally:
        may_go_on.set()
    window.look()
    first = window.place.find.id
    found = window.sheet.tally.total
    assert found >= 4
    assert "cannot name this" not in window.panel_text
    banner = window.inspect.stage.banner
    assert "are not counted: 1." in visible_text(banner)
    window.click(banner.remedy_button)
    assert read_sheet(station, window.place.finds.ids[-1]).finder
    window.act("D")
    second = window.place.find.id
    assert window.sheet.tally.total >= 4, "Esc on a finished card leaves the run alone"

    window.act("A", "Down", "X", "Shift+C", "Escape", "Escape", "Escape")
    assert window.photo.is_fitted
    window.press("Shift+C")
    window.click_at((MARGIN / 2, MARGIN / 2))
    window.act("Escape", "Shift+Y", "Ctrl+A")
    window.press("R")
    window.choose_name("Sciaridae")
    tally = window.sheet.tally
    assert [row.name.id for row in tally.rows] == [GNATS] and tally.total == found
    assert not tally.proposed
    window.act("Escape")
    assert "goes by the names of its regions" in window.panel_text
    assert "Cannot tell" not in window.panel_text
    for _ in range(cards - 2):
        window.act("D")
    for _ in range(cards - 2):
        window.act("Shift+Y", "Escape", "A")
        assert window.sheet.tally.total >= 4

    home = tmp_path / "home.pestloupe-bundle"
    window.press("Ctrl+Shift+U")
    fill_in(window, home)
    assert f"Cases: 1. Files: {cards + 1}." in outcome(window)
    insect = read_sheet(station, second).marks[0].id
    with Station(tmp_path / "port") as port:
        port.set_user(EXPERT)
        merge(port, home)
        assert read_sheet(port, first).tally.total == found
        determine(port, [insect], APHIDS)
        back = bundle_of(port)
    determine(station, [insect], GNATS)

    window.drop(back)
    assert "disputed, for an expert to settle: 1." in window.dialog().notes.details.toPlainText()
    window.press("Return")
    window.activate(window.window)
    window.click(window.window.banner.remedy_button)
    assert insect in window.screen("review").sitting.ids
    assert insect in disagreements(station)
