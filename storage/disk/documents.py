"""One model in one TinyDB file, with the version of its format."""

from pathlib import Path
from typing import Any

from pydantic import BaseModel
from tinydb import TinyDB

from scoring.model import Model
from storage.disk.atomic import AtomicStorage
from storage.disk.migrations import MIGRATIONS

FORMAT_VERSION = len(MIGRATIONS) + 1


class Damaged(Exception):
    """The file is not one that any version of the app wrote whole."""


class FromNewerVersion(Exception):
    """The file must be left as it is."""


def save_document(path: Path, table: str, model: BaseModel) -> None:
    with TinyDB(path, afresh=True, storage=AtomicStorage) as database:
        database.table(table, cache_size=0).insert({"format": FORMAT_VERSION, **model.model_dump(mode="json")})


def load_document(path: Path, table: str, model: type[Model]) -> Model:
    """Raises `Damaged`, `FromNewerVersion` or `OSError`."""
    return load_with_format(path, table, model)[0]


def load_with_format(path: Path, table: str, model: type[Model]) -> tuple[Model, int]:
    try:
        with TinyDB(path, storage=AtomicStorage) as database:
            # An empty file, `null` and `{}` are an empty database to TinyDB, and damage to us.
            (document,) = database.table(table, cache_size=0).all()
        return model.model_validate(upgraded(dict(document))), document["format"]
    except (ValueError, TypeError, AttributeError, RecursionError) as error:
        raise Damaged from error


def upgraded(document: dict[str, Any]) -> dict[str, Any]:
    """A stored document in today's format, less its version."""
    version = document.get("format")
    if type(version) is not int or version < 1:
        raise Damaged
    if version > FORMAT_VERSION:
        raise FromNewerVersion
    for migrate in MIGRATIONS[version - 1 :]:
        migrate(document)
    return {key: value for key, value in document.items() if key != "format"}
