"""Saves to measure with."""

from random import Random

from calculators.base import limits
from calculators.data import pokedex
from calculators.play.model import Trainer
from calculators.play.team import removal, species
from calculators.saves import documents
from calculators.saves.history import History
from tests.play.house import Editor
from tests.play.screen import Screen, Storage
from tests.play.table import Table, card


def in_a_fight(pokemon):
    """Three of so many Pokémon against three, after an exchange, with a full history."""
    chance = Random(1)
    entries = [each for each in pokedex.index().entries if each.level == 4 and not each.kind]
    table = Table()
    table.do(removal.remove_trainer, "ada")
    for n in range(pokemon // 6):
        team = [species.wild(each, chance) for each in chance.sample(entries, 6)]
        table.enlist(Trainer(f"t{n}", f"Dresseur {n}"), *team)
    history, _ = History(table.history.snapshot).stamped()
    screen = Screen("fight", Storage(documents.dump(history)[1])).tap("new-fight")
    screen.tap("open:arrival")
    for trainer in list(history.game.trainers)[-3:]:
        screen.press(f"join:{history.game.team(trainer.id)[0].id}")
    for name in ("Steelix", "Ronflex", "Lokhlass"):
        screen.press(f"wild:{name}")
    screen.tap("start")
    for _ in range(limits.UNDO_STEPS):
        screen.tap("waive" if "waive" in screen.buttons else "next")
    return screen.storage.save


def crowded_fight():
    """Sixty combatants, a thousand actions in."""
    own, wild = ([card(f"{side}{n}", hp=900) for n in range(30)] for side in "AW")
    table = Table.fighting(own, wild, **{each.id: 1 + n % 6 for n, each in enumerate(own + wild)})
    for step in range(1000):
        foes = wild if table.fight.active.startswith("a") else own
        table.attack(foes[step % 30].id, damage=[3])
    return documents.dump(table.history)[1]


def with_corrected_species(count):
    """And a team, as any campaign has."""
    entries = pokedex.index().entries[:count]
    lines = [f"{e.name};{e.level};{e.hp + 1};{e.damage};{e.speed}" for e in entries]
    editor = Editor(Storage.of(Table(card("A"))))
    if count:
        editor.paste("especes", "\n".join(["nom;niveau;pv;degats;vitesse", *lines]))
    return editor.storage.save
