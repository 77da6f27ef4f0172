"""What matters in one round, and in no other."""

from typing import NamedTuple

from companion.wording.words import Words
from scoring.play.following import closing_contracts, orders_in_danger
from scoring.play.state import State
from scoring.rules import numbers


class Note(NamedTuple):
    drawing: str
    text: str
    urgent: bool = False


def contract_name(state: State, card: int, t: Words) -> str:
    return state.contract_names.get(card) or t("tracks.card", card=card)


def round_notes(state: State, t: Words) -> list[Note]:
    notes = [
        Note("order", t("rounds.order_in_danger", name=seat.name, n=seat.tracks.about_to_fall), urgent=True)
        for seat in orders_in_danger(state)
    ]
    if closing := [contract_name(state, card, t) for card in closing_contracts(state)]:
        notes.append(Note("contract", t("rounds.close_these", cards=t.listed(closing))))
    return notes + _by_the_track(state, t)


def _by_the_track(state: State, t: Words) -> list[Note]:
    schedule, round_ = state.schedule, state.round
    wait, coming = schedule.rounds_before_income(round_), state.incomes_called + 1
    if round_ == schedule.rounds:
        return [
            Note("order", t("rounds.note.last", back=numbers.SPACES_BACK_PER_ORDER), urgent=True),
            Note("blueberry", t("rounds.note.leftovers", per=numbers.LEFTOVERS_PER_POINT)),
        ]
    early_cards_go = coming == numbers.LATE_DECKS_INCOME
    if wait == 0:
        cards = t("rounds.note.early_cards_go" if early_cards_go else "rounds.note.x_cards_go")
        falling = Note("order", t("rounds.note.orders_drop", lost=numbers.LOST_ORDER_REPUTATION))
        return [falling, Note("saw", t("rounds.note.use_tiles")), Note("helper", cards)]
    turns, left = t("rounds.turns", n=wait + 1), schedule.rounds - round_ + 1
    if round_ == 1:
        return [Note("squirrel", t("rounds.note.first", name=state.seats[0].name, turns=turns))]
    if past := schedule.income_after(round_ - 1):
        late = [Note("helper", t("rounds.note.late_cards"))] if past == numbers.LATE_DECKS_INCOME else []
        return [Note("saw", t("rounds.note.fresh_tiles", turns=turns, n=left)), *late]
    if left == 2:
        return [Note("tree", t("rounds.note.last_but_one", growth=numbers.TREE_GROWTH))]
    if wait == 1 and early_cards_go:
        return [Note("helper", t("rounds.note.early_cards_soon"))]
    return [Note("income", t("rounds.note.steps_pay", turns=turns, n=numbers.INCOME_PHASES - coming + 1))]
