import pytest

from tests.support import ROOT


@pytest.mark.parametrize("folder", ["companion", "companion/screens", "scoring", "storage"])
def test_a_package_keeps_its_modules_in_rooms(folder):
    assert 1 <= len(list((ROOT / folder).glob("*.py"))) <= 5


def test_every_workaround_for_flet_has_a_test_of_its_reason():
    tests = "".join(file.read_text() for file in (ROOT / "tests").rglob("test_flet_quirks.py"))
    quirks = [file.stem for file in (ROOT / "companion/ui/flet_quirks").glob("[a-z]*.py")]
    assert quirks and [name for name in quirks if f"def test_{name}_" not in tests] == []
