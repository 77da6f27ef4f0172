from hypothesis import given
from hypothesis import strategies as st

from scoring.rules.wheel import Wheel
from tests.support import refusal


def test_the_saw_turns_as_a_tile_crosses_its_arrow_until_the_arrow_meets_other_tiles():
    wheels = [Wheel.at_setup("a", "b")]
    for _ in range(3):
        wheels.append(wheels[-1].moved("a"))
    assert [wheel.arrow for wheel in wheels] == [2, 2, 3, 0]
    assert refusal(wheels[-1].moved, "a") == ["lesson.blocked"]
    assert wheels[-1].moved("b").moved("a").arrow == 1


@given(st.lists(st.sampled_from("abcdefg"), max_size=60))
def test_some_tile_can_always_move_and_none_is_lost(choices):
    wheel = Wheel.at_setup(*"abcdefg")
    for tile in choices:
        wheel = wheel if wheel.is_blocked(tile) else wheel.moved(tile)
        assert sorted(sum(wheel.tiles, ())) == list("abcdefg") and not all(map(wheel.is_blocked, "abcdefg"))
