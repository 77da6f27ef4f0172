"""Tells the formats apart by content, whatever the file is called."""

import re
from contextlib import suppress

from scoring.problems import Refused, problem
from storage.formats.backup import read_backup, read_game_file
from storage.formats.bgg import read_bgg
from storage.formats.bgstats.reader import read_bgstats
from storage.formats.encodings import decode
from storage.formats.plays.account import Choices, Reading
from storage.formats.plays.found import APP, Found
from storage.formats.reading import MEGABYTE, check_size, parse_json
from storage.formats.tables.grid import read_grid
from storage.formats.tables.reader import read_sheets, read_table
from storage.formats.tables.workbook import read_workbook

LARGEST_FILE = 100 * MEGABYTE
LARGEST_TABLE = 30 * MEGABYTE  # CSV and XML; only backups hold whole logs.
_ZIP, _OLD_WORKBOOK = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_DECLARED_ENCODING = re.compile(rb"""<\?xml[^>]{0,50}encoding=["'](iso-8859-\d+|windows-125\d)""", re.IGNORECASE)


def read_games(data: bytes, choices: Choices | None = None) -> Found:
    """Raises `Refused`; as `AmbiguousDates` or `Unclear` where other `choices` would help."""
    check_size(len(data), LARGEST_FILE)
    choices = choices or Choices()
    if data.startswith(_OLD_WORKBOOK):
        raise Refused(problem("exchange.workbook"))
    if data.startswith(_ZIP):
        return read_sheets(read_workbook(data), choices)
    text, guessed = decode(data if choices.encoding else _as_declared(data), choices.encoding)
    head = text.lstrip()[:500]
    if re.match(r'\{|\[\s*([\[\]{"\d]|$)', head):
        found = _read_json(text)
    elif re.match(r"(<[^>]*>\s*)*Unauthorized", head):
        raise Refused(problem("exchange.needs_token"))
    else:
        check_size(len(data), LARGEST_TABLE)
        is_xml = head.startswith("<") or "\n<plays" in head
        found = read_bgg(text) if is_xml else read_table(read_grid(text), choices, Reading())
    found.guessed_encoding = guessed
    if found.skipped and not found.games:
        raise Refused(*found.skipped)
    return found


def _as_declared(data: bytes) -> bytes:
    if declared := _DECLARED_ENCODING.match(data):
        with suppress(LookupError, UnicodeDecodeError):
            return data.decode(declared[1].decode()).encode()
    return data


def _read_json(text: str) -> Found:
    match data := parse_json(text):
        case {"app": app} if app == APP:
            return read_backup(data)
        case {"game": {"1": {"format": _} as document}}:
            return read_game_file(document)
        case {"plays": _}:
            return read_bgstats(data)
    raise Refused(problem("exchange.unknown_json"))
