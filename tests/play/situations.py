"""Small games and devices that several areas' tests start from."""

from calculators.play import campaign
from calculators.play.fight import ending, roster, staging
from calculators.play.model import Preparation
from tests.play.devices import Device
from tests.play.screen import Screen, Storage
from tests.play.table import Table, card


def on(page, table):
    return Screen(page, Storage.of(table))


def player(name, species):
    phone = Device()
    trainer = phone.add_trainer(name)
    return phone, trainer, phone.add_pokemon(trainer, species)


def traded_by_name(giver, pokemon, name):
    """The link that the trade offers."""
    giver.press(f"open:trade,{pokemon}").type(avec=name).press("trade:")
    return giver.send(pokemon)


def three_wild():
    wild = [card("Abo", id="x"), card("Abo", id="y"), card("Mewtwo")]
    table = Table(card("A"))
    table.do(roster.open_fight, [roster.Guest(each, "MJ") for each in wild])
    table.do(staging.send_party)
    table.do(roster.bench, "mewtwo")
    table.do(roster.start, {"a": 6, "x": 1, "y": 1})
    table.adjust("y", hp=0)
    table.do(ending.finish)
    return table


def in_the_rain():
    table = Table(card("A"))
    scene = Preparation("s", "Grotte", wild=[card("W")], weather="Pluie", notes="Il pleut")
    table.do(campaign.save_preparation, scene)
    return table
