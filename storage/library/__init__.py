"""The data folder: games, their summaries, settings, guests and keys."""
