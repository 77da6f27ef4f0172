"""The steps of a game night, for any device."""

import time
from contextlib import contextmanager

from playwright.sync_api import expect

from companion.table.live import DOUBLE_TAP_SECONDS
from companion.ui.keypad import BOUNCE_SECONDS
from companion.wording.entries import figure_text
from scoring.play.figures import STEPS
from tests.browser.driver import starting

PICKED = ("completed_orders", "unfinished_orders", "reputation_value")


def add_players(d, names):
    for seat, name in enumerate(names, 1):
        d.type(d.t("players.name"), name)
        d.tap(d.t("players.add"))
        d.sees(f"{seat}. {name}")


def advance(d, button, then):
    """One tap on the large button, no sooner than a table could mean it."""
    time.sleep(DOUBLE_TAP_SECONDS)
    d.tap(button)
    d.sees(then)


def play_round(d, schedule, number):
    """Ends a round, and its income if it has one. Yields the phase while an income is on screen."""
    t, phase = d.t, schedule.income_after(number)
    following = t("rounds.round_of", round=number + 1, rounds=schedule.rounds)
    if not phase:
        advance(d, t("rounds.next"), following)
        return
    advance(d, t("rounds.to_income"), t("income.title", phase=phase, all=4))
    yield phase
    if number == schedule.rounds:
        advance(d, t("income.to_scoring"), t("scoring.step", step=1, all=8))
    else:
        advance(d, t("income.to_round", round=number + 1), following)


def keys_for(d, figure, terms):
    t = d.t
    if figure in PICKED:
        return [str(sum(terms))]
    if figure == "dice":
        keys = [t("app.die", n=pips) for pips in terms]
    else:
        keys = [t("app.plus") if key == "+" else key for key in "+".join(map(str, terms))]
    return [*keys, t("scoring.next" if terms else "scoring.none")]


def saved(d, name, figure, terms):
    """Waits until the undo button names the entry."""
    what = f"{name}, {d.t(f'sheet.field.{figure}')}: {figure_text(figure, terms, d.t)}"
    d.sees(d.t("game.undo_this", what=what))


def unhurried():
    """The keypad takes the same key twice in a hurry for one tap."""
    time.sleep(BOUNCE_SECONDS)


def enter_figure(d, name, figure, terms):
    keys = keys_for(d, figure, terms)
    if len(keys) == 1:
        unhurried()
    d.tap(*keys)
    saved(d, name, figure, terms)


def by_category(sheets):
    return [(name, figure, sheet[step]) for step, figure in enumerate(STEPS) for name, sheet in sheets.items()]


def sees_standings(d, *standings):
    for place, (name, total) in enumerate(standings, 1):
        d.sees(starting(d.t("result.standing", place=place, name=name, n=total)))


NIGHT_STANDINGS = (("Łucja", 119), ("Ola", 119), ("Michał", 98), ("Sam", 54))


@contextmanager
def losing_the_connection(d):
    """Cut it and mend it inside. Afterwards, the device shows what it was sent anew, and not its old screen."""
    d.page.evaluate("document.querySelectorAll('[role=button]').forEach(node => node.dataset.old = '')")
    away = expect(d.page.locator("#away"))
    yield away
    away.to_be_hidden()
    expect(d.page.locator("[data-old]")).to_have_count(0)
