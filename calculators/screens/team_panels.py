"""The team page: trainers, what can be done for one Pokémon, and the Centre."""

from dataclasses import replace
from typing import cast

from calculators.base import limits, typed
from calculators.forms.query import Query
from calculators.play import captures, items
from calculators.play.combatant import Combatant
from calculators.play.commands import Command
from calculators.play.fight import transformations
from calculators.play.model import Trainer
from calculators.play.scene import Scene, new_id
from calculators.play.team import cards, care, removal
from calculators.play.team.care import FriendshipRoll
from calculators.rules import friendship
from calculators.saves import strangers
from calculators.screens import bag_panels, rebasing
from calculators.screens.session import SHOWN, TEAM_PAGE, Context, Panel, Session, does


def _trainer_fields(scene: Scene, id: str) -> Query:
    trainer = scene.trainer(id) if id else Trainer("0", "")
    flags = {"medium": trainer.medium, "mega": trainer.megas_today, "moi": id == scene.game.own}
    texts = {"nom": trainer.name, "badges": ", ".join(trainer.badges), "notes": trainer.notes}
    query = Query().updated(texts | {name: 1 if is_set else None for name, is_set in flags.items()})
    return query.set("argent", trainer.money).set("role", "PNJ" if trainer.is_npc else "PJ")


def _save_trainer(session: Session, argument: str) -> None:
    id, query = session.subject, rebasing.merged(session, _trainer_fields)
    if query["nom"].blank:
        raise query["nom"].error("Donnez un nom à ce dresseur.")
    before = session.scene.trainer(id) if id else Trainer(new_id(session.chance), "")
    trainer = replace(
        before,
        name=query["nom"].text(),
        money=query["argent"].modifier(limits.MONEY),
        medium=query["medium"].flag(),
        megas_today=max(before.megas_today, 1) if query["mega"].flag() else 0,
        badges=before.badges
        if query["badges"].raw == ", ".join(before.badges)
        else query["badges"].items(),
        notes=query["notes"].note(),
        is_npc=query["role"].choice(("PJ", "PNJ"), default="PJ") == "PNJ",
    )
    edit = Command.of(cards.edit_trainer, id, cards.changes(before, trainer))
    commands = [edit if id else Command.of(cards.add_trainer, trainer)]
    if query["moi"].flag() != (session.scene.game.own == trainer.id):
        commands.append(
            Command.of(cards.claim_trainer, trainer.id if query["moi"].flag() else None)
        )
    session.do(*commands)


def _use_item(session: Session, argument: str) -> None:
    item = bag_panels.read_item(session, session.scene.find(session.subject).trainer)
    session.do(Command.of(items.use_item, session.subject, *item))


def _roll_friendship(session: Session, roll: str) -> None:
    [die] = session.dice("de", 1)
    session.do(Command.of(care.roll_friendship, session.subject, cast(FriendshipRoll, roll), die))


def _care(session: Session) -> Context:
    pokemon = session.scene.find(session.subject)
    level = pokemon.pokemon.friendship
    faces = {kind: friendship.moving_faces(roll, level) for kind, roll in friendship.ROLLS.items()}
    return {"each": pokemon, "moving": faces} | bag_panels.item_context(session, pokemon.trainer)


def _traded(session: Session) -> Context:
    traded = care.at_hand(session.scene, session.subject)
    others = [each for each in session.scene.game.trainers if each is not traded.trainer]
    return {
        "each": traded,
        "others": sorted(others, key=lambda each: each.is_npc),
        "friendship": friendship.after_trade(traded.pokemon.friendship),
    }


def _trade(session: Session, trainer_id: str) -> None:
    """With that trainer, or else the one whose name is typed."""
    id, name, game = session.subject, session.query["avec"], session.scene.game
    if not trainer_id and name.blank:
        raise name.error("Choisissez un dresseur, ou écrivez son nom.")
    named = [each.id for each in game.trainers if typed.key(each.name) == typed.key(name.raw)]
    giver, commands = session.scene.find(id).pokemon.owner, []
    taker = trainer_id or next(reversed(named), "")
    if not taker:
        taker = new_id(session.chance)
        commands.append(Command.of(cards.add_trainer, Trainer(taker, name.text())))
    is_elsewhere = commands or strangers.is_stranger(session.history, session.scene.trainer(taker))
    session.do(*commands, Command.of(cards.trade, id, taker))
    # Its new trainer is on another device, which does not have it yet.
    if is_elsewhere or giver == game.own:
        session.query = session.query.set(SHOWN, giver)
        session.show("share", id)


def _present(session: Session, trainer_id: str) -> list[Combatant]:
    team = session.scene.team(session.scene.trainer(trainer_id))
    return [each for each in team if not each.has_fled]


def _centre(session: Session) -> Context:
    names = {each.id: each.pokemon.name for each in _present(session, session.subject)}
    return {"trainer": session.scene.trainer(session.subject), "names": names}


def _open_centre(session: Session, id: str) -> None:
    unwell = (each.id for each in _present(session, id) if each.pokemon.wounds or each.statuses)
    session.show("centre", id, Query().set("patient", *unwell))


def _visit_centre(session: Session, argument: str) -> None:
    id, patients = session.subject, session.query.values("patient")
    session.do(Command.of(care.visit_centre, id, patients))


def _trainer(session: Session) -> Context:
    return {"trainer": session.scene.trainer(session.subject) if session.subject else None}


def _main(session: Session) -> Context:
    scene, trainers = session.scene, list(session.scene.game.trainers)
    chosen = [each for each in trainers if each.id == session.query[SHOWN].raw]
    own = [each for each in trainers if each.id == scene.game.own]
    shown = next(iter(chosen or own or captures.party(scene.game) or trainers), None)
    team = scene.team(shown) if shown else []
    is_stranger = shown and strangers.is_stranger(session.history, shown)
    return {
        "shown": shown,
        "team": team,
        "is_spent": transformations.is_spent,
        "is_stranger": is_stranger,
    }


def _show_trainer(session: Session, id: str) -> None:
    session.query = session.query.set(SHOWN, id)


def _view_trainer(session: Session, id: str) -> None:
    """From another page."""
    session.go_to = f"{TEAM_PAGE}#{SHOWN}={id}"


MAIN = Panel(
    _main,
    buttons={
        "show-trainer": _show_trainer,
        "view-trainer": _view_trainer,
        "new-day": does(lambda _: Command.of(care.new_day)),
        "bring-back": does(lambda id: Command.of(care.bring_back, id)),
    },
)
PANELS = {
    "trainer": Panel(
        _trainer,
        _trainer_fields,
        {
            "save-trainer": _save_trainer,
            "remove-trainer": does(lambda id: Command.of(removal.remove_trainer, id)),
        },
    ),
    "care": Panel(
        _care,
        buttons={
            "care-item": _use_item,
            "roll-friendship": _roll_friendship,
            "remove-pokemon": does(lambda id: Command.of(removal.remove_pokemon, id)),
        },
        follow=bag_panels.follow_item,
    ),
    "trade": Panel(_traded, buttons={"trade": _trade}),
    "centre": Panel(_centre, buttons={"centre": _open_centre, "visit-centre": _visit_centre}),
}
