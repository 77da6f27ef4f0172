"""The numbers in the guide's text, read from the tables that the checks use."""

from functools import cache

from companion.wording.words import Words
from scoring.rules import numbers, prices
from scoring.rules.schedule import default_schedule


def figures(words: Words) -> dict[str, object]:
    """Each placeholder of guide.toml. A table is indexed in the text, as in `{lanterns[4]}`."""
    return _figures(words.language)


@cache
def _figures(language: str) -> dict[str, object]:
    words, counts = Words(language), range(1, numbers.MOST_PLAYERS + 1)
    schedules = {players: default_schedule(players) for players in counts}
    return {
        "action_tiles": numbers.ACTION_TILES,
        "yard_dice": numbers.YARD_DICE_PER_COLOUR,
        "reputation_tiles": numbers.REPUTATION_TILES,
        "tile_side": numbers.REPUTATION_TILE_SIDE,
        "face_up": numbers.CARDS_FACE_UP,
        "contracts": {players: numbers.public_contracts(players) for players in counts},
        "cubes": numbers.PLAYER_CUBES,
        "starting_blueberries": numbers.STARTING_BLUEBERRIES,
        "lanterns": numbers.LANTERNS,
        "starting_dice": numbers.STARTING_DICE,
        "splicing": numbers.SPLICING_TILES,
        "helpers_drawn": numbers.HELPERS_DRAWN,
        "orders_drawn": numbers.ORDERS_DRAWN,
        "orders_kept": numbers.ORDERS_KEPT,
        "hazelnut_orders": numbers.HAZELNUT_ORDERS,
        "growth": numbers.TREE_GROWTH,
        "pile_limit": numbers.PILE_LIMIT,
        "highest_pips": numbers.HIGHEST_PIPS,
        "blueberries_instead": numbers.BLUEBERRIES_INSTEAD_OF_ACTION,
        "lanterns_to_swap": numbers.LANTERNS_TO_SWAP_ACTION,
        "lanterns_for_bonus": numbers.LANTERNS_FOR_BONUS_ACTION,
        "last_marketing": numbers.LAST_MARKETING_PRICE,
        "seedling": numbers.LARGEST_SEEDLING,
        "pot_tree": numbers.NEW_POT_TREE,
        "mixed_glue_points": numbers.MIXED_GLUE_POINTS,
        "rows": [amount for _, amount in numbers.ROW_REWARDS],
        "lost_order": numbers.LOST_ORDER_REPUTATION,
        "most_claims": numbers.MOST_CLAIMS,
        "before_tool_space": numbers.TOOL_SPACE - 1,
        "tool_space": numbers.TOOL_SPACE,
        "before_points_space": numbers.POINTS_SPACE - 1,
        "points_space": numbers.POINTS_SPACE,
        "points_space_reward": numbers.POINTS_SPACE_REWARD,
        "income_track_length": numbers.INCOME_TRACK_LENGTH,
        "past_reputation_end": numbers.POINTS_PAST_REPUTATION_END,
        "spaces_back": numbers.SPACES_BACK_PER_ORDER,
        "highest_value": numbers.HIGHEST_REPUTATION_VALUE,
        "score_lap": numbers.SCORE_LAP,
        "income_phases": numbers.INCOME_PHASES,
        "leftovers_per_point": numbers.LEFTOVERS_PER_POINT,
        "solo_fair_score": numbers.SOLO_FAIR_SCORE,
        "rounds": {players: schedule.rounds for players, schedule in schedules.items()},
        "incomes": {players: words.listed(schedule.incomes) for players, schedule in schedules.items()},
        "most_lumber": prices.MOST_LUMBER,
        "surcharge": prices.SURCHARGE,
        "sale_per_pip": prices.SALE_PER_PIP,
        "six": {colour: prices.exchange(bought=[(colour, numbers.HIGHEST_PIPS)]).cost for colour in prices.SURCHARGE},
        "discount": prices.SAWING_DISCOUNT,
        "most_purchases": prices.MOST_PURCHASES,
        **{kind: list(packs.items()) for kind, packs in prices.PACKS.items()},
        "order_prices": prices.ORDERS,
        "improvements": prices.IMPROVEMENTS,
    }
