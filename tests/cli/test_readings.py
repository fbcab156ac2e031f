import datetime as dt

from pestloupe.workflows.cases import create_case
from pestloupe.workflows.evidence import add_evidence
from tests.logs import START, taken_at, write_log
from tests.specimens import NOT_LISTED, add_view
from tests.stations import write_photo
from tests.terminal import invoke, json_lines


def run(workspace, *arguments):
    return invoke(*arguments, "--workspace", workspace)


def test_readings_prints_raw_rows_and_stores_nothing(tmp_path):
    log = write_log(tmp_path / "log.csv", [4, "", "ERR", 30.25], zone="GMT-03:30")
    result = run(tmp_path / "workspace", "readings", log, "--json")
    assert json_lines(result)[0] == {
        "time": "2027-03-14T08:00:00-03:30",
        "temperature_c": 4,
        "humidity_percent": 50,
        "illuminance_lux": None,
    }
    assert [row["temperature_c"] for row in json_lines(result)] == [4, None, None, 30.25]
    assert (
        result.exit_code == 0 and "ERR" in result.stderr and not (tmp_path / "workspace").exists()
    )
    assert (
        run(tmp_path, "readings", log).stdout.splitlines()[2] == "2027-03-14T08:10:00-03:30,,50.1,"
    )


def test_an_ambiguous_file_names_the_option_that_settles_it(tmp_path):
    (log := tmp_path / "log.csv").write_text("Time,Air (F),Pulp (F)\n02/03/17 04:00 PM,50,41\n")
    refused = run(tmp_path, "readings", log, "--json")
    (failure,) = json_lines(refused)
    assert refused.exit_code == 1 and failure["path"] == str(log)
    assert "--date-order mdy" in failure["error"] and "--probe 2" in failure["error"]
    (row,) = json_lines(
        run(tmp_path, "readings", log, "--json", "--date-order", "mdy", "--probe", 2)
    )
    assert (row["time"], row["temperature_c"]) == ("2017-02-03T16:00:00", 5)
    assert run(tmp_path, "readings", log, "--date-order", "mdy", "--probe", 3).exit_code == 1


def test_conditions_of_a_case(station, tmp_path):
    case, log = create_case(station), write_log(tmp_path / "log.csv", [2, 2, 9, 2, 2, 2])
    photo = write_photo(tmp_path / "a.jpg", 0, exif=taken_at(START + dt.timedelta(minutes=140)))
    add_evidence(station, [photo], case_id=case.id)
    adding = ("conditions", "log", log, "--case", case.reference, "--limit", "41F", "--json")
    assert [json_lines(run(station.folder, *adding))[0]["new"] for _ in range(2)] == [True, False]
    run(station.folder, "conditions", "clock", case.reference, "--ahead", "2h")
    run(station.folder, "conditions", "set", case.reference, "--light", "800", "--file", "a.jpg")
    assert (
        run(station.folder, "conditions", "set", case.reference, "--humidity", "140").exit_code == 1
    )
    summary, match = json_lines(run(station.folder, "conditions", "show", case.reference, "--json"))
    assert (summary["temperature_c"]["maximum"], summary["seconds_above"]) == (9, 600)
    assert (match["temperature_c"], match["illuminance_lux"]) == (9, 800)
    run(station.folder, "conditions", "withdraw", case.reference, "log.csv")
    assert (
        run(station.folder, "conditions", "show", case.reference).stdout
        == "a.jpg: 800 lx (typed); 2 h fast\n"
    )


def test_import_takes_a_log_with_its_photos_once(station, tmp_path):
    paths = (
        write_log(tmp_path / "log.csv", [2, 9]),
        write_photo(tmp_path / "a.jpg", 0, exif=taken_at(START)),
    )
    for is_new in (True, False):
        assert [
            one["new"] for one in json_lines(run(station.folder, "import", *paths, "--json"))
        ] == [is_new] * 2
    (case,) = json_lines(run(station.folder, "cases", "--json"))
    assert "a.jpg: 2 °C, 50%" in run(station.folder, "conditions", "show", case["reference"]).stdout
    paths[0].write_text("Time,Temp (C)\n02/03/17 16:00,4\n")
    assert (
        "conditions log"
        in json_lines(run(station.folder, "import", paths[0], "--json"))[0]["error"]
    )


def test_specimens(station):
    case = create_case(station)
    ids = [add_view(station, case.id, NOT_LISTED) for _ in range(3)]
    assert run(station.folder, "specimens", "join", case.reference).exit_code == 0
    run(station.folder, "specimens", "separate", case.reference, ids[2])
    joined, single = json_lines(
        run(station.folder, "specimens", "diagnose", case.reference, "--json")
    )
    assert (joined["verdict"], joined["candidates"][0]["label"]) == ("identified", NOT_LISTED)
    assert joined["parts"][0]["without"] == joined["parts"][1]["alone"]
    assert (single["specimen"], single["readings"]) == (None, "not-learned")
    assert (
        "Without it: Spilarctia lutea"
        in run(station.folder, "specimens", "diagnose", case.reference).stdout
    )
