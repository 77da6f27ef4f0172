"""The rules of Woodcraft.

The names in `__all__` are the project's whole public Python API. Every submodule is private.
"""

from scoring.final.scores import PlayerScore, Result, score
from scoring.final.sheet import Adjustment, Contract, PlayerSheet, Sheet
from scoring.problems import Problem, Refused

__all__ = ["Adjustment", "Contract", "PlayerScore", "PlayerSheet", "Problem", "Refused", "Result", "Sheet", "score"]
