import json
import sys

import pytest

from pestloupe.gui.models.insisting import InsistDialog
from pestloupe.gui.training.dialog import TrainDialog
from pestloupe.workflows.packs import active_version
from tests.gui.driver import unnamed_controls, visible_text, wait_until
from tests.made_up_packs import write_made_up_pack

STEP = {"event": "step", "stage": "training", "epochs": 2, "steps": 4, "seconds_left": 75}


@pytest.fixture
def trainer_says(tmp_path, monkeypatch):
    """Puts a script in the place of the trainer's process."""

    def install(lines, then=""):
        script = tmp_path / "trainer"
        printed = "".join(f"print({json.dumps(line)!r}, flush=True)\n" for line in lines)
        script.write_text(f"#!{sys.executable}\nimport sys, time\n{printed}{then}\n")
        script.chmod(0o755)
        monkeypatch.setattr(sys, "executable", str(script))

    return install


def open_dialog(launch):
    driver = launch()
    driver.shell.show_screen("models")
    driver.settle()
    driver.press("T")
    return driver, driver.dialog(TrainDialog)


def test_the_real_trainer_lists_its_switches_and_says_why_it_cannot_start(launch):
    _, dialog = open_dialog(launch)
    assert dialog.setup.purpose.height() < 3 * dialog.fontMetrics().lineSpacing()
    dialog.setup.more_button.click()
    wait_until(lambda: dialog.setup.switches)
    dialog.setup.switches["coordinate_attention"][0].setChecked(False)
    assert dialog.setup.arguments()[-2:] == ["--set", "coordinate_attention=False"]
    assert unnamed_controls(dialog) == []
    dialog.accept()
    wait_until(dialog.banner.isVisible)
    assert "at least two labels" in visible_text(dialog) and dialog.action_button.isEnabled()


def test_curves_grow_and_cancel_stops_the_process(launch, trainer_says):
    steps = [
        {**STEP, "epoch": 1, "step": 1, "losses": {"a": 2, "b": 1}, "figures": {}},
        {**STEP, "epoch": 1, "step": 2, "losses": {"a": 1, "b": 1}, "figures": {"accuracy": 0.5}},
    ]
    trainer_says(steps, "time.sleep(600)")
    _, dialog = open_dialog(launch)
    dialog.accept()
    wait_until(lambda: "accuracy" in dialog.curves.points)
    assert dialog.curves.points == {"loss": [(0.5, 3), (1, 2)], "accuracy": [(1, 0.5)]}
    assert "0:01:15" in visible_text(dialog) and dialog.cancel_button.text() == "Stop"
    dialog.reject()
    assert "last checkpoint" in visible_text(dialog) and dialog.setup.isVisible()


def test_a_shutdown_during_training_is_not_held_up(launch, trainer_says):
    trainer_says([{**STEP, "epoch": 1, "step": 1, "losses": {"a": 1}, "figures": {}}], "input()")
    _, dialog = open_dialog(launch)
    dialog.accept()
    wait_until(lambda: "loss" in dialog.curves.points)
    assert dialog.close()


def test_a_worse_model_is_activated_only_on_insisting(launch, trainer_says, workspace):
    write_made_up_pack(workspace / "models", "trained-1")
    figure = {"key": "held_out_accuracy", "old": 0.9, "new": 0.5, "count": 20}
    result = {"version": "trained-1", "figures": [figure], "concerns": ["It fell."], "skipped": []}
    trainer_says([{"event": "result", "task": "photo", **result}])
    driver, dialog = open_dialog(launch)
    dialog.accept()
    wait_until(lambda: "50.0%" in visible_text(dialog))
    assert dialog.cancel_button.text() == "Close"
    dialog.accept()
    insisting = driver.dialog(InsistDialog)
    assert active_version(driver.station) == "identifier-1"
    insisting.understood.setChecked(True)
    insisting.accept()
    driver.settle()
    assert active_version(driver.station) == "trained-1"


def test_without_the_extra_it_says_how_to_install_it(launch, monkeypatch):
    monkeypatch.setattr("pestloupe.workflows.training_extra.find_spec", lambda name: None)
    _, dialog = open_dialog(launch)
    assert 'pip install ".[train]"' in visible_text(dialog)
    assert not dialog.action_button.isEnabled()
