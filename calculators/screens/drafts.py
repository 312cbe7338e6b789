"""A form that edits something which another tab may change meanwhile."""

from collections.abc import Callable

from calculators import move_rows
from calculators.play.scene import RefusedError, Scene
from calculators.query import Query
from calculators.screens.card_form import FORM_ROW
from calculators.screens.session import Session

BASE = "base"
_LISTS = (move_rows.ROW, FORM_ROW)


def opened(fields: Query) -> Query:
    """The form, with a memory of how it started."""
    return fields.set(BASE, str(fields))


def _values(query: Query, name: str) -> list[str]:
    values = [value.strip() for value in query.values(name)]
    return values if any(values) else []


def merged(session: Session, fields: Callable[[Scene, str], Query]) -> Query:
    """What was typed here, with what changed elsewhere. A field changed in both is asked about."""
    current = fields(session.scene, session.subject)
    base, query = Query.parse(session.query[BASE].raw), session.query
    has_conflict = False
    names = dict.fromkeys(name for name, _ in (*base.pairs, *current.pairs))
    # The columns of a list go together, or its rows would be mixed up.
    for group in [*_LISTS, *([name] for name in names if all(name not in row for row in _LISTS))]:
        before, mine, theirs = (
            [_values(each, n) for n in group] for each in (base, query, current)
        )
        if theirs != before and mine == before:
            for name in group:
                query = query.set(name, *current.values(name))
        has_conflict |= before != theirs != mine != before
    session.query, session.is_behind = query.set(BASE, str(current)), False
    if has_conflict:
        raise RefusedError(
            "Un autre onglet vient de modifier les mêmes champs. "
            "Enregistrez de nouveau pour imposer vos valeurs."
        )
    return session.query
