"""Players' names: when two spellings are one player."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import Annotated

from pydantic import AfterValidator

from scoring.problems import Problem, problem
from scoring.rules.numbers import MOST_PLAYERS

LONGEST_NAME = 60
MOST_STACKED = 30
_SIGNS = re.compile(rf"[^\w\s\x00-\x7f]{{{MOST_STACKED + 1},}}")
_STROKED = str.maketrans("łøđ", "lod")
_JOINER = "\u200d"  # Invisible, but it holds some letters and emoji together.


def unstacked(text: str) -> str:
    """Without hundreds of accents on one letter, which take quadratic time to normalize."""

    def cut(run: re.Match[str]) -> str:
        marks = (sign for sign in run[0] if unicodedata.combining(unicodedata.normalize("NFD", sign)[0]))
        return run[0][:MOST_STACKED] if next(islice(marks, MOST_STACKED, None), None) else run[0]

    return text if text.isascii() else _SIGNS.sub(cut, text)


@lru_cache(maxsize=4096)  # A long history repeats a few names many thousand times.
def tidy_name(name: str) -> str:
    """The name as it is shown: composed letters, single spaces, nothing invisible."""
    visible = (c for c in name if c.isspace() or c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return " ".join(unicodedata.normalize("NFC", unstacked("".join(visible))).split())


Name = Annotated[str, AfterValidator(tidy_name)]


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Equal for every spelling of one player."""
    return unicodedata.normalize("NFC", tidy_name(name).casefold())


def unaccented(text: str) -> str:
    """In small letters, as it is typed on a keyboard with no accents. Unicode does not split a stroked letter."""
    letters = unicodedata.normalize("NFKD", unstacked(text)).casefold().translate(_STROKED)
    return "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))


def name_problems(names: Sequence[str]) -> Iterator[Problem]:
    """What stops these names from sitting down at one table."""
    if not 1 <= len(names) <= MOST_PLAYERS:
        yield problem("sheet.player_count", None, "players", n=len(names), most=MOST_PLAYERS)
    seen = set()
    for seat, name in enumerate(names, 1):
        key = name_key(name)
        if not key:
            yield problem("sheet.no_name", f"#{seat}", "name")
        elif len(name) > LONGEST_NAME:
            yield problem("sheet.long_name", f"{name[:LONGEST_NAME]}…", "name", most=LONGEST_NAME)
        elif key in seen:
            yield problem("sheet.same_name", name, "name")
        seen.add(key)
