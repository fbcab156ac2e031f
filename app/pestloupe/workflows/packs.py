"""Which packs a station has, and which one is active."""

from pathlib import Path

from pestloupe.bundled import MODELS
from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.regions import PHOTO as PHOTO
from pestloupe.domain.regions import SOUND as SOUND
from pestloupe.domain.text import tr
from pestloupe.domain.training import DAMAGE as DAMAGE
from pestloupe.domain.training import FINDER as FINDER
from pestloupe.store.workspace import packs_in
from pestloupe.workflows.station import Station

BUNDLED = {PHOTO: "identifier-1", SOUND: "listener-1", FINDER: "finder-2", DAMAGE: "damage-1"}
"""The version that each task starts from."""
SECOND_OPINION = "densenet-csl-1"
"""Another bundled model for photos, which shares no network with the first."""
TEACHABLE = (PHOTO, SOUND)
"""The tasks whose models tell labels apart."""


def pack_folders(station: Station) -> dict[str, Path]:
    """By version: the bundled packs, then the workspace's."""
    folders: dict[str, Path] = {}
    for parent in (MODELS, station.models_folder):
        for folder in packs_in(parent):
            folders.setdefault(folder.name, folder)
    return folders


def pack_folder(station: Station, version: str) -> Path:
    folder = pack_folders(station).get(version)
    if folder is None:
        message = tr("There is no model “{version}” here. Activate one from the list of models.")
        raise PestloupeError(message.format(version=version))
    return folder


def active_version(station: Station, task: str = PHOTO) -> str:
    return station.active_model(task) or BUNDLED[task]
