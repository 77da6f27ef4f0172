"""The `woodcraft` command. Each subcommand is a module with `add_arguments(parser)` and `run(args, words)`."""

from companion.cli.command import main

__all__ = ["main"]
