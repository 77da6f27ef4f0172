"""My box: the printed values that no source gives, entered once from the user's own copy."""

from functools import partial

import flet as ft

from companion.screens import routes
from companion.screens.common.round_track import ScheduleDraft
from companion.ui import kit
from companion.ui.device import Device
from companion.ui.screen import Screen
from companion.ui.view import View
from scoring.rules.names import LONGEST_NAME, tidy_name
from scoring.rules.numbers import MOST_PLAYERS
from storage.formats.box import read_box, write_box


class BoxScreen(Screen):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self._name = kit.field(
            self.t("box.card_name"), on_submit=self._add_name, max_length=LONGEST_NAME, counter="", expand=True
        )
        self._files = ft.FilePicker()
        self.start_draft()

    def draft(self) -> object:
        return self._name.value.strip()

    def view(self) -> View:
        t, box = self.t, self.device.settings.box
        track = t("box.spaces", n=len(box.reputation.values)) if box.reputation.known else t("box.not_entered")
        body = [
            kit.quiet(t("box.why")),
            kit.link("leaf", t("box.track"), self.go(routes.REPUTATION_TRACK), track),
            kit.heading(t("rounds.track_title")),
            *map(self._schedule, range(1, MOST_PLAYERS + 1)),
        ]
        side = [
            kit.heading(t("box.contracts")),
            kit.row(self._name, kit.button(t("players.add"), self._add_name)),
            *map(self._contract, box.contract_names),
            kit.heading(t("box.file")),
            kit.button(
                t("box.export"),
                lambda: self.device.client.attempt(self._export(), seconds=None),
                icon=ft.Icons.FILE_DOWNLOAD_OUTLINED,
            ),
            kit.button(
                t("box.import"),
                lambda: self.device.client.attempt(self._import(), seconds=None),
                icon=ft.Icons.FILE_UPLOAD_OUTLINED,
            ),
        ]
        return View(t("box.title"), body, side)

    def _schedule(self, players: int) -> ft.Control:
        t, schedule = self.t, self.device.settings.box.schedule(players)
        detail = t("box.schedule" if schedule.confirmed else "box.unsure_schedule", rounds=t.listed(schedule.incomes))
        return kit.link("income", t("box.players", n=players), self.go(_ScheduleScreen, players), detail)

    def _contract(self, name: str) -> ft.Control:
        box = self.device.settings.box
        remove = partial(
            self.device.table.change_box, box.but(contract_names=tuple(n for n in box.contract_names if n != name))
        )
        button = kit.icon_button(ft.Icons.DELETE_OUTLINE, self.t("players.remove", name=name), remove)
        return kit.card(kit.row(kit.drawing("contract", 26), kit.text(name, expand=True), button), padding=6)

    async def _add_name(self) -> None:
        box, name = self.device.settings.box, tidy_name(self._name.value)
        if name and name not in box.contract_names:
            await self.device.table.change_box(box.but(contract_names=(*box.contract_names, name)))
        self._name.value = ""

    async def _export(self) -> None:
        await self._files.save_file(file_name="woodcraft-box.json", src_bytes=write_box(self.device.settings.box))

    async def _import(self) -> None:
        if files := await self._files.pick_files(with_data=True):
            await self.device.run(partial(self._offer, files[0].bytes or b""))

    def _offer(self, data: bytes) -> None:
        t, box = self.t, read_box(data)

        async def replace() -> None:
            await self.device.table.change_box(box)
            self.tell(t("box.imported"))

        self.device.ask(t("box.import"), [t("box.replaces")], t("box.replace"), replace)


class _ScheduleScreen(Screen):
    def __init__(self, device: Device, players: int) -> None:
        super().__init__(device)
        self._players = players
        self._draft = ScheduleDraft(device.settings.box.schedule(players))
        self.start_draft()

    def draft(self) -> object:
        return self._draft.schedule

    def view(self) -> View:
        save = kit.primary(self.t("rounds.matches"), self._save)
        return View(
            self.t("box.players", n=self._players),
            [*self._draft.controls(self.t), kit.quiet(self.t("box.next_game"))],
            foot=[save],
        )

    async def _save(self) -> None:
        await self.device.table.change_box(self.device.settings.box.with_schedule(self._players, self._draft.schedule))
        self.nav.back()
