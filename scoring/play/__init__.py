"""A game: its state, the entries that change it, and its log."""
