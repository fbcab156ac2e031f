"""The system's display scale is followed, unless the window would not fit any screen at it."""

import os

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication

LEAST_SCREEN = QSize(960, 480)
"""What 1920 by 1080 leaves at 200%, beside a task bar."""
_FACTOR = "QT_SCALE_FACTOR"


def fitting_application() -> QApplication:
    application = QApplication(["pestloupe"])
    share = max(
        (
            fitting_share(one.availableSize(), one.devicePixelRatio())
            for one in application.screens()
        ),
        default=1,
    )
    if share == 1:
        return application
    # Qt reads its scale as it starts, and tells of the screens only afterwards.
    application.shutdown()
    chosen = os.environ.get(_FACTOR)
    os.environ[_FACTOR] = f"{float(chosen or 1) * share:.3f}"
    application = QApplication(["pestloupe"])
    # Programs that this one starts, such as a PDF viewer, must not shrink too.
    del os.environ[_FACTOR]
    os.environ.update({_FACTOR: chosen} if chosen else {})
    return application


def fitting_share(room: QSize, scale: float) -> float:
    """Of the system's `scale`. Never less than makes 100%, below which text is unreadable."""
    share = min(room.width() / LEAST_SCREEN.width(), room.height() / LEAST_SCREEN.height())
    return min(1, max(share, 1 / scale))
