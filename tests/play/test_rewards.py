"""Scenes in their order, the end of a fight, and rewards."""

import pytest

from calculators.play import campaign
from calculators.play.model import Preparation, Reward, Trainer
from calculators.play.studies import Runner
from calculators.play.team import cards
from tests.play.screen import Screen, Storage
from tests.play.table import Table, card, duel

pytestmark = pytest.mark.usefixtures("in_background")
PRIZE = Reward(40, {"Potion": 2}, "Badge Roche")


@pytest.fixture
def gm():
    table = Table(card("A", friendship=3))
    table.enlist(Trainer("bob", "Bob", badges=["Badge Roche"]), card("B"))
    for id, evening in [("pont", 1), ("tour", 2), ("gue", 1), ("lac", 0)]:
        scene = Preparation(id, id.title(), wild=[card(f"W{id}")], evening=evening, reward=PRIZE)
        table.do(campaign.save_preparation, scene)
    return Screen("campaign", Storage.of(table))


def purses(screen):
    return [(each.money, each.bag, each.badges) for each in screen.storage.trainers]


def programme(screen):
    return [(each.id, each.evening) for each in campaign.programme(screen.storage.game)]


def played(gm, id):
    gm.press().press(f"launch:{id}")
    return Screen("fight", gm.storage).tap("start").tap("finish")


def test_the_group_is_rewarded_in_one_step(gm):
    gm.tap("reward").type(somme="30", badge="Badge Roche").press("gift:Potion", "gift:Potion")
    gm.type(autre_don="ball").press()
    assert "À chacun : 30 $, Potion × 2, Ball et Badge Roche." in gm.markup.text
    gifts = {"Potion": 2, "Ball": 1}
    assert purses(gm.tap("give")) == [(42, gifts, ["Badge Roche"]), (30, gifts, ["Badge Roche"])]
    assert purses(gm.tap("undo")) == [(12, {}, []), (0, {}, ["Badge Roche"])]


def test_only_those_who_are_ticked_get_it(gm):
    gm.tap("reward").type(somme="5", pour="bob").tap("give")
    assert [money for money, *_ in purses(gm)] == [12, 5]


@pytest.mark.parametrize(
    ("typed", "message"), [({}, "Indiquez une somme"), ({"somme": "-3"}, "nombre entier de 0")]
)
def test_an_empty_or_negative_reward_is_refused(gm, typed, message):
    assert message in gm.tap("reward").type(**typed).tap("give").mistakes[0]


def test_a_scenes_reward_is_edited_and_an_item_at_zero_goes(gm):
    gm.press("visit:scene,pont").tap("open:scene-reward").type(don_nombre="0").tap("gift:Rappel")
    reward = gm.tap("save-reward").storage.game.preparations["pont"].reward
    assert reward == Reward(40, {"Rappel": 1}, "Badge Roche")


def test_a_fight_ends_on_its_reward_which_is_given_once(gm):
    end = played(gm, "pont").press("give-prepared:pont", "give-prepared:pont")
    assert [money for money, *_ in purses(end)] == [52, 40]
    assert "give-prepared:pont" not in end.reload().buttons
    assert "Ada et Bob reçoivent chacun : 40 $" in end.markup.text


def test_each_pokemon_gets_one_roll_to_gain_friendship(gm):
    end = played(gm, "pont").type(gain_a="2", gain_b="6")
    end.press("roll-gain:a", "roll-gain:a", "roll-gain:b")
    assert [each.friendship for each in end.storage.game.pokemon] == [4, 2]
    assert not any(each.startswith("roll-gain") for each in end.reload().buttons)


def test_the_next_scene_follows_the_order_and_the_last_ends_the_evening(gm):
    assert programme(gm) == [("pont", 1), ("gue", 1), ("tour", 2), ("lac", 0)]
    end = played(gm, "pont").tap("skip-reward")
    assert "go-to-summary" not in end.buttons
    assert end.tap("go-and-visit").go_to == "table/campagne/#voir=scene,gue"
    assert "launch:gue" in gm.press(fragment="voir=scene,gue").buttons
    last = played(gm, "gue").tap("give-prepared")
    assert {"go-to-summary", "go-and-visit:scene,tour"} <= {*last.buttons}
    assert "2 scènes jouées" in gm.press().markup.text


def test_a_reward_is_given_or_declined_before_going_on(gm):
    assert not any(each.startswith("go-") for each in played(gm, "pont").buttons)


def test_a_reward_that_was_given_from_its_scene_is_not_offered_again(gm):
    gm.press("visit:scene,pont").tap("reward:pont").type(somme="300").tap("give")
    assert "✓ Déjà donné : 300 $" in gm.markup.text
    end = played(gm, "pont")
    assert "give-prepared:pont" not in end.buttons
    assert "déjà été donnée" in end.markup.text
    copy = gm.press("visit:scene,pont").tap("copy-preparation")
    assert "✓ D" not in copy.markup.text


def test_the_notes_at_a_fights_end_lead_to_what_they_name(gm):
    gm.press("visit:scene,pont").tap("open:preparation").type(notes="Puis la Tour.")
    gm.tap("save-preparation")
    assert "go-and-visit:scene,tour" in played(gm, "pont").buttons


def test_a_reward_that_is_put_off_stays_on_offer(gm):
    end = played(gm, "pont").tap("skip-reward")
    assert "« Pont » reste à donner" in gm.press().markup.text
    end.tap("reward:pont").tap("give")
    assert "reste à donner" not in gm.press().markup.text
    assert [money for money, *_ in purses(end)] == [52, 40]


def test_a_reward_is_still_owed_once_the_evening_is_over(gm):
    played(gm, "pont").tap("skip-reward")
    assert (
        "« Pont » reste à donner"
        in gm.press().tap("summary").tap("save-page").reload().press("back:0").markup.text
    )
    assert "reste à donner" not in gm.tap("reward:pont").tap("give").markup.text
    assert [money for money, *_ in purses(gm)] == [52, 40]


def test_a_reward_that_is_given_up_stays_in_its_scene(gm):
    played(gm, "pont").tap("skip-reward")
    assert "reste à donner" not in gm.press().tap("withhold-reward").markup.text
    assert "reste à donner" in gm.tap("undo").markup.text
    gm.tap("redo").press("visit:scene,pont")
    assert "Badge Roche. Elle n’est plus rappelée. Donner" in gm.markup.text
    assert "déjà été donnée" not in Screen("fight", gm.storage).markup.text
    assert "✓ Donnée." in gm.tap("reward:pont").tap("give").markup.text
    assert [money for money, *_ in purses(gm)] == [52, 40]


def test_many_rewards_that_are_owed_take_one_line(gm):
    for id in ("pont", "gue", "tour"):
        gm.press(f"visit:scene,{id}").press("mark-played:1").press("back:0")
    assert gm.markup.select("//details[contains(@id, 'owed')]/summary")[0].text.split() == [
        "3",
        "récompenses",
        "restent",
        "à",
        "donner",
    ]


def test_a_scene_that_is_being_fought_leads_back_to_its_fight(gm):
    fight = Screen("fight", gm.press("launch:pont").storage).tap("start").storage.game.fight
    assert "Reprendre" in gm.press().markup.text
    assert (gm.tap("launch:pont").go_to, gm.storage.game.fight) == ("table/combat/", fight)


def test_a_fight_that_never_began_leaves_its_scene_to_play(gm):
    Screen("fight", gm.press("launch:pont").storage).tap("finish")
    assert not any(each.is_played for each in gm.storage.preparations)


def test_the_gm_sets_the_order_and_the_evenings(gm):
    gm.tap("open:planning").tap("scene-up:gue").tap("plan:lac,1").tap("plan:pont,3")
    assert programme(gm) == [("gue", 1), ("lac", 1), ("tour", 2), ("pont", 3)]


def test_a_scene_shows_three_risks_at_most_before_its_details():
    table = Table(*map(card, "ABCDEF"))
    table.do(campaign.save_preparation, Preparation("pont", "Pont", wild=[card("W", hp=999)]))
    screen = Screen("campaign", Storage.of(table)).press("visit:scene,pont")
    while Runner.is_busy():
        Runner.work()
    [brief] = screen.press().markup.select("//*[@class='study__verdict']/small")
    assert len(brief.text.partition("surtout")[2].split(",")) == 3


def test_a_pnj_needs_no_team_and_no_scene(gm):
    gm.tap("visit:npcs").tap("open:npc").type(nom="Maud", taille="0", notes="Vend").tap("generate")
    game = gm.storage.game
    assert (gm.storage.trainers[-1].notes, len(game.pokemon), len(game.preparations)) == (
        "Vend",
        2,
        4,
    )
    assert sum("show-trainer" in each for each in Screen("team", gm.storage).buttons) == 2


def test_the_centre_is_not_offered_for_a_pokemon_that_has_fled():
    def offered(friendship):
        table = duel(own={"wounds": 5})
        table.do(cards.edit_pokemon, "a", {"friendship": friendship})
        return "open:centre,ada" in Screen("fight", Storage.of(table)).tap("finish").buttons

    assert (offered(1), offered(0)) == (True, False)


@pytest.mark.parametrize("change", ["reward", "unplayed"])
def test_giving_up_a_reward_is_told_and_holds_for_that_reward_and_that_playing(gm, change):
    played(gm, "pont").tap("skip-reward")
    assert "La récompense n’est plus rappelée." in gm.press().tap("withhold-reward").markup.text
    gm.press("visit:scene,pont")
    if change == "reward":
        gm.tap("open:scene-reward").type(somme="500").tap("save-reward")
    else:
        gm.tap("mark-played:0").tap("mark-played:1")
    assert "plus rappelée" not in gm.markup.text
    assert "reste à donner" in gm.press("back:0").markup.text
