"""Finds topics by words of any language, as they are typed."""

import math
from collections import Counter, defaultdict
from functools import cache, lru_cache

from companion.wording.guide.ideas import fillers
from companion.wording.guide.spelling import likeness, likeness_with_typo, plain_words
from companion.wording.guide.topics import Topic, topics
from companion.wording.words import Words
from storage.assets import languages

LONGEST_QUERY = 100

# What a word counts for, by where it stands.
_TITLE, _TERM, _LINE = 6.0, 5.0, 1.0
_WEAKEST_SHOWN = 0.12  # Of the best match.


def search(query: str, words: Words) -> list[Topic]:
    """The topics that match, best first, in the language of `words`. Text past `LONGEST_QUERY` is ignored."""
    typed = list(dict.fromkeys(plain_words(query[:LONGEST_QUERY])))
    # A filler alone may be the start of a word: "to" is on its way to "tool".
    subjects = [word for word in typed if not _is_filler(word, words.language)] or typed
    scores: defaultdict[str, float] = defaultdict(float)
    hits: Counter[str] = Counter()
    for word in subjects:
        for name, score in _matches(word).items():
            scores[name] += score
            hits[name] += 1
    ranks = {name: score * hits[name] for name, score in scores.items()}
    least = max(ranks.values(), default=0) * _WEAKEST_SHOWN
    found = (topic for name, topic in topics(words).items() if name in ranks and ranks[name] >= least)
    return sorted(found, key=lambda topic: -ranks[topic.id])


@lru_cache(maxsize=512)
def _matches(typed: str) -> dict[str, float]:
    """How well one word fits each topic."""
    index = _index()
    alike = {word: fit for word in index if (fit := likeness(typed, word))}
    # A word that the guide knows is not a typo: "tie" must not find "tile".
    if not any(word.startswith(typed) for word in alike):
        alike |= {word: fit for word in index if (fit := likeness_with_typo(typed, word)) > alike.get(word, 0)}
    best: dict[str, float] = {}
    for word, fit in alike.items():
        for name, weight in index[word].items():
            best[name] = max(best.get(name, 0), fit * weight)
    # A word that many topics use says less about any of them.
    return {name: score / math.log(8 + len(best)) for name, score in best.items()}


@cache
def _index() -> dict[str, dict[str, float]]:
    """Each word of the guide, with its weight in each topic that has it."""
    index: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for words in map(Words, languages()):
        for name, topic in topics(words).items():
            text = plain_words(" ".join([*topic.lines, topic.unsure or ""]))
            weights = {word: _LINE * times**0.25 for word, times in Counter(text).items()}
            terms = words.raw(f"guide.topic.{name}.terms").split(",")
            for phrase, weight in [(topic.title, _TITLE), *((term, _TERM) for term in terms)]:
                parts = [word for word in plain_words(phrase) if word not in fillers(words.language)]
                for word in parts:  # "Glue" is more about glue than "glue price" is.
                    weights[word] = max(weights.get(word, 0), weight / math.sqrt(len(parts)))
            for word in weights.keys() - fillers(words.language):
                index[word][name] = max(index[word].get(name, 0), weights[word])
    return dict(index)


def _is_filler(word: str, language: str) -> bool:
    """Another language's filler still counts where the guide uses the word: "die" is German for "the"."""
    return word in fillers(language) or (word not in _index() and any(word in fillers(o) for o in languages()))
