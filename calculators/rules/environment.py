"""The level of an environment."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Setting:
    """A Paysage or a Climat."""

    name: str
    level: int
    description: str


def level(landscape: int, climate: int, modifier: int = 0) -> int:
    return landscape + climate + modifier
