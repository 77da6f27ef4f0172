"""Opens the app on a page. Every launcher ends here: the server, the phone app and the native builds."""

from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from companion.screens.start.home import HomeScreen
from companion.table.access import Access, GuestAccess
from companion.table.live import Table
from companion.ui.device import Device
from storage.library.settings import Look

if TYPE_CHECKING:
    from companion.platforms.desktop.sharing import Sharing
    from storage.library.guests import GuestBook


def open_as_host(page: ft.Page, table: Table, preferred_languages: str, sharing: "Sharing | None" = None) -> Device:
    async def keep_look(look: Look) -> None:
        await table.change_settings(look=look)

    ft.context.disable_auto_update()  # The device redraws by itself, once for each action.
    device = Device(page, table, Access(table), table.settings.look, keep_look, preferred_languages, sharing)
    device.open(HomeScreen(device))
    if (current := table.current) and current.state.phase != "finished":
        from companion.screens.play.game import GameScreen

        device.open(GameScreen(device, current.record.id))
    device.connect()
    device.client.spawn(table.scanner.warm())
    return device


def open_as_guest(page: ft.Page, table: Table, preferred_languages: str, guests: "GuestBook", guest_id: str) -> Device:
    from companion.screens.sharing.guest import GuestScreen

    async def keep_look(look: Look) -> None:
        guests.remember(guest_id, look=look)

    ft.context.disable_auto_update()
    guest, access = guests.find(guest_id), GuestAccess(table, guest_id)
    access.player = guest.player
    device = Device(page, table, access, guest.look, keep_look, preferred_languages)
    device.open(GuestScreen(device, access, guest.watching, partial(guests.remember, guest_id)))
    device.connect()
    return device
