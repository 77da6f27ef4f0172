"""The secrets in the app's addresses. They outlive a restart, so that devices find their way back."""

import secrets
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from pydantic import Field

from scoring.model import Frozen
from scoring.problems import Refused
from storage.disk.atomic import write_atomically

_FILE_NAME = "keys.json"
_Secret = Annotated[str, Field(pattern=r"^[\w-]{22}$")]


def new_secret() -> str:
    return secrets.token_urlsafe(16)


class Keys(Frozen):
    host: _Secret = Field(default_factory=new_secret)
    table: _Secret = Field(default_factory=new_secret)
    port: int | None = None  # Where the app last listened on loopback.
    shared_on: str | None = None  # The address, while sharing that was turned on in the app is on.
    shared_at: int = 0


def read_keys(folder: Path) -> Keys:
    """New keys where there are none to be read: old links stop working, and no game is lost."""
    with suppress(OSError, ValueError):
        return Keys.model_validate_json((folder / _FILE_NAME).read_bytes())
    return Keys()


def write_keys(folder: Path, keys: Keys) -> None:
    """A full disk does not stop the app: the keys then hold for this run only."""
    try:
        write_atomically(folder / _FILE_NAME, keys.model_dump_json().encode(), private=True)
    except Refused:
        if read_keys(folder).table != keys.table:  # A link that was renewed must not come back to life.
            with suppress(OSError):
                (folder / _FILE_NAME).unlink()
