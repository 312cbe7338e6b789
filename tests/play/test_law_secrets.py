"""Two games that differ only in what is hidden give the players the same view."""

from copy import copy
from dataclasses import replace
from random import Random

import pytest

from calculators.play import authors, items, public
from calculators.play.fight import ending, roster, staging
from calculators.play.model import Trainer
from calculators.play.team import bag, cards
from calculators.rules import sheets
from tests.play import random_fights
from tests.play.screen import Screen, Storage
from tests.play.table import Table, card, duel


def foes(table, is_standing):
    scene = table.scene
    teams = (scene.team(each) for each in (*scene.game.trainers, *scene.fight.npcs))
    everyone = [*scene.guests(), *(each for team in teams for each in team)]
    found = [each for each in everyone if each.is_npc or each.is_wild]
    return [each for each in found if each.is_standing == is_standing]


def rewrite(table, each, **changes):
    table.rewrite(cards.edit_pokemon, replace(each.pokemon, **changes))


def in_the_same_band(each, chance):
    most = each.figures.hp
    limits = (sheets.critical_at(most), sheets.wounded_at(most), most - 1)
    band = [limit >= each.hp for limit in limits]
    return chance.choice([hp for hp in range(1, most + 1) if [e >= hp for e in limits] == band])


def edit_in_sight(table, each, chance):
    """Nothing that the table sees of it."""
    figures = replace(each.pokemon.figures, damage="5d6", speed=chance.randint(-5, 5))
    chance.choice(
        [
            lambda: table.adjust(each.id, reminders=chance.sample(["Traître", "Appât"], 1)),
            lambda: table.adjust(each.id, reminders=[]),
            lambda: table.adjust(each.id, hp=in_the_same_band(each, chance)),
            lambda: table.adjust(each.id, temporary=chance.randint(0, 5)),
            lambda: rewrite(table, each, notes="Il ment", nature="Malin", level=9),
            lambda: rewrite(table, each, figures=figures, moves=card("X").moves),
            lambda: rewrite(table, each, talent=chance.choice(["Lévitation", "Fermeté", ""])),
        ]
    )()


def edit_out_of_sight(table, each, chance):
    edits = [
        lambda: rewrite(table, each, name=f"Masque {chance.randrange(99)}"),
        lambda: rewrite(table, each, wounds=0),
        lambda: table.do(cards.set_picture, each.id, f"img{chance.getrandbits(64):016x}"),
    ]
    if table.scene.is_entered(each.id):
        edits += [
            lambda: table.adjust(each.id, zone=chance.choice(["front", "arriere"])),
            lambda: table.adjust(each.id, statuses=chance.sample(["Poison", "Peur"], 1)),
        ]
    if each.trainer and not table.scene.is_entered(each.id):
        edits.append(lambda: table.do(items.use_item, each.id, "autre", 0))
    if each.id in table.history.game.pokemon:
        edits += [
            lambda: table.do(bag.earn, each.trainer.id, 5),
            lambda: table.do(
                cards.add_pokemon, each.trainer.id, card(f"N{chance.getrandbits(30)}")
            ),
        ]
    chance.choice(edits)()


def seen(table):
    players = (each.id for each in table.history.game.trainers if not each.is_npc)
    return [repr(public.view(table.scene, viewer)) for viewer in (public.SPECTATOR, *players)]


@pytest.mark.parametrize("rank", range(0, 12, 2))
def test_a_secret_changes_nothing(rank):
    table, chance, compared = random_fights.from_long_campaign(rank), Random(rank), 0
    table.do(staging.reveal, ["odds"] if rank % 4 else [])
    for _ in random_fights.turns_of(table, chance, steps=14):
        if len(standing := foes(table, True)) > 1 and chance.random() < 0.3:
            table.do(roster.bench, chance.choice(standing).id)
        if table.fight.prompts:
            continue
        other, before = copy(table), seen(table)
        for _ in range(5):
            is_standing = chance.random() < 0.5
            for each in chance.sample(found := foes(other, is_standing), min(len(found), 1)):
                (edit_in_sight if is_standing else edit_out_of_sight)(other, each, chance)
        assert seen(other) == before, other.commands[-5:]
        compared += 1
    assert compared


def shown(table):
    return Screen("display", Storage.of(table)).markup.text


def test_a_reminder_stays_private_when_it_is_taken_off():
    table = duel()
    table.adjust("w", reminders=["Traître"])
    table.adjust("w", reminders=[])
    assert "Traître" not in shown(table)
    assert "Traître" in Screen("fight", Storage.of(table)).markup.text


def test_a_foe_in_reserve_is_not_named_for_what_is_done_to_it():
    table = Table(card("A"))
    table.enlist(Trainer("rival", "Rival", is_npc=True), card("W"), card("Caché", id="c"))
    table.do(roster.open_fight)
    for id in "awc":
        table.do(roster.join, id, "PJ")
    table.do(roster.bench, "zc")
    table.do(roster.start, {"a": 6, "zw": 1})
    table.adjust("zc", zone="arriere", statuses=["Poison"])
    table.next()
    table.do(items.use_item_as_action, "zc", "statut", 0)
    table.adjust("zc", hp=0)
    assert "Caché" not in shown(table)


def test_a_disguise_holds_in_the_log_and_one_made_out_of_sight_waits():
    table = Table.fighting([card("A")], [card("Zoroark", id="z"), card("W")], a=6, z=2, w=1)
    table.attack("z", damage=[1])
    rewrite(table, table["z"], name="Pikachu")
    assert ("Zoroark" in shown(table), "Pikachu subit" in shown(table)) == (False, True)
    table.do(roster.bench, "z")
    rewrite(table, table["z"], name="Évoli")
    assert "Évoli" not in shown(table)


def test_undoing_an_attack_shows_nothing_that_has_been_hidden_since():
    table = duel(wild={"hp": 83})
    table.attack("w", damage=[4])
    table.do(staging.reveal, ["hp"])
    table.do(staging.reveal, [])
    table.history = table.history.undone()
    assert (table["w"].hp, "83" in shown(table)) == (83, False)


def test_the_odds_are_the_players_own_and_give_away_no_pv():
    table = duel(wild={"hp": 3})
    table.do(staging.reveal, ["odds"])
    assert "Coup sur W : touche à 100 %" in shown(table)
    assert "K.O. à" not in shown(table)
    table.do(staging.reveal, ["odds", "hp"])
    assert f"K.O. à {round(100 * table.fate('w').knock_out_chance)} %" in shown(table)
    table.next()
    assert "Coup" not in shown(table)


def test_nor_a_talent():
    def odds(talent):
        table = duel(wild={"hp": 3, "talent": talent})
        table.do(staging.reveal, ["odds", "hp"])
        return public.view(table.scene).odds

    assert odds("Fermeté") == odds("") != []


def test_each_viewer_has_their_view():
    table = duel(wild={"hp": 83})
    host, ada, anyone = (public.view(table.scene, each) for each in (authors.HOST, "ada", "-"))
    assert [each.field[1].hp for each in (host, ada, anyone)] == [(83, 83, 0), None, None]
    assert [each.field[0].is_own for each in (host, ada, anyone)] == [False, True, False]


def test_a_second_fight_that_is_called_off_shows_nothing_of_its_set_up():
    table = duel()
    table.do(ending.finish)
    table.do(ending.fight_again, "w")
    table.do(roster.join_as_guest, card("Mewtwo"), "MJ")
    table.do(roster.bench, "mewtwo")
    table.do(ending.finish)
    assert "Mewtwo" not in shown(table)
