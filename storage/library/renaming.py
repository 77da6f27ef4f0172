"""Gives a player another name. Where that name is taken, the two players become one."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from scoring.final.standings import Standing
from scoring.problems import refuse_any
from scoring.rules.names import name_key, name_problems, tidy_name
from scoring.statistics.summary import Summary
from storage.library.folder import Library
from storage.library.records import Record
from storage.library.settings import Settings


class Renaming(NamedTuple):
    old: str
    new: str
    merges: bool
    games: list[str]  # The ids of those to change.
    shared: int  # Games in which both sat. Nobody holds two seats, so these stay as they are.


def plan_renaming(library: Library, old: str, new: str) -> Renaming:
    """It changes nothing. After an interruption, the same plan made again holds what is left to do."""
    new = tidy_name(new)
    refuse_any(problem.but(player=None, field=None) for problem in name_problems([new]))
    history, old_key, new_key = library.summaries(), name_key(old), name_key(new)
    everyone = (*(p.name for p in library.settings.players), *(p.name for game in history for p in game.players))
    taken = next((name for name in everyone if name_key(name) == new_key != old_key), None)
    own = [game for game in history if old_key in _keys(game)]
    apart = [game.id for game in own if not taken or new_key not in _keys(game)]
    return Renaming(old, taken or new, bool(taken), apart, len(own) - len(apart))


def apply_renaming(library: Library, renaming: Renaming) -> Iterator[tuple[int, int]]:
    """Yields (done, all) after each game. The names offered for a new game follow last."""
    for done, game_id in enumerate(renaming.games, 1):
        record = library.load(game_id)
        if record and (renamed := with_names(record, _names(names_in(record), renaming))) != record:
            library.save(renamed)
        yield done, len(renaming.games)
    library.save_settings(_with_known_name(library.settings, renaming))
    library.save_index()


def names_in(record: Record) -> list[str]:
    """In turn order, or as the source listed them."""
    return [player.name for player in (record.log.lineup if record.log else record.standings)]


def with_names(record: Record, names: Iterable[str]) -> Record:
    """One for each of `names_in`."""
    names = list(names)
    if names == names_in(record):
        return record

    def renamed(standings: tuple[Standing, ...]) -> tuple[Standing, ...]:
        return tuple(standing._replace(name=name) for standing, name in zip(standings, names, strict=False))

    if (log := record.log) is None:
        return record.but(standings=renamed(record.standings))
    new = {(player.id, player.name): name for player, name in zip(log.lineup, names, strict=True)}
    return record.but(log=log.with_names(lambda p: new.get((p.id, p.name), p.name)), result=renamed(record.result))


def _keys(game: Summary) -> set[str]:
    return {name_key(player.name) for player in game.players}


def _names(seated: Iterable[str], renaming: Renaming) -> list[str]:
    names, old, new = list(seated), name_key(renaming.old), name_key(renaming.new)
    if new != old and new in map(name_key, names):  # The game may have changed since the plan was made.
        return names
    return [renaming.new if name_key(name) == old else name for name in names]


def _with_known_name(settings: Settings, renaming: Renaming) -> Settings:
    names = _names((player.name for player in settings.players), renaming)
    players = (player.but(name=name) for player, name in zip(settings.players, names, strict=True))
    gone = {name_key(renaming.old)} - {name_key(renaming.new)}
    # Files that are imported later still have the old name.
    matches = {name: renaming.new if name_key(meant) in gone else meant for name, meant in settings.matches.items()}
    matches |= {renaming.old: renaming.new} if gone else {}
    return settings.but(
        players=tuple(player for player in players if name_key(player.name) not in gone),
        matches={name: meant for name, meant in matches.items() if name_key(name) != name_key(meant)},
    )
