"""What the host remembers of each guest's device, so that it comes back to its seat and its language."""

from contextlib import suppress
from pathlib import Path

from pydantic import Field

from scoring.model import Frozen
from scoring.play.state import PlayerId
from scoring.problems import Refused
from storage.disk.documents import Damaged, FromNewerVersion, load_document, save_document
from storage.library.records import GameId
from storage.library.settings import Look

MOST_REMEMBERED = 64


class Guest(Frozen):
    look: Look = Field(default_factory=Look)
    player: str | None = None  # A name, by which the seat is found in the next game.
    seat: tuple[GameId, PlayerId] | None = None
    watching: bool = False  # It shows the table view, and has no seat.


class _Guests(Frozen):
    by_id: dict[str, Guest]  # The one last heard from comes last.


class GuestBook:
    """If its file is lost, guests just pick their seats again."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "guests.json"
        self._guests: dict[str, Guest] = {}
        with suppress(OSError, Damaged, FromNewerVersion):
            self._guests = dict(load_document(self._path, "guests", _Guests).by_id)

    def find(self, guest_id: str) -> Guest:
        return self._guests.get(guest_id) or Guest()

    def remember(self, guest_id: str, **changes: object) -> None:
        self._guests[guest_id] = self._guests.pop(guest_id, Guest()).but(**changes)
        self._guests = dict(list(self._guests.items())[-MOST_REMEMBERED:])
        with suppress(Refused):
            save_document(self._path, "guests", _Guests(by_id=self._guests))
