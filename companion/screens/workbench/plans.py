"""The planner's answer, drawn: the verdict, each plan step by step, or what is missing."""

from collections.abc import Iterable, Mapping
from functools import partial

import flet as ft

from companion.screens.common.faces import TOKEN_DRAWINGS, face_picture
from companion.screens.workbench.bench import Bench
from companion.screens.workbench.tiles import tile_drawing
from companion.ui import kit, theme
from companion.ui.device import Device
from companion.ui.screen import Screen
from companion.ui.view import View
from companion.wording import plans as plan_words
from companion.wording.words import Words, capital
from scoring.workbench.answer import Answer, Plan, Step
from scoring.workbench.waiting import Wait
from scoring.workbench.workshop import MATERIALS, TOKENS, Workshop


class PlansScreen(Screen):
    """On a phone, where there is no room beside the workshop."""

    def __init__(self, device: Device, bench: Bench) -> None:
        super().__init__(device)
        self._bench = bench

    def view(self) -> View:
        self._bench.follow()
        return View(
            self.t("home.workbench"), [verdict_card(self._bench, self.t), *plan_cards(self.device, self._bench)]
        )


def verdict_card(bench: Bench, t: Words, show: kit.Action | None = None) -> ft.Control:
    """With `show`, it has a button that leads to the rest of the answer."""
    answer, obstacle = bench.answer, bench.obstacle
    icon, tint = ft.Icons.HELP_OUTLINE, theme.WOOD_TINT
    if obstacle:
        words = (
            t("bench.too_many_dice", **obstacle.facts) if obstacle.code == "plan.dice_count" else t("bench.needs_dice")
        )
    elif answer is None:
        icon, words = ft.Icons.HOURGLASS_EMPTY, t("bench.searching")
    else:
        words = plan_words.verdict(answer, t)
        if answer.soonest:
            icon, words = ft.Icons.UPDATE, plan_words.soonest(answer.soonest, t)
        elif answer.possible:
            icon, tint = ft.Icons.CHECK_CIRCLE, theme.LEAF_TINT
        elif answer.possible is False:
            icon, tint = ft.Icons.BLOCK, theme.ALARM_TINT
    if bench.only:
        words = f"{t('bench.only', n=len(bench.only), orders=t.listed(bench.only))}: {words}"
    if bench.wait != Wait():
        words = f"{capital(plan_words.when(bench.wait, t))}: {words}"
    said = ft.Semantics(content=kit.strong(words, 15), live_region=True, container=True, expand=True)
    line = kit.row(ft.Icon(icon, size=28, color=theme.INK), said, spacing=8)
    if show and not obstacle:  # Also during the search, or it would slip from under the thumb.
        line.controls.append(kit.button(t("bench.show"), show, "primary"))
    return kit.card(
        kit.row(ft.Container(height=kit.TARGET), kit.column(line, expand=True), spacing=0), tint=tint, padding=8
    )


def plan_cards(device: Device, bench: Bench) -> list[ft.Control]:
    t, answer = device.words, bench.answer
    cards: list[ft.Control] = []
    if (waits := bench.waits) and not bench.obstacle:
        times = [
            (capital(plan_words.when(w, t)), w == bench.wait, partial(bench.ask, w, bench.only))
            for w in (Wait(), *waits)
        ]
        cards.append(kit.choices(times))
    if bench.only:
        cards.append(kit.button(t("bench.all_orders"), partial(bench.ask, bench.wait), "plain"))
    if answer is None:
        return cards
    if answer.soonest:
        label = t("bench.plan_for", what=plan_words.when(answer.soonest, t))
        cards.append(kit.button(label, partial(bench.ask, answer.soonest, bench.only), "chosen"))
    for group in () if bench.only else answer.fillable:
        label = t("bench.only", n=len(group), orders=t.listed(group))
        cards.append(kit.link("order", label, partial(bench.ask, bench.wait, group), t("bench.see_plan")))
    cards += [_plan(device, bench, plan, answer) for plan in answer.plans]
    if bench.searching:
        cards.append(kit.quiet(t("bench.searching_on")))
    elif advice := plan_words.advice(answer, bench.question, t):
        helps = [*_dice(answer.extra_dice, t), *_tokens(dict.fromkeys(answer.extra_tokens, 1), "+")]
        pictures = [kit.title(t("bench.any_one"), 18), _unspoken(kit.wrap(*helps, spacing=12))] if helps else []
        cards.append(kit.card(*pictures, *map(kit.text, advice)))
    return [*cards, kit.note("helper", t("plan.no_helpers"), theme.WELL, 14)]


async def replace_workshop(device: Device, bench: Bench, workshop: Workshop, done: str) -> None:
    """`done` says so, beside an offer to undo it."""
    before, seat = bench.workshop, bench.seat

    async def undo() -> None:
        bench.seat = seat
        await bench.put(before)

    await bench.put(workshop)
    if isinstance(device.nav.top, PlansScreen):
        device.nav.back()
    device.notices.tell(done, offer=(device.words("game.undo"), undo))


def _plan(device: Device, bench: Bench, plan: Plan, answer: Answer) -> ft.Control:
    t, question = device.words, bench.question
    name = ft.Semantics(content=kit.title(plan_words.title(plan, answer, t), 18), header=True, container=True)
    lines = [_step(number, step, t) for number, step in enumerate(plan.steps, 1)]
    paid = zip(plan_words.payments(plan, question, t), plan.payment, question.orders, strict=True)
    for number, (words, dice, order) in enumerate(paid, len(lines) + 1):
        cost = _tokens({token: getattr(order, token) for token in MATERIALS})
        lines.append(_line(number, "order", [*_dice(dice, t), *cost], words))
    left = plan.left
    rest = [*_dice((*left.dice, *left.trees), t), *_tokens({token: getattr(left, token) for token in TOKENS})]
    leftovers = kit.card(
        *([_unspoken(kit.wrap(*rest))] if rest else []),
        kit.text(" ".join(plan_words.leftovers(plan, t)), 15),
        tint=theme.WELL,
        padding=10,
    )
    waiting = tuple(order for n, order in enumerate(bench.workshop.orders, 1) if bench.only and n not in bench.only)
    done = partial(replace_workshop, device, bench, left.but(orders=waiting), t("bench.kept"))
    keep = kit.button(t("bench.keep"), done, "primary", visible=bench.wait == Wait())
    top = kit.column(name, kit.quiet(plan_words.summary(plan, t)), spacing=0)
    return kit.card(top, *lines, leftovers, keep, padding=12, spacing=12)


def _step(number: int, step: Step, t: Words) -> ft.Control:
    if step.use == "harvest":
        return _line(number, "tree", _dice(step.takes, t), plan_words.step_line(step, t))
    arrow = ft.Container(ft.Icon(ft.Icons.ARROW_FORWARD, size=20, color=theme.QUIET), padding=ft.Padding(0, 8, 0, 0))
    dice = [*_dice(step.takes, t), arrow, *_dice(step.gives, t)]
    return _line(number, tile_drawing(step.use), dice, plan_words.step_line(step, t))


def _line(number: int, picture: str, things: list[ft.Control], words: str) -> ft.Control:
    content = kit.column(
        _unspoken(kit.wrap(*things, spacing=6)), kit.text(f"{number}. {words}", 15), spacing=4, expand=True
    )
    return kit.row(kit.drawing(picture, 36), content, spacing=12, vertical_alignment=ft.CrossAxisAlignment.START)


def _dice(dice: Iterable[str], t: Words) -> list[ft.Control]:
    return [face_picture(die, t) for die in dice]


def _tokens(counts: Mapping[str, int], sign: str = "×") -> list[ft.Control]:
    return [
        kit.row(kit.drawing(TOKEN_DRAWINGS[token], 32), kit.strong(f"{sign}{count}", 15), spacing=2, tight=True)
        for token, count in counts.items()
        if count
    ]


def _unspoken(pictures: ft.Control) -> ft.Control:
    """The words beside them say the same."""
    return ft.Semantics(content=pictures, exclude_semantics=True)
