import pytest
from PIL import Image
from PySide6.QtCore import Qt

from pestloupe.domain.records import UNKNOWN, Basis, Status
from pestloupe.domain.suggestion import Verdict
from pestloupe.domain.taxonomy import Rank, Stage
from pestloupe.gui.inspect import naming
from pestloupe.gui.widgets.name_picker import NamePicker
from pestloupe.workflows.finds import finds_of_case
from tests.gui.driver import simulated_photo, unnamed_controls, visible_text, wait_until
from tests.gui.inspect.inspector import LANTERNFLY, OTHERS, said
from tests.stations import EXPERT


def names(window) -> list[str | None]:
    finds = finds_of_case(window.station, window.place.case.id)
    return [find.determination and find.determination.name.id for find in finds]


def test_a_dropped_photo_is_diagnosed_corrected_and_there_after_a_restart(inspect, tmp_path):
    window = inspect()
    window.drop(simulated_photo(tmp_path / "først.JPG"))
    window.look()
    assert len(window.stored.suggestion.candidates) == 5
    window.press("Shift+G")
    assert window.photo.heat is not None

    window.press("R")
    window.dialog(NamePicker)
    window.type("spoted lanternfly")
    window.press("Return")
    window.close()

    again = inspect()
    again.look()
    assert again.place.find.evidence.name == "først.JPG"
    assert again.side.diagnosis.determination.title.text() == "Lycorma delicatula"
    assert again.photo.picture is not None


def test_one_drop_and_one_key_name_a_real_photo(inspect, shared):
    window = inspect()
    photos = (shared / "corpus/photos/train" / LANTERNFLY).iterdir()
    # Some are crops of a few dozen pixels, which the model is not sure of.
    window.drop(max(photos, key=lambda path: path.stat().st_size))
    window.look()
    window.press("Return")
    assert window.stored.determination.name.taxon == LANTERNFLY
    assert "On the watch list" in window.panel_text
    assert "The model can name only" in window.panel_text


def test_enter_accepts_only_what_the_verdict_supports(inspect_with):
    wing = "bactrocera-dorsalis-wing"
    window = inspect_with(
        said(),
        said(wing, Verdict.UNCERTAIN, "bactrocera"),
        said(wing, Verdict.UNCERTAIN),
        said(verdict=Verdict.UNKNOWN),
    )
    window.act("Return", "D")
    assert "Bactrocera\n97%" in window.panel_text
    window.act("Return", "D", "Return", "D", "Return")
    assert names(window) == [LANTERNFLY, "bactrocera", None, None]
    assert "no name to accept" in window.shell.status.news.text()


def test_numbers_pick_u_gives_unknown_and_undo_reaches_the_disk(inspect_with):
    window = inspect_with(said(), said())
    window.act("2", "D", "U")
    assert window.stored.determination.name == UNKNOWN
    assert window.stored.status is Status.TENTATIVE
    window.act("Ctrl+Z", "Ctrl+Z")
    assert window.stored.determination is None
    assert window.place.row == 0, "the find that Undo changed is shown"
    window.act("Ctrl+Shift+Z")
    assert names(window) == [OTHERS[0], None]


def test_enter_right_after_a_correction_does_not_bring_back_the_models_name(inspect_with):
    window = inspect_with(said())
    window.press("3", settle=False)
    window.press("Return")
    window.look()
    window.press("Return")
    assert [one.name.id for one in window.stored.determinations] == [OTHERS[1]]


@pytest.mark.parametrize("key", ["Return", "2", "U", "Delete"])
def test_a_key_typed_ahead_lands_on_no_find(inspect_with, monkeypatch, key):
    window = inspect_with(said(), said("tomato-late-blight"))
    monkeypatch.setattr(naming, "REACTION_SECONDS", 600)
    window.press("D", settle=False)
    window.press(key)
    assert window.place.row == 1
    assert names(window) == [None, None]
    assert "Nothing was saved" in window.shell.status.news.text()


def test_a_key_first_shows_a_diagnosis_that_another_tab_hid(inspect_with):
    window = inspect_with(said(), said())
    window.act("H", "D", "Return")
    assert names(window) == [None, None]
    assert window.side.diagnosis.isVisible()
    window.act("Return")
    assert names(window) == [None, LANTERNFLY]


def test_unknown_shows_no_answer_and_no_heat(inspect_with):
    window = inspect_with(said(verdict=Verdict.UNKNOWN))
    rows = window.side.diagnosis.rows
    assert "Cannot tell" in window.panel_text
    assert "Lycorma" not in window.panel_text
    assert window.photo.heat is None
    assert not any(row.isVisible() for row in rows)
    window.act("1")
    assert names(window) == [None]
    assert all(row.isVisible() and "%" not in row.accessibleName() for row in rows)
    window.act("1")
    assert names(window) == [LANTERNFLY]


def test_a_healthy_leaf_is_not_called_clean_and_gets_no_tick(inspect_with):
    window = inspect_with(said("apple-healthy"), user=EXPERT)
    assert "No known symptom recognised" in window.panel_text
    assert "does not show that the goods are free" in window.panel_text
    window.act("Return")
    assert window.stored.status is Status.CONFIRMED
    assert "check" not in window.side.diagnosis.determination.badge.look.icon


def test_each_candidate_has_its_own_heat_map_with_an_opacity(inspect_with):
    window = inspect_with(said())
    first, opacity = window.photo.heat, window.photo.opacity
    window.click(window.side.diagnosis.rows[2])
    assert window.photo.heat not in (None, first)
    assert names(window) == [None]
    window.press("]")
    assert window.photo.opacity == pytest.approx(opacity + 0.1)
    window.press("G")
    assert window.photo.heat is None


def test_a_new_taxon_gets_its_rank_parent_and_stage(inspect_with):
    window = inspect_with(said())
    window.press("R")
    picker = window.dialog(NamePicker)
    window.type("Bactrocera exemplaris")
    window.press("Return")
    picker.new_taxon.stage.set_value(Stage.LARVA)
    assert unnamed_controls(picker) == []
    window.press("Return")
    taxonomy = window.station.taxonomy
    label = taxonomy.label(window.stored.determination.name.label)
    taxon = taxonomy.taxon(label.taxon)
    assert (taxon.rank, taxon.parent, label.stage) == (Rank.SPECIES, "bactrocera", Stage.LARVA)
    assert "Bactrocera exemplaris, larva" in window.panel_text
    assert "On the watch list" in window.panel_text


def test_history_keeps_every_name_with_its_basis(inspect_with):
    window = inspect_with(said(), said(), user=EXPERT)
    window.act("Return")
    window.inspect.naming.basis.set_value(Basis.MICROSCOPE)
    window.act("2", "H")
    text = window.panel_text
    order = ["Aglia tau", "expert-1 · Microscope", "expert-1 · Photo", "Suggestion"]
    assert sorted(order, key=text.index) == order
    window.act("H", "D", "A", "Return")
    assert window.stored.determination.basis is Basis.MICROSCOPE


def test_similar_confirmed_finds_are_shown_and_open(inspect_with):
    window = inspect_with(said(), said(), user=EXPERT)
    window.act("Return", "D")
    tile = window.side.diagnosis.similar.tiles[0]
    wait_until(tile.isVisible)
    assert tile.accessibleName() == "Lycorma delicatula"
    window.click(tile)
    assert window.place.row == 0


def test_a_dark_photo_gets_advice(inspect, tmp_path):
    with Image.open(simulated_photo(tmp_path / "a.png")) as photo:
        photo.point(lambda level: level // 40).save(tmp_path / "dark.png")
    window = inspect(tmp_path / "dark.png")
    window.look()
    assert "Too dark" in window.panel_text


def test_a_number_first_scrolls_to_a_candidate_that_is_out_of_sight(inspect_with):
    window = inspect_with(said())
    window.window.showNormal()
    window.window.resize(960, 500)
    window.look()
    window.act("5")
    assert names(window) == [None]
    window.act("5")
    assert names(window) == [OTHERS[3]]


def test_recognising_nothing_has_no_headline_score_and_a_caution_on_both_screens(inspect_with):
    window = inspect_with(said("no-organism"))
    inspected = visible_text(window.side.diagnosis.suggestion)
    review = window.screen("review")
    wait_until(lambda: "Nothing recognised" in visible_text(review))
    for text in (inspected, visible_text(review)):
        assert "does not show that the goods are free of pests" in text
        assert "91%" not in text


def test_a_high_score_without_a_verdict_is_explained(inspect_with):
    window = inspect_with(said(verdict=Verdict.UNCERTAIN))
    assert "This may be none of them" in window.panel_text


def test_a_case_that_could_not_be_checked_is_marked(inspect_with):
    window = inspect_with(said(verdict=Verdict.UNKNOWN))
    cases = window.inspect.cases.cases
    spoken = Qt.ItemDataRole.AccessibleTextRole
    wait_until(lambda: cases.index(0, 0).data(spoken))
    assert "Cannot tell if it is on the watch list" in cases.index(0, 0).data(spoken)


def test_confirmed_finds_are_called_similar_only_if_the_model_agrees(inspect_with):
    window = inspect_with(said(), user=EXPERT)
    window.act("Return")
    similar, taxonomy = window.side.diagnosis.similar, window.station.taxonomy
    for suggestion, is_alike in (
        (said(), True),
        (said("tomato-late-blight"), False),
        (said(verdict=Verdict.UNKNOWN), False),
    ):
        similar.show_finds([window.stored], taxonomy, suggestion)
        assert ("may be unrelated" not in similar.heading.text()) is is_alike
