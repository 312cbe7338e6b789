"""The game, one module per chapter: pure functions, with dice and tables passed in."""

from calculators.rules import (
    behaviour,
    capture,
    dice,
    environment,
    forms,
    friendship,
    health,
    initiative,
    moves,
    nature,
    zones,
)

__all__ = [
    "behaviour",
    "capture",
    "dice",
    "environment",
    "forms",
    "friendship",
    "health",
    "initiative",
    "moves",
    "nature",
    "zones",
]
