import pytest

from tests.stations import write_photo
from tests.terminal import run


def watch_of(*names):
    return [line["watch"] for line in run("watch", "check", *names)]


def test_import_goes_on_past_a_bad_file_and_export_gives_the_bytes_back(tmp_path):
    photo = write_photo(tmp_path / "in/Vespa velutina/b.jpg", 1)
    bad = photo.with_name("a.jpg")
    bad.write_text("no photo")
    failed, added = run("import", tmp_path / "in", "--format", "folders", status=1)
    assert (set(failed), failed["path"]) == ({"path", "error"}, str(bad))
    assert added["path"] == str(photo)
    assert [(x["id"], x["new"]) for x in run("import", photo)] == [(added["id"], False)]
    assert run("export", tmp_path / "out", "--format", "folders")[0]["files"] == 1
    assert (tmp_path / "out/vespa-velutina/b.jpg").read_bytes() == photo.read_bytes()
    assert run("export", tmp_path / "ants", "--format", "csv", "--taxon", "ants")[0]["finds"] == 0


@pytest.mark.parametrize("format_name", ["files", "folders", "csv"])
def test_a_missing_or_empty_path_fails(tmp_path, format_name):
    for path in (tmp_path, tmp_path / "missing"):
        (line,) = run("import", path, "--format", format_name, status=1)
        assert (line["path"], bool(line["error"])) == (str(path), True)


def test_an_unknown_format_is_refused_before_anything_is_made(tmp_path):
    assert run("export", tmp_path / "out", "--format", "pdf", status=1) == []
    assert not (tmp_path / "out").exists()


def test_a_loaded_list_takes_over_and_the_starter_comes_back(tmp_path):
    table = tmp_path / "hornets.csv"
    table.write_text("name\nVespa except V. crabro\nXus yus (Vespidae)\n")
    names = ("Vespa velutina", "Popillia japonica", "citrus canker")
    run("watch", "load", table, "--dry-run")
    assert watch_of(*names) == ["not-listed", "listed", "not-covered"]
    remark, loaded = run("watch", "load", table, "--date", "2026-05-01")
    assert (remark["place"], remark["unmatched"]) == ("line 3", True)
    assert watch_of(*names) == ["listed", "not-listed", "not-covered"]
    assert run("watch") == [loaded]
    assert [entry["name"] for entry in run("watch", "show")] == ["Vespa", "Xus yus"]
    assert [line["reach"] for line in run("watch", "coverage")] == ["some-members", "group-only"]
    run("watch", "use", "starter")
    assert [line["active"] for line in run("watch", "list")] == [False, True]
    run("watch", "use", "no such list", status=1)


def test_a_stated_scope_widens_the_list(tmp_path):
    (tmp_path / "list.csv").write_text("name\nVespa\n")
    run("watch", "load", tmp_path / "list.csv", "--scope", "insects", "--scope", "Bacteria")
    assert watch_of("citrus canker", "Acari") == ["not-listed", "not-covered"]


def test_placing_renaming_and_merging_change_the_watch_state(tmp_path):
    write_photo(tmp_path / "in/moth A/a.jpg", 1)
    run("import", tmp_path / "in", "--format", "folders")
    assert watch_of("moth A") == ["maybe"]
    assert run("taxa", "place", "moth A", "Geometridae")[0]["lineage"][1] == "Geometridae"
    assert watch_of("moth A") == ["not-listed"]
    run("taxa", "place", "Vespa", "Geometridae", status=1)
    run("taxa", "place", "moth A", "Vespa crabro", "--rank", "genus", status=1)
    run("taxa", "rename", "moth A", "moth B")
    run("taxa", "merge", "moth B", "Spodoptera litura")
    assert watch_of("moth A") == ["listed"]
    assert run("taxa", "search", "moth", "B")[0]["label"] == "spodoptera-litura"


def test_sample_size():
    assert run("sample-size", 1000)[0]["sample_size"] == 258
    assert run("sample-size", 1000, "--level", "0,5%", "--confidence", 99)[0]["sample_size"] == 601
    run("sample-size", 1000, "--confidence", 0.95, status=1)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_a_list_in_another_encoding_fails_as_a_file_and_changes_nothing(tmp_path, encoding):
    (table := tmp_path / "list.csv").write_text("Name\nArctia caja\u00a0(Linné)\n", encoding)
    [failure] = run("watch", "load", table, status=1)
    assert failure["path"] == str(table) and "CSV UTF-8" in failure["error"]
    assert watch_of("Arctia caja") == ["not-listed"]


def test_a_row_with_only_a_common_name_is_listed(tmp_path):
    rows = "Common name,Scientific name\nlanternfly,Lycorma delicatula\nKhapra beetle,\n"
    (table := tmp_path / "list.csv").write_text(rows)
    assert run("watch", "load", table)[-1]["entries"] == 2
    assert watch_of("Trogoderma granarium", "Lycorma delicatula") == ["listed", "listed"]


def test_a_table_may_name_a_file_without_its_suffix_where_only_one_fits(tmp_path):
    for name in ("IMG_1.jpg", "IMG_2.jpg", "IMG_2.png"):
        write_photo(tmp_path / "in" / name, name)
    (table := tmp_path / "in" / "finds.csv").write_text("File,Name\nimg_1,Acari\nIMG_2,Acari\n")
    refused, added = run("import", table, "--format", "csv", status=1)
    assert "several files" in refused["error"] and added["path"].endswith("IMG_1.jpg")
