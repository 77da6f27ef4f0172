"""The phone app's own address, for a friend, and the way onto a home screen."""

import flet as ft

from companion.ui import kit
from companion.ui.device import Device
from companion.ui.qr_code import qr_code
from companion.ui.screen import Screen
from companion.ui.view import View


class GiveScreen(Screen):
    def __init__(self, device: Device, address: str) -> None:
        super().__init__(device)
        self._address = address

    def view(self) -> View:
        t, address = self.t, self._address
        try:
            code = qr_code(address, t("phone.give.code"))
        except ImportError:
            code = kit.quiet(t("phone.problem.still_arriving"))
        copy = kit.button(
            t("share.copy"),
            lambda: self.tell(t("share.copied")),
            "plain",
            icon=ft.Icons.CONTENT_COPY,
            action=ft.CopyToClipboard(address),
        )
        body = [
            kit.card(code, kit.text(address, 14, text_align=ft.TextAlign.CENTER), copy),
            kit.quiet(t("phone.give.own_games")),
        ]
        side = [
            kit.heading(t("phone.give.home_screen")),
            kit.card(kit.strong("iPhone, iPad"), kit.text(t("phone.give.apple"), 15)),
            kit.card(kit.strong("Android"), kit.text(t("phone.give.android"), 15)),
        ]
        return View(t("phone.give.title"), body, side)
