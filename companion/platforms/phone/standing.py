"""Where the game stands, for the page to show at the next start while the app loads."""

from companion.screens.common.round_track import next_income
from companion.table.live import Table
from companion.wording.words import Words, best_language, capital


def standing(table: Table, languages: str) -> dict[str, object] | None:
    """Its texts are the title, the round, the number of rounds and a line."""
    if table.current is None or (state := table.current.state).phase == "finished":
        return None
    t = Words(best_language(f"{table.settings.look.language or ''},{languages}"))
    if state.phase != "round":
        where = capital(t(f"home.phase.{state.phase}", round=state.round))
        return {"texts": [where, "", "", ", ".join(seat.name for seat in state.seats)]}
    texts = [t("rounds.title"), state.round, f"/ {state.schedule.rounds}", next_income(state.schedule, state.round, t)]
    return {"texts": texts, "plain": not (state.turns or any(seat.followed for seat in state.seats))}
