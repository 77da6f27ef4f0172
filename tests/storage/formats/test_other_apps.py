import datetime
import json

import pytest

from storage.formats.detection import LARGEST_FILE, read_games
from tests.support import refusal, sample
from tests.support.imports import bgg, bgg_play, bgstats, bgstats_play, bring_in, games_in


def read(text):
    return read_games(text.encode())


@pytest.mark.parametrize(
    ("name", "game_id", "plays"),
    [
        ("bgstats_old_mit.json", "295486", 3),
        ("bgg_plays_by_game.xml", "1000", 5),
        ("bgg_plays_zero_dates.xml", "283", 4),
    ],
)
def test_real_files_give_their_plays_only_if_they_are_of_woodcraft(library, name, game_id, plays):
    text = sample(f"samples/{name}").read_text(encoding="utf-8")
    assert (read(text).games, read(text).other_games) == ([], plays)
    ours = text.replace(f'"{game_id}"', '"355093"').replace(f": {game_id}", ": 355093")
    assert [bring_in(library, ours) for _ in range(2)] == [(plays, 0), (0, plays)]


def test_an_error_page_is_refused():
    assert refusal(read_games, sample("samples/bgg_error_unknown_user.xml").read_bytes()) == ["exchange.error_page"]


def test_a_bg_stats_play_keeps_what_it_has_and_gains_nothing():
    seats = [("Ola", "72+75", {"winner": True}), ("", "21,7", {"startPlayer": True}), ("", None), ("Jan", "won")]
    play = bgstats_play(1, seats, durationMin=0, locationRefId=1, comments="Close", ignored=True)
    found = read(bgstats(play, bgstats_play(2, [("Ola", "1")], gameRefId=8, bggId=355093)))
    (game,) = found.games
    assert (game.date, game.time) == (datetime.date(2026, 12, 24), datetime.time(19, 30))
    assert (game.minutes, game.place, game.notes, game.counted) == (None, "Kraków", "Close", False)
    assert list(game.standings) == [
        ("Ola", 147, 1, True, None, None),
        ("", 21.7, None, False, 1, None),
        ("", None, None, False, None, None),
        ("Jan", None, None, False, None, None),
    ]
    assert (found.other_games, [remark.code for remark in found.remarks]) == (1, ["exchange.score_dropped"])


def test_ids_and_dates_that_another_tool_rewrote_read_the_same():
    text = bgstats(bgstats_play(1, [("Ola", 90.0)], "12/24/2026", gameRefId=7.0), game={"bggId": "355093"})
    assert games_in(text) == [("2026-12-24", [("Ola", 90)])]


def test_the_account_is_never_stored(library):
    assert bring_in(library, bgstats(bgstats_play(1, [("Ola", "90")]))) == (1, 0)
    assert not any(b"example.org" in file.read_bytes() for file in library.folder.rglob("*.json"))


@pytest.mark.parametrize(("name", "plays"), [("woodcraft ", 1), ("Woodcraft (PL)", 1), ("Woodcraft: Roll & Write", 0)])
def test_without_an_id_woodcraft_is_found_by_name(name, plays):
    assert len(read(bgstats(bgstats_play(1, [("Ola", "90")]), game={"name": name, "bggId": 0})).games) == plays


@pytest.mark.parametrize(("last_row", "recognised"), [("Reputation × orders", True), ("Bonus", False)])
def test_a_score_sheet_gives_a_breakdown_only_if_every_row_is_recognised(last_row, recognised):
    rows = {"Score track": "60", "Public contracts": "4+6", "Pozostałe zasoby": "2", last_row: "18"}
    sheet = {"groups": [{"rows": [{"label": label, "scores": {"AB": text}} for label, text in rows.items()]}]}
    play = bgstats_play(1, [("Ola", "90", {"metaData": '{"scoreUuid": "ab"}'})], scoresheet=json.dumps(sheet))
    (ola,) = read(bgstats(play)).games[0].standings
    points = {"score_track": 60, "contracts": 10, "leftovers": 2, "reputation": 18, "adjustments": 0}
    assert (ola.total, ola.points) == (90, points if recognised else None)


def test_one_broken_play_is_skipped_and_named():
    found = read(bgstats(bgstats_play(1, [("Ola", "90")]), bgstats_play(2, [("Ola", [])])))
    assert (len(found.games), [p.field for p in found.skipped]) == (1, ["plays[2].playerScores[1].score"])


def test_a_bgg_play_keeps_what_it_has_and_gains_nothing():
    seats = [("Ola", "90", 'startposition="2"'), ("", "80", 'username="jan77" startposition="1"')]
    first, second = read(bgg(bgg_play(1, seats, "0000-00-00", 'length="75" incomplete="1"'), bgg_play(2, []))).games
    assert (first.date, first.minutes, first.counted, second.standings) == (None, 75, False, ())
    assert [(s.name, s.total, s.seat, s.place, s.winner) for s in first.standings] == [
        ("Ola", 90, 2, None, False),
        ("jan77", 80, 1, None, False),
    ]


def test_xml_reads_the_same_however_it_was_saved():
    text = bgg(bgg_play(1, [("Michał Śląski", "90")]))
    copied = "This XML file does not appear to have any style information.\n" + text.split("\n", 1)[1]
    latin = text.replace("utf-8", "ISO-8859-2").encode("iso-8859-2")
    for saved in (text, text.encode("utf-16"), text.encode("cp1250"), latin, copied, f"\n  {text}"):
        assert games_in(saved) == [("2026-12-24", [("Michał Śląski", 90)])]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b'<!DOCTYPE plays [<!ENTITY a "aaaa">]><plays>&a;</plays>', "exchange.entities"),
        (b"<plays>" + b"<a>" * 100_000, "file.too_deep"),
        (b'{"plays":' + b"[" * 100_000, "file.too_deep"),
        (b"<plays>" + b"<a/>" * 1_000_000, "exchange.too_many_tags"),
        (b"<plays><play>", "exchange.not_xml"),
        (b"<!DOCTYPE html><html><br></html>", "exchange.web_page"),
        (b"PK\x03\x04", "exchange.workbook"),
        (b'{"players": []}', "exchange.unknown_json"),
        (b"Dear diary", "exchange.no_header"),
        (b'{"app": "woodcraft-companion", "format": 99}', "exchange.newer_backup"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_with_its_cause(data, code):
    assert refusal(read_games, data) == [code]


def test_a_file_past_the_limit_is_refused():
    assert refusal(read_games, bytes(LARGEST_FILE + 1)) == ["file.too_large"]
