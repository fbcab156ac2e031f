"""The words here are the tests' own, so they show that matching works, and not how well."""

import json

import numpy as np
import pytest

from pestloupe.domain.descriptions import LONGEST_DESCRIPTION
from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.taxonomy import Taxon
from pestloupe.domain.watch_match import place_entry
from pestloupe.exchange.bundle_format import EVENTS, BundleError
from pestloupe.exchange.catalogue import bundled_descriptions, bundled_taxonomy, starter_watch_list
from pestloupe.inference.description_vectors import as_matrix, bundled_vectors, key_of
from pestloupe.inference.sentences import SentenceEncoder, sentence_encoder
from pestloupe.workflows.descriptions import describe, description_history, read_descriptions
from pestloupe.workflows.taxa import add_taxa, merge_taxa
from pestloupe.workflows.words import labels_that_fit, search_descriptions
from tests.bundles import bundle_of, carry, merge, open_station, records_of, repacked  # noqa: F401
from tests.stations import OTHER_INSPECTOR
from tests.terminal import run

MEALYBUGS, WAXY = "pseudococcidae", "white, waxy, on the stem"
OWN, VIOLET = Taxon("dock-bug-a", "Dock bug A"), "Violet bug with golden feet, inside bamboo poles."


def found(station, words):
    return [one.label for one in search_descriptions(station, words, 5)]


def text_of(station, label):
    description = read_descriptions(station).of(label)
    return description and description.text


def test_every_bundled_label_and_watch_entry_is_described():
    taxonomy, described = bundled_taxonomy(), bundled_descriptions()
    assert [name for name in described if not taxonomy.has_label(name)] == []
    entries = starter_watch_list().entries
    listed = {taxon.id for entry in entries for taxon in place_entry(entry, taxonomy).taxa}
    assert (listed | {label.id for label in taxonomy.labels}) - set(described) == set()


def test_the_kept_vectors_are_those_of_the_bundled_texts():
    texts, kept = list(bundled_descriptions().values()), bundled_vectors()
    assert set(kept) == set(map(key_of, texts)), "run: python -m installer.descriptions"
    some = texts[::100]
    cosines = as_matrix(kept[key_of(text)] for text in some) @ sentence_encoder().vectors(some).T
    assert np.diag(cosines).min() > 0.98


def test_searching_encodes_only_what_is_new_and_makes_no_workspace(station, monkeypatch):
    encoded, tokens = [], SentenceEncoder.tokens
    monkeypatch.setattr(SentenceEncoder, "tokens", lambda *x: encoded.append(x[1]) or tokens(*x))
    assert MEALYBUGS in found(station, WAXY)
    assert not station.folder.exists()
    describe(station, "acari", VIOLET)
    assert found(station, "purple, in bamboo")[0] == found(station, "gold feet")[0] == "acari"
    assert encoded == [WAXY, VIOLET, "purple, in bamboo", "gold feet"]


def test_the_best_of_wrong_candidates_does_not_fit(station):
    wrong = ["aglia-tau", "vespa-crabro", "no-such-label"]
    assert labels_that_fit(station, WAXY, [*wrong, MEALYBUGS]) == [MEALYBUGS]
    assert labels_that_fit(station, f"{WAXY} " * 100, wrong) == []
    assert labels_that_fit(station, "sent to the lab on Tuesday", bundled_descriptions()) == []


@pytest.mark.parametrize("label", ["not-a-pest", "citrus-leaves-healthy"])
def test_no_words_speak_for_a_healthy_or_background_label(station, label):
    words = bundled_descriptions()[label]
    assert label not in found(station, words) and labels_that_fit(station, words, [label]) == []


def test_words_as_people_type_them(station):
    typed = "\ufeff  WHITE,\u00a0\uff57axy,\r\non the stem\0 "
    assert found(station, typed) == found(station, WAXY)
    assert found(station, " 12 ?! ") == []
    with pytest.raises(PestloupeError, match="English"):
        found(station, "茎上有白色蜡粉")
    with pytest.raises(PestloupeError, match="at most 1,000"):
        describe(station, "acari", "x" * (LONGEST_DESCRIPTION + 1))


def test_an_edit_says_whose_it_is_and_can_be_taken_back(station):
    bundled = read_descriptions(station).of(MEALYBUGS)
    describe(station, MEALYBUGS, bundled.text)
    assert "Model-written" in bundled.origin and station.undo_title is None
    describe(station, MEALYBUGS, VIOLET)
    assert "inspector-1" in read_descriptions(station).of(MEALYBUGS).origin
    assert MEALYBUGS not in found(station, WAXY)
    describe(station, MEALYBUGS, " ")
    assert read_descriptions(station).of(MEALYBUGS) == bundled
    station.undo()
    assert text_of(station, MEALYBUGS) == VIOLET
    station.undo()
    assert MEALYBUGS in found(station, WAXY)


def test_a_merged_taxon_lends_its_text_only_where_there_is_none(station):
    add_taxa(station, [OWN])
    describe(station, OWN.id, VIOLET)
    merge_taxa(station, OWN.id, "miridae")
    assert text_of(station, "miridae") == VIOLET
    station.undo()
    merge_taxa(station, OWN.id, "acari")
    assert text_of(station, OWN.id) == bundled_descriptions()["acari"]


def test_descriptions_and_their_undoing_travel_and_a_rival_text_is_kept(open_station):  # noqa: F811
    port, field = open_station("port"), open_station("field", OTHER_INSPECTOR)
    add_taxa(field, [OWN])
    describe(field, OWN.id, VIOLET)
    describe(field, "acari", "Red dots.")
    describe(port, "acari", "Eight legs.")
    arrival = carry(field, port)
    assert (arrival.counts["descriptions"], arrival.counts["measurements"]) == (2, 0)
    assert [note for note in arrival.notes if "both stations" in note] == [
        "The description of Acari was changed at both stations. Its history keeps both."
    ]
    assert read_descriptions(port).of(OWN.id).author == "inspector-2"
    assert {"Red dots.", "Eight legs."} < {one.text for one in description_history(port, "acari")}
    field.undo()
    carry(field, port)
    carry(port, field)
    assert text_of(port, "acari") == "Eight legs."
    assert records_of(port) == records_of(field)


@pytest.mark.parametrize("value", [["a list"], "x" * (LONGEST_DESCRIPTION + 1)], ids=len)
def test_a_bundle_with_an_unsound_description_is_refused(open_station, value):  # noqa: F811
    port, field = open_station("port"), open_station("field")
    describe(field, "acari", VIOLET)

    def spoil(parts):
        parts[EVENTS][-1]["fields"]["value"] = json.dumps(value)

    with pytest.raises(BundleError):
        merge(port, repacked(bundle_of(field), spoil))


def test_the_command_line_matches_shows_and_sets():
    lines = run("taxa", "match", *WAXY.split(), "--limit", 5)
    assert len(lines) == 5 and all(line["model_written"] for line in lines)
    assert MEALYBUGS in [line["label"] for line in lines if line["fits"]]
    [edited] = run("taxa", "describe", "Lycorma delicatula egg mass", "--set", VIOLET)
    assert (edited["label"], edited["model_written"]) == ("lycorma-delicatula-egg-mass", False)
    assert run("taxa", "match", "violet, in bamboo")[0]["description"] == VIOLET
    history = run("taxa", "describe", edited["label"], "--history")
    assert [line["model_written"] for line in history] == [False, True]
    assert run("taxa", "describe", "Miridae")[0]["description"] is None
