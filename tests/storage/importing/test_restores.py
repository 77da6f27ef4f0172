"""Restores that could lose a game."""

import csv
import io
import json
import os

import pytest

from scoring.play.entries import EndRound
from storage.importing.applying import apply_import
from storage.library.folder import Library
from storage.library.records import Record
from tests.support import ROOT, refusal
from tests.support.games import new_game, play, play_until
from tests.support.imports import NOW, bring_in, exported, planned, played

GAME = "11111111-2222-4333-8444-555555555555"


def case(name):
    return (ROOT / "tests" / "cases" / "restores" / f"{name}.json").read_bytes()


def results(library):
    return [([(p.name, p.total) for p in game.players], game.winners) for game in library.summaries()]


RIGHT = ([("Anna", 66), ("Ben", 56)], ["Anna"])


@pytest.mark.parametrize("how", ["emptied", "zeroed"])
@pytest.mark.parametrize("restarted", [False, True])
def test_a_damaged_game_is_back_at_the_first_try(library, how, restarted):
    bring_in(library, case("one-game"))
    before, (path,) = results(library), (library.folder / "games").iterdir()
    status = path.stat()
    path.write_bytes(bytes(status.st_size if how == "zeroed" else 0))
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert len(planned(Library(library.folder, writable=False), case("one-game")).reports[0].added) == 1
    assert bring_in(Library(library.folder) if restarted else library, case("one-game")) == (1, 0)
    assert Library(library.folder).load(path.stem) and results(Library(library.folder)) == before


@pytest.mark.parametrize("step", [1, -1])
def test_an_undo_stands_whichever_backup_comes_first_and_the_user_is_told(library, step):
    first, second = (case("undone-here"), case("undone-older"))[::step]
    bring_in(library, first)
    assert [each.aspects for each in planned(library, second).reports[0].differences] == [("undo",)]
    bring_in(library, second)
    assert results(library) == [RIGHT]


def test_a_newer_backups_corrections_are_shown_and_can_be_taken(library):
    bring_in(library, case("corrected-here"))
    (difference,) = planned(library, case("corrected-newer")).reports[0].differences
    assert (difference.aspects, difference.here.winners, difference.file.winners) == (
        ("result", "counted"),
        ["Anna"],
        ["Ben"],
    )
    bring_in(library, case("corrected-newer"), prefer="file")
    assert [(game.winners, game.counted) for game in library.summaries()] == [(["Ben"], False)]


def test_a_conflict_copy_can_be_imported(library):
    bring_in(library, case("conflicted-copy"))
    assert results(library) == [RIGHT]


@pytest.mark.parametrize("writable", [True, False])
def test_a_conflict_copy_in_the_folder_is_the_game(library, writable):
    (library.folder / "games" / f"{GAME} (conflicted copy).json").write_bytes(case("conflicted-copy"))
    for _ in range(2):
        assert results(again := Library(library.folder, writable=writable)) == [RIGHT]
        assert again.load(again.summaries()[0].id)


def test_a_conflict_copy_never_replaces_the_game(library):
    library.save(played({"Anna": 10, "Ben": 20}, id=GAME))
    (library.folder / "games" / f"{GAME} (conflicted copy).json").write_bytes(case("conflicted-copy"))
    assert sorted((game.winners, game.counted) for game in library.summaries()) == [(["Anna"], False), (["Ben"], True)]
    assert [notice.code for notice in library.notices] == ["data.conflict_copy"]
    assert len(Library(library.folder).summaries()) == 2


def test_an_open_game_that_went_another_way_is_copied_once_however_often_it_is_restored(library, other):
    begun = play_until(new_game("Ola", "Jan"), "round", 1)
    library.save(Record(id=GAME, log=play(begun, EndRound(round=1), by="phone").log))
    for round_ in (2, 3, 4):
        other.save(Record(id=GAME, log=play_until(begun, "round", round_).log))
        bring_in(library, exported(other, "backup"))
    assert sorted(library.load(game.id).replayed().state.round for game in library.summaries()) == [2, 4]


def test_a_game_file_from_a_newer_version_is_left_alone_and_the_rest_is_restored(library, other):
    for record in (played({"Ola": 1}, id=GAME), played({"Jan": 2})):
        other.save(record)
    path = library.folder / "games" / f"{GAME}.json"
    path.write_text(newer := json.dumps({"game": {"1": {"format": 99}}}))
    assert [why.code for why in planned(library, exported(other, "backup")).reports[0].blocked] == ["data.newer"]
    assert bring_in(library, exported(other, "backup")) == (1, 0)
    assert path.read_text() == newer


def test_a_restore_that_fails_at_the_settings_says_that_games_were_added(library):
    plan = planned(library, case("one-game"))
    (library.folder / "settings.json").mkdir()
    assert refusal(list, apply_import(library, plan, NOW.date())) == ["exchange.stopped"]


def test_control_characters_do_not_reach_a_spreadsheet(library):
    bring_in(library, case("control-characters"))
    text = exported(library, "csv").decode("utf-8-sig")
    lines = [line for row in csv.reader(io.StringIO(text)) for cell in row for line in cell.splitlines()]
    assert "\x1b" not in text and any("=" in line for line in lines) and not any(line.startswith("=") for line in lines)


def test_a_stored_total_of_400_digits_is_a_damaged_file(library):
    bring_in(library, case("corrected-here"))
    path = library.folder / "games" / f"{GAME}.json"
    path.write_text(path.read_text().replace('"total":90', '"total":' + "9" * 400))
    again = Library(library.folder)
    assert (again.summaries(), [notice.code for notice in again.notices]) == ([], ["data.set_aside"])
