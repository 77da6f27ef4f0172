"""The one way in for users' files: size and JSON."""

import json
import re
from itertools import accumulate
from pathlib import Path
from typing import Any

from scoring.problems import Refused, problem

MEGABYTE = 1024 * 1024
DEEPEST_NESTING = 32

MOST_CONTAINERS, MOST_VALUES, LONGEST_LIST, MOST_KEYS = 2_000_000, 6_000_000, 200_000, 10_000

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_NOT_BRACKETS = re.compile(r"[^][{}]+")


def read_file(path: Path, limit: int) -> bytes:
    """The file's bytes; one past the limit is refused without being read to its end."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise Refused(problem("file.not_found")) from None
    except OSError as error:
        raise Refused(problem("file.unreadable", reason=error.strerror or str(error))) from None
    check_size(len(data), limit)
    return data


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise Refused(problem("file.too_large", megabytes=limit // MEGABYTE))


def parse_json(text: str) -> Any:
    """JSON in which nothing is silently dropped or nested past the limit."""
    if text.count("{") + text.count("[") > MOST_CONTAINERS or text.count(",") > MOST_VALUES:
        raise Refused(problem("file.too_many_values", most=MOST_VALUES, in_a_list=LONGEST_LIST))
    brackets = _NOT_BRACKETS.sub("", _STRING.sub("", text))
    if any(depth > DEEPEST_NESTING for depth in accumulate(1 if c in "[{" else -1 for c in brackets)):
        raise Refused(problem("file.too_deep", most=DEEPEST_NESTING))
    try:
        return json.loads(text, object_pairs_hook=_without_repeated_keys)
    except json.JSONDecodeError as error:
        near = " ".join(text[max(0, error.pos - 15) : error.pos + 15].split())
        raise Refused(problem("file.not_json", line=error.lineno, column=error.colno, near=near)) from None
    except Refused:
        raise
    except ValueError:
        raise Refused(problem("file.long_number")) from None


def _without_repeated_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if len(pairs) > MOST_KEYS or (isinstance(value, list) and len(value) > LONGEST_LIST):
            raise Refused(problem("file.too_many_values", most=MOST_VALUES, in_a_list=LONGEST_LIST))
        if key in found:
            name = found.get("name")
            raise Refused(problem("file.repeated_key", name if isinstance(name, str) else None, key))
        found[key] = value
    return found
