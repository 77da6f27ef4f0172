"""Which games count, and who sat in them."""

from collections.abc import Iterable
from typing import NamedTuple

from scoring.final.standings import Standing
from scoring.rules.names import name_key
from scoring.statistics.summary import Summary

Appearance = tuple[Summary, Standing]


class Career(NamedTuple):
    name: str  # As it is spelt in the first game given.
    appearances: list[Appearance]


def counted(games: Iterable[Summary], *, house_rules: bool = True) -> list[Summary]:
    return [g for g in games if g.finished and g.counted and g.players and (house_rules or not g.house_rules)]


def of_size(games: Iterable[Summary], players: int | None) -> list[Summary]:
    """None is any table of two or more: the solo game has other rules, so its scores stand apart."""
    return [game for game in games if (game.size != 1 if players is None else game.size == players)]


def contested(game: Summary) -> bool:
    """Whether it can feed a share of wins: its losers are known too."""
    if len(game.players) > 1 and not game.winners_only:
        for player in game.players:
            if player.winner:
                return True
    return False


def fairly_scored(game: Summary) -> bool:
    """Whether it can feed an average. Scores that were noted only for winners would raise it."""
    losers = [player.total for player in game.players if not player.winner]
    return not game.winners_only and (not losers or losers.count(None) < len(losers))


def careers(games: Iterable[Summary]) -> dict[str, Career]:
    """By `name_key`, those with most games first. An anonymous seat is nobody's."""
    found: dict[str, Career] = {}
    for game in games:
        for player in game.players:
            if key := name_key(player.name):
                if key not in found:
                    found[key] = Career(player.name, [])
                appearances = found[key].appearances
                if not appearances or appearances[-1][0] is not game:  # Another app may seat a name twice.
                    appearances.append((game, player))
    return dict(sorted(found.items(), key=lambda item: (-len(item[1].appearances), item[0])))
