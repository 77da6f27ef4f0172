"""Finds the answer to a question, or says that the guide does not cover it."""

import math
from collections import Counter
from functools import cache
from typing import NamedTuple

from companion.wording.guide.answers import Ruling, answers
from companion.wording.guide.ideas import UNLISTED, fillers, ideas, likeliest_language
from companion.wording.guide.search import LONGEST_QUERY, search
from companion.wording.guide.spelling import likeness, plain_words
from companion.wording.guide.topics import Topic, topics
from companion.wording.words import Words
from storage.assets import languages

# These shape a question, but must not outweigh its subject.
_INCIDENTAL = {"player", "game", "keep", "get", "work", "use", "place", "after", "count", "must", "1", "new"}
_ASKING = {"many", "when", "where", "who"}
_INCIDENTAL_SHARE, _UNLISTED_SHARE, _IN_THE_TEXT_SHARE = 0.45, 0.6, 0.6
_UNKNOWN_WEIGHT = 1.4
_SURE_ENOUGH, _SURE_AMONG_UNKNOWNS = 0.38, 0.62
_MOST_OTHERS = 3


class Reply(NamedTuple):
    """With no `topic`, the guide does not cover the question. With no `answer`, a whole topic was asked for."""

    topic: Topic | None
    answer: Ruling | None
    others: list[Ruling]
    nearest: list[Topic]


class _Entry(NamedTuple):
    wordings: list[set[str]]
    mentions: dict[str, float]


def ask(query: str, words: Words) -> Reply:
    query = query[:LONGEST_QUERY]
    language, nearest, known = likeliest_language(query, words.language), search(query, words), answers(words.language)
    if nearest and _names_a_topic(query, nearest[0].id, language):
        return Reply(nearest[0], None, [each for each in known.values() if each.topic == nearest[0].id], nearest[1:])
    asked = ideas(query, language, mend=True)
    ranked = ranking(asked)
    best = [known[name] for name, _ in ranked[: _MOST_OTHERS + 1]]
    subjects = [idea for idea in asked - _INCIDENTAL - _ASKING if not idea.startswith(UNLISTED)]
    # "What is the football score?" has one word of the game, and as many that the guide has never met.
    strange = len(subjects) <= min(1, len(asked - _index()[1].keys()))
    if not best or "advice" in asked or ranked[0][1] < (_SURE_AMONG_UNKNOWNS if strange else _SURE_ENOUGH):
        return Reply(None, None, [], nearest)
    return Reply(topics(words)[best[0].topic], best[0], best[1:], [])


def ranking(asked: set[str]) -> list[tuple[str, float]]:
    """By how much of the question an answer covers, and how much of one of its own wordings the question does."""
    entries, weights = _index()
    whole = sum(weights.get(idea, _UNKNOWN_WEIGHT) for idea in asked)

    def fit(entry: _Entry) -> float:
        covered = sum(weights[idea] * entry.mentions[idea] for idea in asked & entry.mentions.keys()) / whole
        shared = (
            (sum(map(weights.__getitem__, asked & each)), sum(map(weights.__getitem__, each)))
            for each in entry.wordings
        )
        closest = max(2 * common / (whole + own) for common, own in shared)
        return (covered + closest) / 2

    fits = ((name, fit(entry)) for name, entry in entries.items() if not asked.isdisjoint(entry.mentions))
    return sorted(fits, key=lambda pair: -pair[1])


def _names_a_topic(query: str, topic: str, language: str) -> bool:
    """One word, or a few that are all in the topic's title or terms."""
    typed = plain_words(query)
    texts = (Words(each).raw(f"guide.topic.{topic}") for each in languages())
    own = {word for text in texts for word in plain_words(f"{text['title']} {text['terms']}")}
    return len(typed) == 1 or (
        typed[0] not in fillers(language) and all(any(likeness(w, o) for o in own) for w in typed)
    )


@cache
def _index() -> tuple[dict[str, _Entry], dict[str, float]]:
    entries: dict[str, _Entry] = {}
    for language in languages():
        for name, answer in answers(language).items():
            entry = entries.setdefault(name, _Entry([], {}))
            entry.wordings.extend(
                filter(None, (ideas(text, language) for text in (answer.question, *answer.other_wordings)))
            )
            entry.mentions.update(dict.fromkeys(ideas(answer.text, language), _IN_THE_TEXT_SHARE))
    for entry in entries.values():
        entry.mentions.update(dict.fromkeys(set().union(*entry.wordings), 1))
    uses = Counter(idea for entry in entries.values() for idea in entry.mentions)

    def weight(idea: str) -> float:
        share = (
            _INCIDENTAL_SHARE
            if idea in _INCIDENTAL
            else _UNLISTED_SHARE
            if idea.startswith(UNLISTED) or idea.isdigit()
            else 1
        )
        return share * math.log(1 + len(entries) / (uses[idea] + 4))

    return entries, {idea: weight(idea) for idea in uses}
