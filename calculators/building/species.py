"""The Pokédex, from the npm packages' data, the formulas and the owner's tables."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from calculators.base import typed
from calculators.building import move_options, video_games
from calculators.building.video_games import Raw
from calculators.data import notation
from calculators.data.pokedex.entry import Entry
from calculators.data.pokedex.index import Index, key
from calculators.rules import sheets
from calculators.spreadsheets import corrections, habitats
from calculators.spreadsheets.findings import FaultyTableError
from calculators.spreadsheets.parsers.species import FormName

# Each table as read, under the name of its file.
_Tables = Mapping[str, Any]
_NAMING = ("fiches.csv", "especes.csv", "habitats.csv")
_BY_SEX = ("M", "F")
_SPECIES = FormName("*", "")


def _form_name(english: str | None, tables: _Tables) -> FormName | None:
    names: dict[str, FormName] = tables["formes.csv"]
    return names.get(typed.key(english or ""))


def _talent(english: str, tables: _Tables) -> str:
    talent = tables["talents.csv"].get(typed.key(english))
    return talent.name if talent else english


def _naming(raw: Raw, tables: _Tables) -> FormName | None:
    """None for a form that is left out: a costume, or one that the table does not name."""
    base = video_games.species()[raw["species"]]
    if not raw["form"]:
        by_sex = raw["base_form"] in _BY_SEX and _form_name(raw["base_form"], tables)
        return FormName(by_sex.pattern, "") if by_sex else _SPECIES
    naming = _form_name(raw["english"], tables) or _form_name(raw["form"], tables)
    is_costume = all(
        raw[trait] == base[trait] for trait in ("types", "stats", "talents", "hidden_talent")
    )
    return naming if naming and (naming.kind == "gigamax" or not is_costume) else None


def _female(raw: Raw) -> int | None:
    # The game's sheet of Wimessir Mâle gives the species' even odds.
    if (raw["form"] or raw["base_form"]) in _BY_SEX:
        return sheets.female_faces(Fraction(1, 2))
    return None if raw["female"] is None else sheets.female_faces(Fraction(raw["female"]))


def _has_known_talent(raw: Raw) -> bool:
    """Where a new Méga's is not known yet, the source repeats that of an older form."""
    return not raw["is_future"] or not any(
        other["talents"] == raw["talents"]
        for other in video_games.species().values()
        if other["species"] == raw["species"] and not other["is_future"]
    )


def _evolutions(names: dict[str, str]) -> dict[str, list[str]]:
    """Those of a form that is left out go to its species."""
    found: dict[str, list[str]] = {english: [] for english in names}
    for english, raw in video_games.species().items():
        branches = found[english if english in names else raw["species"]]
        branches += [
            names[each] for each in raw["evolutions"] if names.get(each) not in (None, *branches)
        ]
    return found


def _entry(raw: Raw, naming: FormName, names: dict[str, str], tables: _Tables) -> Entry:
    stats = sheets.BaseStats(*raw["stats"])
    name, is_known = names[raw["english"]], _has_known_talent(raw)
    hidden = raw["hidden_talent"] if is_known else None
    aliases = [name, raw["english"], *([] if raw["form"] else [raw["french"]])]
    is_temporary = raw["turns_from"] or naming.kind in ("mega", "primo", "gigamax")
    french_types = tables["types.csv"].from_english
    return Entry(
        name=name,
        keys=list(dict.fromkeys(map(key, aliases))),
        number=raw["number"],
        types=list(filter(None, (french_types.get(typed.key(each)) for each in raw["types"]))),
        level=sheets.level(stats),
        hp=sheets.hp(stats),
        damage=notation.write(sheets.damage(stats)),
        speed=sheets.speed(stats),
        female=_female(raw),
        talents=[_talent(english, tables) for english in raw["talents"] if is_known],
        hidden_talent=hidden and _talent(hidden, tables),
        kind=naming.kind,
        turns_from=names.get(raw["turns_from"], names[raw["species"]]) if is_temporary else None,
        weight=raw["weight"],
        height=raw["height"],
        is_legendary=raw["is_legendary"],
    )


def estimates(tables: _Tables) -> list[Entry]:
    """By the formulas alone."""
    named = [
        (raw, naming) for raw in video_games.species().values() if (naming := _naming(raw, tables))
    ]
    names = {raw["english"]: naming.pattern.replace("*", raw["french"]) for raw, naming in named}
    takers = Counter(map(key, names.values()))
    for raw, naming in named:
        if naming.row and takers[key(names[raw["english"]])] > 1:
            naming.row.note(f"deux formes s’appellent {names[raw['english']]} : une seule reste.")
    evolutions, options, found = _evolutions(names), move_options.Estimator(tables), []
    for raw, naming in named:
        entry = _entry(raw, naming, names, tables)._replace(evolutions=evolutions[raw["english"]])
        found.append(entry.with_options(options.estimated(raw, entry.types)))
    return found


def entries(tables: _Tables) -> list[Entry]:
    """The sheets' table, then the owner's, over the estimates."""
    index = Index(estimates(tables))
    for table in ("fiches.csv", "especes.csv"):
        index = corrections.applied(index, tables[table])
    found = habitats.housed(index, tables["habitats.csv"], tables["paysages.csv"])
    named = [*(e for t in _NAMING for e in tables[t].values()), *tables["capacites.csv"]]
    read = dict.fromkeys(each.row.sheet for each in named)
    if mistakes := [mistake for sheet in read for mistake in sheet.mistakes]:
        raise FaultyTableError(mistakes)
    return found
