"""What every test gets: no screen, no real workspace, and repeatable examples."""

import os
from collections.abc import Iterator
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.small_disk import mounted
from tests.sound_server import SoundServer, own_sound_server

os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile(
    "pestloupe",
    derandomize=True,
    database=None,
    max_examples=50,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("pestloupe")

_SHARED = Path(__file__).resolve().parents[2] / "shared"


def _move_user_folders(patch: pytest.MonkeyPatch, home: Path) -> None:
    patch.setenv("PESTLOUPE_WORKSPACE", str(home / "workspace"))
    # platformdirs reads the first three on Linux and macOS, and the others on Windows.
    patch.setenv("XDG_CONFIG_HOME", str(home / "config"))
    patch.setenv("XDG_DATA_HOME", str(home / "data"))
    patch.setenv("XDG_STATE_HOME", str(home / "state"))
    patch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(home / "local"))
    patch.setenv("WIN_PD_OVERRIDE_APPDATA", str(home / "roaming"))


@pytest.fixture(scope="session", autouse=True)
def _user_folders_of_the_session(tmp_path_factory: pytest.TempPathFactory) -> Iterator[None]:
    """For fixtures that outlive one test."""
    with pytest.MonkeyPatch.context() as patch:
        home = tmp_path_factory.mktemp("home")
        _move_user_folders(patch, home)
        # One cache for the run, since Qt rebuilds its list of fonts in each new one.
        patch.setenv("XDG_CACHE_HOME", str(home / "cache"))
        yield


@pytest.fixture(autouse=True)
def _user_folders_of_the_test(
    monkeypatch: pytest.MonkeyPatch, tmp_path_factory: pytest.TempPathFactory
) -> None:
    _move_user_folders(monkeypatch, tmp_path_factory.mktemp("home"))


@pytest.fixture
def sound_server() -> Iterator[SoundServer]:
    """Any test that records or plays must ask for it, or it would reach the real devices."""
    with own_sound_server() as server:
        yield server


@pytest.fixture
def small_disk(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Path]:
    with mounted(tmp_path_factory.mktemp("disk")) as folder:
        yield folder


@pytest.fixture(scope="session")
def shared() -> Path:
    """The corpus and the sample files, which lie beside the checkout."""
    if not _SHARED.is_dir():
        pytest.skip("needs the corpus and sample files in ../shared, which is not there")
    return _SHARED
