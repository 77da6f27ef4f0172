"""Games for tests to start from."""

import datetime

from scoring.play.entries import Change, EndIncome, EndRound, Finish, SetFigures, StartRounds
from scoring.play.figures import STEPS
from scoring.play.game import Game, Log, Logged
from scoring.play.state import COLOURS, Player, Setup
from scoring.rules.schedule import default_schedule
from storage.library.folder import Library
from storage.library.records import Record

# A night's figures, as typed. Łucja beats Ola on the tie-break, at 119.
NIGHT = {
    "Ola": ((62,), (12, 9), (3, 5), (6,), (2, 1), (7,), (), (5,)),
    "Michał": ((71,), (8,), (2,), (9,), (), (6,), (1,), (3,)),
    "Łucja": ((59,), (15,), (), (4,), (), (9,), (), (5,)),
    "Sam": ((44,), (), (6, 4), (12,), (2,), (4,), (2,), (2,)),
}


def players(*names):
    return tuple(Player(name=name, colour=colour) for name, colour in zip(names, COLOURS, strict=False))


def new_game(*names, **options):
    names = names or tuple(NIGHT)
    return Game.replay(Log(setup=Setup(players=players(*names), schedule=default_schedule(len(names)), **options)))


def play(game, *entries, by="host"):
    for entry in entries:
        game, _ = game.enter(Logged(entry=entry, by=by))
    return game


def advance(state):
    """The entry that the large button makes."""
    if state.phase == "setup":
        return StartRounds()
    return (EndRound if state.phase == "round" else EndIncome)(round=state.round)


def play_until(game, phase, round_=None):
    while not (game.state.phase == phase and round_ in (None, game.state.round)):
        game = play(game, advance(game.state))
    return game


def figure(seat, name, *terms, was=None):
    return SetFigures(changes=(Change(seat=seat, figure=name, terms=terms, was=was),))


def scored(sheets=NIGHT, game=None, *, finish=True):
    game = game or new_game(*sheets, score_only=True)
    for seat, sheet in enumerate(sheets.values()):
        game = play(game, *(figure(seat, name, *terms) for name, terms in zip(STEPS, sheet, strict=True)))
    return play(game, Finish()) if finish else game


def put_on_table(folder, game, date=datetime.date(2026, 12, 19), **settings):
    """Stores a game as the current one, as if it had been played there."""
    library, record = Library(folder), Record(date=date, log=game.log)
    library.save(record)
    known = library.settings.but(
        players=game.log.setup.players, current=record.id, recent=(record.id, *library.settings.recent)
    )
    library.save_settings(known.but(**settings))
    return record.id
