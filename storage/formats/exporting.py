"""The whole history as one file."""

import datetime
from typing import Literal, get_args

from storage.formats.backup import write_backup
from storage.formats.bgstats.writer import write_bgsplay
from storage.formats.tables.writer import write_csv
from storage.library.folder import Library

Format = Literal["csv", "bgsplay", "backup"]
FORMATS: tuple[Format, ...] = get_args(Format)


def export(library: Library, kind: Format, language: str, now: datetime.datetime) -> bytes:
    """Oldest first. Only a backup holds open games."""
    games = library.summaries()[::-1]
    if kind == "backup":
        return write_backup(filter(None, (library.load(game.id) for game in games)), library.settings)
    finished = [game for game in games if game.finished]
    return write_csv(finished, language) if kind == "csv" else write_bgsplay(finished, now)


def file_name(kind: Format | Literal["png"], day: datetime.date | None) -> str:
    stem = "-".join(filter(None, ("woodcraft", "backup" if kind == "backup" else None, str(day or ""))))
    return f"{stem}.{'json' if kind == 'backup' else kind}"
