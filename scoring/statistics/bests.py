"""Records. Only a named player sets one, and it stays with whoever reached it first. House rules set no score."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final, Literal, NamedTuple, get_args

from scoring.final.standings import ranked
from scoring.rules.names import name_key
from scoring.statistics.careers import careers, counted, of_size
from scoring.statistics.summary import Summary
from scoring.statistics.tallies import streak

_CATEGORIES: Final = ("score_track", "contracts", "reputation")
Feat = Literal["total", "margin", "streak", "score_track", "contracts", "reputation", "solo"]
KINDS: tuple[Feat, ...] = get_args(Feat)


class Best(NamedTuple):
    value: float
    name: str
    game: Summary


class News(NamedTuple):
    kind: Literal["record", "personal", "solo_best", "solo_level", "solo_short"]
    name: str
    total: float
    before: float


def records(games: Sequence[Summary]) -> dict[Feat, Best]:
    """By kind, in the order of `KINDS`. The games are newest first, as the library lists them."""
    found: dict[Feat, Best] = {}
    for game in counted(games, house_rules=False):
        for kind, value, name in _feats(game):
            if kind not in found or value >= found[kind].value:
                found[kind] = Best(value, name, game)
    runs = [(streak(career.appearances), career.name) for career in careers(counted(games)).values()]
    rows = [Best(run.longest, name, run.reached) for run, name in runs if run.reached and run.longest > 1]
    if rows:
        found["streak"] = min(rows, key=lambda best: (-best.value, best.game.moment))
    return {kind: found[kind] for kind in KINDS if kind in found}


def news(game: Summary, history: Iterable[Summary]) -> list[News]:
    """What the game's scores mean beside the games played before it. A first score beats nothing."""
    if not counted([game], house_rules=False):
        return []
    solo, moment = game.size == 1, game.moment
    earlier = (other for other in counted(history, house_rules=False) if other.moment < moment)
    bests = {
        key: max(totals)
        for key, career in careers(of_size(earlier, 1 if solo else None)).items()
        if (totals := [player.total for _, player in career.appearances if player.total is not None])
    }
    found = []
    for player in sorted(game.players, key=lambda player: not player.winner):
        name, total, own = player.name, player.total, bests.get(name_key(player.name))
        if total is None or not name:
            continue
        if solo and own is not None:
            found.append(
                News("solo_best" if total > own else "solo_short" if total < own else "solo_level", name, total, own)
            )
        elif not solo and player.winner and bests and total > max(bests.values()):
            found.append(News("record", name, total, max(bests.values())))
        elif own is not None and total > own:
            found.append(News("personal", name, total, own))
    return found


def _feats(game: Summary) -> Iterator[tuple[Feat, float, str]]:
    """The best placed come last, and so take a record that two share in one game."""
    solo = game.size == 1
    for player in reversed(ranked(game.players)):
        if not player.name or player.total is None:
            continue
        yield "solo" if solo else "total", player.total, player.name
        if solo:
            return
        if player.points:
            for category in _CATEGORIES:
                if (points := player.points.get(category, 0)) > 0:
                    yield category, points, player.name
        if player.winner:
            others = [other.total for other in game.players if other is not player and other.total is not None]
            if 0 < len(others) == len(game.players) - 1 and player.total > max(others):
                yield "margin", player.total - max(others), player.name


def solo_best(name: str, games: Iterable[Summary]) -> float | None:
    career = careers(of_size(counted(games, house_rules=False), 1)).get(name_key(name))
    return max((p.total for _, p in career.appearances if p.total is not None), default=None) if career else None
