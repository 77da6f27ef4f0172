"""The game's numbers, each in one place. The checks, the checklist and the guide all read them here."""

GAME_NAME = "Woodcraft"
MOST_PLAYERS = 4
LANTERNS = {2: 1, 3: 1, 4: 2}  # The solo number is only in the solo rules.
REPUTATION_TILE_SIDE = {2: "2/4", 3: "3", 4: "2/4"}
REPUTATION_TILES = 2
STARTING_BLUEBERRIES = 12
CARDS_FACE_UP = 4
INCOME_PHASES = 4
LATE_DECKS_INCOME = 2

HIGHEST_PIPS = 6
PILE_LIMIT = 6
MOST_DICE = 9  # A full pile and three trees.
MOST_CLAIMS = 2

SCORE_LAP = 50
INCOME_TRACK_LENGTH = 10
TOOL_SPACE = 4
POINTS_SPACE = 8
POINTS_SPACE_REWARD = 3
POINTS_PAST_REPUTATION_END = 2

# Top row first.
ROW_REWARDS = (("reputation", 3), ("reputation", 2), ("reputation", 1), ("blueberries", 1), ("score", -1))
LOST_ORDER_REPUTATION = 2

LEFTOVERS_PER_POINT = 10
SPACES_BACK_PER_ORDER = 2
HIGHEST_REPUTATION_VALUE = 6


def public_contracts(players: int) -> int:
    return players + 1


ACTION_TILES = 7
YARD_DICE_PER_COLOUR = 2
PLAYER_CUBES = 8
STARTING_DICE = {"g": 3, "y": 2, "b": 1}
HELPERS_DRAWN = 3
ORDERS_DRAWN = 5
ORDERS_KEPT = 2
HAZELNUT_ORDERS = 2

TREE_GROWTH = 2
LARGEST_SEEDLING = 2
NEW_POT_TREE = 1
BLUEBERRIES_INSTEAD_OF_ACTION = 3
LANTERNS_TO_SWAP_ACTION = 1
LANTERNS_FOR_BONUS_ACTION = 3
SPLICING_TILES = (1, 2, 4)
MIXED_GLUE_POINTS = 4
SOLO_FAIR_SCORE = 110
