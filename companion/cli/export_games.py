"""`woodcraft export --format csv|bgsplay|backup`."""

import argparse
import asyncio
import datetime
import sys
from pathlib import Path

from companion.cli.terminal import about_file, describe
from companion.table.exchange import Exchange, Exported
from companion.table.store import Store
from companion.wording.words import Words
from scoring.problems import Refused, problem
from storage.disk.atomic import write_atomically
from storage.formats.exporting import FORMATS
from storage.library.folder import Library


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--format", choices=FORMATS, required=True, help="only a backup holds open games and settings")
    parser.add_argument("--output", type=Path, metavar="FILE", help="default: standard output")


def run(args: argparse.Namespace, words: Words) -> None:
    if not args.data_dir.is_dir():
        raise Refused(problem("data.no_folder", folder=str(args.data_dir)))
    library = Library(args.data_dir, writable=False)
    exported = asyncio.run(Exchange(Store(library)).take_out(args.format, words.language, datetime.datetime.now()))
    for notice in library.notices:
        print(describe(notice, words), file=sys.stderr)
    if args.output is None:
        sys.stdout.buffer.write(exported.data)
        return
    with about_file(args.output):
        _write(args.output, exported)


def _check_nothing_is_lost(old: bytes, new: Exported) -> None:
    if lacking := [*new.unread, *(f"{game_id}.json" for game_id in new.set_aside if game_id.encode() in old)]:
        raise Refused(problem("exchange.would_lack", files=", ".join(lacking[:5]), n=len(lacking)))
    if not new.games and len(old) > len(new.data):
        raise Refused(problem("exchange.would_empty"))


def _write(path: Path, exported: Exported) -> None:
    """A failed export leaves last week's backup whole. A pipe or a device cannot be replaced, only written to."""
    try:
        if path.is_file():
            _check_nothing_is_lost(path.read_bytes(), exported)
        elif path.exists():
            path.write_bytes(exported.data)
            return
    except OSError as error:
        raise Refused(problem("exchange.not_written", reason=error.strerror or str(error))) from None
    try:
        write_atomically(path.resolve(), exported.data)
    except Refused as refused:
        raise Refused(problem("exchange.not_written", **refused.problems[0].facts)) from None
