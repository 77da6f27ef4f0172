"""Every string that a user reads, from `assets/text/<language>/<area>.toml`."""

import datetime
import re
from collections.abc import Iterable
from typing import Any

from scoring.problems import Problem
from storage.assets import languages, texts

DEFAULT_LANGUAGE = "en"


def best_language(preferred: str) -> str:
    """The first language that we have in a list such as `de-DE,pl;q=0.8` or `pl_PL.UTF-8`."""
    codes = (re.split("[-_.;]", part.strip())[0].lower() for part in re.split("[,:]", preferred))
    return next((code for code in codes if code in languages()), DEFAULT_LANGUAGE)


def capital(words: str) -> str:
    """Leaves the other letters as they are."""
    return words[:1].upper() + words[1:]


class Words:
    """`words("rounds.count", n=3)`. A text with plural forms takes the one that `n` needs."""

    def __init__(self, language: str) -> None:
        self.language = language

    def __call__(self, key: str, /, **facts: object) -> str:
        text = self.raw(key)
        if isinstance(text, dict):
            text = text.get(self._plural_form(facts["n"])) or text["other"]
        return str(text.format(**facts))

    def raw(self, key: str) -> Any:
        """The text, list or table under a key, unformatted."""
        area, *path = key.split(".")
        found = texts(self.language, area)
        for part in path:
            found = found[part]
        return found

    def reason(self, problem: Problem) -> str:
        """Why it is a problem, and the way out. The code `area.name` is worded at `area.problem.name`."""
        area, name = problem.code.split(".")
        return self(f"{area}.problem.{name}", **problem.facts)  # type: ignore[misc]  # Checked where it is made.

    def problem(self, problem: Problem) -> str:
        """The reason, after the player and the field in a player's words."""
        field = self.raw("sheet.field").get(problem.field, problem.field)
        if not problem.player and field != problem.field:  # Not a place in a file, so the reason says it all.
            field = None
        where = ", ".join(part for part in (problem.player, field) if part)
        return f"{where}: {self.reason(problem)}" if where else self.reason(problem)

    def date(self, day: datetime.date | None) -> str:
        from babel.dates import format_date

        return format_date(day, "medium", self.language) if day else self("app.no_date")

    def number(self, value: float | None) -> str:
        if value is None or isinstance(value, int):
            return "–" if value is None else str(value)
        from babel.numbers import format_decimal

        return format_decimal(value, locale=self.language, group_separator=False)

    def listed(self, items: Iterable[object]) -> str:
        """`a, b and c`."""
        from babel.lists import format_list

        return format_list([str(item) for item in items], locale=self.language)

    def _plural_form(self, count: object) -> str:
        # Babel is imported late: the first screen seldom needs it.
        from babel import Locale

        assert isinstance(count, int | float)
        return Locale(self.language).plural_form(count)
