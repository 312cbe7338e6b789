"""Variantes: what a change of form does."""

from typing import TYPE_CHECKING

from calculators.rules import figures
from calculators.rules.dice import Sum
from calculators.rules.health import Health, with_extra_dice

DYNAMAX_DICE = 1
DAILY_KINDS = ("mega", "primo")


def megas_left(used_today: int) -> int:
    return max(0, figures.in_force().megas_per_day - used_today)


def hp_in_form(max_hp: int, damage_taken: int) -> int:
    """Damage is what carries over from one form to the next, not the PV left."""
    return max_hp - damage_taken if damage_taken < max_hp else 0


def health_in_form(max_hp: int, damage_taken: int) -> Health:
    return Health(hp_in_form(max_hp, damage_taken))


def reduced(roll: Sum, dynamax: bool) -> Sum:
    """Damage of any origin, as a Dynamax takes it."""
    return with_extra_dice(roll, -DYNAMAX_DICE if dynamax else 0)


def can_be_starter(kind: str) -> bool:
    return kind not in ("mega", "primo", "gigamax")


def leaves_variant(region: str, new_region: str, is_listed_evolution: bool) -> bool:
    """Evolutions keep the variant, save those that the Pokédex lists, such as Raichu d’Alola."""
    return region != new_region and not is_listed_evolution


if not TYPE_CHECKING:
    __getattr__ = figures.under_names(MEGAS_PER_DAY="megas_per_day")
