from pestloupe.workflows.packs import active_version
from tests.made_up_packs import BUNDLED_VERSION, write_made_up_pack
from tests.terminal import invoke, json_lines


def run(workspace, *arguments):
    return invoke("models", *arguments, "--workspace", workspace)


def test_a_model_is_carried_to_another_station_and_rolled_back(station, tmp_path):
    write_made_up_pack(tmp_path / "theirs" / "models", "taught")
    (saved,) = json_lines(run(tmp_path / "theirs", "save", "taught", tmp_path, "--json"))
    added, activated = json_lines(run(station.folder, "add", saved["path"], "--activate", "--json"))
    assert added["added"] and activated["active"] and active_version(station) == "taught"
    assert "here already" in run(station.folder, "add", saved["path"]).stdout
    listed = json_lines(run(station.folder, "--json"))[0]
    assert (listed["version"], listed["author"], listed["examples"]) == ("taught", "expert-1", 5)
    assert "Accuracy: 87.5%" in run(station.folder).stdout
    assert run(station.folder, "card", "taught").stdout == "# A made-up model\n"
    assert json_lines(run(station.folder, "rollback", "--json"))[0]["version"] == BUNDLED_VERSION
    assert run(station.folder, "rollback").exit_code == 1
    assert run(station.folder, "rollback", "--task", "smell").exit_code == 2


def test_dropping_labels_is_refused_with_the_option_that_settles_it(station):
    write_made_up_pack(station.models_folder, "taught")
    run(station.folder, "activate", "taught")
    refused = run(station.folder, "activate", BUNDLED_VERSION)
    assert refused.exit_code == 1
    assert "Bactrocera nova" in refused.stderr and "--force" in refused.stderr
    assert run(station.folder, "activate", BUNDLED_VERSION, "--force").exit_code == 0
    assert active_version(station) == BUNDLED_VERSION


def test_a_bad_file_and_an_unknown_version_exit_1(station, tmp_path):
    (path := tmp_path / "notes.txt").write_text("Not a model")
    result = run(station.folder, "add", path, "--json")
    assert result.exit_code == 1 and json_lines(result)[0].keys() == {"path", "error"}
    for command in ("activate", "card"):
        assert "no model “../x”" in run(station.folder, command, "../x").stderr
