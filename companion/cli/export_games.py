"""`woodcraft export --format csv|bgsplay|backup`."""

import argparse
import asyncio
import datetime
import sys
from pathlib import Path

from companion.cli.terminal import about_file, describe
from companion.table.exchange import Exchange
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
    library = Library(args.data_dir, writable=False)
    data, _ = asyncio.run(Exchange(Store(library)).take_out(args.format, words.language, datetime.datetime.now()))
    for notice in library.notices:
        print(describe(notice, words), file=sys.stderr)
    if args.output is None:
        sys.stdout.buffer.write(data)
        return
    with about_file(args.output):
        _write(args.output, data)


def _write(path: Path, data: bytes) -> None:
    """A failed export leaves last week's backup whole. A pipe or a device cannot be replaced, only written to."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)
        else:
            write_atomically(path.resolve(), data)
    except OSError as error:
        raise Refused(problem("exchange.not_written", reason=error.strerror or str(error))) from None
    except Refused as refused:
        raise Refused(problem("exchange.not_written", **refused.problems[0].facts)) from None
