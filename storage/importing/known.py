"""Finds the game in the history that an incoming play is a copy of."""

import datetime
from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator
from itertools import islice

from scoring.rules.names import name_key
from scoring.statistics.summary import Summary
from storage.formats.plays.identity import id_of, is_our_own
from storage.importing.seats import Pairing

# Keeps the time linear, even for a file of thousands of equal games.
MOST_CANDIDATES = 50
_SAME_TIME = datetime.timedelta(minutes=2)
_LOGGING_APPS = {"bgstats", "bgg"}


class KnownGames:
    """Within one file, a known game answers for one play only: that is how two equal games stay two."""

    def __init__(self, games: Iterable[Summary]) -> None:
        self.games: dict[str, Summary] = {}
        self._ids: dict[str, str] = {}
        self._looks: dict[Hashable, list[str]] = defaultdict(list)
        self._taken: set[str] = set()
        self._waiting: dict[Hashable, deque[str]] = {}
        for game in games:
            self.remember(game)
        self.next_file()

    def next_file(self) -> None:
        self._taken, self._waiting = set(), {}

    def remember(self, game: Summary) -> None:
        """A game that is new, or that has learnt another source."""
        before = _all_looks(self.games[game.id]) if game.id in self.games else set()
        for look in _all_looks(game) - before:
            self._looks[look].append(game.id)
        self.games[game.id] = game
        self._ids[game.id] = game.id
        for source in game.sources:
            self._ids.setdefault(id_of(source), game.id)
        self._taken.add(game.id)

    def by_id(self, play: Summary) -> Summary | None:
        if play.id in self._ids:
            return self._take(self._ids[play.id])
        linked = (self._ids.get(id_of(source)) for source in play.sources if not source.startswith("csv:"))
        return self._take(next((key for key in linked if key and not _told_apart(play, self.games[key])), None))

    def by_players(self, play: Summary) -> Summary | None:
        """The same day, names and scores."""
        return self._take(next((game.id for game in self._candidates(play, "players")), None))

    def by_scores(self, play: Summary) -> Summary | None:
        """Other apps have their own names for our players, so the same day and scores do, with one more sign."""
        logged = (g for g in self._candidates(play, "scores") if (_kinds(play) | _kinds(g)).keys() & _LOGGING_APPS)
        alike = (g for g in logged if {*_seats(g)} & {*_seats(play)} or _same_time(play, g) or _same_time(g, play))
        return self._take(next((game.id for game in alike), None))

    def by_parts(self, play: Summary, likeness: int) -> Summary | None:
        """The same day, and nothing against it, where one of the two lacks names, scores or players."""
        for game in self._candidates(play, "day"):
            partial = game.winners_only or play.winners_only
            if Pairing.of(game.players, play.players).likeness(partial=partial) >= likeness:
                return self._take(game.id)
        return None

    def without_date(self, play: Summary) -> Summary | None:
        """The same names and scores, where one of the two has no date."""
        undated = (game for game in self._candidates(play, "any day") if not (game.date and play.date))
        return self._take(next((game.id for game in undated), None))

    def _candidates(self, play: Summary, kind: str) -> Iterator[Summary]:
        for look in (look for look in _looks(play, play.date) if look[0] == kind and look in self._looks):
            if look not in self._waiting:
                self._waiting[look] = deque(self._looks[look])
            waiting = self._waiting[look]
            while waiting and waiting[0] in self._taken:
                waiting.popleft()
            games = (self.games[key] for key in islice(waiting, MOST_CANDIDATES) if key not in self._taken)
            yield from (game for game in games if not _told_apart(play, game))

    def _take(self, game_id: str | None) -> Summary | None:
        if game_id is None:
            return None
        self._taken.add(game_id)
        return self.games[game_id]


def _seats(game: Summary) -> list[tuple[str, float | None]]:
    return [(name_key(player.name), player.total) for player in game.players]


def _all_looks(game: Summary) -> set[Hashable]:
    return {look for day in {game.date, _end_date(game)} for look in _looks(game, day)}


def _looks(game: Summary, day: datetime.date | None) -> Iterator[tuple[str, Hashable, Hashable]]:
    totals = [player.total for player in game.players if player.total is not None]
    seats = tuple(sorted(_seats(game), key=lambda seat: (seat[0], seat[1] is None, seat[1])))
    if game.finished and (day or totals):
        yield "players", day, seats
    if game.finished and totals:
        yield "any day", None, seats
    if game.finished and day:
        yield "day", day, None
    if game.finished and day and len(totals) == len(game.players) and any(totals):
        yield "scores", day, tuple(sorted(totals))


def _kinds(game: Summary) -> dict[str, set[str]]:
    kinds = defaultdict(set)
    for source in game.sources:
        kind, _, value = source.partition(":")
        kinds[kind].add(value)
    if is_our_own(game):
        kinds["app"].add(game.id)
    return kinds


def _told_apart(play: Summary, game: Summary) -> bool:
    """One app gave them different ids, or spreadsheets gave them different times."""
    theirs, ours = _kinds(play), _kinds(game)
    shared = theirs.keys() & ours.keys()
    if "csv" in shared and play.time and game.time and f"{play.time:%H%M}" != f"{game.time:%H%M}":
        return True
    return any(not theirs[kind] & ours[kind] for kind in shared - {"csv"})


def _span(game: Summary) -> list[datetime.datetime]:
    """The start and the end: BG Stats is handed the end, and may keep either."""
    if not game.date or not game.time or game.date.year > datetime.MAXYEAR - 3:
        return []
    start = datetime.datetime.combine(game.date, game.time, tzinfo=None)
    return [start, start + datetime.timedelta(minutes=game.minutes or 0)]


def _end_date(game: Summary) -> datetime.date | None:
    return span[1].date() if (span := _span(game)) else game.date


def _same_time(play: Summary, game: Summary) -> bool:
    return any(abs(theirs - ours) <= _SAME_TIME for theirs in _span(play)[:1] for ours in _span(game))
