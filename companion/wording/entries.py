"""Entries, and what follows from them, in words."""

from companion.wording.words import Words
from scoring.play import entries
from scoring.play.entries import Entry
from scoring.play.figures import LISTS
from scoring.play.state import Figure, State, Terms
from scoring.rules.tracks import Call, Income


def figure_text(figure: Figure, terms: Terms, words: Words) -> str:
    if figure in LISTS:
        return " + ".join(map(str, terms)) or words("scoring.nothing")
    return str(sum(terms))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def describe_entry(entry: Entry, state: State, words: Words) -> str:
    facts: dict[str, object] = dict(entry)
    if isinstance(entry, entries.SeatEntry):
        facts["player"] = state.seats[entry.seat].name
    match entry:
        case entries.SetFigures():
            return "; ".join(_describe_change(change, state, words) for change in entry.changes)
        case entries.Move():
            facts |= {"field": words(f"sheet.field.{entry.track}"), "steps": signed(entry.steps)}
        case entries.Correct():
            facts["field"] = words(f"sheet.field.{entry.marker}")
    return words(f"game.entry.{entry.kind}", **facts)


def describe_call(call: Call, words: Words) -> str:
    return words(f"tracks.call.{call.what}", n=abs(call.n))


def _describe_change(change: entries.Change, state: State, words: Words) -> str:
    field = words(f"sheet.field.{change.figure}")
    return f"{state.seats[change.seat].name}, {field}: {figure_text(change.figure, change.terms, words)}"


def income_lines(income: Income, t: Words) -> list[str]:
    berries, points = t("income.blueberries", n=income.blueberries), t("income.points", n=income.points)
    lines = [t("income.takes", blueberries=berries, points=points)]
    if income.drops:
        moves = ", ".join(t("income.from_row", count=count, row=row, to=row + 1) for row, count in income.drops)
        lines.append(t("income.drops", moves=moves))
    if income.lost:
        lines.append(t("income.lost", n=income.lost, reputation=income.reputation_lost, space=income.after.reputation))
    return lines
