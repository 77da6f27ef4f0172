import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.ui.typed import ERASE, Typed


def typed(keys, signs="+*"):
    text = Typed(signs)
    for key in keys:
        text.press(key)
    return text


@pytest.mark.parametrize(
    ("keys", "terms"),
    [
        ("007", (7,)),
        ("1234", (123,)),
        ("++1++2+", (1, 2)),
        ("*3**4*5", (135,)),
        ("3*+2", (3, 2)),
        (["+50", "7"], (50, 7)),
    ],
)
def test_keys_make_terms(keys, terms):
    assert typed(keys).terms == terms


def test_a_tapped_term_is_erased_whole():
    text = typed(["+d3", "+10", "+d5", ERASE, ERASE])
    assert (text.dice, text.terms) == ((3,), ())


@given(st.lists(st.sampled_from([*"0123456789+*-", ERASE, "+50", "+d4"]), max_size=80))
def test_no_keys_make_a_sum_that_cannot_be_read(keys):
    text = typed(keys)
    assert set(text.dice) <= {4} and all(0 <= term < 10**6 for term in text.terms)
