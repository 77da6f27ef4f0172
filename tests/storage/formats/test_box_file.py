import pytest

from scoring.rules.box import Box, Reputation
from scoring.rules.schedule import Schedule
from storage.formats.box import read_box, write_box
from tests.support import refusal

BOX = Box(
    reputation=Reputation(values=(None, 0, None, 2), tiles=(3,)),
    schedules={4: Schedule(rounds=13, incomes=(3, 7, 10, 13), confirmed=True)},
    contract_names=("Żółte kości",),
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1250"])
def test_an_exported_box_comes_back_equal_however_it_was_saved(encoding):
    assert read_box(write_box(BOX).decode().replace("\n", "\r\n").encode(encoding)) == BOX


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b'{"players": []}', "box.not_a_box"),
        (b'{"woodcraft_box": 2}', "box.newer"),
        (b'{"woodcraft_box": 1, "reputaton": {}}', "file.misspelt_key"),
        (b'{"woodcraft_box": 1, "schedules": {"4": {"rounds": 13, "incomes": [4, 13]}}}', "game.income_count"),
        (b" " * 2_000_000, "file.too_large"),
    ],
    ids=range(5),
)
def test_a_file_that_is_no_sound_box_is_refused_with_its_cause(data, code):
    assert refusal(read_box, data)[-1] == code
