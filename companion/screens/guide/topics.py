"""The rules guide, with search as you type."""

from functools import partial

import flet as ft

from companion.screens import routes
from companion.ui import kit, theme
from companion.ui.device import Device
from companion.ui.frame import is_wide
from companion.ui.screen import Screen
from companion.ui.view import View
from companion.wording.guide.search import LONGEST_QUERY, search
from companion.wording.guide.topics import Topic, chapters, topics

SHOWN_MATCHES = 6
_FIRST_TOPIC = "turn"


class GuideScreen(Screen):
    """Topics open in place, so one step back always leads to where one was."""

    offers_guide = False

    def __init__(self, device: Device, topic: str | None = None) -> None:
        super().__init__(device)
        self._query = kit.field(
            self.t("app.search"),
            on_change=self._searched,
            prefix_icon=ft.Icons.SEARCH,
            max_length=LONGEST_QUERY,
            counter="",
            autocorrect=False,
        )
        self._chapter: str | None = None
        self._topic, self._asked_for = topic, topic

    def view(self) -> View:
        t, query = self.t, self._query.value.strip()
        wide = is_wide(self.device.size)
        listed: list[ft.Control] = []
        if query:
            found = list(search(query, t))[:SHOWN_MATCHES]
            listed = [c for topic in found for c in self._entry(topic, wide)] or [
                kit.note("squirrel", t("guide.no_match", query=query))
            ]
        else:
            if self._asked_for:
                listed += self._entry(topics(t)[self._asked_for], wide)
            listed.append(kit.link("marketing", t("aid.title"), self.go(routes.AID), t("aid.detail")))
            for chapter in chapters(t):
                opened = chapter.id == self._chapter
                arrow = ft.Icon(ft.Icons.EXPAND_LESS if opened else ft.Icons.EXPAND_MORE, color=theme.QUIET)
                line = kit.row(
                    kit.drawing(chapter.topics[0].drawing), kit.title(chapter.title, 18, expand=True), arrow, spacing=12
                )
                listed.append(kit.pressable(line, partial(self._toggle_chapter, chapter.id), "tonal"))
                if opened:
                    listed += [control for topic in chapter.topics for control in self._entry(topic, wide)]
        shown = topics(t)[self._topic or _FIRST_TOPIC]
        side = [kit.title(shown.title, 24, theme.WOOD), self._text(shown)] if wide else []
        return View(t("app.guide"), [self._query, *listed], side)

    def _entry(self, topic: Topic, wide: bool) -> list[ft.Control]:
        opened = topic.id == self._topic
        line = kit.row(kit.drawing(topic.drawing, 28), kit.strong(topic.title, expand=True), spacing=12)
        button = kit.pressable(line, partial(self._toggle_topic, topic.id), "chosen" if opened else "card")
        return [button, self._text(topic)] if opened and not wide else [button]

    def _text(self, topic: Topic) -> ft.Control:
        parts: list[ft.Control] = []
        if topic.wide_drawing:
            parts.append(
                ft.Image(
                    f"drawings/{topic.wide_drawing}.svg", height=140, fit=ft.BoxFit.CONTAIN, exclude_from_semantics=True
                )
            )
        for line in topic.lines:
            dot = ft.Container(width=6, height=6, border_radius=3, bgcolor=theme.WOOD, margin=ft.Margin.only(top=8))
            parts.append(kit.row(dot, kit.text(line, expand=True), vertical_alignment=ft.CrossAxisAlignment.START))
        if topic.unsure:
            parts.append(
                kit.card(kit.text(self.t("guide.unsure", text=topic.unsure), 14), tint=theme.WOOD_TINT, padding=10)
            )
        return kit.card(*parts, spacing=10)

    def _searched(self) -> None:
        self._topic = next((topic.id for topic in search(self._query.value, self.t)), None)

    def _toggle_chapter(self, chapter: str) -> None:
        self._chapter = None if chapter == self._chapter else chapter

    def _toggle_topic(self, topic: str) -> None:
        self._topic = None if topic == self._topic else topic
