"""The round track: how many rounds there are, and which of them end in income."""

from collections.abc import Iterator

from scoring.model import Count, Frozen
from scoring.problems import Problem, problem
from scoring.rules import numbers

BOARD_SIDES = (13, 14)
MOST_ROUNDS = 20


class Schedule(Frozen):
    rounds: Count
    incomes: tuple[Count, ...]  # The rounds that income follows.
    confirmed: bool = False  # The table has compared it with its own board.

    @property
    def is_whole(self) -> bool:
        """Whether a game can be followed on it at all, whatever today's limits are."""
        return 0 < self.rounds < 1000 and self.incomes[-1:] == (self.rounds,) and len(self.incomes) <= self.rounds

    def income_after(self, round_: int) -> int | None:
        """Which income phase, from 1, follows this round."""
        return self.incomes.index(round_) + 1 if round_ in self.incomes else None

    def rounds_before_income(self, round_: int) -> int:
        """How many rounds after this one are still played before the next income."""
        return min(income for income in self.incomes if income >= round_) - round_

    def with_rounds(self, rounds: int) -> "Schedule":
        """The last income moves with the last round."""
        return self.but(rounds=rounds, incomes=(*(r for r in self.incomes[:-1] if r < rounds), rounds))

    def toggled(self, round_: int) -> "Schedule":
        return self.but(incomes=tuple(sorted({*self.incomes} ^ {round_} | {self.rounds})))


def default_schedule(players: int) -> Schedule:
    """Our best reading of the sources. Every one has an unsure round, so none starts confirmed."""
    if players == numbers.MOST_PLAYERS:
        return Schedule(rounds=13, incomes=(4, 7, 10, 13))
    return Schedule(rounds=14, incomes=(4, 8, 11, 14))


def schedule_problems(schedule: Schedule) -> Iterator[Problem]:
    incomes = schedule.incomes
    if not numbers.INCOME_PHASES <= schedule.rounds <= MOST_ROUNDS:
        yield problem("game.round_count", least=numbers.INCOME_PHASES, most=MOST_ROUNDS)
    if len(incomes) != numbers.INCOME_PHASES:
        yield problem("game.income_count", count=len(incomes), needed=numbers.INCOME_PHASES)
    elif list(incomes) != sorted(set(incomes)) or incomes[0] < 1 or incomes[-1] != schedule.rounds:
        yield problem("game.income_order")


def unusual_schedule(schedule: Schedule) -> Iterator[Problem]:
    if schedule.rounds not in BOARD_SIDES:
        yield problem("game.unusual_rounds", count=schedule.rounds, short=BOARD_SIDES[0], long=BOARD_SIDES[1])
