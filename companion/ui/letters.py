"""Which letters the app's fonts can draw."""

import re
from functools import cache

from storage.assets import ASSETS


def undrawable(text: str) -> bool:
    return not text.isascii() and bool(_missing().search(text))


@cache
def _missing() -> re.Pattern[str]:
    ranges = (ASSETS / "text" / "letters.txt").read_text(encoding="ascii").split()
    return re.compile(
        "[^\\s" + "".join(re.sub("[0-9a-f]+", lambda code: f"\\U{code[0]:0>8}", each) for each in ranges) + "]"
    )
