"""Text that a spreadsheet must not take for a formula, a number or a date gets an apostrophe in front."""

import re

from storage.formats.plays.vocabulary import any_of

# A spreadsheet that expects another separator starts new cells in the middle of ours, so those places count too.
_RISKY = re.compile(
    rf"""^(?='*+(?:['\s]*+[=+\-@]|\.?\d[\d\s.,:/%e+-]*+$|(?:{any_of("truth")})$))
    |(?<=[;,\t\n])(?='*+"*+(?:=|[+\-@]\S))""",
    re.IGNORECASE | re.VERBOSE,
)
_LINE_ENDS = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_CONTROLS = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f]")
_GUARD = re.compile(f"(?:{_RISKY.pattern})'", _RISKY.flags)


def guarded(text: str) -> str:
    return _RISKY.sub("'", _CONTROLS.sub("", _LINE_ENDS.sub("\n", text)))


def unguarded(cell: str) -> str:
    return _GUARD.sub("", cell)
