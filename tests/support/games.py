"""Games for tests to start from."""

import datetime

from companion.table.access import GuestAccess
from scoring.play.entries import Cell, EndIncome, EndRound, Finish, SetCells, SetPlayers, StartRounds
from scoring.play.figures import FIGURES
from scoring.play.game import Game, Log, Logged
from scoring.play.state import COLOURS, Player, Setup, first_id
from scoring.rules.schedule import default_schedule
from storage.library.folder import Library
from storage.library.guests import GuestBook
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


def cell(seat, was=None, **figures):
    """For the player who sat down at this place, from 0. A figure is a number or its terms."""

    def terms(given):
        return {name: each if isinstance(each, tuple) else (each,) for name, each in given.items()}

    (category,) = {category for category, names in FIGURES.items() if figures.keys() & set(names)}
    player = seat if isinstance(seat, str) else first_id(seat)
    return SetCells(cells=(Cell(player=player, category=category, figures=terms(figures), was=terms(was or {})),))


def figure(seat, name, *terms, was=None):
    return cell(seat, None if was is None else {name: was}, **{name: terms})


def cells_of(sheet, *, counted=True):
    """One line of NIGHT, by category."""
    track, contracts, dice, blueberries, materials, completed, unfinished, value = sheet
    points = sum(dice + blueberries + materials) // 10
    return {
        "score_track": {"score_track": track},
        "contracts": {"contracts": contracts},
        "leftovers": {"dice": dice, "tokens": blueberries + materials} if counted else {"leftover_points": (points,)},
        "reputation": {
            "completed_orders": (sum(completed),),
            "unfinished_orders": (sum(unfinished),),
            "reputation_value": (sum(value),),
        },
    }


def scored(sheets=NIGHT, game=None, *, finish=True, counted=True):
    game = game or new_game(*sheets, score_only=True)
    for seat, sheet in enumerate(sheets.values()):
        game = play(game, *(cell(seat, **figures) for figures in cells_of(sheet, counted=counted).values()))
    return play(game, Finish()) if finish else game


def reorder(state, *places):
    """Keeps the players at these places, from 0, in this order."""
    return SetPlayers(players=tuple(state.lineup[at] for at in places), was=state.lineup)


def seat_guest(table, name, **options):
    access = GuestAccess(table, GuestBook(table.library.folder), name, **options)
    access.sit(next((seat.id for seat in table.current.state.seats if seat.name == name), None))
    return access


def put_on_table(folder, game, date=datetime.date(2026, 12, 19), **settings):
    """Stores a game as the current one, as if it had been played there."""
    library, record = Library(folder), Record(date=date, log=game.log)
    library.save(record)
    known = library.settings.but(
        players=game.log.setup.players, current=record.id, recent=(record.id, *library.settings.recent)
    )
    library.save_settings(known.but(**settings))
    return record.id
