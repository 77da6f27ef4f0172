"""Teaching the game, by reading aloud and by doing."""
