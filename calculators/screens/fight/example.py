"""A fight to try the tracker on. The figures are the sheets'; the moves are our own."""

from random import Random

from calculators.data import effect_names
from calculators.play.commands import Command
from calculators.play.fight import roster
from calculators.play.fight.roster import Guest
from calculators.play.model import Figures, Form, Move, Pokemon, Side
from calculators.play.scene import new_id


def _cast(chance: Random) -> list[tuple[Side, int, Pokemon]]:
    """Each with an initiative die that leaves no tie."""

    def card(name: str, level: int, talent: str, figures: Figures, *moves: Move) -> Pokemon:
        return Pokemon(new_id(chance), name, figures, name, level, talent=talent, moves=list(moves))

    damage, zone = effect_names.plain_damage(), effect_names.at_every_foe()
    steelix = card(
        "Steelix", 4, "Fermeté", Figures(["Acier", "Sol"], 34, "2d6", -4),
        Move("Queue de fer", "Acier", "physique", [*damage]),
        Move("Séisme", "Sol", "speciale", [*damage, *zone]),
    )  # fmt: skip
    steelix.forms = [
        Form("Méga-Steelix", "mega", Figures(["Acier", "Sol"], 40, "3d6", -4), "Force Sable")
    ]
    return [
        ("PJ", 6, card(
            "Linéon de Galar", 3, "Ramassage", Figures(["Ténèbres", "Normal"], 20, "1d6+2", 0),
            Move("Morsure", "Ténèbres", "physique", [*damage]),
            Move("Hurlement", "Ténèbres", "speciale", [*damage, "Peur"]),
        )),
        ("PJ", 6, card(
            "Obalie", 2, "Isograisse", Figures(["Glace", "Eau"], 17, "1d6+1", -4),
            Move("Jet d’eau", "Eau", "speciale", [*damage]),
            Move("Réconfort", "Normal", "speciale", ["Soin"]),
        )),
        ("PJ", 5, steelix),
        ("MJ", 5, card(
            "Spectrum", 3, "Lévitation", Figures(["Spectre", "Poison"], 15, "2d6+2", 0),
            Move("Ombre", "Spectre", "speciale", [*damage]),
            Move("Onde folle", "Spectre", "speciale", ["Confusion"]),
        )),
        ("MJ", 6, card(
            "Nosferapti", 1, "Attention", Figures(["Poison", "Vol"], 12, "1d6", -2),
            Move("Crochet", "Poison", "physique", [*damage, "Absorption"]),
        )),
        ("MJ", 6, card(
            "Wagomine", 3, "Corps Ardent", Figures(["Roche", "Feu"], 24, "1d6+1", -3),
            Move("Éboulement", "Roche", "physique", [*damage, *zone]),
            Move("Braises", "Feu", "speciale", [*damage, "Brûlure"]),
        )),
    ]  # fmt: skip


def commands(chance: Random) -> list[Command]:
    cast = _cast(chance)
    guests = [
        Guest(
            pokemon,
            side,
            "front" if any(m.category == "physique" for m in pokemon.moves) else "arriere",
        )
        for side, _, pokemon in cast
    ]
    dice = {pokemon.id: die for _, die, pokemon in cast}
    return [Command.of(roster.open_fight, guests), Command.of(roster.start, dice)]
