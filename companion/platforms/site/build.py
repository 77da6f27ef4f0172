"""Puts the phone app together."""

import os
from pathlib import Path

from platformdirs import user_cache_path

from companion.platforms.site.contents import licences, running_files
from companion.platforms.site.release import Listed, check_folder, write_release
from companion.platforms.site.shell import install_icons, shell_files
from companion.platforms.site.wheels import browser_wheels
from scoring.problems import Refused, problem


def cache_folder() -> Path:
    return Path(os.environ.get("WOODCRAFT_CACHE") or user_cache_path("woodcraft-companion", appauthor=False))


def build_site(folder: Path) -> dict[str, Listed]:
    """Returns what a phone downloads."""
    try:
        check_folder(folder)
        wheels, shell = browser_wheels(cache_folder()), shell_files()
        plain = {"licences.txt": licences(wheels), **install_icons(), **shell}
        return write_release(folder, plain, shell | running_files(wheels))
    except OSError as error:
        place, reason = str(error.filename or folder), error.strerror or str(error)
        raise Refused(problem("phone.unwritable", folder=place, reason=reason)) from error
