"""A form that edits something which may change meanwhile, as in another tab."""

from calculators.forms import move_rows
from calculators.forms.query import Query
from calculators.screens.team.card_form import FORM_ROW

# The columns of a list go together, or its rows would be mixed up.
GIFT_ROW = ("don", "don_nombre")
_LISTS = (move_rows.ROW, FORM_ROW, GIFT_ROW)


def rebased(form: Query, base: Query, current: Query) -> tuple[Query, Query, bool]:
    """The form and its base with what changed elsewhere, and whether a field changed in both."""
    has_conflict = False
    names = dict.fromkeys([*base.names, *current.names])
    alone = [[name] for name in names if all(name not in columns for columns in _LISTS)]
    for group in (*_LISTS, *alone):
        before, mine, theirs = ([each.said(n) for n in group] for each in (base, form, current))
        if theirs == before:
            continue
        if mine == before:
            values = {name: current.values(name) for name in group}
            form, base = form.updated(values), base.updated(values)
        elif mine != theirs:
            has_conflict = True
    return form, base, has_conflict
