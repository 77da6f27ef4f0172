"""Text from bytes, however an editor or a spreadsheet saved it."""

import codecs
import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple

from scoring.problems import Refused, problem
from scoring.rules.names import MOST_STACKED, unaccented, unstacked

ENCODINGS = ("utf-8", "windows-1250", "windows-1252", "windows-1251", "iso-8859-2", "mac-roman")
_GUESSES = ("windows-1250", "windows-1252")
_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_VOWELS = set("aeiouyæœ")


class Decoded(NamedTuple):
    text: str  # With composed letters and plain line ends.
    guessed: str | None  # The encoding, where the file did not tell.


def decode(data: bytes, encoding: str | None = None) -> Decoded:
    try:
        text, guessed = (data.decode(encoding), None) if encoding else _decoded(data)
    except UnicodeError:
        raise Refused(problem("file.not_in", encoding=encoding) if encoding else problem("file.not_text")) from None
    # Some editors double the byte order mark, pad the end, or close with an end-of-file character.
    text = text.lstrip("\ufeff").rstrip("\x00\x1a")
    if "\x00" in text:
        raise Refused(problem("file.not_text"))
    if not text.strip():
        raise Refused(problem("file.empty"))
    if unstacked(text) != text:
        raise Refused(problem("file.stacked", most=MOST_STACKED))
    return Decoded(unicodedata.normalize("NFC", re.sub("\r+\n?", "\n", text)), guessed)


def _decoded(data: bytes) -> Decoded:
    known = next((encoding for bom, encoding in _BOMS if data.startswith(bom)), "utf-8")
    head = data.rstrip(b"\x00")[:400]
    if known == "utf-8" and head.count(0) > len(head) // 4:
        known = "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    try:
        return Decoded(data.decode(known), None)
    except UnicodeDecodeError:
        if not known.startswith("utf-8"):
            raise
    # Line by line, since a file that two programs added to can have both kinds.
    data = data.removeprefix(codecs.BOM_UTF8)
    old = b"\n".join(line for line in data[:1_000_000].splitlines() if _as_utf8(line) is None)[:20_000]
    guess = min(_GUESSES, key=lambda encoding: _oddness(old.decode(encoding, "replace")))
    if data.count(b"\n") > 1_000_000:
        return Decoded(data.decode(guess), guess)
    return Decoded("\n".join(_as_utf8(line) or line.decode(guess) for line in data.split(b"\n")), guess)


def _as_utf8(line: bytes) -> str | None:
    """By chance, a few pairs of Windows-1250 letters are UTF-8 too, but never of a Latin letter or a sign."""
    with suppress(UnicodeDecodeError):
        text = line.decode()
        return None if re.search("[\u0250-\u02ff\u0370-\u1dff]", text) else text
    return None


def _oddness(text: str) -> int:
    """A wrong table puts signs into words, and consonants where vowels were."""
    odd = 2 * len(re.findall("ń[aeiou]", text)) + 9 * text.count("\ufffd")
    for at in (match.start() for match in re.finditer("[^\x00-\x7f]", text)):
        around = text[max(0, at - 1) : at + 2]
        if not text[at].isalpha():
            odd += 2 * any(map(str.isalpha, around))
        elif len(around) == 3 and around.isalpha():
            odd += len({unaccented(letter)[:1] in _VOWELS for letter in around}) == 1
    return odd
