from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from scoring.play.engine import check
from scoring.play.entries import SetCells, SetPlayers
from scoring.play.figures import PAD, cell_of, result_of
from scoring.play.game import Game
from scoring.play.state import Seated
from scoring.problems import Refused
from scoring.rules.schedule import default_schedule
from tests.support import refusal
from tests.support.games import cell, new_game, play, play_until, reorder, scored
from tests.support.strategies import entry_for, lineup_for

EWA = Seated(id="ewa", name="Ewa", colour="grey")


def joining(state):
    return SetPlayers(players=(*state.lineup, EWA), was=state.lineup, schedule=default_schedule(len(state.seats) + 1))


def asked(game, entry):
    return [question.code for question in check(game.state, entry)]


def test_a_figure_that_was_typed_before_the_order_changed_goes_to_its_player():
    game = new_game(score_only=True)
    game = play(game, reorder(game.state, 1, 0, 2, 3), cell(0, score_track=58))
    assert [(seat.name, seat.figures) for seat in game.state.seats[:2]] == [
        ("Michał", {}),
        ("Ola", {"score_track": (58,)}),
    ]


def test_a_repeated_move_does_not_undo_itself():
    move = reorder(new_game().state, 1, 0, 2, 3)
    assert play(new_game(), move, move) == play(new_game(), move)


def test_a_lineup_that_missed_another_change_is_refused():
    game = new_game()
    assert refusal(play, game, reorder(game.state, 0, 1, 2), reorder(game.state, 1, 0, 2, 3)) == [
        "game.changed_meanwhile"
    ]


def test_a_fourth_player_in_round_3_brings_the_short_round_track_after_a_question():
    game = play_until(new_game("Ola", "Sam", "Jan"), "round", 3)
    assert asked(game, joining(game.state)) == ["game.new_round_track"]
    later = play(game, joining(game.state))
    assert (later.state.round, later.state.schedule.rounds, later.undo("host").state) == (3, 13, game.state)


def test_round_14_becomes_the_last_of_13():
    game = play_until(new_game("Ola", "Sam", "Jan"), "round", 14)
    assert play(game, joining(game.state)).state.round == 13


def test_a_player_who_leaves_a_result_takes_only_their_own_figures():
    game = scored()
    without = reorder(game.state, 0, 1, 3)
    assert asked(game, without) == ["game.entries_go"]
    game = play(game, without)
    assert (game.state.phase, [p.total for p in result_of(game.state).players]) == ("finished", [119, 98, 54])
    assert refusal(play, game, cell(2, score_track=1)) == ["game.no_such_player"]


def test_a_player_who_joins_a_result_opens_scoring_again():
    game = play(scored(), reorder(scored().state, 0, 1))
    assert (asked(game, joining(game.state)), play(game, joining(game.state)).state.phase) == (
        ["game.opens_again"],
        "scoring",
    )


def test_undo_passes_over_a_player_who_has_entered_figures_since():
    game = new_game("Ola", score_only=True)
    game = play(play(game, joining(game.state)), cell("ewa", score_track=40), by="ewa")
    assert refusal(game.undo, "host") == ["game.nothing_to_undo"]


@settings(max_examples=120)
@given(st.data())
def test_no_figure_ever_changes_owner_or_category(data):
    """Each figure is a number of its own, made on a device that may be far behind, and delivered late or twice."""
    game, meant, post = new_game("Ola", "Sam", "Jan", score_only=data.draw(st.booleans())), {}, []
    views = dict.fromkeys("abc", game.state)
    for number in range(100, 100 + data.draw(st.integers(15, 50))):
        device = data.draw(st.sampled_from("abc"))
        seen, act = (
            views[device],
            data.draw(st.sampled_from(["look", "figure", "figure", "lineup", "other", "undo", "redo"])),
        )
        if act == "look":
            views[device] = game.state
        elif act == "figure":
            seat, category = data.draw(st.sampled_from(seen.seats)), data.draw(st.sampled_from(PAD))
            name = {"leftovers": "tokens", "reputation": "completed_orders"}.get(category, category)
            meant[number] = seat.id, category
            post.append((device, cell(seat.id, cell_of(seat, category), **{name: number})))
        elif act in ("lineup", "other"):
            entry = data.draw((lineup_for if act == "lineup" else entry_for)(seen))
            post += [] if isinstance(entry, SetCells) else [(device, entry)]
        with suppress(Refused):
            if act in ("undo", "redo"):
                game = getattr(game, act)(device)
            elif post:
                sender, entry = post[-1] if data.draw(st.booleans()) else data.draw(st.sampled_from(post))
                game = play(game, entry, by=sender)
        on_pad = {terms[0]: (s.id, c) for s in game.state.seats for c in PAD for terms in cell_of(s, c).values()}
        assert on_pad.items() <= meant.items()
    assert Game.replay(game.log) == game
