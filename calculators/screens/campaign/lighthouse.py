"""Our own first adventure, for three new trainers. `lighthouse_text.py` has its words."""

from dataclasses import replace
from random import Random

from calculators.base.french import typeset
from calculators.base.records import Records
from calculators.data import effect_names
from calculators.forms import species_field
from calculators.forms.query import Field
from calculators.play.model import (
    Game,
    ItemNotes,
    Move,
    Page,
    Pokemon,
    Preparation,
    Reward,
    Route,
    Trainer,
)
from calculators.play.scene import new_id
from calculators.play.team import species
from calculators.rules import items
from calculators.screens.campaign import lighthouse_text as text

TITLE = "Le phare des Brisants (maison)"
_ROUTE = ["Goélise", "Goélise", "Rattata", "Zigzaton", "Chenipan", "Étourmi"]


def _move(name: str, move_type: str, *effects: str, is_special: bool = False) -> Move:
    all_effects = [*effect_names.plain_damage(), *effects]
    return Move(name, move_type, "speciale" if is_special else "physique", all_effects)


def _pokemon(chance: Random, name: str, *moves: Move) -> Pokemon:
    """With its first talent, so that every table meets the same difficulty."""
    entry = species_field.read(Field("espece", name))
    talent = entry.talents[0] if entry.talents else ""
    return replace(species.wild(entry, chance), talent=talent, moves=list(moves))


def _rival_team(chance: Random, owner: str) -> list[Pokemon]:
    team = [
        _pokemon(chance, "Rattata", _move("Coup de dents", "Normal")),
        _pokemon(chance, "Roucool", _move("Bourrasque", "Vol", is_special=True)),
        _pokemon(chance, "Chenipan", _move("Grignotage", "Insecte")),
    ]
    return [replace(each, owner=owner, rank=rank) for rank, each in enumerate(team)]


def _scenes(chance: Random, keeper: str, rival: str) -> list[Preparation]:
    peck = _move("Embruns", "Eau", is_special=True)
    sheep = _pokemon(chance, "Wattouat", _move("Étincelle", "Électrik", is_special=True))
    shade = _move("Lueur froide", "Spectre", is_special=True)
    dazzle = _move("Faux fanal", "Spectre", "Confusion", is_special=True)
    return [
        Preparation(
            new_id(chance),
            "Le quai de Port-Varech",
            npc=keeper,
            landscape="Ville",
            notes=text.QUAY,
            reward=Reward(10, {"Baie": text.BERRIES_EACH, "Ball": 2, "Potion": 1}),
        ),
        Preparation(
            new_id(chance),
            "Les voleurs de goûter",
            wild=[_pokemon(chance, "Goélise", peck) for _ in range(2)],
            landscape="Plage",
            notes=text.GULLS,
        ),
        Preparation(
            new_id(chance),
            "La laine qui brille",
            wild=[sheep],
            landscape="Plaine",
            notes=text.sheep(sheep.level),
        ),
        Preparation(
            new_id(chance),
            "Le défi de la passerelle",
            npc=rival,
            npc_on_field=3,
            landscape="Route",
            notes=text.RIVAL_FIGHT,
            reward=Reward(10, {"Potion": 1}),
        ),
        Preparation(
            new_id(chance),
            "La salle de la lanterne",
            wild=[_pokemon(chance, "Mélancolux", move) for move in (dazzle, shade)],
            weather="Brouillard",
            closed=True,
            notes=text.LANTERN,
            reward=Reward(30, {"Rappel": 1}, "Badge du Phare"),
        ),
    ]


def game(chance: Random) -> Game:
    keeper = Trainer(new_id(chance), "Soizic", notes=typeset(text.KEEPER), is_npc=True)
    rival = Trainer(new_id(chance), "Gaspard", notes=typeset(text.RIVAL), is_npc=True, rank=1)
    scenes = _scenes(chance, keeper.id, rival.id)
    pages = {"Mener cette aventure": text.guide(), "Port-Varech": text.TOWN, "Épilogue": text.END}
    return Game(
        trainers=Records([keeper, rival]),
        pokemon=Records(_rival_team(chance, rival.id)),
        preparations=Records(
            replace(each, notes=typeset(each.notes), evening=1, rank=rank)
            for rank, each in enumerate(scenes)
        ),
        routes=Records([Route(new_id(chance), "Le sentier des Douaniers", list(_ROUTE))]),
        name=TITLE,
        items={
            "Potion": ItemNotes(items.HEALING, text.POTION),
            "Rappel": ItemNotes(items.REVIVAL, text.REVIVAL),
        },
        behaviours={"Wattouat": [-1, -1, -1]},
        pages=Records(
            Page(new_id(chance), name, typeset(words), name == "Port-Varech", rank)
            for rank, (name, words) in enumerate(pages.items())
        ),
    )
