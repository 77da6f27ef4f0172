"""Entries, and what follows from them, in words."""

from companion.wording.cells import cell_text
from companion.wording.words import Words
from scoring.play import entries
from scoring.play.entries import Entry
from scoring.play.state import State
from scoring.rules.tracks import Call, Income


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def describe_entry(entry: Entry, state: State, words: Words) -> str:
    facts: dict[str, object] = dict(entry)
    if isinstance(entry, entries.SeatEntry):
        facts["player"] = state.name_of(entry.player)
    match entry:
        case entries.SetCells():
            return "; ".join(describe_cell(cell, state, words) for cell in entry.cells)
        case entries.SetPlayers():
            return _describe_lineup(entry, words)
        case entries.SetAdjustments() if changed := set(entry.adjustments) - set(entry.was):
            return f"{facts['player']}, " + ", ".join(f"{each.name} {signed(each.points)}" for each in changed)
        case entries.Move():
            facts |= {"field": words(f"sheet.field.{entry.track}"), "steps": signed(entry.steps)}
        case entries.TurnTo():
            facts["player"] = state.name_of(entry.to)
        case entries.Pause() | entries.SetTurns() if not entry.on:
            return words(f"game.entry.{entry.kind}_off")
        case entries.Correct():
            facts["field"] = words(f"sheet.field.{entry.marker}")
    return words(f"game.entry.{entry.kind}", **facts)


def describe_phase(state: State, t: Words) -> str:
    return t(f"home.phase.{state.phase}", round=state.round)


def describe_call(call: Call, words: Words) -> str:
    return words(f"tracks.call.{call.what}", n=abs(call.n))


def describe_cell(cell: entries.Cell, state: State, t: Words) -> str:
    where = f"{state.name_of(cell.player)}, {t(f'sheet.in_sentence.{cell.category}')}"
    return f"{where}: {cell_text(cell.category, cell.figures, state, t)}"


def _describe_lineup(entry: entries.SetPlayers, t: Words) -> str:
    was, now = ({player.id: player for player in lineup} for lineup in (entry.was, entry.players))
    changes = [t("game.lineup.left", name=player.name) for key, player in was.items() if key not in now]
    for key, player in now.items():
        if key not in was:
            changes.append(t("game.lineup.joined", name=player.name))
        elif player.name != was[key].name:
            changes.append(t("game.lineup.renamed", old=was[key].name, name=player.name))
        elif player.colour != was[key].colour:
            changes.append(t("game.lineup.colour", name=player.name, colour=t(f"players.colours.{player.colour}")))
    return "; ".join(changes) or t("game.lineup.order", names=", ".join(player.name for player in entry.players))


def income_lines(income: Income, t: Words) -> list[str]:
    berries, points = t("income.blueberries", n=income.blueberries), t("income.points", n=income.points)
    lines = [t("income.takes", blueberries=berries, points=points)]
    if income.drops:
        moves = ", ".join(t("income.from_row", count=count, row=row, to=row + 1) for row, count in income.drops)
        lines.append(t("income.drops", moves=moves))
    if income.lost:
        lines.append(t("income.lost", n=income.lost, reputation=income.reputation_lost, space=income.after.reputation))
    return lines


def duration(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"
