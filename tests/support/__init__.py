"""What tests in every folder share."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from scoring.problems import Refused

ROOT = Path(__file__).parents[2]
CASES = ROOT / "tests" / "cases"


def cases(name):
    return [json.loads(line) for line in (CASES / name).read_text(encoding="utf-8").splitlines()]


def sample(name):
    """Another person's file, which the project may not hold. Skips the test where it is absent."""
    path = Path(os.environ.get("WOODCRAFT_SAMPLES", ROOT.parent / "shared")) / name
    if not path.exists():
        pytest.skip(f"the sample {name} is absent")
    return path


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
