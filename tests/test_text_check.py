import subprocess
import sys

from tests.support import ROOT

SLIPS = {
    't("income.title", phase=1, all=4)': None,
    't("income.tilte")': 'There is no text "income.tilte"',
    't("income.title", phase=1)': '"income.title" needs all',
    't("income.points")': '"income.points" needs n',
    't("income.to_scoring", round=2)': "No text here uses round",
    't(f"home.phase.{phase}")': 'There is no text "home.phase.dessert"',
    't(f"home.{anything}")': "This key is not built from Literal types",
    'problem("data.gone")': None,
    'problem("data.went")': 'There is no text "data.problem.went"',
    'problem("data.not_saved")': '"data.problem.not_saved" needs reason',
}
START = """from typing import Literal
from companion.wording.words import Words
from scoring.problems import problem
def slips(t: Words, phase: Literal["setup", "dessert"], anything: str) -> None:
"""


def test_the_type_checker_finds_each_kind_of_slip(tmp_path):
    (tmp_path / "slips.py").write_text(START + "".join(f"    {line}\n" for line in SLIPS))
    command = [sys.executable, "-m", "mypy", "--cache-dir", tmp_path / "cache", tmp_path / "slips.py"]
    errors = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout.splitlines()[:-1]
    expected = [f":{n}: error: {said}" for n, said in enumerate(SLIPS.values(), START.count("\n") + 1) if said]
    assert len(errors) == len(expected) and all(map(str.__contains__, errors, expected)), errors
