"""The days run scaled down, unless PESTLOUPE_FULL_DAYS is set."""

import os

import pytest


@pytest.fixture
def is_full_day() -> bool:
    return bool(os.environ.get("PESTLOUPE_FULL_DAYS"))
