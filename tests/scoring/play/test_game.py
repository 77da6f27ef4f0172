from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from scoring.play.entries import EndRound
from scoring.play.figures import result_of
from scoring.play.game import Game
from scoring.problems import Refused
from storage.library.folder import Library
from storage.library.records import Record
from tests.support import refusal
from tests.support.games import NIGHT, figure, new_game, play, play_until, reorder, scored
from tests.support.strategies import entry_for


def random_history(data):
    """The game after each entry that changed it."""
    games = [new_game(*list(NIGHT)[: data.draw(st.integers(1, 4))])]
    for _ in range(data.draw(st.integers(5, 40))):
        with suppress(Refused):
            if (game := play(games[-1], data.draw(entry_for(games[-1].state)))) is not games[-1]:
                games.append(game)
    return games


@given(st.data())
def test_replay_undo_redo_and_a_saved_file_all_agree(tmp_path_factory, data):
    games = random_history(data)
    game = games[-1]
    assert Game.replay(game.log) == game
    for earlier in reversed(games[:-1]):
        game = game.undo("host")
        assert game.state == earlier.state
    folder, undone, played = tmp_path_factory.mktemp("data"), Record(log=game.log), Record(log=games[-1].log)
    for record in (undone, played):
        Library(folder).save(record)
        assert Library(folder).load(record.id) == record
    game = Game.replay(Library(folder).load(undone.id).log)
    for later in games[1:]:
        game = game.redo("host")
        assert game.state == later.state
    assert game == games[-1]


def test_a_new_entry_ends_what_could_be_redone():
    game = play(play(new_game(), figure(0, "dice", 3)).undo("host"), figure(0, "dice", 4))
    assert refusal(game.redo, "host") == ["game.nothing_to_undo"]


def test_a_repeated_entry_is_logged_once():
    assert len(play(new_game(), figure(0, "dice", 3), figure(0, "dice", 3)).log.entries) == 1


def test_undo_takes_back_ones_own_entry_and_only_that():
    game = play(play(new_game(), figure(0, "dice", 3), by="a"), figure(1, "dice", 4), by="b").undo("a")
    assert [seat.figures for seat in game.state.seats[:2]] == [{}, {"dice": (4,)}]
    assert refusal(game.undo, "a") == ["game.nothing_to_undo"]


def test_undo_passes_over_an_entry_that_another_device_built_on():
    game = play(new_game(), figure(1, "dice", 2), figure(0, "dice", 3), by="a")
    game = play(game, figure(0, "dice", 4, was=(3,)), by="b").undo("a")
    assert [seat.figures for seat in game.state.seats[:2]] == [{"dice": (4,)}, {}]
    assert refusal(game.undo, "a") == ["game.nothing_to_undo"]


def test_a_round_or_phase_that_others_went_on_from_cannot_be_undone():
    for game, entry in (
        (play_until(new_game(), "round", 2), EndRound(round=2)),
        (play_until(new_game(), "scoring"), figure(0, "dice", 3)),
    ):
        assert refusal(play(game, entry, by="b").undo, "host") == ["game.nothing_to_undo"]


def test_redo_does_not_overwrite_what_was_entered_since():
    game = play(play(new_game(), figure(0, "dice", 3), by="a").undo("a"), figure(0, "dice", 4), by="b")
    assert refusal(game.redo, "a") == ["game.nothing_to_undo"]


def test_a_corrected_turn_order_decides_the_tie():
    game = play(scored(), reorder(scored().state, 2, 0, 1, 3))
    assert ([seat.name for seat in game.state.seats], result_of(game.state).winner) == (
        ["Łucja", "Ola", "Michał", "Sam"],
        "Ola",
    )
