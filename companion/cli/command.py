"""The `woodcraft` command."""

import argparse
import io
import locale
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from companion.cli.terminal import print_refusal
from companion.wording.words import Words, best_language
from scoring.problems import Refused
from storage.assets import languages

BAD_INPUT = 2
# Subcommand: its module in companion.cli, and its line in --help.
_COMMANDS = {
    "score": ("score", "check and score a sheet; stores nothing"),
    "history": ("history", "list finished games, newest first"),
    "rules": ("rules", "look a rule up"),
    "plan": ("plan", "find how to fill orders from a workshop"),
    "import": ("import_games", "add games from BG Stats, BoardGameGeek, CSV or a backup"),
    "export": ("export_games", "write the history as CSV, .bgsplay or a backup"),
    "site": ("site", "build the phone app as static files"),
}


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    args = _parser(arguments).parse_args(arguments)
    args.data_dir = Path(os.path.expanduser(args.data_dir or _default_data_dir()))  # noqa: PTH111 - never raises
    words = Words(args.lang or _system_language())
    try:
        status = args.run(args, words)
        sys.stdout.flush()
    except Refused as refused:
        print_refusal(refused, words)
        return BAD_INPUT
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Python must not flush to the same output again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):  # The reader, such as `head`, has seen enough.
            return 0
        print(words("cli.failed", reason=str(error)), file=sys.stderr)
        return 1
    return int(status or 0)


def _parser(arguments: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="woodcraft", description="An unofficial companion for Woodcraft. With no command, it opens the app."
    )
    _add_common(parser, default=None)
    _attach(parser, "launch")
    commands = parser.add_subparsers(metavar="COMMAND")
    for name, (module, summary) in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        _add_common(command, default=argparse.SUPPRESS)
        if name in arguments:  # Only the command in use is imported.
            _attach(command, module)
    return parser


def _attach(parser: argparse.ArgumentParser, module_name: str) -> None:
    module = import_module(f"companion.cli.{module_name}")
    module.add_arguments(parser)
    parser.set_defaults(run=module.run)


def _add_common(parser: argparse.ArgumentParser, default: object) -> None:
    parser.add_argument("--data-dir", type=Path, default=default, help="the data folder (or set WOODCRAFT_DATA)")
    parser.add_argument("--lang", choices=languages(), default=default, help="the language; default: the system's")


def _default_data_dir() -> Path:
    from platformdirs import user_data_path

    return Path(os.environ.get("WOODCRAFT_DATA") or user_data_path("woodcraft-companion", appauthor=False))


def _system_language() -> str:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return best_language(value)
    # Windows sets none of them, and spells its locale "Polish_Poland".
    return best_language(locale.normalize((locale.getlocale()[0] or "").split("_")[0]))
