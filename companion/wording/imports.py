"""An import's report in words, for the command and the screen alike."""

from collections.abc import Callable, Iterator
from itertools import groupby

from companion.wording.results import scores_line
from companion.wording.words import Words
from scoring.final.standings import ranked
from scoring.problems import Problem
from scoring.statistics.summary import Summary
from storage.formats.plays.account import Column, Reading
from storage.importing.joining import Aspect
from storage.importing.planning import Difference, Report, Side

FIRST_GAMES = 3
SIDES: tuple[Side, ...] = ("here", "file")
_MOST_RANGES, _SHOWN_LENGTH = 200, 120


def skipped_count(report: Report) -> int:
    return len(report.found.skipped) + len(report.blocked) + report.found.other_games


def report_lines(report: Report, words: Words, word: Callable[[Problem], str], most: int) -> list[str]:
    """Why plays are skipped, and what else there is to know. `word` puts one problem into words."""
    found, skipped = report.found, [*report.found.skipped, *report.blocked]
    lines = [] if found.games or found.settings else [words("exchange.no_woodcraft")]
    if report.differences:
        lines.append(words("exchange.differing", n=len(report.differences)))
    if report.completed:
        lines.append(words("exchange.completed", n=report.completed))
    if found.other_games:
        lines.append(words("exchange.other_games", n=found.other_games))
    lines += [words("exchange.skipped_game", text=word(p)) for p in skipped[:most]]
    lines += [word(p) for p in report.remarks[:most]]
    if more := len(skipped[most:]) + len(report.remarks[most:]):
        lines.append(words("exchange.more_remarks", count=more))
    return lines


def result_line(game: Summary, words: Words) -> str:
    """With the winner spelt out, since a file may name another than the scores do."""
    scores = scores_line(ranked(game.players), words) or words("exchange.import.no_players")
    if not game.finished:
        return f"{scores} ({words('exchange.side.open')})"
    if winners := [name or words("exchange.result.anonymous") for name in game.winners]:
        return f"{scores} ({words('exchange.side.wins', names=words.listed(winners), n=len(winners))})"
    return scores


def column_name(column: Column) -> str:
    return f"{column.letter} ({' '.join(column.heading[:40].split())})" if column.heading else column.letter


def layout_lines(reading: Reading, words: Words) -> Iterator[str]:
    if reading.sheet and len(reading.sheets) > 1:
        others = ", ".join(name for name in reading.sheets if name != reading.sheet)
        yield words("exchange.reading.sheet", sheet=reading.sheet, others=others)
    if reading.layout:
        yield words("exchange.reading.layout", layout=words(f"exchange.layout.{reading.layout}"))


def ignored_lines(reading: Reading, words: Words) -> Iterator[str]:
    if unused := [column_name(column) for column in reading.columns if column.role == "ignored"]:
        yield words("exchange.reading.ignored_columns", columns=", ".join(unused))
    if reading.ignored_lines:
        runs = [[n for _, n in run] for _, run in groupby(enumerate(reading.ignored_lines), lambda at: at[1] - at[0])]
        ranges = [f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs[:_MOST_RANGES]]
        yield words("exchange.reading.ignored_lines", lines=", ".join(ranges) + ", …" * (len(runs) > _MOST_RANGES))


def difference_title(difference: Difference, words: Words) -> str:
    aspects = words.listed(words(f"exchange.aspect.{aspect}") for aspect in difference.aspects)
    return words("exchange.differs", date=words.date(difference.here.date), aspects=aspects)


def side_line(difference: Difference, side: Side, words: Words) -> str:
    game = difference.here if side == "here" else difference.file
    said: dict[Aspect, str] = {
        "date": words.date(game.date),
        "place": game.place,
        "minutes": words("exchange.result.minutes", count=game.minutes or 0),
        "notes": " ".join(game.notes.split())[:_SHOWN_LENGTH],
        "counted": words("exchange.side.counted" if game.counted else "history.uncounted"),
    }
    return " · ".join((result_line(game, words), *(said[aspect] for aspect in difference.aspects if aspect in said)))
