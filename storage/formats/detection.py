"""Tells the formats apart by content, whatever the file is called."""

import re
from contextlib import suppress

from scoring.problems import Refused, problem
from storage.formats.backup import read_backup
from storage.formats.bgg import read_bgg
from storage.formats.bgstats.reader import read_bgstats
from storage.formats.plays.dates import DateOrder
from storage.formats.plays.found import APP, Found
from storage.formats.reading import MEGABYTE, check_size, decode, parse_json
from storage.formats.tables.reader import read_csv

LARGEST_FILE = 100 * MEGABYTE
LARGEST_TABLE = 30 * MEGABYTE  # CSV and XML; only backups hold whole logs.
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_DECLARED_ENCODING = re.compile(rb"""<\?xml[^>]{0,50}encoding=["'](iso-8859-\d+|windows-125\d)""", re.IGNORECASE)


def read_games(data: bytes, order: DateOrder | None = None) -> Found:
    """Raises `Refused`; as `AmbiguousDates` where an `order` would help."""
    check_size(len(data), LARGEST_FILE)
    if data.startswith(_WORKBOOKS):
        raise Refused(problem("exchange.workbook"))
    text = decode(_as_declared(data))
    head = text.lstrip()[:500]
    if re.match(r'\{|\[\s*([\[\]{"\d]|$)', head):
        found = _read_json(text)
    else:
        check_size(len(data), LARGEST_TABLE)
        found = read_bgg(text) if head.startswith("<") or "\n<plays" in head else read_csv(text, order)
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
        case {"plays": _}:
            return read_bgstats(data)
    raise Refused(problem("exchange.unknown_json"))
