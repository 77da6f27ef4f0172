"""Hurried fingers and a slow network, with real clicks."""

import time
from contextlib import closing

from companion.table.live import Table
from storage.library.folder import Library
from tests.browser.driver import starting
from tests.browser.night import advance, asks
from tests.browser.relay import Relay
from tests.support.games import new_game, play_until, put_on_table, scored


def stored(data):
    return Table(Library(data, writable=False)).current.state


def test_taps_through_a_stall_count_once(serve, device, data):
    put_on_table(data, play_until(new_game(), "round", 11))
    server = serve(share=True)
    with closing(Relay(server.port)) as wifi:
        host, sam = device(server.address), device(wifi.through(server.join))
        sam.tap("Sam")
        sam.sees("Round 11 of 13")
        with wifi.stalled():
            sam.click("Next round")
            advance(host, "Next round", "Round 12 of 13")
        sam.sees("Round 12 of 13")
        sam.tap("More")  # Behind the late tap, so that has been answered by now.
        sam.tap("Back")
        assert stored(data).round == 12

        advance(sam, "Next round", "Round 13 of 13")
        advance(host, "On to income", "Income 4 of 4")
        advance(host, "On to final scoring", "Ola · Score track")
        asks(sam, "Sam", "score_track")
        sam.settle(700)
        with wifi.stalled():
            for key in ("7", "Skip", "7", "Skip"):
                sam.click(key)
                time.sleep(0.3)
        sam.sees("The connection stalled", "Sam · Contracts")
        assert stored(data).seats[3].figures == {"score_track": (7,)}


def test_the_second_half_of_a_double_click_lands_on_nothing(serve, device, data):
    put_on_table(data, new_game(score_only=True))
    d = device(serve().address)
    d.tap(starting("Ola, leftovers"))
    names = ["Ola", "Michał", "Łucja", "Sam"]
    for done, (name, gap) in enumerate(zip(names, (100, 250, 330, 500), strict=True), 1):
        asks(d, name, "leftovers")
        d.settle(1100)
        d.click("10–19", twice_after=gap)
        d.settle(500)
        assert sum(bool(seat.figures) for seat in stored(data).seats) == done
    # Another kind of key has taken the last one's place.
    d.sees("Ola · Reputation", "How many orders?")


def test_a_double_click_on_delete_leaves_its_undo_and_one_on_back_closes_one_screen(serve, device, data):
    put_on_table(data, scored())
    d = device(serve().address)
    for gap in (150, 450):
        d.tap(starting("Dec 19"), "More", starting("Date, place"))
        d.sees("Delete this game")
        d.settle(700)
        d.click("Back", twice_after=gap)
        d.settle(700)
        d.sees("Łucja wins")
        d.tap("More", starting("Date, place"))
        d.sees("Delete this game")
        d.settle(700)
        d.click("Delete this game", twice_after=gap)
        d.settle(700)
        d.sees("in the history's bin", "New game")
        d.tap("Undo")
        d.sees("The game is back.")


def test_quick_fingers_lose_nothing(serve, device, data):
    put_on_table(data, new_game(score_only=True))
    d = device(serve().address)
    asks(d, "Ola", "score_track")
    d.settle(700)
    boxes = {key: d.control("Skip" if key == "," else key).bounding_box() for key in "124567,9"}
    for key in "62,71,59,44,":
        d.page.mouse.click(boxes[key]["x"] + 20, boxes[key]["y"] + 20)
        time.sleep(0.08)
    asks(d, "Ola", "contracts")
    assert [seat.figures["score_track"] for seat in stored(data).seats] == [(62,), (71,), (59,), (44,)]
