"""Variantes: what a change of form does."""

from calculators.rules.health import Health

MEGAS_PER_DAY = 1
DYNAMAX_DICE = 1


def health_in_form(max_hp: int, damage_taken: int) -> Health:
    """Damage is what carries over from one form to the next, not the PV left."""
    return Health(max_hp).after_damage(damage_taken)
