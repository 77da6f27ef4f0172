"""`woodcraft site DIR`."""

import argparse
from pathlib import Path

from companion.wording.words import Words


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder, or an earlier build")


def run(args: argparse.Namespace, words: Words) -> None:
    from companion.platforms.site.build import build_site

    files = build_site(args.folder.expanduser())
    megabytes = round(sum(file["size"] for file in files.values() if not file["seldom"]) / 1e6)
    print(words("phone.built", folder=args.folder, megabytes=megabytes))
