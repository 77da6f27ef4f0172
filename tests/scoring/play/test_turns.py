from scoring.play.entries import EndIncome, EndRound, GoToRound, Pause, StartRounds, TurnTo
from scoring.play.game import Game, Logged
from tests.support import refusal
from tests.support.games import new_game


def timed(*moments):
    game = new_game(turns=True)
    for at, entry in ((1000, StartRounds()), *moments):
        game, _ = game.enter(Logged(entry=entry, at=at))
    assert Game.replay(game.log) == game
    return game


def to(player, was, round_=1):
    return TurnTo(to=f"p{player}", was=f"p{was}", round=round_)


def test_each_turn_is_its_players_and_a_new_round_begins_with_the_first():
    game = timed((1060, to(2, 1)), (1080, to(3, 2)), (1090, to(4, 3)), (1190, EndRound(round=1)))
    assert (game.seconds, game.state.active.name) == ((60, 20, 10, 100), "Ola")


def test_setup_income_and_pauses_belong_to_nobody():
    pause = (1010, Pause(on=True)), (1500, Pause(on=False))
    game = timed(
        *pause, (1505, GoToRound(round=4)), (1510, EndRound(round=4)), (1900, EndIncome(round=4)), (1901, to(2, 1, 5))
    )
    assert game.seconds == (21, 0, 0, 0)


def test_a_night_left_open_is_nobodys_turn():
    assert timed((1030, to(2, 1)), (50_000, to(3, 2))).seconds == (30, 0, 0, 0)


def test_those_who_played_through_forgotten_passes_share_the_time():
    assert timed((1300, to(4, 1))).seconds == (100, 100, 100, 0)


def test_a_pass_made_too_soon_gives_the_time_back():
    assert timed((1010, to(2, 1)), (1040, to(1, 2))).seconds == (40, 0, 0, 0)


def test_a_pass_from_an_outdated_screen_passes_nothing():
    assert refusal(timed, (1010, to(2, 1)), (1020, to(3, 2)), (1030, to(2, 1))) == ["game.moved_on"]


def test_undoing_a_pass_lets_the_turn_run_on():
    game = timed((1010, to(2, 1))).undo("host")
    assert (game.state.active.name, game.clock.running(game.state, 1025)) == ("Ola", 25)
