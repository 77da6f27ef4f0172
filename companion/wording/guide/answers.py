"""The questions that a table asks, each with a short answer and the line of the guide that it rests on."""

from dataclasses import dataclass
from functools import cache

from companion.wording.guide.figures import figures
from companion.wording.words import Words


@dataclass(frozen=True)
class Ruling:
    id: str
    topic: str
    line: int  # From 0.
    question: str
    text: str
    other_wordings: tuple[str, ...]


@cache
def answers(language: str) -> dict[str, Ruling]:
    words = Words(language)
    return {
        name: Ruling(
            name,
            topic,
            int(line) - 1,
            text["ask"],
            text["say"].format_map(figures(words)),
            tuple(text["also"].split(";")),
        )
        for topic, lines in words.raw("answers").items()
        for line, named in lines.items()
        for name, text in named.items()
    }
