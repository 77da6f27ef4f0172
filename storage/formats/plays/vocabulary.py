"""The words that people put in spreadsheets, from each language's `spreadsheet.toml`."""

import re
from functools import cache

from storage.assets import languages, texts


def said_in(language: str, table: str, key: str) -> list[str]:
    return [word.strip() for word in texts(language, "spreadsheet")[table][key].split(",") if word.strip()]


@cache
def said(key: str, table: str = "words") -> frozenset[str]:
    """In any language, in small letters."""
    return frozenset(word.lower() for language in languages() for word in said_in(language, table, key))


def any_of(key: str) -> str:
    """As a pattern."""
    return "|".join(map(re.escape, sorted(said(key), key=len, reverse=True)))
