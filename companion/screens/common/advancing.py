"""The large button: it ends a turn, a round or an income."""

from companion.wording.words import Words
from scoring.play.entries import EndIncome, EndRound, Entry, StartRounds, TurnTo
from scoring.play.state import State


def advance(state: State, t: Words) -> tuple[str, Entry]:
    """Its label and its entry."""
    if state.phase == "setup":
        return t("setup.start"), StartRounds()
    if state.phase == "income":
        last = state.round == state.schedule.rounds
        return t("income.to_scoring") if last else t("income.to_round", round=state.round + 1), EndIncome(
            round=state.round
        )
    if state.active and (next_ := state.after(state.active)):
        return t("turns.pass", name=next_.name), TurnTo(to=next_.id, was=state.active.id, round=state.round)
    return t("rounds.to_income" if state.schedule.income_after(state.round) else "rounds.next"), EndRound(
        round=state.round
    )
