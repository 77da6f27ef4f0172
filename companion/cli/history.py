"""`woodcraft history`."""

import argparse
import sys

from companion.cli.terminal import describe, print_json, print_table
from companion.wording.words import Words
from scoring.statistics.summary import Summary
from storage.library.folder import Library


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")


def run(args: argparse.Namespace, words: Words) -> None:
    library = Library(args.data_dir, writable=False)
    games = [game for game in library.summaries() if game.finished]
    for notice in library.notices:
        print(describe(notice, words), file=sys.stderr)
    if args.json:
        print_json([_as_json(game) for game in games])
    elif games:
        header = [words("cli.date"), words("cli.winner"), words("cli.scores")]
        print_table(header, [[str(game.date or "-"), ", ".join(game.winners) or "-", _scores(game)] for game in games])
    else:
        print(words("cli.no_games"))


def _scores(game: Summary) -> str:
    return ", ".join(f"{p.name or '?'} {'-' if p.total is None else p.total}" for p in game.players)


def _as_json(game: Summary) -> dict[str, object]:
    return {
        "id": game.id,
        "date": game.date and game.date.isoformat(),
        "players": [{"name": p.name, "total": p.total, "place": p.place} for p in game.players],
        "winners": game.winners,
    }
