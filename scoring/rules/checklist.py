"""The setup steps, with the numbers for a player count."""

from scoring.rules import numbers


def setup_steps(players: int) -> dict[str, list[str]]:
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
