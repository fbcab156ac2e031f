"""Nothing that a user names, or that lies in a folder and is worth having, goes unmentioned."""

import pytest

from pestloupe.workflows.importing import import_paths
from tests.logs import write_log
from tests.stations import station, write_photo
from tests.terminal import run

__all__ = ["station"]


@pytest.mark.parametrize("command", ["diagnose", "import"])
def test_an_empty_folder_beside_a_photo_fails(command, tmp_path):
    (empty := tmp_path / "DCIM").mkdir()
    (empty / "Thumbs.db").write_bytes(b"x")

    photo, failed = run(command, empty, write_photo(tmp_path / "a.jpg", 1), status=1)

    assert "error" not in photo
    assert failed["path"] == str(empty) and "holds no" in failed["error"]


def test_a_log_inside_a_folder_is_named_and_other_tables_are_not(station, tmp_path):
    folder = write_photo(tmp_path / "day 1" / "a.jpg", 1).parent
    log = write_log(folder / "reefer.csv", [20, 21, 22])
    (folder / "readme.txt").write_text("Photos of the first day.")
    (folder / "prices.csv").write_text("item,price\nmango,2\n")

    [note] = import_paths(station, [folder]).notes

    assert "not added: reefer.csv." in note
    again = import_paths(station, [folder, log])
    assert again.results[-1].is_new and not any("not added" in note for note in again.notes)
