"""`woodcraft`, `woodcraft --web` and `woodcraft --share`: runs the app."""

import argparse

from companion.wording.words import Words


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--web", action="store_true", help="serve the app on 127.0.0.1 and print the address")
    parser.add_argument("--share", action="store_true", help="serve the table to other devices on this network")
    parser.add_argument("--host", help="with --share: the address to listen on")
    parser.add_argument("--port", type=_port, help="the port; 0 takes any free one")


def run(args: argparse.Namespace, words: Words) -> None:
    from companion.platforms.desktop.launcher import launch

    launch(args.data_dir, words, window=not (args.web or args.share), share=args.share, host=args.host, port=args.port)


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) < 2**16):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)
