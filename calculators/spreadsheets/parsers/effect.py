"""The effects that a move can have."""

from calculators.base import typed
from calculators.rules.moves import AT_FOES, TARGETS, Effect
from calculators.rules.triggers import Verb
from calculators.spreadsheets.parsers import mechanics
from calculators.spreadsheets.row import Row
from calculators.spreadsheets.sheet import Sheet


def effects(sheet: Sheet) -> dict[str, Effect]:
    found = sheet.each(_effect)
    if not sheet.has("mecanique"):
        sheet.note("sans colonne « mecanique », chaque effet n’est qu’un pense-bête.")
    if not any(each.mechanics.has(Verb.STRIKE) for each in found.values()):
        sheet.note("aucun effet n’a la mécanique « inflige » : aucune capacité ne fera de dégâts.")
    return found


def _effect(name: str, row: Row) -> Effect:
    if typed.items(name) != [name]:
        row.fault("le nom d’un effet ne peut contenir ni virgule ni point-virgule.", "nom")
    free, description = row.flag("gratuit"), row.text("description")
    target = row.choice("cible", TARGETS) if row.optional("cible") else TARGETS[0]
    return Effect(
        name,
        free,
        description,
        target,
        row.flag("incomplet"),
        mechanics.of_effect(row, target in AT_FOES),
    )
