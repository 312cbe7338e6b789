"""A PNJ fights as a copy, so that no fight changes what was prepared."""

from dataclasses import replace

from calculators.base.records import working_copy
from calculators.play.combatant import Combatant
from calculators.play.model import Trainer
from calculators.play.scene import Scene


def _copy_id(id: str) -> str:
    """New ids are hexadecimal, so none of them starts so."""
    return f"z{id[-15:]}"


def in_fight(scene: Scene, trainer: Trainer) -> Trainer:
    """Their copy, if the fight has one."""
    return next((each for each in scene.fight.npcs if each.id == _copy_id(trainer.id)), trainer)


def team(scene: Scene, trainer: Trainer) -> list[Combatant]:
    """As the fight has it, then those that have joined the PNJ since they were copied."""
    copy = in_fight(scene, trainer)
    if copy is trainer:
        return scene.team(trainer)
    copied = {each.id for each in scene.fight.guests}
    return scene.team(copy) + [e for e in scene.team(trainer) if _copy_id(e.id) not in copied]


def fighting_id(scene: Scene, id: str) -> str:
    """That under which a Pokémon enters the fight. Its PNJ is copied the first time."""
    card = scene.game.pokemon.get(id)
    if card is None or not (npc := scene.game.trainers[card.owner]).is_npc:
        return id
    owned, fight = scene.game.owned_by(npc.id), scene.fight
    # A fight of format 2 goes on with the PNJ's own cards.
    if any(scene.is_entered(each.id) for each in owned):
        return id
    if in_fight(scene, npc) is npc:
        fight.npcs.append(replace(working_copy(npc), id=_copy_id(npc.id), megas_today=0, notes=""))
    copied = {each.id for each in fight.guests}
    for each in owned:
        copy_id = _copy_id(each.id)
        if copy_id not in copied and (each.id == id or not each.in_box):
            fight.guests.append(replace(working_copy(each), id=copy_id, owner=_copy_id(npc.id)))
            fight.copied_from[copy_id] = each.id
    return _copy_id(id)
