"""The terms of a price, in words."""

from companion.wording.words import Words
from scoring.rules.prices import IMPROVEMENTS, Part


def part_name(part: Part, t: Words) -> str:
    key = f"{part.item}_{part.amount}" if part.item in IMPROVEMENTS else part.item
    text: str = t.raw("prices.part")[key]
    return text.format(colour=t.raw("prices.colour").get(part.colour), pips=part.amount, count=part.amount)
