"""What lists, statistics and exports need of a game, without its log."""

import datetime
from typing import NamedTuple

from scoring.final.standings import Standing


class Summary(NamedTuple):
    id: str
    date: datetime.date | None
    time: datetime.time | None
    minutes: int | None
    place: str
    notes: str
    players: tuple[Standing, ...]
    finished: bool
    house_rules: bool
    counted: bool
    sources: tuple[str, ...]
    seconds: tuple[int, ...] = ()  # That each player's turns took, where they were timed.
    order: int = 0
    winners_only: bool = False

    @property
    def winners(self) -> list[str]:
        return [player.name for player in self.players if player.winner]

    @property
    def size(self) -> int | None:
        """The number of players, where it is known."""
        return None if self.winners_only else len(self.players)

    @property
    def moment(self) -> tuple[datetime.date, datetime.time, int, str]:
        """Sorts games by when they were played; one with no date counts as the oldest."""
        return (
            self.date or datetime.date.min,
            (self.time or datetime.time.min).replace(tzinfo=None),
            self.order,
            self.id,
        )
