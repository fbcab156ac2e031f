"""Stations that exchange bundles end with the same records, and lose none of their own."""

import datetime as dt
import shutil

import pytest

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.names import resolve_name
from pestloupe.domain.readings import Clock, Quantity
from pestloupe.domain.records_rules import unsettled
from pestloupe.domain.regions import Box
from pestloupe.domain.watch import WatchEntry, WatchList
from pestloupe.workflows.bundling import Choice
from pestloupe.workflows.cases import (
    case_by_reference,
    create_case,
    edit_case,
    get_case,
)
from pestloupe.workflows.counts import read_sheet, set_scale
from pestloupe.workflows.determine import determine
from pestloupe.workflows.edit_history import edits_of_case
from pestloupe.workflows.examples import set_teaches_from_inspectors, teaches_from_inspectors
from pestloupe.workflows.finds import add_region, edit_finds, get_find
from pestloupe.workflows.logs import LoggerExport, add_log, get_log
from pestloupe.workflows.merging import merge_bundle, preview_merge, use_senders_watch_list
from pestloupe.workflows.placing import place_taxon
from pestloupe.workflows.readings import type_reading
from pestloupe.workflows.regions import shift_regions
from pestloupe.workflows.regions_proposals import set_threshold
from pestloupe.workflows.safety import back_up, check_workspace
from pestloupe.workflows.search import search_cases, search_finds
from pestloupe.workflows.station import Station
from pestloupe.workflows.watch_lists import use_watch_list
from tests.bundles import bundle_of, carry, fill_with_every_kind, merge, open_station, records_of
from tests.cards import propose
from tests.logs import write_log
from tests.stations import (
    EXPERT,
    INSPECTOR,
    LISTED,
    NOT_LISTED,
    OTHER_INSPECTOR,
    add_photos,
    disagreements,
    suggest,
    tables_of,
)
from tests.terminal import invoke

__all__ = ["open_station"]
FIELD_LIST = WatchList("Field list", (WatchEntry("Arctia caja"),))


@pytest.fixture
def field(open_station):
    return open_station("field")


@pytest.fixture
def port(open_station):
    return open_station("port", EXPERT)


@pytest.fixture(scope="module")
def filled_folder(tmp_path_factory):
    with Station(tmp_path_factory.mktemp("filled") / "field") as station:
        fill_with_every_kind(station)
    return station.folder


@pytest.fixture
def filled(filled_folder, tmp_path, open_station):
    shutil.copytree(filled_folder, tmp_path / "filled")
    return open_station("filled")


def shared_find(field, port):
    (find_id,) = add_photos(field, 1)
    carry(field, port)
    return find_id, get_find(field, find_id).evidence.case_id


def exchange(one, other):
    there, back = carry(one, other), carry(other, one)
    assert records_of(one) == records_of(other)
    assert check_workspace(one.folder).problems == check_workspace(other.folder).problems == ()
    return there, back


def test_every_kind_of_record_travels_and_the_preview_is_what_happens(filled, port):
    before, path = tables_of(filled), bundle_of(filled)
    assert tables_of(filled) == before

    preview = preview_merge(port, path, verify_files=True)
    assert not port.folder.exists()
    assert merge_bundle(port, preview) == preview.arrival
    counts = preview.arrival.counts
    assert [counts[key] for key in ("cases", "photos", "recordings", "logs")] == [2, 5, 1, 1]
    use_senders_watch_list(port, preview)
    assert records_of(port) == records_of(filled)
    assert check_workspace(port.folder).problems == ()
    events = port.database.value("SELECT count(*) FROM events")
    assert merge(port, path).is_empty
    assert port.database.value("SELECT count(*) FROM events") == events


def test_a_log_with_half_of_its_clock_stated_is_kept_and_travels(field, port, tmp_path):
    export = LoggerExport(write_log(tmp_path / "log.csv", [20, 21, 22]))
    log = add_log(field, export, {}, clock=Clock(zone=dt.UTC)).log
    assert log.clock == Clock(zone=dt.UTC)
    # As the first release stored it.
    stored = {"answers": log.answers, "clock_ahead_seconds": 60.0, "utc_offset_minutes": None}
    with field.change(None) as change:
        change.edit("evidence", log.id, {"properties": stored})
    carry(field, port)
    assert get_log(port, log.id).clock == Clock(dt.timedelta(minutes=1))


def test_chosen_cases_bring_all_that_they_rest_on_and_nothing_of_the_others(filled, open_station):
    first, second = (case_by_reference(filled, f"2027-00{n}").id for n in (1, 2))
    port, day = open_station("port"), dt.date(2027, 2, 3)
    arrival = carry(filled, port, Choice(first=day, last=day))
    assert arrival.cases == ("2027-002-SAMP2",) and arrival.counts["measurements"] == 6
    assert not port.database.value("SELECT 1 FROM events WHERE instr(fields, ?)", [first])
    assert check_workspace(port.folder).files == 4

    carry(filled, port, Choice(case_ids=[first]))
    use_watch_list(port, filled.watch_list)
    assert records_of(port) == records_of(filled)
    with pytest.raises(PestloupeError, match="no case to bundle"):
        bundle_of(filled, Choice(case_ids=[second], last=dt.date(2027, 1, 31)))


def test_an_old_case_that_was_relabelled_counts_as_worked_on(field, open_station, monkeypatch):
    class LastYear(dt.datetime):
        @classmethod
        def now(cls, tz=None):
            return super().now(tz) - dt.timedelta(days=365)

    with monkeypatch.context() as patch:
        patch.setattr(dt, "datetime", LastYear)
        (relabelled,), _ = add_photos(field, 1), add_photos(field, 1)
    determine(field, [relabelled], LISTED)
    port = open_station("port")
    carry(field, port, Choice(changed_since=dt.date.today() - dt.timedelta(days=1)))
    assert search_finds(port) == [relabelled]


def test_two_names_for_one_find_are_a_dispute_until_an_expert_settles_it(field, port):
    find_id, _ = shared_find(field, port)
    determine(field, [find_id], NOT_LISTED)
    determine(port, [find_id], LISTED)
    there, _ = exchange(field, port)
    assert there.disputes == (find_id,) and disagreements(port) == [find_id]
    names = {one.name.id for one in unsettled(get_find(port, find_id).determinations)}
    assert names == {LISTED, NOT_LISTED}

    determine(port, [find_id], LISTED)
    carry(port, field)
    assert disagreements(field) == [] and len(get_find(field, find_id).determinations) == 3


def test_two_edits_of_one_field_are_announced_and_both_in_the_history(field, port):
    find_id, case_id = shared_find(field, port)
    edit_case(field, case_id, origin="Perú", commodity="mango")
    edit_case(port, case_id, origin="Chile", notes="seen")
    for station, count in ((field, 3), (port, 4)):
        edit_finds(station, [find_id], count=count)
        type_reading(station, case_id, {Quantity.TEMPERATURE: str(20 + count)})
    there, _ = exchange(field, port)
    assert sorted(text.split("”")[0] for text in there.rival_edits) == [
        "“Count",
        "“Origin",
        "“Temperature",
    ]
    case = get_case(port, case_id)
    assert (case.commodity, case.notes) == ("mango", "seen")
    edits = edits_of_case(field, case_id)
    assert edits == edits_of_case(port, case_id)
    origins = [edit for edit in edits if edit.field == "origin"]
    assert {(edit.value, edit.author) for edit in origins} == {
        ("Perú", INSPECTOR.name),
        ("Chile", EXPERT.name),
    }
    assert [edit.value for edit in origins if edit.stands] == [case.origin]
    assert {edit.value for edit in edits if edit.field == "temperature_c"} == {23, 24}

    listed = invoke("history", case.reference, "--workspace", port.folder)
    assert "Perú" in listed.stdout and "Chile" in listed.stdout

    edit_case(port, case_id, origin="Ecuador")
    assert carry(port, field).rival_edits == ()


def test_every_edited_value_has_words(filled):
    edits = [edit for case in search_cases(filled) for edit in edits_of_case(filled, case)]
    cells = {edit.cells[1]: edit.cells[-1] for edit in edits}
    assert cells["Life stage"] == "larva" and cells["Withdrawn"] == "Yes"
    assert cells["Clock ahead, in seconds"] == "300" and cells["Humidity"] == "60%"


def test_one_new_taxon_from_two_stations_keeps_the_place_that_one_gave_it(field, port):
    for station, name in ((port, "Maculosa nova"), (field, "maculosa  NOVA")):
        finds = add_photos(station, 1)
        for count in range(5 if station is field else 0):
            edit_finds(station, finds, count=count)
        determine(station, finds, resolve_name(name, station.taxonomy))
    place_taxon(port, "maculosa-nova", "tephritidae")
    exchange(field, port)
    assert field.database.column("SELECT id FROM taxa WHERE id LIKE '%nova'") == ["maculosa-nova"]
    assert field.taxonomy.is_within("maculosa-nova", "tephritidae")


def test_a_reference_that_two_stations_typed_names_neither_case_alone(field, port):
    ours, theirs = (create_case(station, reference="LOT 7") for station in (port, field))
    there, _ = exchange(field, port)
    assert list(there.new_references.values()) == ["LOT 7", "LOT 7"]
    references = [get_case(port, case.id).reference for case in (ours, theirs)]
    assert set(references) == set(there.new_references) and len(set(references)) == 2
    with pytest.raises(PestloupeError, match="fits several cases"):
        case_by_reference(port, "LOT 7")

    edit_case(field, theirs.id, reference="LOT 8")
    exchange(field, port)
    assert [get_case(port, case.id).reference for case in (ours, theirs)] == ["LOT 7", "LOT 8"]


def test_undo_and_redo_follow_the_work_that_has_left(field, port):
    find_id, _ = shared_find(field, port)
    determine(field, [find_id], LISTED)
    carry(field, port)
    field.undo()
    assert carry(field, port).counts["undone"] == 1
    assert get_find(port, find_id).determination is None
    field.redo()
    exchange(field, port)
    assert get_find(port, find_id).determination.name.id == LISTED


def test_what_one_station_undid_stays_if_another_built_on_it_but_no_more(field, port):
    named, other = add_photos(field, 2)
    determine(field, [other], resolve_name("Maculosa nova", field.taxonomy))
    carry(field, port)
    determine(port, [named], "maculosa-nova")
    field.undo()
    field.undo()
    there, _ = exchange(field, port)
    assert there.kept == 3 and search_finds(field) == [named]
    assert field.taxonomy.has_taxon("maculosa-nova")

    port.undo()
    assert search_finds(port) == []
    port.redo()
    assert search_finds(port) == [named]


def test_an_insect_drawn_here_and_proposed_there_counts_once(field, port):
    photo, _ = shared_find(field, port)
    propose(field, photo, [Box(10, 10, 30, 30)])
    add_region(port, photo, Box(11, 11, 30, 30))
    exchange(field, port)
    assert read_sheet(field, photo).tally.total == 1


def test_two_scales_are_announced_but_a_models_boxes_are_no_rival_to_a_persons(field, port):
    photo, _ = shared_find(field, port)
    for station, millimetres in ((field, 10), (port, 12)):
        propose(station, photo, [Box(10, 10, 30, 30)], labels={Box(10, 10, 30, 30): NOT_LISTED})
        set_scale(station, photo, (0, 0), (40, 0), millimetres)
    shift_regions(field, [read_sheet(field, photo).marks[0].id], 2, 0)
    there, back = exchange(field, port)
    assert there.rival_edits == ("“Scale” of 0.jpg",) and back.rival_edits == ()
    (mark,) = read_sheet(port, photo).marks
    assert (mark.box, mark.proposed_by, mark.finder_label) == ((12, 10, 32, 30), None, NOT_LISTED)


def test_one_stations_threshold_never_hides_what_the_other_identified_as_listed(field, port):
    (photo,) = add_photos(field, 1)
    propose(field, photo, [(Box(0, 0, 20, 20), 0.6), (Box(30, 20, 50, 40), 0.6)])
    carry(field, port)
    pest = read_sheet(field, photo).marks[0].id
    suggest(field, pest, LISTED)
    set_threshold(port, photo, 0.8)
    from_field, from_port = bundle_of(field), bundle_of(port)
    for station, path in ((port, from_field), (field, from_port)):
        merge(station, path)
        assert [mark.id for mark in read_sheet(station, photo).marks] == [pest]
    exchange(field, port)
    assert carry(field, port).is_empty


def test_a_station_keeps_its_own_watch_list_settings_and_model(field, port):
    add_photos(field, 1)
    for _ in range(3):
        add_photos(port, 1)
    use_watch_list(field, FIELD_LIST)
    set_teaches_from_inspectors(field, True)
    field.set_active_model("photo", "taught-there")
    before, preview = port.watch_list, preview_merge(port, bundle_of(field))
    assert merge_bundle(port, preview).watch_list == "Field list"
    assert (port.watch_list, port.active_model()) == (before, None)
    assert not teaches_from_inspectors(port)

    use_senders_watch_list(port, preview)
    for _ in range(3):
        field.undo()
    carry(field, port)
    assert (port.watch_list, field.watch_list) == (FIELD_LIST, before)


@pytest.mark.parametrize("way", ["folder", "backup"])
def test_a_workspace_copied_to_a_second_laptop_merges_with_its_original(field, open_station, way):
    (old,) = add_photos(field, 1)
    use_watch_list(field, FIELD_LIST)
    if way == "folder":
        field.close()
        shutil.copytree(field.folder, field.folder.with_name("second"))
    else:
        back_up(field.folder, field.folder.with_name("second"))
    second = open_station("second", OTHER_INSPECTOR)
    field.undo()
    for station, name in ((field, LISTED), (second, NOT_LISTED)):
        add_photos(station, 1)
        determine(station, [old], name)
    carry(field, second)
    assert second.watch_list == FIELD_LIST != field.watch_list
    carry(second, field)
    for station in (field, second):
        references = station.database.column("SELECT DISTINCT reference FROM cases")
        assert len(references) == len(search_finds(station)) == 3
        assert disagreements(station) == [old]


def test_a_file_lost_at_the_senders_is_named_and_a_later_bundle_mends_it(field, port):
    lost, altered, _ = (get_find(field, one).evidence.path for one in add_photos(field, 3))
    whole = bundle_of(field)
    lost.unlink()
    altered.write_bytes(b"x" * altered.stat().st_size)
    assert set(carry(field, port).missing) == {"0.jpg", "1.jpg"}
    assert len(search_finds(port)) == 3 and len(check_workspace(port.folder).problems) == 2
    for station in (port, field):
        merge(station, whole)
        assert check_workspace(station.folder).problems == ()
