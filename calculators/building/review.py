"""What only the finished Pokédex shows to be missing from the tables."""

from collections.abc import Iterable, Sequence

from calculators.base import french, typed
from calculators.building import video_games
from calculators.building.folder import Folder
from calculators.data.pokedex.entry import Entry
from calculators.rules.triggers import Verb
from calculators.spreadsheets.findings import nearest
from calculators.spreadsheets.sheet import Sheet

_NAMED = 3


def _some(names: list[str]) -> str:
    return ", ".join(names[:_NAMED]) + ("…" if len(names) > _NAMED else ".")


def note_gaps(folder: Folder, entries: Sequence[Entry]) -> None:
    species = video_games.species().values()
    talents = {each for raw in species for each in (*raw["talents"], raw["hidden_talent"]) if each}
    forms = {each for raw in species for each in (raw["english"], raw["form"], raw["base_form"])}
    _note_unknown_english(folder.sheet("talents.csv"), talents)
    _note_unknown_english(folder.sheet("formes.csv"), filter(None, forms))
    _note_lost_types(folder, entries)
    listed = [row.cells["anglais"] for row in folder.defaults.sheet("talents.csv").rows]
    if lost := [each for each in listed if typed.key(each) not in folder["talents.csv"]]:
        folder.sheet("talents.csv").note(f"faute de ligne, ceci reste en anglais : {_some(lost)}")
    given = (folder["effets.csv"][each.effect] for each in folder["capacites.csv"] if each.effect)
    if not any(effect.mechanics.has(Verb.STRIKE) for effect in given):
        folder.sheet("capacites.csv").note("aucun de ces effets n’inflige de dégâts.")
    lived_in = {name for entry in entries for name in entry.landscapes}
    if empty := [f"« {name} »" for name in folder["paysages.csv"] if name not in lived_in]:
        folder.sheet("paysages.csv").note(
            f"aucune rencontre n’est possible pour {french.listing(empty)}, "
            "où habitats.csv ne place aucune espèce."
        )


def _note_unknown_english(sheet: Sheet, names: Iterable[str]) -> None:
    known = {typed.key(name): name for name in sorted(names)}
    for row in sheet.library.defaults.sheet(sheet.table).rows:
        known.setdefault(typed.key(row.cells["anglais"]), row.cells["anglais"])
    for row in sheet.rows:
        if (english := row.cells["anglais"]) and typed.key(english) not in known:
            cause = f"le nom anglais {french.quote(english)} est inconnu des jeux vidéo."
            row.note(cause + nearest(english, known.values()))


def _note_lost_types(folder: Folder, entries: Sequence[Entry]) -> None:
    sheet, given = folder.sheet("types.csv"), folder["types.csv"].from_english
    needed = {each for raw in video_games.species().values() for each in raw["types"]}
    if lost := [f"« {each} »" for each in sorted(needed) if typed.key(each) not in given]:
        sheet.note(
            f"la colonne « anglais » ne contient pas {french.listing(lost, 'ni')} : "
            "les espèces et les options de capacités concernées perdent leur type."
        )
    if names := [entry.name for entry in entries if not entry.types]:
        count = french.count(len(names), "espèce reste", "espèces restent")
        sheet.note(f"{count} sans type : {_some(names)}")
