"""`woodcraft score FILE`."""

import argparse
from pathlib import Path
from typing import Literal

from companion.cli.terminal import about_file, describe, print_json, print_table
from companion.wording.results import categories, tie_breaks, verdict
from companion.wording.words import Words
from scoring.final.scores import Category, score, standings_of
from storage.formats.reading import read_file
from storage.formats.sheet import LARGEST_SHEET, read_sheet


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="a sheet in JSON")
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")


def run(args: argparse.Namespace, words: Words) -> None:
    with about_file(args.file):
        result = score(read_sheet(read_file(args.file, LARGEST_SHEET)))
    standings = standings_of(result)
    columns: list[Category | Literal["total"]] = [*categories(standings), "total"]
    warnings = [describe(warning, words) for warning in result.warnings]
    if args.json:
        players = [player.model_dump(include={"name", *columns, "place"}) for player in result.players]
        print_json({"players": players, "winner": result.winner, "warnings": warnings})
        return
    print_table(
        [words("sheet.place"), words("sheet.player"), *(words(f"sheet.category.{column}") for column in columns)],
        [[player.place, player.name, *(getattr(player, column) for column in columns)] for player in result.ranking],
    )
    print()
    for line in (verdict(standings, words), *tie_breaks(standings, words)):
        print(line)
    for warning in warnings:
        print(words("cli.warning", text=warning))
