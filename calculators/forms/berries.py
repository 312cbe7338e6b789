"""The berries of a capture, in a form."""

from calculators.base import limits
from calculators.forms.query import Query
from calculators.rules import capture


def up_to_first_chance(query: Query, resistance: int) -> Query:
    """The form with as many more berries as a throw needs to stand a chance."""
    missing = capture.targets(resistance)[0].berries
    return query.set("baies", query["baies"].count(limits.BERRIES) + missing)
