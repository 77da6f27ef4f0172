"""The rules guide: ask a question, or browse its chapters."""

from functools import partial

import flet as ft

from companion.screens import routes
from companion.screens.guide.rule_card import rule_card
from companion.ui import kit, theme
from companion.ui.device import Device
from companion.ui.frame import is_wide
from companion.ui.screen import Screen
from companion.ui.view import View
from companion.wording.guide.answers import Ruling, answers
from companion.wording.guide.asking import Reply, ask
from companion.wording.guide.search import LONGEST_QUERY
from companion.wording.guide.topics import Topic, chapters, topics

_MOST_OFFERED = 4
_FIRST_TOPIC = "turn"


class GuideScreen(Screen):
    """Topics open in place, so one step back always leads to where one was."""

    offers_guide = False

    def __init__(self, device: Device, topic: str | None = None, answer: str | None = None) -> None:
        super().__init__(device)
        self._query = kit.field(
            self.t("app.search"),
            hint_text=self.t("guide.example"),
            on_change=self._asked,
            prefix_icon=ft.Icons.SEARCH,
            max_length=LONGEST_QUERY,
            counter="",
            autocorrect=False,
        )
        self._reply: Reply | None = None
        self._chapter: str | None = None
        self._topic, self._answer, self._unfolded = topic, answer, False
        self._on_top = topic is not None  # Or it stands in its chapter.

    def view(self) -> View:
        t, wide, reply = self.t, is_wide(self.device.size), self._reply
        body: list[ft.Control] = [self._query]
        if self._topic and self._on_top and not wide:
            body += self._opened(topics(t)[self._topic])
        if reply is None:
            body += self._contents(wide)
        elif reply.topic is None:
            body.append(kit.note("squirrel", t("guide.no_match", query=self._query.value.strip())))
        if reply and (
            offers := [
                *map(self._question, reply.others[:_MOST_OFFERED]),
                *map(self._entry, reply.nearest[:_MOST_OFFERED]),
            ]
        ):
            body += [kit.heading(t("guide.related" if reply.topic else "guide.nearest")), *offers]
        shown = self._topic or (None if reply else _FIRST_TOPIC)
        side = (self._opened(topics(t)[shown]) if shown else [ft.Container()]) if wide else []
        return View(t("app.guide"), body, side)

    def _contents(self, wide: bool) -> list[ft.Control]:
        t = self.t
        listed = [kit.link("marketing", t("aid.title"), self.go(routes.AID), t("aid.detail"))]
        for chapter in chapters(t):
            opened = chapter.id == self._chapter
            arrow = ft.Icon(ft.Icons.EXPAND_LESS if opened else ft.Icons.EXPAND_MORE, color=theme.QUIET)
            line = kit.row(
                kit.drawing(chapter.topics[0].drawing), kit.title(chapter.title, 18, expand=True), arrow, spacing=12
            )
            listed.append(kit.pressable(line, partial(self._toggle_chapter, chapter.id), "tonal"))
            for topic in chapter.topics if opened else ():
                listed.append(self._entry(topic))
                if topic.id == self._topic and not (wide or self._on_top):
                    listed += self._opened(topic)
        return [*listed, kit.link("book", t("lesson.teach"), self.go(routes.LESSON, seated=True), t("lesson.detail"))]

    def _opened(self, topic: Topic) -> list[ft.Control]:
        answer = answers(self.t.language).get(self._answer or "")
        rule = rule_card(topic, answer.line if answer else None, self.t, unfolded=self._unfolded, unfold=self._unfold)
        if answer is None:
            return [rule]
        said = kit.column(kit.text(answer.question, 15), kit.strong(answer.text, 18), spacing=4)
        return [kit.card(ft.Semantics(content=said, live_region=True, container=True), tint=theme.LEAF_TINT), rule]

    def _entry(self, topic: Topic) -> ft.Control:
        line = kit.row(kit.drawing(topic.drawing, 28), kit.strong(topic.title, expand=True), spacing=12)
        chosen = topic.id == self._topic and not self._answer
        return kit.pressable(
            line, partial(self._show, None if chosen else topic.id, None), "chosen" if chosen else "card"
        )

    def _question(self, answer: Ruling) -> ft.Control:
        line = kit.row(kit.text(answer.question, expand=True))
        return kit.pressable(
            line,
            partial(self._show, answer.topic, answer.id),
            "chosen" if answer.id == self._answer else "card",
            padding=(14, 13),
        )

    def _asked(self) -> None:
        self._reply = reply = ask(self._query.value, self.t) if self._query.value.strip() else None
        self._show(
            reply.topic.id if reply and reply.topic else None, reply.answer.id if reply and reply.answer else None
        )

    def _show(self, topic: str | None, answer: str | None) -> None:
        self._topic, self._answer, self._unfolded, self._on_top = topic, answer, False, self._reply is not None

    def _toggle_chapter(self, chapter: str) -> None:
        self._chapter = None if chapter == self._chapter else chapter

    def _unfold(self) -> None:
        self._unfolded = not self._unfolded
