"""`woodcraft rules WORDS...`."""

import argparse
import shutil
import textwrap

from companion.cli.terminal import plain
from companion.wording.guide.search import LONGEST_QUERY, search
from companion.wording.guide.topics import Topic
from companion.wording.words import Words
from scoring.problems import Refused, problem

NO_MATCH = 1
_SHOWN_IN_FULL = 2
_SHOWN_BY_TITLE = 5
_WIDEST = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="WORD", help="what to look for, in English or Polish")


def run(args: argparse.Namespace, words: Words) -> int:
    query = " ".join(args.words)
    if len(query) > LONGEST_QUERY:
        raise Refused(problem("guide.long_query", most=LONGEST_QUERY))
    found = search(query, words)
    if not found:
        print(words("guide.no_match", query=plain(query)))
        return NO_MATCH
    blocks = [_in_full(topic, words) for topic in found[:_SHOWN_IN_FULL]]
    if others := found[_SHOWN_IN_FULL:][:_SHOWN_BY_TITLE]:
        blocks.append(_wrapped(words("guide.see_also", titles="; ".join(topic.title for topic in others))))
    print("\n\n".join(blocks))
    return 0


def _in_full(topic: Topic, words: Words) -> str:
    lines = [topic.title, *(_wrapped(line, "  - ") for line in topic.lines)]
    if topic.unsure:
        lines.append(_wrapped(words("guide.unsure", text=topic.unsure), "  "))
    return "\n".join(lines)


def _wrapped(text: str, bullet: str = "") -> str:
    width = min(shutil.get_terminal_size().columns, _WIDEST)
    return textwrap.fill(text, width, initial_indent=bullet, subsequent_indent=" " * len(bullet))
