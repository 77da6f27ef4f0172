"""The rules that the lesson leaves out, each at the moment when a first game needs it."""

from companion.wording.guide.answers import Ruling, answers
from companion.wording.words import Words
from scoring.play.state import State

# By the names of answers.toml.
_AT_SETUP = ("first_helper",)
_BY_ROUND = (
    ("bonuses", "lanterns"),
    ("helper_goes", "helper_icons"),
    ("plant", "growth"),
    ("hand_icon", "marketing"),
    ("claim", "same_contract"),
    ("improve_order", "reuse"),
    ("track_rewards", "tools_give"),
    ("reputation_tile",),
    ("blocked_action",),
    ("reputation_scores",),
    ("unfinished",),
)
_BY_INCOME = (("must_place", "income_pays"), ("falls_off",), (), ("fell_last",))


def first_needed(state: State, words: Words) -> list[Ruling]:
    names: tuple[str, ...] = _AT_SETUP if state.phase == "setup" else ()
    if state.income_phase:
        names = next(iter(_BY_INCOME[state.income_phase - 1 :]), ())
    elif state.phase == "round":
        names = next(iter(_BY_ROUND[state.round - 1 :]), ())
    return [answers(words.language)[name] for name in names]
