"""The app in a native package: a window of its own, and no server."""

import os
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import flet as ft

from companion.platforms.app import open_as_host
from companion.table.live import Table
from companion.wording.words import Words, best_language
from scoring.problems import Refused, problem
from storage.library.folder import Library

_held = ExitStack()  # Until the process ends.


async def main(page: ft.Page) -> None:
    info = await page.get_device_info()
    languages = ",".join(locale.language_code or "" for locale in (info.locales if info else ()))
    on_phone = page.platform is not None and page.platform.is_mobile()
    try:
        table = _table(Path(os.environ["FLET_APP_STORAGE_DATA"]), on_phone)
    except Refused as refused:
        words = Words(best_language(languages))
        page.add(ft.SafeArea(ft.Text("\n".join(map(words.problem, refused.problems)), size=18, margin=24)))
        return
    if not on_phone:
        from companion.platforms.desktop.window import dress_window

        dress_window(page, table)
    open_as_host(page, table, languages)


@cache
def _table(folder: Path, on_phone: bool) -> Table:
    """Android may open a new page in the same process. Only a computer can start the app twice."""
    if on_phone:
        return Table(Library(folder))
    from storage.library.lock import InUse, writing_to

    try:
        return Table(_held.enter_context(writing_to(folder)))
    except InUse:
        raise Refused(problem("phone.open_twice")) from None
