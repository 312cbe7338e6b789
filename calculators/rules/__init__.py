"""The game, one module per chapter: pure functions, with dice and tables passed in."""

from calculators.rules import (
    behaviour,
    capture,
    creation,
    dice,
    environment,
    forms,
    friendship,
    health,
    initiative,
    matchups,
    moves,
    nature,
    sheets,
    zones,
)

__all__ = [
    "behaviour",
    "capture",
    "creation",
    "dice",
    "environment",
    "forms",
    "friendship",
    "health",
    "initiative",
    "matchups",
    "moves",
    "nature",
    "sheets",
    "zones",
]
