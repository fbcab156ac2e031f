import shutil

from pestloupe.gui.preferences import last_folder, remember_folder


def test_a_dialog_starts_where_it_last_was_unless_that_folder_has_gone(qapp, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    usual = last_folder("logs")
    remember_folder("photos", stick / "moth.jpg")
    assert (last_folder("photos"), last_folder("logs")) == (stick, usual)
    shutil.rmtree(stick)
    assert last_folder("photos") == usual and usual.is_dir()
