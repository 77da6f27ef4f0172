"""What cannot be on a score sheet, and what is merely unusual."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from scoring.final.sheet import PlayerSheet, Sheet
from scoring.problems import Problem, problem
from scoring.rules import numbers
from scoring.rules.box import ReputationTrack, unusual_reputation
from scoring.rules.names import name_problems

# Not rules: bounds well past the totals that players have published (40 to 133), to catch a slip of the finger.
USUAL_MOST = {
    "score_track": 160,
    "completed_orders": 16,
    "unfinished_orders": 8,
    "blueberries": 60,
    "glue": 15,
    "scrapwood": 15,
    "blades": 15,
    "materials": 30,
    "leftover_points": 12,
}
USUAL_MOST_CONTRACT = 40
USUAL_LAST_ROUND = 14
USUAL_TOTALS = range(15, 221)


class Claimed(Protocol):
    @property
    def card(self) -> int | None: ...
    @property
    def round(self) -> int | None: ...


def impossible(sheet: Sheet) -> Iterator[Problem]:
    yield from name_problems([player.name for player in sheet.players])
    for player in sheet.players:
        yield from _dice_problems(player)
        if player.leftover_points is not None and leftover_count(player):
            yield problem("sheet.leftovers_twice", player.name, "leftover_points")
        yield from _reputation_problems(player, sheet.reputation_track)
        if len(player.contracts) > player.completed_orders:
            yield claims_without_orders(player.name, len(player.contracts), player.completed_orders)
    yield from claim_problems([(player.name, player.contracts) for player in sheet.players])


def leftover_count(player: PlayerSheet) -> int:
    return sum(player.dice) + player.blueberries + player.glue + player.scrapwood + player.blades + player.materials


def claims_without_orders(name: str, claims: int, orders: int) -> Problem:
    return problem("sheet.claims_without_orders", name, "contracts", claims=claims, orders=orders)


def claim_problems(table: Sequence[tuple[str, Sequence[Claimed]]]) -> Iterator[Problem]:
    """Checks every player's claims, alone and against the others'."""
    cards = numbers.public_contracts(len(table))
    dated = [(c.round, name, c.card) for name, claims in table for c in claims if c.card and c.round]
    first = {card: (round_, name) for round_, name, card in sorted(dated, reverse=True)}
    for name, claims in table:
        if len(claims) > numbers.MOST_CLAIMS:
            yield problem("sheet.too_many_claims", name, "contracts", n=len(claims), most=numbers.MOST_CLAIMS)
        own = set()
        for claim in claims:
            if claim.round == 0:
                yield problem("sheet.round_zero", name, "contracts")
            if claim.card is None:
                continue
            if not 1 <= claim.card <= cards:
                yield problem("sheet.no_such_card", name, "contracts", card=claim.card, most=cards)
            elif claim.card in own:
                yield problem("sheet.card_twice", name, "contracts", card=claim.card)
            elif claim.round and claim.round != first[claim.card][0]:
                closed, other = first[claim.card]
                yield problem("sheet.card_closed", name, "contracts", card=claim.card, round=closed, other=other)
            own.add(claim.card)


def _dice_problems(player: PlayerSheet) -> Iterator[Problem]:
    if len(player.dice) > numbers.MOST_DICE:
        yield problem("sheet.too_many_dice", player.name, "dice", n=len(player.dice), most=numbers.MOST_DICE)
    for pips in dict.fromkeys(player.dice):
        if not 1 <= pips <= numbers.HIGHEST_PIPS:
            yield problem("sheet.pips", player.name, "dice", value=pips, most=numbers.HIGHEST_PIPS)


def _reputation_problems(player: PlayerSheet, track: ReputationTrack | None) -> Iterator[Problem]:
    space = player.reputation_space
    if space is None:
        if player.reputation_value is None and player.completed_orders:
            yield problem("sheet.no_reputation", player.name, "reputation_value")
    elif player.reputation_value is not None:
        yield problem("sheet.value_and_space", player.name, "reputation_space")
    elif not track:
        yield problem("sheet.no_track", player.name, "reputation_space")
    elif not 1 <= space <= len(track):
        yield problem("sheet.off_the_track", player.name, "reputation_space", value=space, most=len(track))


def unusual(player: PlayerSheet) -> Iterator[Problem]:
    for field, most in USUAL_MOST.items():
        if (value := getattr(player, field) or 0) > most:
            yield problem("sheet.unusually_high", player.name, field, value=value)
    for contract in player.contracts:
        if contract.points > USUAL_MOST_CONTRACT:
            yield problem("sheet.unusually_high", player.name, "contracts", value=contract.points)
        if contract.round and contract.round > USUAL_LAST_ROUND:
            yield problem("sheet.unusual_round", player.name, "contracts", round=contract.round)
    yield from unusual_reputation(player.name, player.reputation_value or 0)


def unusual_total(name: str, total: int) -> Iterator[Problem]:
    if total not in USUAL_TOTALS:
        yield problem("sheet.unusual_total", name, "total", value=total)
