"""Nothing is lost between devices."""

from collections import Counter
from random import Random

import pytest

from calculators.play.model import Trainer
from tests.play.devices import Device
from tests.play.evenings import Club, cards_of
from tests.play.mishaps import CarelessClub
from tests.play.table import Table, card


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.exhaustive
def test_five_devices_end_each_evening_as_one_plain_game_would(seed):
    club = Club(seed)
    for _ in range(6):
        assert club.evening() == ([], [])
    assert all(
        club.deeds[each]
        for each in ("buy", "heal", "catch", "trade", "evolve", "knock-outs", "rules")
    )


def careless_evenings(seed, count):
    """What was done in them."""
    club = CarelessClub(seed)
    for _ in range(count):
        assert club.evening() == ([], []), f"seed {seed}"
    return club.deeds


def test_a_few_evenings_of_mishaps_end_as_one_plain_game_would():
    deeds = careless_evenings(0, 2)
    assert sum(bool(deeds[each]) for each in CarelessClub.MISHAPS) >= 6


@pytest.mark.exhaustive
def test_every_mishap_ends_as_one_plain_game_would():
    deeds = sum((careless_evenings(seed, 4) for seed in range(1, 7)), Counter())
    turns = ("misheard", "ruling", "carried fight")
    assert [each for each in (*CarelessClub.MISHAPS, *turns) if deeds[each] < 3] == []


class Quarrel:
    """Three devices that edit the same few cards, release, undo, and answer anything.

    Each note is new, so it can be followed: it may go only once someone who saw it wrote over
    it, chose against it, or let its Pokémon go.
    """

    def __init__(self, seed):
        self.chance, table = Random(seed), Table(card("A"), card("B"))
        table.enlist(Trainer("bob", "Bob"), card("C"))
        first = Device.of(table)
        self.devices = [first, *(Device().receive(first.export()) for _ in range(2))]
        self.sent, self.money, self.notes, self.released = [], 12, set(), set()

    def notes_on(self, device):
        return {(each.id, each.notes) for each in device.game.pokemon if each.notes}

    def receive(self, device, text, answer):
        device.preview(text)
        shown = device.screen.markup.text if device.questions else ""
        device.receive(text, answer)
        unchosen = self.notes - self.notes_on(device)
        self.notes -= {each for each in unchosen if f": {each[1]} " in shown}

    def step(self, rank):
        chance, device = self.chance, self.chance.choice(self.devices)
        cards = list(device.game.pokemon)
        deed = chance.choice(["earn", "note", "hurt", "trade", "release", *["send", "receive"] * 3])
        if deed == "earn":
            device.earn("ada", rank + 1)
            self.money += rank + 1
            if chance.random() < 0.3:
                self.sent.append(device.send("ada"))
                device.undo()
                self.money -= rank + 1
        elif deed == "send":
            subjects = ["ada", "bob", "resultats", *(each.id for each in cards[:1])]
            self.sent += [device.send(chance.choice(subjects)), device.export()]
        elif deed == "receive" and self.sent:
            text, answer = chance.choice(self.sent[-8:]), chance.choice(["ici", "recu"])
            game = device.game
            if chance.random() < 0.2:
                assert device.receive(text, answer).undo().game == game
            else:
                self.receive(device, text, answer)
                once = device.game
                assert device.receive(text).game == once
        elif cards and deed != "receive":
            self.change(device, chance.choice(cards), deed, rank)

    def change(self, device, pokemon, deed, rank):
        if deed == "note":
            self.notes = self.notes - {(pokemon.id, pokemon.notes)} | {(pokemon.id, f"n{rank}")}
            device.edit(pokemon.id, notes=f"n{rank}")
        elif deed == "hurt":
            device.edit(pokemon.id, pv=self.chance.randint(0, pokemon.figures.hp))
        elif deed == "trade":
            device.trade(pokemon.id, "bob" if pokemon.owner == "ada" else "ada")
        elif self.chance.random() < 0.4:
            device.release(pokemon.id)
            self.released.add(pokemon.id)
        else:
            device.add_pokemon(pokemon.owner, "Abra")


@pytest.mark.parametrize("seed", range(6))
def test_whatever_three_devices_do_they_agree_in_the_end_and_lose_no_edit(seed):
    quarrel = Quarrel(seed)
    for rank in range(50):
        quarrel.step(rank)
    hub, *others = quarrel.devices
    # Twice, since a Pokémon that is kept after all comes back with the edits made before it went.
    for _ in range(2):
        for device in others:
            quarrel.receive(hub, device.export(), "ici")
        for device in others:
            quarrel.receive(device, hub.export(), "recu")
    for id in ("ada", "bob"):
        assert cards_of(hub, id) == cards_of(others[0], id) == cards_of(others[1], id)
    assert [each.game.trainers["ada"].money for each in quarrel.devices] == [quarrel.money] * 3
    lost = quarrel.notes - quarrel.notes_on(hub)
    assert {id for id, _ in lost} <= quarrel.released
