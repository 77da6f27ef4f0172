"""What tests in every folder share."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from scoring.problems import Refused

ROOT = Path(__file__).parents[2]
SHARED = ROOT.parent / "shared"


def shared(name):
    """A file of the test data that lies beside the checkout; skips the test where it is absent."""
    if not (SHARED / name).exists():
        pytest.skip(f"../shared/{name} is absent")
    return SHARED / name


def shared_cases(name):
    return [json.loads(line) for line in shared(name).read_text(encoding="utf-8").splitlines()]


def woodcraft(*arguments, data, timeout=120):
    """Runs the real command on a data folder."""
    return subprocess.run(
        [sys.executable, "-m", "companion", *map(str, arguments)],
        cwd=ROOT,
        env={**os.environ, "WOODCRAFT_DATA": str(data), "LANGUAGE": "en", "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
        timeout=timeout,
    )


def refusal(action, *arguments, **options):
    """The codes with which an action is refused."""
    with pytest.raises(Refused) as caught:
        action(*arguments, **options)
    return [problem.code for problem in caught.value.problems]
