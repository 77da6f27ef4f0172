"""The backup: every game, open ones too, with the box and the settings."""

import json
from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import Field

from scoring.model import LARGEST_NUMBER, Frozen
from scoring.problems import Refused, problem, refuse_any
from scoring.rules.box import box_problems
from storage.disk.documents import FORMAT_VERSION, Damaged, FromNewerVersion, upgraded
from storage.formats.plays.found import APP, Found, check_count
from storage.formats.shapes import validated
from storage.library.records import Record
from storage.library.settings import Settings

FOLDER_ONLY = {"current", "recent", "window", "backed_up"}


class _Backup(Frozen):
    app: str
    settings: Settings
    games: Annotated[tuple[Record, ...], Field(fail_fast=True)]


def write_backup(records: Iterable[Record], settings: Settings) -> bytes:
    backup = {
        "app": APP,
        "format": FORMAT_VERSION,
        "settings": settings.model_dump(mode="json", exclude=FOLDER_ONLY),
        "games": [record.model_dump(mode="json") for record in records],
    }
    # In ASCII, so that no editor, mail program or reader can change a letter.
    return json.dumps(backup, separators=(",", ":")).encode("ascii") + b"\n"


def read_backup(data: dict[str, Any]) -> Found:
    """A backup is restored whole or refused: a part of one would pass for all of it."""
    if isinstance(data.get("games"), list):
        check_count(len(data["games"]))
    try:
        backup = validated(_Backup, upgraded(data))
    except FromNewerVersion:
        raise Refused(problem("exchange.newer_backup")) from None
    except Damaged:
        raise Refused(problem("file.bad_value", None, "format", value=str(data.get("format"))[:20])) from None
    if not backup.settings.box.is_whole:
        refuse_any(box_problems(backup.settings.box))
    for number, record in enumerate(backup.games, 1):
        if "id" not in record.model_fields_set:
            raise Refused(problem("file.missing", None, f"games[{number}].id"))
        if not _is_sound(record):
            raise Refused(problem("exchange.broken_game", None, f"games[{number}]"))
    if not _is_text(backup):
        raise Refused(problem("file.not_text"))
    return Found("backup", games=list(backup.games), settings=backup.settings)


def read_game_file(document: dict[str, Any]) -> Found:
    """One game as the data folder keeps it, such as the copy that a syncing tool made of it."""
    game = {key: value for key, value in document.items() if key != "format"}
    found = read_backup({"app": APP, "format": document.get("format"), "settings": {}, "games": [game]})
    return Found("backup", games=found.games)


def _is_sound(record: Record) -> bool:
    try:
        record.replayed()
    except ValueError:
        return False
    figures = (
        figure for p in (*record.standings, *record.result) for figure in (p.total or 0, *(p.points or {}).values())
    )
    return all(abs(figure) <= LARGEST_NUMBER ** (3 if record.log else 1) for figure in figures)


def _is_text(backup: _Backup) -> bool:
    """JSON can spell half a character, which no file can hold."""
    try:
        backup.model_dump_json()
    except ValueError:
        return False
    return True
