"""Starts the window. The photo comes first; the workspace and the model follow on workers."""

import sys

if sys.platform == "win32":
    # Its DLLs fail to load once Qt's copy of the C++ runtime is in the process.
    import onnxruntime  # noqa: F401

import logging
import os
import platform
import signal
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QProcess, Qt
from PySide6.QtGui import QFontDatabase, QFontInfo
from PySide6.QtWidgets import QApplication, QListView

from pestloupe.bundled import CHINESE_FONT, IS_FROZEN
from pestloupe.domain.text import tr
from pestloupe.gui.housekeeping import Housekeeping, tune_interpreter
from pestloupe.gui.icons import application_icon
from pestloupe.gui.images import Picture
from pestloupe.gui.late import Steps, in_steps, make_room_for_qt_classes, when_imported
from pestloupe.gui.launch_view import load_first_picture
from pestloupe.gui.main_window import MainWindow
from pestloupe.gui.operations import Lane, Operations
from pestloupe.gui.requests import AddFiles
from pestloupe.gui.scaling import fitting_application
from pestloupe.gui.theme import Tone, apply_theme
from pestloupe.gui.translation import install_language
from pestloupe.gui.unexpected import errors_shown_in
from pestloupe.workflows.settings import usual_workspace

if TYPE_CHECKING:
    from pestloupe.workflows.station import Station

_LEAST_FONT_POINTS = 10


def run(paths: list[Path], workspace: Path | None) -> int:
    """Without a `workspace`, opens the usual one."""
    if os.environ.get("QT_IM_MODULE", "").startswith("fcitx"):
        # PySide has no plug-in for this way of typing Chinese, which also answers as IBus.
        os.environ.setdefault("QT_IM_MODULES", "wayland;fcitx;ibus")
    application = fitting_application()
    window = start(application, paths, workspace)
    window.restart_wanted.connect(lambda other: _start_again(other or workspace))
    # Ctrl+C and a shutdown save what is being typed, as closing does.
    for request in (signal.SIGINT, signal.SIGTERM):
        signal.signal(request, lambda *_: window.operations.call_soon(application.closeAllWindows))
    with errors_shown_in(window):
        window.ready.connect(lambda: window.operations.run(_log_start))
        return application.exec()


def start(application: QApplication, paths: list[Path], workspace: Path | None) -> MainWindow:
    """The first window of a process."""
    tune_interpreter()
    prepare(application)
    application.styleHints().colorSchemeChanged.connect(apply_theme)
    install_language(application)
    window = open_window(paths, workspace)
    Housekeeping(application)
    return window


def _log_start() -> None:
    from importlib.metadata import version

    system = f"{platform.system()} {platform.release()}"
    logging.getLogger(__name__).info("Pestloupe %s is ready, on %s", version("pestloupe"), system)


def _start_again(workspace: Path | None) -> None:
    program = sys.executable if IS_FROZEN else sys.argv[0]
    QProcess.startDetached(program, ["--workspace", str(workspace)] if workspace else [])


def prepare(application: QApplication) -> None:
    application.setApplicationName("Pestloupe")
    application.setDesktopFileName("pestloupe")
    application.setStyle("Fusion")
    application.setWindowIcon(application_icon())
    font = application.font()
    if sys.platform == "linux":
        # With no desktop to ask, Qt picks a size that is hard to read.
        font.setPointSizeF(max(font.pointSizeF(), _LEAST_FONT_POINTS))
    usual_family = QFontInfo(font).family()
    chinese = QFontDatabase.addApplicationFont(str(CHINESE_FONT))
    font.setFamilies([usual_family, *QFontDatabase.applicationFontFamilies(chinese)])
    application.setFont(font)
    apply_theme()


def open_window(paths: list[Path], workspace: Path | None) -> MainWindow:
    operations = Operations()

    def show_first(picture: Picture | None) -> None:
        if picture is None or not window.launch_view.isVisible():
            open_workspace()
            return
        photo = window.launch_view.photo
        photo.drawn.connect(open_workspace, Qt.ConnectionType.SingleShotConnection)
        photo.show_picture(None, picture)

    def open_workspace() -> None:
        in_steps(operations, opening(), window)

    def opening() -> Steps:
        # After the window's paint, which the imports would slow.
        yield None
        make_room_for_qt_classes()
        yield None
        # PySide sets up most of its classes on this call. Now it need not lengthen `attach`.
        QListView().viewport()
        operations.run(lambda: _open_station(workspace), attach, failed=refuse)

    def attach(station: "Station") -> None:
        from pestloupe.gui.services import start_services

        start_services(window, station)

    def restore() -> None:
        name = "pestloupe.gui.jobs.safety:RestoreDialog"
        when_imported(operations, name, lambda dialog: dialog(window).open())

    def refuse(message: str) -> None:
        window.launch_view.offer_restore(restore)
        window.banner.show_message(
            message, Tone.DANGER, remedy=(tr("Settings…"), window.show_settings)
        )

    operations.run(
        lambda: load_first_picture(paths) if paths else None,
        show_first,
        # The import reports a bad file, with the others.
        failed=lambda _: open_workspace(),
        lane=Lane.PHOTO,
    )
    window = MainWindow(operations)
    if paths:
        window.send(AddFiles(paths, new_case=True))
    window.show()
    return window


def _open_station(workspace: Path | None) -> "Station":
    from pestloupe.workflows.parallel import limit_opencv_threads
    from pestloupe.workflows.station import Station

    limit_opencv_threads()
    station = Station(workspace or usual_workspace())
    # Loaded here, or the GUI thread would stall on them.
    _ = station.taxonomy, station.watch_list, station.user
    import_module("pestloupe.gui.services")
    import_module("pestloupe.gui.inspect.screen")
    return station
