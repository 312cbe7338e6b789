"""One combatant in the GM's hands: any figure set directly, and its transformations."""

from collections.abc import Callable
from typing import cast

from calculators.base import limits
from calculators.base.errors import RefusedError
from calculators.data import effect_names, pokedex
from calculators.forms.query import Query
from calculators.play import campaign
from calculators.play.commands import Command
from calculators.play.fight import adjustments, roster, transformations
from calculators.play.fight.adjustments import Adjustment
from calculators.play.model import Giant, Zone
from calculators.play.scene import Scene
from calculators.play.team import gems, removal, species
from calculators.rules import zones
from calculators.screens import card_form, rebasing
from calculators.screens.session import Button, Context, Panel, Session


def _fields(scene: Scene, id: str) -> Query:
    each = scene.find(id)
    query = Query().set("pv", each.health.hp).set("pv_temporaires", each.health.temporary)
    query = query.set("initiative", each.initiative).set("zone", each.fighter.zone)
    query = query.set("amitie", each.pokemon.friendship).set("rappel", *each.fighter.reminders)
    query = query.set("sans_talent", 1 if each.fighter.talent_is_off else None)
    return query.set("statut", *card_form.status_names(each.pokemon))


def _adjustment(session: Session) -> list[Command]:
    """What was typed in the panel, if it changes anything."""
    query, each = rebasing.merged(session, _fields), session.scene.find(session.subject)
    before = adjustments.as_it_stands(each)
    typed = Adjustment(
        query["pv"].integer(0, each.figures.hp),
        query["pv_temporaires"].count(),
        query["initiative"].modifier(3 * limits.FIGURE),
        cast(Zone, query["zone"].choice((zones.FRONT, zones.BACK))),
        query["amitie"].friendship(session.scene.find(session.subject).pokemon.friendship),
        [
            effect_names.find(status.name).name
            for status in card_form.read_statuses(query, each.pokemon.statuses)
        ],
        card_form.read_names([*query.each("rappel"), query["autre_rappel"]]),
        query["sans_talent"].flag(),
    )
    return [] if typed == before else [Command.of(adjustments.adjust, each.id, typed)]


def _save(session: Session, argument: str) -> None:
    if commands := _adjustment(session):
        session.do(*commands)
    else:
        session.abandon()


def _saves_then(command: Callable[[str, str], Command]) -> Button:
    """Every button of the panel keeps what was typed in it. `command` gets its id and argument."""
    return lambda session, argument: session.do(
        *_adjustment(session), command(session.subject, argument)
    )


def _take_form(session: Session, position: str) -> None:
    despite_limit = session.query["outre"].flag()
    id, rank = session.subject, int(position)
    # Cards from the first release have no talent on their forms.
    forms = session.scene.find(id).pokemon.forms[rank:][:1]
    entries = [pokedex.index().named(form.name) for form in forms if not form.talent]
    talent = "".join(species.form_talent(entry) for entry in entries if entry)
    session.do(
        *_adjustment(session),
        Command.of(transformations.take_form, id, rank, despite_limit, talent),
    )


def _flee(session: Session, id: str) -> None:
    """From its own panel, or from any other that names it."""
    typed = [] if id else _adjustment(session)
    session.do(*typed, Command.of(roster.flee, id or session.subject))


def _edit_card(session: Session, argument: str) -> None:
    id = session.subject
    _save(session, argument)
    session.show("card", id, rebasing.opened(card_form.write(session.scene.find(id).pokemon)))


def _context(session: Session) -> Context:
    if not session.scene.is_entered(session.subject):
        raise RefusedError("not-in-the-fight")
    each = session.scene.find(session.subject)
    statuses = card_form.offered_statuses(session.query.values("statut"))
    game, name = session.scene.game, each.pokemon.species
    other_forms = transformations.other_forms(each)
    return {
        "each": each,
        "other_forms": other_forms,
        "statuses": statuses,
        "needs_leave": transformations.needs_leave(each),
        "shortfalls": {
            form.name: gems.shortfall(game, each.trainer, each.pokemon, form)
            for form in other_forms.values()
        },
        "behaviour": campaign.behaviour(game, name) if each.is_wild else None,
    }


PANEL = Panel(
    _context,
    _fields,
    {
        "save-fighter": _save,
        "edit-card": _edit_card,
        "form": _take_form,
        "grow": _saves_then(
            lambda id, giant: Command.of(transformations.grow, id, cast(Giant, giant))
        ),
        "revert": _saves_then(lambda id, _: Command.of(transformations.revert, id)),
        "selfish": _saves_then(lambda id, _: Command.of(roster.call_selfish, id)),
        "bench": _saves_then(lambda id, _: Command.of(roster.bench, id)),
        "flee": _flee,
        "send": _saves_then(lambda id, _: Command.of(roster.readmit, id)),
        "strike-off": _saves_then(lambda id, _: Command.of(removal.remove_from_fight, id)),
    },
)
