"""The screens of a game, from setup to the last income."""
