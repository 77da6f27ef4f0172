"""Whom the names in imported files mean."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from scoring.play.state import COLOURS, Player
from scoring.problems import Refused, problem
from scoring.rules.names import LONGEST_NAME, name_key, tidy_name
from scoring.statistics.summary import Summary
from storage.library.settings import MOST_PLAYERS_KEPT, Settings


class Names:
    """`given` maps a name to a player, or to itself to forget an earlier match."""

    def __init__(self, settings: Settings, history: Iterable[Summary], given: Mapping[str, str]) -> None:
        self._spellings: dict[str, str] = {}
        everyone = (*(p.name for p in settings.players), *(p.name for game in history for p in game.players))
        for name in filter(None, dict.fromkeys(everyone)):
            self.spelt(name)
        self.players = list(self._spellings.values())
        self._known, self._given = set(self._spellings), dict(given)
        self._chosen = {name_key(name): self.spelt(tidy_name(meant)) for name, meant in given.items()}
        if not all(0 < len(name) <= LONGEST_NAME for name in self._chosen.values()):
            raise Refused(problem("exchange.bad_name", most=LONGEST_NAME))
        # Someone who has since sat down under that very name is a player of their own.
        remembered = {name_key(name): meant for name, meant in settings.matches.items() if self.is_new(name)}
        self._matches = remembered | self._chosen

    def is_new(self, name: str) -> bool:
        return bool(name) and name_key(name) not in self._known

    def spelt(self, name: str) -> str:
        return self._spellings.setdefault(name_key(name), name)

    def meant(self, name: str) -> str:
        return self._matches.get(name_key(name), name)

    def at_one_table(self, names: Sequence[str]) -> list[str]:
        """A remembered match gives way where both sit in one game; one that was just given is refused."""
        for matches in (self._matches, self._chosen):
            meant = [matches.get(name_key(name), name) for name in names]
            if len(set(map(name_key, meant))) == len(set(map(name_key, names))):
                return meant
        twice = Counter(map(name_key, filter(None, meant))).most_common(1)[0][0]
        raise Refused(problem("exchange.same_player", name=self._spellings.get(twice, twice)))

    def remembered_in(self, settings: Settings, added: Iterable[Summary]) -> Settings:
        """With the matches, and with the added games' players, the latest first, to be offered in a new game."""
        matches = {name: meant for name, meant in settings.matches.items() if name_key(name) not in self._chosen}
        matches |= {name: self.meant(name) for name in self._given if name_key(self.meant(name)) != name_key(name)}
        players = {name_key(player.name): player for player in settings.players}
        for game in sorted(added, key=lambda game: game.moment, reverse=True):
            for name in (player.name for player in game.players if player.name):
                if name_key(name) not in players and len(players) < MOST_PLAYERS_KEPT:
                    players[name_key(name)] = Player(name=name, colour=COLOURS[len(players) % len(COLOURS)])
        return settings.but(matches=matches, players=tuple(players.values()))
