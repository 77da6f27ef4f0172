"""Deleted games, which can be restored for a while."""

import datetime
from contextlib import suppress
from pathlib import Path

from scoring.model import Frozen
from storage.disk.atomic import not_saved
from storage.disk.documents import Damaged, FromNewerVersion, load_document, save_document
from storage.library.records import Record

KEPT_DAYS = 30


class Deleted(Frozen):
    on: datetime.date
    games: tuple[Record]  # As in a backup, so that migrations find it.

    @property
    def record(self) -> Record:
        return self.games[0]

    def days_left(self, today: datetime.date) -> int:
        return KEPT_DAYS - (today - self.on).days


class Bin:
    def __init__(self, folder: Path) -> None:
        self._folder = folder / "bin"

    def put(self, record: Record, today: datetime.date) -> None:
        try:
            self._folder.mkdir(exist_ok=True)
        except OSError as error:
            raise not_saved(error) from error
        save_document(self._folder / f"{record.id}.json", "deleted", Deleted(on=today, games=(record,)))

    def forget(self, game_id: str) -> None:
        with suppress(OSError):
            (self._folder / f"{game_id}.json").unlink()

    def contents(self, today: datetime.date) -> list[Deleted]:
        """Last deleted first. What has had its time goes for good."""
        kept = []
        for path in self._folder.glob("*.json"):
            with suppress(OSError, Damaged, FromNewerVersion):
                deleted = load_document(path, "deleted", Deleted)
                if deleted.days_left(today) < 0:
                    path.unlink()
                else:
                    kept.append(deleted)
        return sorted(kept, key=lambda deleted: (deleted.on, deleted.record.id), reverse=True)
