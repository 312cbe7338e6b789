"""A player's phone: the first evening, money and the bag."""

import pytest

from calculators.play import captures, items
from calculators.play.fight import ending, transformations
from calculators.play.team import bag
from tests.play.screen import Screen, Storage, link_of
from tests.play.table import Table, card, duel
from tests.play.test_fight import MEGA


def at_the_traits():
    return Screen("team").tap("begin").type(nom="Ada").type(espece="salameche").tap("next-step")


def test_from_nothing_to_a_whole_starter_ready_to_send():
    screen = at_the_traits().tap("next-step").tap("next-step").tap("save-steps")
    [ada] = (game := screen.storage.game).trainers
    [starter] = screen.storage.team()
    assert (ada.name, game.own, starter.name, starter.friendship) == ("Ada", ada.id, "Salamèche", 2)
    assert all([starter.nature, starter.talent, starter.sex, len(starter.moves) == 2])
    assert "partage=" in link_of(screen)


def test_the_tables_dice_count_and_outlive_going_back_and_leaving():
    screen = at_the_traits()
    for field, die in zip((f for f in screen.fields if f[0] == "de"), "551116", strict=True):
        field[1] = die
    screen.tap("next-step").tap("previous-step").tap("close").tap("resume").tap("next-step")
    [starter] = screen.tap("save-steps").storage.team()
    assert (starter.nature, starter.talent, starter.sex) == ("Brave", "Force Soleil", "mâle")


def test_another_species_starts_its_steps_afresh():
    screen = at_the_traits().tap("next-step").tap("next-step").tap("previous-step")
    screen.tap("previous-step").type(espece="Carapuce").tap("next-step").tap("next-step")
    [starter] = screen.tap("next-step").tap("save-steps").storage.team()
    assert (starter.talent in ("Torrent", "Cuvette"), starter.moves[0].type) == (True, "Eau")


@pytest.mark.parametrize(
    ("fields", "message"), [({}, "un nom à votre"), ({"nom": "A", "espece": "Zzz"}, "Pokédex")]
)
def test_the_first_step_names_what_is_missing(fields, message):
    assert message in Screen("team").tap("begin").type(**fields).tap("next-step").markup.text


def test_a_captured_pokemon_has_a_nature_even_if_its_steps_are_left():
    table = duel({}, {"wounds": 5})
    table.do(ending.finish)
    screen = Screen("fight", Storage.of(table)).tap("capture")
    assert screen.panel == "steps"
    assert screen.tap("close").storage.team()[1].nature


def test_a_phone_opens_on_its_own_trainer():
    screen = Screen("team", Storage.of(Table())).press("open:trainer").type(nom="Bob", moi="1")
    assert "Modifier Bob" in Screen("team", screen.tap("save-trainer").storage).markup.values(
        "aria-label"
    )


def test_the_first_use_asks_and_the_campaign_remembers():
    screen = Screen("team", Storage.of(Table(card("A", wounds=15)))).tap("open:bag")
    assert "Combien coûte" in screen.type(quantite="2").tap("buy").markup.text
    screen.type(prix="3").tap("buy").type(quantite="").tap("buy").tap("close").card().tap(
        "open:care"
    )
    assert "Combien de PV" in screen.tap("care-item").markup.text
    screen.type(montant="4").tap("care-item").card().tap("open:care").tap("care-item")
    [ada] = screen.storage.trainers
    assert (ada.money, ada.bag, screen.storage.team()[0].wounds) == (3, {"Potion": 1}, 7)


def test_the_gm_adds_an_item():
    screen = Screen("team", Storage.of(Table(card("A", wounds=15)))).tap("open:bag")
    screen.type(article="nouvel objet").press().type(nom_objet="Eau fraîche", genre="soin")
    screen.press("add-item").press("close").card().tap("open:care").type(montant="9").tap(
        "care-item"
    )
    [ada] = screen.storage.trainers
    assert (ada.bag, screen.storage.team()[0].wounds) == ({"Eau fraîche": 0}, 6)


@pytest.mark.parametrize(
    ("held", "lacking"),
    [
        ([], []),
        (["Baie"], ["Gemme sésame", "Méga-gemme", "Potion"]),
        (["Gemme sésame", "Florizarrite", "Potion"], []),
    ],
)
def test_a_missing_item_is_said_unless_the_table_keeps_no_bag(held, lacking):
    table, said = duel({"forms": [MEGA], "wounds": 5}), []
    for name in held:
        table.do(bag.stock, "ada", name, 1)
    for step in [
        (transformations.take_form, "a", 0),
        (items.use_item_as_action, "a", "soin", 2, "Potion"),
    ]:
        table.do(*step)
        said += [event["item"] for event in table.events if event["kind"] == "lacks"]
    assert (said, table["a"].health.hp) == (lacking, 37)


@pytest.mark.parametrize(("die", "size"), [(5, 0), (6, 1)])
def test_berries_and_the_ball_are_spent_whatever_the_die(die, size):
    table = Table()
    for name, count in [("Baie", 5), ("Baie rare", 2), ("Ball", 2)]:
        table.do(bag.stock, "ada", name, count)
    table.do(captures.lure, "ada", card("W"), 4, 1, die)
    [ada] = table.history.game.trainers
    assert (ada.bag, len(table.history.game.pokemon)) == (
        {"Baie": 1, "Baie rare": 1, "Ball": 1},
        size,
    )
