"""The team and fight pages, from their buttons."""

import json
import re
from dataclasses import replace
from random import Random

import pytest

from calculators.play.commands import Command
from calculators.saves import documents
from calculators.saves.history import History
from tests.markup import HOSTILE_NAME
from tests.play.screen import Screen, Storage
from tests.play.table import Table, card

TYPED = [
    "",
    "0",
    "1",
    "3",
    "6",
    "−4",
    "9999",
    "99999",
    "2d6+1",
    "100d6",
    "x" * 81,
    HOSTILE_NAME,
    "Onix",
]


def team_of(*names):
    screen = Screen("team").tap("open:trainer").type(nom="Ada").tap("save-trainer")
    for name in names:
        screen.long_form().type(nom=name).tap("save-card")
    return screen


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.exhaustive
def test_any_taps_and_typing_leave_a_save_that_loads(seed, in_background):
    chance = Random(seed)
    team = team_of(HOSTILE_NAME, "B", "B")
    fight = Screen("fight", team.storage, seed + 100).tap("example" if seed % 2 else "new-fight")
    campaign = Screen("campaign", team.storage, seed + 200)
    for _ in range(200):
        screen = chance.choices([fight, team, campaign], [6, 2, 2])[0]
        typable = [
            field for field in screen.fields if field[0] not in ("vue", "id", "base", "brouillon")
        ]
        if typable and chance.random() < 0.3:
            chance.choice(typable)[1] = chance.choice(TYPED)
        rare = ("remove-", "finish", "undo", "close")
        weights = [0.1 if button.startswith(rare) else 1 for button in screen.buttons]
        screen.press(*chance.choices(screen.buttons, weights))
        assert not re.search(r"<b>Ni\b", screen.html)
        assert "limite de la sauvegarde" not in screen.html
        ids = screen.markup.values("id")
        assert len(ids) == len(set(ids))
        if screen.saved:
            again = documents.dump(documents.load(screen.saved).history)[1]
            assert json.loads(again) == json.loads(screen.saved)


@pytest.mark.parametrize("seed", range(2))
def test_the_commands_of_any_taps_replay_from_json_to_the_same_game(seed, monkeypatch):
    steps, after = [], History.after

    def recorded(history, *commands):
        result = after(history, *commands)
        steps.append(json.dumps([vars(command) for command in commands]))
        return result

    monkeypatch.setattr(History, "after", recorded)
    chance, screen = Random(seed), Screen("fight", team_of("A", "B").storage).tap("example")
    for _ in range(150):
        buttons = [each for each in screen.buttons if not each.startswith(("undo", "finish"))]
        screen.press(chance.choice(buttons))
    replayed = History()
    for step in steps:
        replayed = after(replayed, *(Command(**command) for command in json.loads(step)))
    assert len(steps) > 20
    assert replayed.game == screen.storage.game


def test_saving_a_card_untouched_changes_nothing():
    fight = Screen("fight").tap("example")
    before = fight.storage.game
    for pokemon in before.fight.guests:
        fight.press(f"open:card,{pokemon.id}").tap("save-card")
        fight.press(f"open:fighter,{pokemon.id}").tap("save-fighter")
    after = fight.storage.game
    assert replace(after.fight, log=[]) == replace(before.fight, log=[])


def test_a_mistake_keeps_the_form():
    screen = team_of().long_form().type(nom="A", degats="1d20").tap("save-card")
    assert "dés à 6 faces" in screen.markup.text
    assert ["degats", "1d20"] in screen.fields
    assert screen.storage.team() == []


def test_two_tabs_editing_one_card_both_keep_their_fields():
    one = team_of("A").card().tap("open:card")
    two = Screen("team", one.storage).card().tap("open:card")
    one.type(talent="Mue").tap("save-card")
    two.type(vitesse="−4").tap("save-card")
    [pokemon] = one.storage.team()
    assert (pokemon.talent, pokemon.figures.speed) == ("Mue", -4)


def test_two_tabs_editing_one_field_are_told():
    one = team_of("A").card().tap("open:card")
    two = Screen("team", one.storage).card().tap("open:card")
    one.type(talent="Mue").tap("save-card")
    two.type(talent="Torche").tap("save-card")
    assert "Un autre onglet" in two.markup.text
    assert one.storage.team()[0].talent == "Mue"
    assert two.tap("save-card").storage.team()[0].talent == "Torche"


def test_a_tab_that_is_behind_says_so_and_does_nothing():
    one = Screen("fight").tap("example")
    two = Screen("fight", one.storage)
    save = one.tap("next").storage.save
    assert "en retard" in two.tap("next").markup.text
    assert one.storage.save == save


def test_a_tab_whose_write_was_lost_says_so():
    one = Screen("fight").tap("example")
    two = Screen("fight", Storage(one.storage.save))
    one.tap("next")
    one.storage.save = two.tap("zone").storage.save
    assert "a remplacé la sauvegarde" in one.press().markup.text


def test_a_hundred_steps_undo_and_redo():
    screen = Screen("fight").tap("example")
    games = [screen.storage.game] + [screen.tap("next").storage.game for _ in range(100)]
    assert [screen.tap("undo").storage.game for _ in range(100)] == games[-2::-1]
    assert [screen.tap("redo").storage.game for _ in range(100)] == games[1:]


def with_moves(*names):
    screen = team_of("A").card().tap("open:card")
    for name in names:
        screen.fields += [["capacite", name], ["type_capacite", "Eau"], ["effets", name]]
    return screen.tap("save-card").card().tap("open:card")


def moves_of(screen):
    return [(move.name, *move.effects) for move in screen.storage.team()[0].moves]


def test_two_tabs_never_mix_up_the_rows_of_a_list():
    one = with_moves("Un", "Deux")
    Screen("team", one.storage).card().tap("open:card").tap("remove:0").tap("save-card")
    one.fields[one.fields.index(["capacite", "Deux"])][1] = "Bis"
    assert moves_of(one.tap("save-card").tap("save-card")) == [("Un", "Un"), ("Bis", "Deux")]


def test_rows_tapped_together_are_the_ones_removed():
    screen = with_moves("Un", "Deux", "Trois").press("remove:0", "remove:1").tap("save-card")
    assert moves_of(screen) == [("Trois", "Trois")]


def test_limits_reached_indirectly_are_messages():
    screen = with_moves("Un").type(effets="x" * 71 + "(gratuit)").tap("save-card")
    assert "80 caractères" in screen.markup.text
    fight = Screen("fight").tap("example").tap("next").tap("token").tap("edit-card")
    assert "100 dés" in fight.type(degats="100d6").tap("save-card").tap("attack:0").markup.text


def test_what_was_typed_outlives_a_link_and_a_visit_to_the_card():
    screen = team_of("A").card().tap("open:card").type(talent="Mue")
    assert ["talent", "Mue"] in screen.press(fragment="partage=x").tap("close").tap("resume").fields
    fight = Screen("fight").tap("example").tap("token").type(pv="5").tap("edit-card")
    assert "5/15" in fight.tap("close").markup.text


def test_another_tab_closes_a_panel_of_the_past_turn_and_its_export_alarms_nobody():
    one = Screen("fight").tap("example").tap("open:item")
    two = Screen("fight", one.storage).tap("next")
    assert "Le tour a changé" in one.press().markup.text
    two.press(f"exported:{two.revision}")
    assert "a remplacé" not in one.press().markup.text


def test_a_foe_on_the_field_is_a_target_and_a_revival_finds_the_fallen():
    screen = Screen("fight").tap("example").tap("attack:1")
    foe = screen.storage.game.fight.guests[4].id
    assert screen.press(f"token:{foe}").open_panel.target == foe
    screen.tap("close").press(f"open:fighter,{screen.storage.game.fight.guests[1].id}")
    screen.type(pv="0").tap("save-fighter").tap("waive").tap("open:item")
    screen.type(objet="rappel", montant="4").press().tap("use-item")
    assert "Obalie est ranimé et remonte à 4 PV" in screen.markup.text


def test_a_cure_tells_no_pv_as_if_it_had_healed():
    screen = Screen("fight").tap("example").tap("open:item")
    screen.type(objet="statut").press().tap("use-item")
    assert "est guéri de ses statuts." in screen.markup.text


def ended_against_a_wild_one():
    fight = Screen("fight", team_of("A", "B", "C").storage, seed=1).tap("new-fight")
    fight.tap("open:arrival").tap("join").tap("join").tap("close").tap("zone").press(
        "wild:Magicarpe"
    )
    return fight.tap("start").tap("finish")


def test_an_unhurt_capture_after_a_fight_depends_on_the_means():
    with_ball = ended_against_a_wild_one().tap("capture")
    with_berries = ended_against_a_wild_one().tap("lure").type(baies="20").tap("roll-ball")
    caught = [each.storage.team()[-1] for each in (with_ball, with_berries)]
    assert [(each.name, each.friendship) for each in caught] == [("Magicarpe", 2), ("Magicarpe", 1)]


def test_the_next_fight_can_start_with_those_left_standing_where_they_stood():
    fight = ended_against_a_wild_one()
    a, b, _ = (pokemon.id for pokemon in fight.storage.team())
    fighters = fight.tap("fight-on").storage.game.fight.fighters
    assert [(each.id, each.zone) for each in fighters] == [(a, "arriere"), (b, "front")]
    assert "start" in fight.buttons


def test_with_no_fight_the_page_says_what_its_undo_would_take_back():
    fight = Screen("fight", Storage.of(Table(card("A"))))
    Screen("team", fight.storage).tap("open:money").type(somme="7").tap("money:+")
    assert "undo" in fight.reload().buttons
    assert "gagne 7 $" in fight.markup.text
