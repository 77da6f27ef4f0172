"""The one way in for users' files: size, encoding and JSON."""

import codecs
import json
import re
import unicodedata
from itertools import accumulate
from pathlib import Path
from typing import Any

from scoring.problems import Refused, problem

MEGABYTE = 1024 * 1024
DEEPEST_NESTING = 32

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows-1250, with composed letters and plain line ends."""
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        raise Refused(problem("file.not_text")) from None
    # Some editors double the byte order mark, pad the end, or close with an end-of-file character.
    text = text.lstrip("\ufeff").rstrip("\x00\x1a")
    if "\x00" in text:
        raise Refused(problem("file.not_text"))
    if not text.strip():
        raise Refused(problem("file.empty"))
    return unicodedata.normalize("NFC", re.sub("\r+\n?", "\n", text))


def _encoding(data: bytes) -> str:
    for bom, encoding in _BOMS:
        if data.startswith(bom):
            return encoding
    head = data.rstrip(b"\x00")[:400]
    if head.count(0) > len(head) // 4:
        return "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1250"
    return "utf-8"


def parse_json(text: str) -> Any:
    """JSON in which nothing is silently dropped or nested past the limit."""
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
        if key in found:
            name = found.get("name")
            raise Refused(problem("file.repeated_key", name if isinstance(name, str) else None, key))
        found[key] = value
    return found
