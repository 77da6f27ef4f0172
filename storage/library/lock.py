"""One writer at a time. Only launchers and commands import this: a browser has no file locks."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from scoring.problems import Refused, problem
from storage.library.folder import Library, unusable


class InUse(Refused):
    """Another process is writing to the data folder."""


@contextmanager
def writing_to(folder: Path) -> Iterator[Library]:
    lock = FileLock(folder / "writer.lock", thread_local=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire(timeout=0.2)
    except Timeout:
        raise InUse(problem("data.in_use", folder=str(folder))) from None
    except OSError as error:
        raise unusable(folder, error) from error
    try:
        yield Library(folder)
    finally:
        lock.release()
