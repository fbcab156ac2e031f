"""The settings that the window and the command line share. They belong to the login."""

import json
import uuid
from dataclasses import asdict, dataclass
from pathlib import Path

from platformdirs import user_config_path

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.text import tr
from pestloupe.store.durable import make_folder, written_whole
from pestloupe.store.errors import explained


@dataclass(frozen=True, slots=True)
class Settings:
    language: str = ""
    """Empty for the system's."""
    workspace: str = ""
    """Empty for the one in the user's data folder."""
    threads: int = 0
    """0 for one on each core."""


class DamagedSettingsError(PestloupeError):
    """Neither copy can be read."""


def config_folder() -> Path:
    return user_config_path("pestloupe", appauthor=False)


def write_json(path: Path, data: object) -> None:
    with explained(path.parent):
        make_folder(path.parent)
        with written_whole(path) as partial:
            partial.write_text(json.dumps(data), encoding="utf-8")


def _copies() -> tuple[Path, Path]:
    # Two, because losing the choice of workspace would look like losing its records.
    return config_folder() / "settings.json", config_folder() / "settings-spare.json"


def _read(path: Path) -> Settings | None:
    try:
        saved = json.loads(path.read_bytes())
        values = {name: saved[name] for name in asdict(Settings())}
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        return None
    is_sound = all(type(values[name]) is type(usual) for name, usual in asdict(Settings()).items())
    return Settings(**values) if is_sound and values["threads"] >= 0 else None


def read_settings() -> Settings:
    first, spare = _copies()
    with explained(first.parent):
        if not first.exists():
            return Settings()
    if settings := _read(first) or _read(spare):
        return settings
    message = tr(
        "The settings in {path} are damaged, so the choice of workspace is not known. Your records "
        "are untouched. Choose the workspace again in Settings, or with: pestloupe settings"
    )
    raise DamagedSettingsError(message.format(path=first))


def write_settings(settings: Settings) -> None:
    for path in _copies():
        with explained(path.parent):
            if path.exists() and _read(path) is None:
                path.replace(path.with_suffix(f".damaged-{uuid.uuid4().hex[:8]}"))
        write_json(path, asdict(settings))
