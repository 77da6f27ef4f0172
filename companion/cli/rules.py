"""`woodcraft rules WORDS...`."""

import argparse
import shutil
import textwrap

from companion.cli.terminal import plain
from companion.wording.guide.asking import ask
from companion.wording.guide.search import LONGEST_QUERY
from companion.wording.guide.topics import Topic
from companion.wording.words import Words
from scoring.problems import Refused, problem

NO_MATCH = 1
_SHOWN_BY_TITLE = 5
_WIDEST = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="WORD", help="what to look for, in English or Polish")


def run(args: argparse.Namespace, words: Words) -> int:
    query = " ".join(args.words)
    if len(query) > LONGEST_QUERY:
        raise Refused(problem("guide.long_query", most=LONGEST_QUERY))
    reply = ask(query, words)
    titles = "; ".join(topic.title for topic in reply.nearest[:_SHOWN_BY_TITLE])
    if reply.topic is None:
        blocks = [words("guide.no_match", query=plain(query))]
    elif answer := reply.answer:
        blocks = [f"{answer.question}\n{_wrapped(answer.text)}", _in_full(reply.topic, words, answer.line)]
        titles = " ".join(other.question for other in reply.others)
    else:
        blocks = [_in_full(topic, words) for topic in (reply.topic, *reply.nearest[:1])]
        titles = "; ".join(topic.title for topic in reply.nearest[1:][:_SHOWN_BY_TITLE])
    if titles:
        blocks.append(_wrapped(words("guide.see_also", titles=titles).replace("?.", "?")))
    print("\n\n".join(blocks))
    return 0 if reply.topic else NO_MATCH


def _in_full(topic: Topic, words: Words, marked: int | None = None) -> str:
    lines = [topic.title, *(_wrapped(line, "  > " if at == marked else "  - ") for at, line in enumerate(topic.lines))]
    if topic.unsure:
        lines.append(_wrapped(words("guide.unsure", text=topic.unsure), "  "))
    return "\n".join(lines)


def _wrapped(text: str, bullet: str = "") -> str:
    width = min(shutil.get_terminal_size().columns, _WIDEST)
    return textwrap.fill(text, width, initial_indent=bullet, subsequent_indent=" " * len(bullet))
