"""A fight plays copies, but their notes are the originals', wherever the GM writes them."""

from collections.abc import Collection

from calculators.play.model import Pokemon
from calculators.play.scene import Scene


def _originals(scene: Scene) -> dict[str, Pokemon]:
    """By the ids of their copies, until those are caught. One that a player now has is none."""
    fight = scene.fight
    prepared = scene.game.preparations.get(fight.preparation)
    wild = {each.id: each for each in prepared.wild} if prepared else {}
    found = {}
    for guest in fight.guests:
        source = fight.copied_from.get(guest.id, "")
        card = scene.game.pokemon.get(source)
        if card and scene.trainer(card.owner).is_npc:
            found[guest.id] = card
        elif source in wild:
            found[guest.id] = wild[source]
    return found


def write_back(scene: Scene, card: Pokemon, edited: Collection[str]) -> None:
    if scene.game.fight and (original := _originals(scene).get(card.id)):
        if "notes" in edited:
            original.notes = card.notes
        if "gm_notes" in edited:
            original.gm_notes = card.gm_notes


def refresh(scene: Scene) -> None:
    fight = scene.game.fight
    if fight is None:
        return
    originals = _originals(scene)
    for guest in fight.guests:
        if original := originals.get(guest.id):
            guest.notes, guest.gm_notes = original.notes, original.gm_notes
    if prepared := scene.game.preparations.get(fight.preparation):
        fight.notes = prepared.notes
