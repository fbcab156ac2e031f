"""A 1920 by 1080 screen at 200%, and screens that leave even less."""

import os
import subprocess
import sys

from PySide6.QtWidgets import QScrollArea, QToolButton

from pestloupe.gui.regions.bars import ToolRail
from pestloupe.gui.scaling import LEAST_SCREEN
from pestloupe.workflows.background_diagnosis import diagnose_pending
from pestloupe.workflows.determine import determine
from pestloupe.workflows.evidence import add_evidence
from pestloupe.workflows.station import Station
from tests.gui.driver import simulated_photo, wait_until
from tests.gui.inspect.inspector import Inspector
from tests.stations import EXPERT, NOT_LISTED

_SCALES_TO_FIT = """
import os
from pestloupe.gui.scaling import fitting_application
screen = fitting_application().primaryScreen()
print(screen.availableSize().width(), screen.devicePixelRatio(), os.environ["QT_SCALE_FACTOR"])
"""


def test_a_scale_that_leaves_no_room_is_lowered_until_the_window_fits(tmp_path):
    screens = '{"screens": [{"name": "laptop", "width": 1366, "height": 768}]}'
    (tmp_path / "screens.json").write_text(screens)
    settings = {"QT_QPA_PLATFORM": "offscreen:configfile=screens.json", "QT_SCALE_FACTOR": "2"}
    printed = subprocess.check_output(
        [sys.executable, "-c", _SCALES_TO_FIT], cwd=tmp_path, env=os.environ | settings
    )
    width, scale, inherited = map(float, printed.split())
    assert (width, round(scale, 1), inherited) == (LEAST_SCREEN.width(), 1.4, 2)


def test_no_screen_is_cut_off_or_pushes_the_window_past_the_edge(launch, workspace, tmp_path):
    with Station(workspace) as station:
        station.set_user(EXPERT)
        photos = [simulated_photo(tmp_path / f"{seed}.jpg", seed) for seed in range(6)]
        finds = [added.id for added in add_evidence(station, photos)]
        diagnose_pending(station, finds)
        determine(station, finds, NOT_LISTED)
    window = Inspector(launch())
    window.window.showNormal()
    window.window.resize(LEAST_SCREEN)
    wait_until(window.side.diagnosis.similar.tiles[-1].isVisible)
    window.settle()
    tools = window.inspect.findChild(ToolRail).findChildren(QToolButton)
    assert min(tool.height() for tool in tools) >= 28

    for name in ("inspect", "review", "teach", "models", "watch"):
        screen = window.screen(name)
        assert window.window.size() == LEAST_SCREEN, name
        for area in filter(QScrollArea.isVisible, screen.findChildren(QScrollArea)):
            assert area.widget().width() <= area.viewport().width(), name
    for key in ("Ctrl+1", "Ctrl+Shift+H"):
        window.press(key)
    assert window.dialog().size().boundedTo(LEAST_SCREEN) == window.dialog().size()
