"""The app in WebKit and Firefox, and under a real toolbar and pointer."""

import pytest

from companion.platforms.site.build import build_site
from scoring.rules.schedule import default_schedule
from tests.browser.chromium import PLAIN_HOST
from tests.browser.driver import starting
from tests.browser.engines import Firefox, HeadedChromium, WebKit, missing_programs, until
from tests.browser.night import add_players, advance, by_category, enter_cell, play_round, sees_standings
from tests.browser.remote import Remote
from tests.browser.static_host import StaticHost
from tests.support.games import NIGHT, new_game, play_until, put_on_table

pytestmark = pytest.mark.slow
# The browser's own locks, only watched.
WATCH_LOCKS = """
window.locks = [];
const request = navigator.wakeLock.request.bind(navigator.wakeLock);
navigator.wakeLock.request = async (kind) => { const lock = await request(kind); locks.push(lock); return lock; };
"""
WATCH_VIDEO = """
const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () { window.video = this; return play.call(this); };
"""


@pytest.fixture
def remote(tmp_path):
    assert missing_programs() == [], "these tests need Debian's packages: see tests/browser/engines.py"
    engines = []

    def start(kind, address, script=None):
        engines.append(engine := kind(tmp_path / "engine"))
        engine.start()
        if script:
            engine.call("Page.enable")
            engine.call("Page.addScriptToEvaluateOnNewDocument", source=f"{{ {script} }}")
        engine.visit(address)
        return Remote(engine)

    yield start
    for engine in engines:
        engine.close()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    host = StaticHost(tmp_path_factory.mktemp("host"))
    build_site(host.root / "app")
    yield host.address("app")
    host.stop()


@pytest.mark.parametrize("way", ["served", "phone"])
@pytest.mark.parametrize("kind", [WebKit, Firefox])
def test_a_game_is_played_and_scored(remote, serve, request, kind, way):
    address = serve().address if way == "served" else request.getfixturevalue("site")
    d, sheets, schedule = remote(kind, address), {name: NIGHT[name] for name in ("Ola", "Sam")}, default_schedule(2)
    d.tap("New game")
    add_players(d, sheets)
    d.tap("Start the game")
    advance(d, "Yes: start round 1", "Round 1 of 14")
    for number in range(1, schedule.rounds + 1):
        list(play_round(d, schedule, number))
    for cell in by_category(sheets):
        enter_cell(d, *cell)
    d.tap("Show the result")
    sees_standings(d, ("Ola", 119), ("Sam", 54))
    d.engine.run("history.back()")
    d.sees("Recent results")
    if way == "phone":
        until(lambda: d.engine.run("performance.getEntriesByName('loaded ahead').length"), "a snapshot")
    d.engine.run("(document.querySelector('flutter-view').remove(), location.reload())")
    d.sees("Ola 119")
    assert d.engine.run("performance.getEntriesByName('from snapshot').length") == (way == "phone")


def test_each_press_of_the_browsers_back_closes_exactly_one_thing(remote, serve, data):
    put_on_table(data, play_until(new_game(), "round", 3))
    d = remote(HeadedChromium, serve().address)
    for _ in range(2):
        d.click("Rules guide")
        d.click(starting("Player aid"))
        d.does_not_see("Teach the game")
        d.press_back()
        d.sees("Teach the game")
        d.press_back()
        d.sees("Round 3 of 13")

    d.click("More")
    d.click(starting("Round track"))
    d.click(starting("Skip to final scoring"))
    d.sees("Cancel")
    d.press_back()
    d.does_not_see("Cancel")
    d.sees("Skip to final scoring")
    d.click("Back")
    d.sees("Round 3 of 13")
    d.press_back()
    d.sees("New game")
    d.press_back()
    until(lambda: d.engine.run("location.href") == "about:blank", "leaving the app")


def test_the_wake_lock_is_held_again_after_the_page_was_hidden_and_let_go_after_the_game(remote, serve, data):
    def locks_become(expected):
        until(lambda: d.engine.run("locks.map((lock) => !lock.released).join()") == expected, expected, 30)

    put_on_table(data, play_until(new_game(), "round", 3))
    d = remote(HeadedChromium, serve().address, WATCH_LOCKS)
    d.sees("Round 3 of 13")
    locks_become("true")
    d.engine.call("Target.createTarget", url="about:blank")
    locks_become("false")
    d.engine.call("Page.bringToFront")
    locks_become("false,true")
    d.click("Back")
    locks_become("false,false")


def test_a_guest_on_plain_http_stays_awake_after_a_tap_and_back_keeps_them_at_the_table(remote, serve, data):
    put_on_table(data, play_until(new_game(), "round", 3))
    d = remote(HeadedChromium, serve(share=True).join.replace("127.0.0.1", PLAIN_HOST), WATCH_VIDEO)
    d.click("Sam")
    d.sees("Round 3 of 13")
    assert d.engine.run("[isSecureContext, 'wakeLock' in navigator]") == [False, False]
    until(lambda: d.engine.run("window.video && !video.paused && video.currentTime > 0"), "the silent video", 30)
    d.click("Rules guide")
    d.click(starting("Player aid"))
    d.does_not_see("Teach the game")
    d.press_back()
    d.sees("Teach the game")
    d.press_back()
    d.sees("Round 3 of 13")
