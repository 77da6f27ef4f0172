"""Text that a spreadsheet must not take for a formula, a number or a date gets an apostrophe in front."""

import re

from storage.formats.plays.vocabulary import any_of

# A spreadsheet that expects another separator starts new cells in the middle of ours, so those places count too.
_RISKY = re.compile(
    rf"""^(?='*+(?:\s*+[=+\-@]|\.?\d[\d\s.,:/%e+-]*+$|(?:{any_of("truth")})$))
    |(?<=[;,\t\n])(?='*+"*+(?:=|[+\-@]\S))""",
    re.IGNORECASE | re.VERBOSE,
)
_GUARD = re.compile(f"(?:{_RISKY.pattern})'", _RISKY.flags)


def guarded(text: str) -> str:
    return _RISKY.sub("'", text)


def unguarded(cell: str) -> str:
    return _GUARD.sub("", cell)
