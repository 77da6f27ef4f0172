"""The host's view of sharing: the code to scan, and what to try when a phone cannot connect."""

from functools import partial

import flet as ft

from companion.screens import routes
from companion.ui import kit
from companion.ui.device import Device
from companion.ui.qr_code import qr_code
from companion.ui.screen import Screen
from companion.ui.view import View


class ShareScreen(Screen):
    def __init__(self, device: Device, game_id: str | None = None) -> None:
        super().__init__(device)
        self._game_id = game_id
        assert device.sharing
        self._sharing = device.sharing
        self._addresses = self._sharing.addresses()
        self._clipboard = ft.Clipboard()

    def view(self) -> View:
        t, link = self.t, self._sharing.link
        view = partial(kit.link, ft.Icons.TV, t("share.table_view"), detail=t("share.table_view_here"))
        here = [view(self.go(routes.TABLE_VIEW, self._game_id))] if self._game_id else []
        if link is None:
            body = [kit.note("helper", t("share.what"), size=17), kit.quiet(t("share.privacy"))]
            starts = [
                kit.button(t("share.start_on", address=address, adapter=adapter), partial(self._start, address))
                for address, adapter in self._addresses
                if len(self._addresses) > 1
            ]
            return View(
                t("share.title"),
                [*body, *starts, *here],
                foot=[kit.primary(t("share.start"), partial(self._start, None))],
            )
        body = [
            kit.card(
                qr_code(link, t("share.code")),
                kit.text(link, 14, text_align=ft.TextAlign.CENTER),
                kit.strong(t("share.connected", n=self._sharing.guests), text_align=ft.TextAlign.CENTER),
                kit.button(t("share.copy"), partial(self._copy, link), "plain", icon=ft.Icons.CONTENT_COPY),
            )
        ]
        side = [*here, kit.heading(t("share.cannot_connect")), kit.text(t("share.trouble"), 15)]
        if len(self._addresses) > 1:
            now = self._sharing.address
            side.append(
                kit.choices([(f"{a} ({name})", a == now, partial(self._start, a)) for a, name in self._addresses])
            )
        renew = partial(
            self.device.ask, t("share.renew"), [t("share.renew_means")], t("share.renew"), self._sharing.renew
        )
        side += [kit.button(t("share.renew"), renew), kit.button(t("share.stop"), self._sharing.stop, "danger")]
        return View(t("share.title"), body, side, [kit.primary(t("app.done"), self.nav.back)], key="on")

    async def _start(self, address: str | None) -> None:
        self._addresses = self._sharing.addresses()
        await self._sharing.start(address)

    def _copy(self, link: str) -> None:
        self.device.client.attempt(self._clipboard.set(link))
        self.tell(self.t("share.copied"))
