"""What the window remembers for this login, apart from any workspace."""

from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths


def preferences() -> QSettings:
    return QSettings(
        QSettings.Format.IniFormat, QSettings.Scope.UserScope, "pestloupe", "pestloupe"
    )


def last_folder(purpose: str) -> Path:
    """Where a file was last chosen for that purpose, unless it has gone, as a stick does."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = (Path(str(preferences().value(f"folder-of-{purpose}", documents))), Path(documents))
    return next((folder for folder in folders if folder.is_dir()), Path.home())


def remember_folder(purpose: str, chosen: Path) -> None:
    preferences().setValue(f"folder-of-{purpose}", str(chosen.parent))
