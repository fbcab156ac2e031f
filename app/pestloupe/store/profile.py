"""The user's name and role. They belong to the login, so a copied workspace doesn't carry them."""

import getpass
import json
from pathlib import Path

from pestloupe.domain.records import Role, User
from pestloupe.domain.records_fields import storable
from pestloupe.store.settings import config_folder, write_json


def _path() -> Path:
    return config_folder() / "user.json"


def saved_user() -> User | None:
    """None also if the file can't be understood: the user is then asked again."""
    try:
        saved = json.loads(_path().read_bytes())
        user = User(storable(saved["name"]), Role(saved["role"]))
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        return None
    return user if user.name.strip() else None


def login_user() -> User:
    try:
        return User(storable(getpass.getuser()))
    except (KeyError, OSError):  # A container can run under a number that has no name.
        return User("unnamed")


def save_user(user: User) -> None:
    write_json(_path(), {"name": user.name, "role": user.role})
