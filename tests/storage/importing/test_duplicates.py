import datetime
import json
import re
from itertools import islice
from urllib.parse import parse_qs, urlsplit

import pytest

from storage.formats.bgstats.writer import bgstats_link
from storage.formats.exporting import FORMATS
from storage.importing.applying import apply_import
from storage.library.folder import Library
from storage.library.summaries import summarise
from tests.support import refusal
from tests.support.imports import CLEAN_CSV, bgg, bgg_play, bgstats, bgstats_play, bring_in, exported, planned, played

SEATS = [("Ola", "96"), ("Jan", "86")]
TWINS = {
    "csv": "date,player,score\n" + "2026-12-24,Ola,96\n2026-12-24,Jan,86\n" * 2,
    "bgstats": bgstats(bgstats_play(1, SEATS), bgstats_play(2, SEATS)),
    "bgg": bgg(bgg_play(1, SEATS), bgg_play(2, SEATS)),
}


def rename_and_move(library):
    """As if the user had renamed every player and corrected every date."""
    for game in list(library.summaries()):
        record = library.load(game.id).but(date=datetime.date(2020, 1, 1))
        if record.log:
            players = tuple(p.but(name=f"{p.name} K.") for p in record.log.setup.players)
            record = record.but(log=record.log.but(setup=record.log.setup.but(players=players)))
        library.save(record.but(standings=tuple(s._replace(name=f"{s.name} K.") for s in record.standings)))


@pytest.mark.parametrize("first", TWINS)
@pytest.mark.parametrize("second", TWINS)
def test_two_equal_games_stay_two_whichever_apps_they_come_from(library, other, first, second):
    assert bring_in(library, TWINS[first]) == (2, 0)
    assert bring_in(library, TWINS[second]) == (0, 2)
    rename_and_move(library)
    assert bring_in(library, TWINS[first], TWINS[second]) == (0, 4)
    assert bring_in(other, TWINS[first], TWINS[second]) == (2, 2)


def test_equal_games_with_different_ids_stay_two_even_in_separate_files(library, other):
    assert bring_in(library, bgstats(bgstats_play(1, SEATS)), bgstats(bgstats_play(2, SEATS))) == (2, 0)
    timed = "date,player,score\n2026-01-01 {0},Ola,96\n2026-01-01 {0},Jan,86"
    assert bring_in(library, timed.format("15:00"), timed.format("19:00")) == (2, 0)
    for device in (library, other):
        device.save(played({"Ewa": 70, "Tom": 80}))
    assert bring_in(library, *(exported(other, kind) for kind in ("csv", "bgsplay"))) == (1, 1)


def test_a_second_equal_game_is_added_beside_the_one_played_here(library):
    library.save(played({"Ola": 90, "Jan": 80}))
    assert [bring_in(library, TWINS["csv"]) for _ in range(2)] == [(1, 1), (0, 2)]


def test_a_uuid_is_the_same_in_either_case_and_after_an_edit_there(library):
    play = bgstats_play(1, SEATS)
    edited = play | {"uuid": play["uuid"].lower(), "playerScores": [("Ola", "97")]}
    assert bring_in(library, bgstats(play, play)) == (1, 1)
    (report,) = planned(library, bgstats(edited)).reports
    assert (report.known, [each.aspects for each in report.differences]) == (1, [("result",)])


def test_a_play_posted_to_bgg_is_one_game_but_a_shared_bgg_id_joins_no_two_plays(library):
    assert bring_in(library, bgg(bgg_play(5, []))) == (1, 0)
    assert bring_in(library, bgstats(*(bgstats_play(n, SEATS, bggId=5) for n in (1, 2)))) == (1, 1)


@pytest.mark.parametrize("kind", FORMATS)
def test_our_export_adds_nothing_even_after_players_were_renamed(library, kind):
    library.save(played({"Ewa": 70, "Tom": 80}))
    bring_in(library, CLEAN_CSV, TWINS["bgstats"], bgg(bgg_play(9, [], "0000-00-00")))
    file = exported(library, kind)
    assert not planned(library, file).records
    rename_and_move(library)
    assert bring_in(library, file) == (0, 6)


@pytest.mark.parametrize("keeps_ids", [True, False])
def test_our_csv_adds_nothing_after_polish_excel_saved_it(library, keeps_ids):
    for _ in range(2):
        library.save(played({"=1+1": 90, "Michał": 80}))
    text = re.sub(r"\b(\d{4})-(\d\d)-(\d\d);", r"\3.\2.\1;", exported(library, "csv", "pl").decode("utf-8-sig"))
    text = text.replace("19:30:00", "19:30") if keeps_ids else re.sub(r";[^;]*\r", "\r", text)
    assert bring_in(library, text.encode("cp1250")) == (0, 2)


@pytest.mark.parametrize("names", [("Ola", "Jan"), ("Aleksandra", "Janek")])
def test_a_game_handed_to_bg_stats_by_link_is_known_when_it_comes_back(library, names):
    record = played({"Ola": 90, "Jan": 80}, time=datetime.time(23), minutes=120)
    library.save(record)
    sent = json.loads(parse_qs(urlsplit(bgstats_link(summarise(record), datetime.UTC)).query)["data"][0])
    seats = [(name, str(player["score"])) for name, player in zip(names, sent["players"], strict=True)]
    assert sent["playDate"] == "2026-12-25 01:00:00"
    assert bring_in(library, bgstats(bgstats_play(1, seats, sent["playDate"]))) == (0, 1)


def test_other_people_with_the_same_scores_played_another_game(library):
    library.save(played({"Ewa": 90, "Tom": 80}))
    assert bring_in(library, bgg(bgg_play(1, SEATS))) == (1, 0)


def test_a_mapped_name_is_used_and_suggested_where_the_match_was_forgotten(library):
    assert bring_in(library, CLEAN_CSV, names={"ola": "Aleksandra"}) == (2, 0)
    assert {player.name for game in library.summaries() for player in game.players} == {"Michał", "Aleksandra"}
    library.save_settings(library.settings.but(matches={}))
    plan = planned(library, CLEAN_CSV + "2026-12-26,Ola,70")
    assert (plan.reports[0].known, plan.strangers, plan.suggestions) == (2, {"Ola": 1}, {"Ola": "Aleksandra"})


def test_mapping_a_name_shows_a_game_to_be_known(library):
    library.save(played({"Aleksandra": 89, "Michał": 95}))
    assert bring_in(library, CLEAN_CSV, names={"Ola": "Aleksandra"}) == (1, 1)


def test_two_players_of_one_game_cannot_be_mapped_to_one(library):
    assert refusal(planned, library, CLEAN_CSV, names={"Ola": "michał"}) == ["exchange.same_player"]


def test_a_name_takes_the_spelling_that_is_known(library):
    library.save(played({"Józek": 90}))
    bring_in(library, "date,player,score\n2026-01-01,jo\u0301zek ,70")
    assert [game.players[0].name for game in library.summaries()] == ["Józek", "Józek"]


@pytest.mark.parametrize("kind", TWINS)
def test_an_interrupted_import_can_be_run_again(library, kind):
    assert list(islice(apply_import(library, planned(library, TWINS[kind]), datetime.date.min), 1)) == [(1, 2)]
    assert bring_in(Library(library.folder), TWINS[kind]) == (1, 1)
