"""The fight page: setting up, the actions of a turn, pending rolls, and the end."""

from collections.abc import Callable
from typing import cast

from calculators.base import limits
from calculators.forms import species_field, throw
from calculators.forms.query import Query
from calculators.play import campaign, captures, items
from calculators.play.commands import Command
from calculators.play.fight import attack, ending, order, prompts, roster, turns
from calculators.play.fight.reactions import Pending
from calculators.play.model import Secret, Side
from calculators.play.scene import Scene
from calculators.play.team import bag, species
from calculators.rules import initiative
from calculators.screens import bag_panels, example, rebasing, wild_panels
from calculators.screens.card_panel import side_of
from calculators.screens.session import SET_UP_PREFIX, WILD, Button, Context, Panel, Session, does


def _opens_fight(commands: Callable[[Session], list[Command]]) -> Button:
    return lambda session, _: session.open_fight(*commands(session))


def _start(session: Session, argument: str) -> None:
    _join_typed(session)
    standing = session.scene.standing()
    dice = {each.id: session.dice(SET_UP_PREFIX + each.id, 1)[0] for each in standing}
    ambusher = session.query[f"{SET_UP_PREFIX}embuscade"].choice(initiative.CAMPS, default="")
    session.do(Command.of(roster.start, dice, cast(Side | None, ambusher or None)))


def _answer(session: Session, argument: str) -> None:
    scene, query = session.scene, session.query
    roll = prompts.roll_of(scene, prompts.current(scene))
    total = throw.announced(query[throw.TOTAL], query.each("de"), roll)
    dice = session.dice("de", roll.dice_needed) if total is None else []
    session.do(Command.of(prompts.answer_prompt, dice, total))


def _switch(session: Session, id: str) -> None:
    session.do(Command.of(roster.switch, id, session.query["egoiste"].flag()))


def _replace(session: Session, id: str) -> None:
    session.do(Command.of(roster.replace_fallen, id, session.query["egoiste"].flag()))


def _use_item(session: Session, argument: str) -> None:
    query = session.query
    id = query["ranime"].raw or query["cible"].raw or session.subject
    item = bag_panels.read_item(session, turns.actor(session.scene).trainer)
    session.do(Command.of(items.use_item_as_action, id, *item))


def _other_action(session: Session, argument: str) -> None:
    session.do(Command.of(turns.do_something_else, session.query["quoi"].text() or "autre chose"))


def _join(session: Session, id: str) -> None:
    """Stays open while setting up, since several come at once."""
    side, was_open = side_of(session.query, "PJ"), session.query["vue"].raw
    session.do(Command.of(roster.join, id, side))
    if was_open and not session.scene.fight.round:
        session.show(was_open, "", Query().set("camp", side))


def _join_wild(session: Session, name: str) -> None:
    pokemon = species.wild(species_field.chosen(session.query[WILD], name), session.chance)
    session.do(Command.of(roster.join_as_guest, pokemon, "MJ"))
    session.query = session.query.set(WILD)


def _join_typed(session: Session) -> None:
    """A name left in the field counts as tapped."""
    if not session.query[WILD].blank:
        _join_wild(session, species_field.read(session.query[WILD]).name)


def _finish_arrivals(session: Session, argument: str) -> None:
    _join_typed(session)
    session.show()


def _reveal(session: Session, secret: str) -> None:
    revealed = {*session.scene.fight.revealed} ^ {secret}
    session.do_in_place(Command.of(campaign.reveal, cast(list[Secret], sorted(revealed))))


def _terrain_fields(scene: Scene, id: str) -> Query:
    fight = scene.fight
    query = Query().set("clos", 1 if fight.closed else None).set("places", fight.room)
    return query.set("round", fight.round).set("climat", fight.weather)


def _save_terrain(session: Session, argument: str) -> None:
    query = rebasing.merged(session, _terrain_fields)
    closed, room = query["clos"].flag(), query["places"].count(limits.COMBATANTS)
    round = session.scene.fight.round and query["round"].integer(1, limits.FIGURE)
    session.do(Command.of(roster.set_terrain, closed, room, query["climat"].text(), round))


def _main(session: Session) -> Context:
    scene, fight = session.scene, session.scene.game.fight
    if fight is None:
        return {}
    combatants = {each.id: each for each in scene.combatants()}
    active = combatants.get(fight.active or "")
    prompt = next(iter(fight.prompts), None)
    return {
        "combatants": combatants,
        "active": active,
        "helplessness": active and attack.helplessness(scene, active),
        "order": order.coming(scene) if fight.round else None,
        "is_decided": turns.is_decided(scene),
        "crowded": roster.crowded_zones(scene),
        "tied": turns.tied_allies(scene),
        "prompt": prompt,
        "pending": prompt and Pending.of(scene, prompt),
        "prompt_roll": prompt and prompts.roll_of(scene, prompt),
        "substitutes": lambda leaving: prompts.substitutes(scene, leaving),
        "runaways": ending.runaways(scene) if fight.over else [],
        "catchable": captures.catchable(scene),
        "still_fit": ending.still_fit(scene) if fight.over else [],
        "is_untouched": captures.is_untouched,
        "party": captures.party(scene.game),
        "lacks": lambda trainer, kind: trainer.bag and not bag.count(scene.game, trainer, kind),
        "leads": [] if fight.round else campaign.leads(scene),
    }


def _in_a_fight(session: Session) -> Context:
    return {"fight": session.scene.fight, "everyone": session.scene.everyone()}


def _item(session: Session) -> Context:
    session.check_turn()
    user = turns.actor(session.scene)
    patients = items.patients(session.scene, user)
    fallen = {each.id: each for each in patients if not each.hp}
    revived = fallen.get(session.query["ranime"].raw) or next(iter(fallen.values()), None)
    context = {"patients": patients, "fallen": fallen, "revived": revived}
    return context | bag_panels.item_context(session, user.trainer)


MAIN = Panel(
    _main,
    buttons={
        "example": _opens_fight(lambda session: example.commands(session.chance)),
        "new-fight": _opens_fight(lambda _: [Command.of(roster.open_fight)]),
        "fight-on": _opens_fight(lambda _: [Command.of(ending.fight_on)]),
        "send-party": does(lambda _: Command.of(campaign.send_party)),
        "start": _start,
        "zone": does(lambda id: Command.of(roster.change_zone, id or None)),
        "next": does(lambda _: Command.of(turns.pass_turn)),
        "give-way": does(lambda id: Command.of(turns.give_way, id)),
        "roll-prompt": _answer,
        "waive": does(lambda _: Command.of(prompts.waive_prompt)),
        "replace": _replace,
        "finish": does(lambda _: Command.of(ending.finish)),
        "capture": wild_panels.capture,
        "reveal": _reveal,
    },
)
PANELS = {
    "actions": Panel(Session.check_turn, docked=True),
    "item": Panel(
        _item, buttons={"use-item": _use_item}, follow=bag_panels.follow_item, docked=True
    ),
    "switch": Panel(Session.check_turn, buttons={"switch": _switch}, docked=True),
    "other": Panel(Session.check_turn, buttons={"other": _other_action}, docked=True),
    "arrival": Panel(
        _in_a_fight, buttons={"join": _join, "wild": _join_wild, "done": _finish_arrivals}
    ),
    "terrain": Panel(_in_a_fight, _terrain_fields, {"save-terrain": _save_terrain}),
    "table-screen": Panel(_in_a_fight),
    "log": Panel(_in_a_fight),
}
