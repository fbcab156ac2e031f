import json
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.skipif(sys.platform != "linux", reason="caps memory as Linux does")
def test_every_limit_is_refused_by_name_with_200_mb_to_spare(tmp_path):
    command = [sys.executable, "-m", "tests.bad_days.past_limits", tmp_path]
    child = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert child.returncode == 0, child.stderr
    outcomes = list(map(json.loads, child.stdout.splitlines()))
    assert len(outcomes) > 30
    assert [x for x in outcomes if x["status"] != 1 or x["expected"] not in x["said"]] == []
