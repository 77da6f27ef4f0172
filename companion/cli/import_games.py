"""`woodcraft import FILE...`."""

import argparse
import asyncio
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Literal

from companion.cli.terminal import MOST_PROBLEMS_SHOWN, about_file, describe, plain
from companion.table.exchange import Exchange
from companion.table.slices import Progress
from companion.table.store import Store
from companion.wording.imports import (
    FIRST_GAMES,
    SIDES,
    column_name,
    difference_title,
    ignored_lines,
    layout_lines,
    report_lines,
    result_line,
    side_line,
    skipped_count,
)
from companion.wording.words import Words
from scoring.problems import Refused, problem
from scoring.rules.names import name_key
from storage.formats.detection import LARGEST_FILE, read_games
from storage.formats.encodings import ENCODINGS
from storage.formats.plays.account import LAYOUTS, ROLES, Choices, Reading, Role, Unclear
from storage.formats.plays.dates import AmbiguousDates
from storage.formats.plays.found import Found
from storage.formats.reading import read_file
from storage.importing.planning import ImportPlan, Report
from storage.library.folder import Library
from storage.library.lock import writing_to
from storage.library.summaries import summarise


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="the format is told by content")
    parser.add_argument(
        "--date-order", choices=("dmy", "mdy"), help="day or month first, for a CSV whose dates could be either"
    )
    parser.add_argument(
        "--name",
        nargs=2,
        action="append",
        default=[],
        metavar=("THEIRS", "OURS"),
        help="take a name in the files for this player; can be repeated",
    )
    parser.add_argument("--layout", choices=LAYOUTS, help="how a spreadsheet is laid out, if it was misread")
    parser.add_argument(
        "--column",
        type=_column,
        action="append",
        default=[],
        metavar="COLUMN=ROLE",
        help=f"what a column holds, by its letter or heading; can be repeated; roles: {', '.join(ROLES)}",
    )
    parser.add_argument("--sheet", help="which sheet of a workbook")
    parser.add_argument("--encoding", type=_encoding, help=f"of a text file, such as {', '.join(ENCODINGS)}")
    parser.add_argument("--prefer", choices=("here", "file"), help="what stands where a known game differs")
    parser.add_argument("--dry-run", action="store_true", help="report what would happen, and change nothing")


def _column(text: str) -> tuple[str, Role]:
    column, _, said = text.rpartition("=")
    for role in ROLES:
        if column and role == said.strip().lower():
            return column, role
    raise argparse.ArgumentTypeError(f"write it like C=score, with one of: {', '.join(ROLES)}")


def _encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, UnicodeError):
        raise argparse.ArgumentTypeError(f"unknown encoding; try one of: {', '.join(ENCODINGS)}") from None
    return name


def run(args: argparse.Namespace, words: Words) -> None:
    # Every file is read before anything is written, so that a bad one changes nothing.
    choices = Choices(args.date_order, args.encoding, args.sheet, args.layout, dict(args.column))
    files = [_read(path, choices, words) for path in args.files]
    names = dict(args.name)
    if args.dry_run:
        library = Library(args.data_dir, writable=False)
        plan = Exchange(Store(library)).preview(files, names, args.prefer)
    else:
        with writing_to(args.data_dir) as library:
            plan = asyncio.run(
                Exchange(Store(library)).bring_in(files, names, args.prefer, partial(_show_progress, words))
            )
    for notice in library.notices:
        print(describe(notice, words), file=sys.stderr)
    for line in _report(args.files, plan, names, words):
        print(plain(line))
    if args.dry_run:
        print(words("exchange.dry_run"))


def _read(path: Path, choices: Choices, words: Words) -> Found:
    with about_file(path):
        try:
            return read_games(read_file(path, LARGEST_FILE), choices)
        except AmbiguousDates as refused:
            raise Refused(problem("exchange.date_option", **refused.problems[0].facts)) from None
        except Unclear as unclear:
            for line in (*_reading(unclear.reading, words), words("exchange.reading.flags")):
                print(plain(f"{path}: {line}"), file=sys.stderr)
            raise


def _reading(reading: Reading, words: Words) -> Iterator[str]:
    yield from layout_lines(reading, words)
    if used := [f"{column_name(c)} = {c.role}" for c in reading.columns if c.role != "ignored"]:
        yield words("exchange.reading.columns", columns=", ".join(used))
    yield from ignored_lines(reading, words)


def _how_it_was_read(found: Found, words: Words) -> Iterator[str]:
    if found.guessed_encoding:
        yield words("exchange.reading.guessed_flag", encoding=found.guessed_encoding)
    if found.reading:
        yield from _reading(found.reading, words)
        for game in map(summarise, found.games[:FIRST_GAMES]):
            yield f"{game.date or '-'}: {result_line(game, words)}"
        yield words("exchange.reading.flags")


def _differences(report: Report, words: Words) -> Iterator[str]:
    for difference in report.differences:
        yield difference_title(difference, words)
        for side in SIDES:
            mark = "*" if side == difference.stands else " "
            yield f"{mark} {words(f'exchange.side.{side}')}: {side_line(difference, side, words)}"
    if report.differences:
        yield words("exchange.prefer_flag")


def _show_progress(words: Words, progress: Progress) -> None:
    if sys.stderr.isatty():  # The report, which is longer, writes over it.
        print(words("exchange.progress", done=progress[0], all=progress[1]), end="\r", file=sys.stderr, flush=True)


def _report(paths: list[Path], plan: ImportPlan, names: dict[str, str], words: Words) -> Iterator[str]:
    for path, report in zip(paths, plan.reports, strict=True):
        counts: dict[Literal["added", "known", "skipped", "updated"], int]
        counts = {"added": len(report.added), "known": report.known, "skipped": skipped_count(report)}
        if report.updated:
            counts["updated"] = report.updated
        figures = ", ".join(words(f"exchange.count.{key}", count=count) for key, count in counts.items())
        yield f"{path} ({words(f'exchange.kind.{report.found.kind}')}): {figures}"
        remarks = report_lines(report, words, lambda found: describe(found, words), MOST_PROBLEMS_SHOWN)
        for line in (*remarks, *_how_it_was_read(report.found, words), *_differences(report, words)):
            yield f"  {line}"
    given = set(map(name_key, names))
    for name in (name for name in plan.matches if name_key(name) not in given):
        yield words("exchange.matched", name=name, player=plan.matches[name])
    if strangers := [name for name in plan.strangers if name not in plan.matches]:
        yield words("exchange.new_players", names=", ".join(strangers))
    for name in strangers:
        if name in plan.suggestions:
            yield words("exchange.probably", name=name, player=plan.suggestions[name])
