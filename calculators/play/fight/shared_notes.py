"""A fight plays copies, but their notes are the originals', wherever the GM writes them."""

from collections.abc import Collection

from calculators.play.fight import npc_copies
from calculators.play.model import Pokemon
from calculators.play.scene import Scene


def _originals(scene: Scene) -> dict[str, Pokemon]:
    """By the ids of their copies, until those are caught."""
    fight = scene.fight
    prepared = scene.game.preparations.get(fight.preparation)
    wild = {each.id: each for each in prepared.wild} if prepared else {}
    found = {id: wild[source] for id, source in fight.copied_from.items() if source in wild}
    found |= npc_copies.originals(scene)
    return {guest.id: found[guest.id] for guest in fight.guests if guest.id in found}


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
    prepared = scene.game.preparations.get(fight.preparation)
    if prepared and prepared.notes != fight.notes:
        # The GM chose to show the table the old text, and not this one.
        fight.notes = prepared.notes
        fight.revealed = [each for each in fight.revealed if each != "notes"]
