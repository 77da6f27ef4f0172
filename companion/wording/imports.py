"""An import's report in words, for the command and the screen alike."""

from collections.abc import Callable

from companion.wording.words import Words
from scoring.problems import Problem
from storage.importing.planning import Report


def skipped_count(report: Report) -> int:
    return len(report.found.skipped) + report.found.other_games


def report_lines(report: Report, words: Words, word: Callable[[Problem], str], most: int) -> list[str]:
    """Why plays are skipped, and what else there is to know. `word` puts one problem into words."""
    found = report.found
    lines = [] if found.games or found.settings else [words("exchange.no_woodcraft")]
    if found.other_games:
        lines.append(words("exchange.other_games", n=found.other_games))
    lines += [words("exchange.skipped_game", text=word(p)) for p in found.skipped[:most]]
    lines += [word(p) for p in report.remarks[:most]]
    if more := len(found.skipped[most:]) + len(report.remarks[most:]):
        lines.append(words("exchange.more_remarks", count=more))
    return lines
