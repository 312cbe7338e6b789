"""A save opens, and can be edited, whatever the site's owner has since changed."""

from calculators.forms import query
from calculators.play.model import Figures, Form
from calculators.rules import friendship
from calculators.saves import documents
from tests.play.devices import Device
from tests.play.screen import Screen, Storage
from tests.play.table import Table, card, duel


def test_a_friendship_above_the_highest_opens_and_stays(monkeypatch):
    save = Storage.of(duel(own={"friendship": 5})).save
    for module in (friendship, query):
        monkeypatch.setattr(module, "HIGHEST", 3)
    device = Device(save).edit("a", notes="Fidèle")
    fight = Screen("fight", device.storage).press("open:fighter,a").type(pv="5").tap("save-fighter")
    card = fight.storage.team()[0]
    assert (card.friendship, card.notes, card.wounds) == (5, "Fidèle", 15)


def test_dice_and_behaviours_of_other_rules_open():
    save = Storage.of(duel()).save.replace('"die":6', '"die":20')
    save = save.replace('"behaviours":{}', '"behaviours":{"Abra":[9,0,-9]}')
    game = documents.load(save).history.game
    assert (game.fight.fighters[0].die, game.behaviours) == (20, {"Abra": [9, 0, -9]})


def test_a_fight_opens_when_the_talent_that_it_waits_for_has_been_renamed():
    table = duel(own={"category": "physique"}, wild={"talent": "Statik"})
    table.attack("w", damage=[1])
    assert table.fight.prompts[0].reaction.source == "Statik"
    storage = Storage(Storage.of(table).save.replace("Statik", "Ancien nom"))
    assert "W" in Screen("display", storage).markup.text
    screen = Screen("fight", storage)
    assert "Ancien nom : les tables du site ont changé" in screen.markup.text
    assert "roll-prompt" not in screen.buttons
    assert screen.tap("waive").markup.facts["actif"] == "W"


def test_a_card_keeps_types_that_have_left_the_tables_and_says_so():
    form = Form("Méga-A", "mega", Figures(["Cosmos"], 30, "2d6", 0))
    device = Device.of(Table(card("A", types=["Ombre"], move_type="Son", forms=[form])))
    before = device.game.pokemon["a"]
    text = device.press("open:card,a").markup.text
    assert all(f"Le type {name} n’est plus" in text for name in ("Ombre", "Cosmos", "Son"))
    assert vars(device.edit("a", notes="Vif").game.pokemon["a"]) == vars(before) | {"notes": "Vif"}
    assert device.press("open:card,a").type(type1="Autre").tap("save-card").mistakes
