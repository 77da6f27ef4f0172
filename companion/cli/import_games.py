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
from companion.wording.imports import report_lines, skipped_count
from companion.wording.words import Words
from scoring.problems import Refused, problem
from scoring.rules.names import name_key
from storage.formats.detection import LARGEST_FILE, read_games
from storage.formats.plays.dates import AmbiguousDates, DateOrder
from storage.formats.plays.found import Found
from storage.formats.reading import read_file
from storage.importing.planning import ImportPlan
from storage.library.folder import Library
from storage.library.lock import writing_to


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
    parser.add_argument("--dry-run", action="store_true", help="report what would happen, and change nothing")


def run(args: argparse.Namespace, words: Words) -> None:
    # Every file is read before anything is written, so that a bad one changes nothing.
    files = [_read(path, args.date_order) for path in args.files]
    names = dict(args.name)
    if args.dry_run:
        library = Library(args.data_dir, writable=False)
        plan = Exchange(Store(library)).preview(files, names)
    else:
        with writing_to(args.data_dir) as library:
            plan = asyncio.run(Exchange(Store(library)).bring_in(files, names, partial(_show_progress, words)))
    for notice in library.notices:
        print(describe(notice, words), file=sys.stderr)
    for line in _report(args.files, plan, names, words):
        print(plain(line))
    if args.dry_run:
        print(words("exchange.dry_run"))


def _read(path: Path, order: DateOrder | None) -> Found:
    with about_file(path):
        try:
            return read_games(read_file(path, LARGEST_FILE), order)
        except AmbiguousDates as refused:
            raise Refused(problem("exchange.date_option", **refused.problems[0].facts)) from None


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
        for line in report_lines(report, words, lambda found: describe(found, words), MOST_PROBLEMS_SHOWN):
            yield f"  {line}"
    mapped = set(map(name_key, names))
    if strangers := [name for name in plan.strangers if name_key(name) not in mapped]:
        yield words("exchange.new_players", names=", ".join(strangers))
    for name in strangers:
        if name in plan.suggestions:
            yield words("exchange.probably", name=name, player=plan.suggestions[name])
