"""Playing never edits a preparation."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from calculators.base.errors import RefusedError
from calculators.play import campaign, captures, items
from calculators.play.fight import ending, prompts, roster, staging, transformations
from calculators.play.model import Status
from calculators.play.team import bag, cards, removal
from tests.play import random_fights
from tests.play.screen import Screen, Storage
from tests.play.table import Table


def prepared_side(game):
    """All that the GM has made ready. Only the mark of a played scene may change."""
    npcs = game.trainers.where(lambda each: each.is_npc)
    scenes = [replace(each, is_played=False) for each in game.preparations]
    return scenes, npcs, [game.owned_by(each.id) for each in npcs]


def launched(table, prepared, start):
    table.do(staging.launch, prepared.id, [f"{start}{at}" for at in range(len(prepared.wild))])
    foes = [each for each in table.scene.combatants() if each.side == "MJ"]
    reserves = [mate.pokemon for npc in table.fight.npcs for mate in table.scene.team(npc)]
    cast = [(replace(each.pokemon, id=""), each.trainer, each.fighter.zone) for each in foes]
    return cast, reserves, table.fight.weather, table.fight.closed, table.fight.room


def meddle(table, chance):
    """What a GM may do to a foe, besides attacking with it."""
    foe, game = chance.choice(table.scene.standing("MJ")), table.history.game
    npc = chance.choice(game.trainers.where(lambda each: each.is_npc))
    with suppress(RefusedError):
        chance.choice(
            [
                lambda: table.do(items.use_item_as_action, foe.id, "soin", 3, "Potion"),
                lambda: table.do(transformations.take_form, foe.id, 0, True),
                lambda: table.adjust(foe.id, statuses=["Brûlure"], friendship=1),
                lambda: table.rewrite(cards.edit_pokemon, replace(foe.pokemon, name="Masque")),
                lambda: table.do(roster.join, chance.choice(game.team(npc.id)).id, "MJ"),
            ]
        )()


@pytest.mark.parametrize("rank", range(12))
def test_a_scene_gives_the_same_fight_however_it_was_played(rank):
    table, chance = Table(), Random(rank)
    table.history = random_fights.long_campaign()
    prepared = list(table.history.game.preparations)[rank]
    if prepared.npc:
        lead = table.history.game.team(prepared.npc)[0]
        table.rewrite(cards.edit_pokemon, replace(lead, wounds=2, statuses=[Status("Paralysie")]))
        table.do(bag.stock, prepared.npc, "Potion", 2)
    before = prepared_side(table.history.game)
    first = launched(table, prepared, "v")
    table.do(roster.start, {each.id: chance.randint(1, 6) for each in table.scene.standing()})
    for _ in random_fights.turns_of(table, chance, steps=30):
        if chance.random() < 0.4:
            meddle(table, chance)
            while table.fight.prompts:
                random_fights.answer_prompt(table, chance)
            if not table.fight.active:
                break
    table.do(ending.finish)
    while table.fight.prompts:
        table.do(prompts.waive_prompt)
    for caught in captures.catchable(table.scene)[:1]:
        table.do(captures.capture, caught.id, captures.party(table.history.game)[0].id)
    assert any(each.pokemon.wounds for each in table.scene.combatants() if each.side == "MJ")
    assert prepared_side(table.history.game) == before
    assert launched(table, prepared, "w") == first


@pytest.fixture
def arena():
    """The screen of a scene that has a PNJ."""
    storage = Storage(random_fights.LONG_CAMPAIGN.read_text(encoding="utf-8"))
    return Screen("campaign", storage).press(f"visit:scene,{storage.preparations[1].id}")


@pytest.mark.usefixtures("in_background")
def test_a_pnj_enters_as_prepared_unless_it_is_rested(arena):
    arena.card().tap("open:card").type(pv="2", statut="Paralysie").tap("save-card").tap("close")
    assert "Ils entreront dans cet état" in arena.markup.text
    fight = Screen("fight", arena.tap("launch").storage)
    [foe] = [each for each in fight.storage.game.fight.guests if each.wounds]
    assert (foe.figures.hp - foe.wounds, foe.statuses) == (2, [Status("Paralysie")])
    arena.press(f"visit:scene,{arena.storage.preparations[1].id}").tap("rest-npc")
    assert "Ils entreront" not in arena.markup.text


@pytest.mark.usefixtures("in_background")
def test_a_copy_has_a_pnj_of_its_own(arena):
    original = arena.storage.preparations[1]
    team = arena.storage.game.team(original.npc)
    arena.tap("copy-preparation").card().tap("remove-pokemon")
    game, twin = arena.storage.game, arena.storage.preparations[-1]
    assert (game.team(original.npc), len(game.team(twin.npc))) == (team, len(team) - 1)


@pytest.mark.usefixtures("in_background")
def test_the_pnj_of_a_deleted_scene_stays_in_their_list(arena):
    assert "Arène Spectre 1" in arena.tap("remove-preparation").tap("visit:npcs").markup.text


def test_a_fight_goes_on_when_its_scene_and_its_pnj_are_deleted():
    table = random_fights.from_long_campaign(1)
    prepared = table.history.game.preparations[table.fight.preparation]
    table.do(removal.remove_trainer, prepared.npc)
    table.do(campaign.remove_preparation, prepared.id)
    assert sum(1 for _ in random_fights.turns_of(table, Random(1), steps=10)) > 3
