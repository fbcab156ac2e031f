import threading

import numpy as np
import pytest
from PySide6.QtCore import Qt

from pestloupe.domain.damage_share import DamageShare
from pestloupe.domain.regions import Box
from pestloupe.gui.operations import Lane
from pestloupe.media.masks import mask_of
from pestloupe.workflows.counts import read_sheet
from pestloupe.workflows.damage import measure_damage
from pestloupe.workflows.finding import finder_for
from pestloupe.workflows.regions_damage import read_damage, store_damage
from tests import flies
from tests.gui.driver import simulated_photo, unnamed_controls, wait_until
from tests.gui.inspect.inspector import LANTERNFLY, said
from tests.gui.regions.drawer import INSECTS, Drawer

PROPOSALS = list(zip(INSECTS, (0.9, 0.8, 0.7, 0.2), strict=True))


def test_a_card_is_checked_by_keyboard_and_the_threshold_is_live(card):
    window = card(PROPOSALS, {INSECTS[2]: said()})
    count = window.regions.count
    assert len(window.place.finds.ids) == 1, "regions are no entries of the filmstrip"
    assert "3 insects" in window.panel_text and "On the watch list" in window.panel_text
    assert "On the watch list" in window.place.finds.index(0, 0).data(
        Qt.ItemDataRole.AccessibleTextRole
    )
    assert window.photo.heat is None and unnamed_controls(window.window) == []

    window.press("Down")
    assert window.place.find.box == INSECTS[0] and not window.photo.is_fitted
    window.pause()
    window.press("Y", settle=False)
    window.press("X")
    assert window.mark_at(INSECTS[0]).proposed_by is None
    assert window.sheet.tally.rejected == 0, "a box that nobody has seen takes no verdict"
    window.pause()
    window.press("X")
    assert not window.mark_at(INSECTS[1]).counts and window.place.find.box == INSECTS[2]
    window.look()
    window.press("Return")
    assert window.stored.determination.name.taxon == LANTERNFLY
    window.press("Escape")
    assert window.photo.is_fitted and "2 insects" in window.panel_text

    count.threshold.setSliderDown(True)
    count.threshold.setValue(10)
    assert "3 insects" in window.panel_text and len(window.photo.figures) == 4
    assert window.sheet.threshold == 0.5, "nothing is stored before the slider is let go"
    count.threshold.setSliderDown(False)
    window.settle()
    assert (window.sheet.threshold, window.sheet.tally.proposed) == (0.1, 1)
    window.press("Shift+Y")
    assert (window.sheet.tally.total, window.sheet.tally.proposed) == (3, 0)
    window.click(count.alarms_button)
    assert window.place.find.box == INSECTS[2]
    window.press("Down")
    assert window.place.find.box == INSECTS[2], "the walk keeps to those that may be listed"


def test_a_dropped_card_is_counted_unasked_and_a_run_can_be_stopped(launch, tmp_path):
    window = Drawer(launch())
    flies.card(6, 4)[0].save(path := tmp_path / "card.png")
    window.drop(path, simulated_photo(tmp_path / "other.jpg", size=(200, 150)))
    first, other = window.place.finds.ids
    found = finder_for(window.station).find(path).counted()
    assert found and {x.shape for x in window.photo.figures} == {one.box for one in found}
    assert read_sheet(window.station, other).finder is None

    window.press("Ctrl+G")
    assert window.photo.heat is not None
    window.press("D")
    gate = threading.Event()
    for _ in range(2):
        window.window.operations.run(gate.wait, lane=Lane.JOB)
    try:
        window.press("I", settle=False)
        assert "Finding insects" in window.bar_text
        window.press("Escape", settle=False)
    finally:
        gate.set()
    window.settle()
    assert read_sheet(window.station, other).finder is None
    window.press("Shift+I")
    assert read_sheet(window.station, other).finder

    window.press("Shift+Q")
    assert read_damage(window.station, first) is not None
    assert measure_damage(window.station, window.stored.evidence.path).percent == pytest.approx(
        read_damage(window.station, other).percent, abs=0.5
    )


def test_damage_is_shown_and_corrected_with_the_brush(card):
    def measured(station, photo_id):
        leaf = mask_of(np.ones((200, 400), bool), Box(100, 100, 500, 300))
        damage = mask_of(np.ones((100, 100), bool), Box(120, 120, 220, 220))
        store_damage(station, photo_id, DamageShare(leaf=leaf, damage=damage, model="damage-0"))

    window = card(prepare=measured)
    photo_id = window.place.find.id
    assert "12.5% of the leaf" in window.panel_text
    assert window.photo.damage.is_suggested
    window.click(window.regions.damage.correct_button)
    window.sweep((300, 200), (450, 200))
    more = read_damage(window.station, photo_id)
    assert more.percent > 16 and f"{more.percent:.1f}% of the leaf" in window.panel_text
    assert not window.photo.damage.is_suggested and window.sheet.marks == ()
    window.press("Ctrl+Z")
    window.press("Y")
    assert read_damage(window.station, photo_id).checked_by == window.station.user.name

    window.click(window.regions.damage.clear_button)
    assert window.photo.damage is None
    store_damage(window.station, photo_id, DamageShare(model="damage-0"))
    wait_until(lambda: "No leaf found" in window.panel_text)
    window.sweep((300, 200), (450, 200))
    assert "0.0% of the leaf" in window.panel_text, "with no leaf, the brush paints one"
