"""The setup steps, with the numbers for a player count."""

from typing import Literal

from scoring.rules import numbers

Group = Literal["wheel", "income_board", "cards", "players", "own"]
Step = Literal[
    "action_tiles", "saw", "lumber_yard", "round_marker", "reputation_tiles", "reputation_tiles_solo", "supply",
    "orders", "helpers", "contracts", "first_player", "solo_cards",
    "board", "markers", "goods", "goods_solo", "dice", "tiles", "helper", "hand",
]  # fmt: skip


def setup_steps(players: int) -> dict[Group, list[Step]]:
    """The steps under each heading, in order."""
    solo = players == 1
    return {
        "wheel": ["action_tiles", "saw", "lumber_yard"],
        "income_board": ["round_marker", "reputation_tiles_solo" if solo else "reputation_tiles", "supply"],
        "cards": ["orders", "helpers", "contracts", "solo_cards" if solo else "first_player"],
        "players": ["board", "markers", "goods_solo" if solo else "goods", "dice", "tiles", "helper", "hand"],
    }


def setup_numbers(players: int) -> dict[str, int | str]:
    """A number that no source gives for this count is left out."""
    known: dict[str, int | str] = {
        "contracts": numbers.public_contracts(players),
        "blueberries": numbers.STARTING_BLUEBERRIES,
        "face_up": numbers.CARDS_FACE_UP,
        "tiles": numbers.REPUTATION_TILES,
    }
    if players in numbers.LANTERNS:
        known |= {"lanterns": numbers.LANTERNS[players], "side": numbers.REPUTATION_TILE_SIDE[players]}
    return known
