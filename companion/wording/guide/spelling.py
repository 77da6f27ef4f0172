"""When a typed word means a word of the guide."""

import re

from scoring.rules.names import unaccented

_SHORTEST_STEM = 3
_LONGEST_ENDING = 3
_SHORTEST_WITH_TYPO = 4


def plain_words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", unaccented(text))


def likeness(typed: str, word: str) -> float:
    """1 for the same word, less for its beginning or another ending, 0 for a different word."""
    if typed == word:
        return 1
    if typed[0] != word[0] or typed.isdigit():
        return 0
    if word.startswith(typed):
        return 0.6 + 0.3 * len(typed) / len(word)
    stem = _shared_start(typed, word)
    endings = (len(typed) - stem, len(word) - stem)
    # A short stem carries only short endings: "piły" is "piła", but "place" is not "plant".
    if stem >= _SHORTEST_STEM and max(endings) <= _LONGEST_ENDING and sum(endings) < stem:
        return 0.9 * stem / max(len(typed), len(word))
    return 0


def likeness_with_typo(typed: str, word: str) -> float:
    """Above 0 if one letter is wrong, missing, extra or swapped, in the word or in as much of it as is typed."""
    if len(typed) < _SHORTEST_WITH_TYPO:
        return 0
    same = _shared_start(typed, word)
    rest, wanted = typed[same:], word[same:]
    mended = (wanted[:1] + rest[1:], wanted[:1] + rest, rest[1:], rest[1::-1] + rest[2:])
    if wanted in mended:
        return 0.7
    # Too many words begin almost like the shortest ones.
    return 0.5 if len(typed) > _SHORTEST_WITH_TYPO and wanted.startswith(mended) else 0


def _shared_start(one: str, other: str) -> int:
    differing = (place for place, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))
