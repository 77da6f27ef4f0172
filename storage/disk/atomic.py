"""Files that are either wholly old or wholly new, whenever the power goes."""

import json
import os
import sys
import time
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from tinydb import Storage

from scoring.problems import Refused, problem

TEMPORARY = ".tmp"
_RETRY_SECONDS = (0.01, 0.03, 0.1, 0.2, 0.4, 0.8)


def write_atomically(path: Path, data: bytes, *, private: bool = False) -> None:
    """Returns once the data is on disk. On `Refused`, the file is as it was."""
    temporary = path.with_name(f".{path.name}.{os.getpid()}{TEMPORARY}")
    try:
        if private:
            temporary.touch(0o600)
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            _flush_to_drive(file.fileno())
        _replace(temporary, path)
    except OSError as error:
        with suppress(OSError):
            temporary.unlink()
        raise not_saved(error) from error
    sync_folder(path.parent)


def _replace(temporary: Path, path: Path) -> None:
    """Windows refuses for as long as anything, such as a virus scanner, has either file open."""
    for pause in _RETRY_SECONDS if sys.platform == "win32" else ():
        with suppress(PermissionError):
            temporary.replace(path)
            return
        time.sleep(pause)
    temporary.replace(path)


def _flush_to_drive(descriptor: int) -> None:
    """On Apple's systems, fsync leaves the data in the drive's cache. Not every file system there can do better."""
    if sys.platform in ("darwin", "ios"):
        with suppress(OSError):
            fcntl = import_module("fcntl")
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def sync_folder(folder: Path) -> None:
    # Windows, and the file system inside a browser, cannot sync a folder.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _flush_to_drive(descriptor)
        finally:
            os.close(descriptor)


def not_saved(error: OSError) -> Refused:
    return Refused(problem("data.not_saved", reason=error.strerror or str(error)))


class AtomicStorage(Storage):
    """TinyDB's own storage writes in place, so a kill or a full disk leaves half a file."""

    def __init__(self, path: Path, *, afresh: bool = False) -> None:
        self._path = path
        self._afresh = afresh

    def read(self) -> dict[str, dict[str, Any]] | None:
        if self._afresh:
            return None
        tables: dict[str, dict[str, Any]] = json.loads(self._path.read_bytes())
        return tables

    def write(self, data: dict[str, dict[str, Any]]) -> None:
        write_atomically(self._path, json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode("utf-8"))
