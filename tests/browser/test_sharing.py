from contextlib import closing

from playwright.sync_api import expect

from scoring.play.figures import STEPS
from tests.browser.driver import DESKTOP, starting
from tests.browser.night import (
    NIGHT_STANDINGS,
    advance,
    enter_figure,
    keys_for,
    losing_the_connection,
    saved,
    sees_standings,
    unhurried,
)
from tests.browser.relay import Relay
from tests.support.games import NIGHT, new_game, play_until, put_on_table


def away(d):
    return expect(d.page.locator("#away"))


def test_four_devices_in_two_languages_score_the_night_through_two_cuts(serve, device, data):
    put_on_table(data, play_until(new_game(), "round", 13))
    server = serve(share=True)
    with closing(Relay(server.port)) as first, closing(Relay(server.port)) as second:
        phones = {"Ola": device(server.address)}
        for name, address, language in (
            ("Michał", first.through(server.join), "pl"),
            ("Łucja", second.through(server.join), "pl"),
            ("Sam", server.join, "en"),
        ):
            phones[name] = device(address, language=language, dark=name == "Łucja")
            phones[name].tap(name)
        host, michal, lucja, sam = phones.values()

        # Michał's Wi-Fi dies without a word while the game changes.
        michal.sees("Runda 13 z 13", "To ostatnia runda")
        first.freeze()
        advance(sam, "On to income", "Income 4 of 4")
        lucja.sees("Przychód 4 z 4")
        advance(host, "On to final scoring", "Step 1 of 8")
        host.tap("Who is done?", "Ola 0 of 8")
        away(michal).to_contain_text("Brak połączenia")
        first.mend()
        michal.sees("Krok 1 z 8")
        away(michal).to_be_hidden()

        for step, what in enumerate(STEPS):
            if step == 3:
                # Łucja's connection is cut while nothing changes.
                with losing_the_connection(lucja) as notice:
                    second.cut()
                    notice.to_be_visible()
                    second.mend()
                lucja.sees("Krok 4 z 8")
            unhurried()
            typing = {name: d for name, d in phones.items() if (name, step) != ("Sam", 7)}
            keys = {name: keys_for(d, what, NIGHT[name][step]) for name, d in typing.items()}
            # Everyone's keys go in turn about, so that each types while the others' entries arrive.
            for turn in range(max(map(len, keys.values()))):
                for name, d in typing.items():
                    d.tap(*keys[name][turn : turn + 1])
            for name, d in typing.items():
                saved(d, name, what, NIGHT[name][step])

        host.sees("Łucja Done", "Sam 7 of 8")
        host.tap("Sam 7 of 8")
        host.sees("Step 8 of 8")
        enter_figure(host, "Sam", "reputation_value", (2,))
        michal.sees("Gospodarz zaraz odsłoni wynik")
        michal.does_not_see("119")
        host.tap("Show the result")
        for d in phones.values():
            sees_standings(d, *NIGHT_STANDINGS)


def test_guests_find_their_seats_after_a_restart_and_lose_them_with_the_link(serve, device, data):
    put_on_table(data, play_until(new_game(), "scoring"))
    server = serve(share=True)
    sam = device(server.join)
    sam.tap("Polski")
    sam.tap("Sam")
    sam.sees("Krok 1 z 8")
    with losing_the_connection(sam) as notice:
        server.kill()
        notice.to_be_visible()
        server.start()
    sam.tap("4", "4")

    # The host enters Sam's figure while Sam is typing it: Sam is shown the newer one.
    host = device(server.address, size=DESKTOP)
    host.tap("Sam")
    enter_figure(host, "Sam", "score_track", (45,))
    sam.tap("Dalej")
    sam.sees("zmieniono to na 45")
    unhurried()
    sam.tap("Dalej")
    host.sees(starting("Sam 44"))

    sam.tap("Zmień miejsce", starting("Widok stołu"))
    sam.sees("1 z 8")
    host.tap("More", starting("Share the table"))
    host.sees("1 device connected", "QR code")
    host.tap("Renew the link")
    host.page.get_by_role("alertdialog").get_by_role("button", name="Renew the link").dispatch_event("click")
    host.sees("0 devices connected")
    away(sam).to_contain_text("Ask the host for the current code")
