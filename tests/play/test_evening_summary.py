"""An evening's summary, and the rewards that it still owes."""

from dataclasses import replace

from calculators.play import campaign, notebook, rewards
from calculators.play.fight import ending, roster, staging
from calculators.play.model import Page, Preparation, Reward
from calculators.rendering import summary
from tests.play.devices import Device
from tests.play.situations import on, player, three_wild
from tests.play.table import Table, card


def test_a_summary_counts_the_opponents_and_names_those_that_fled():
    wild = [card("Abo", id="x"), card("Abo", id="y"), card("Abra")]
    table = Table.fighting([card("A")], wild, a=6, x=1, y=1, abra=1)
    table.do(roster.flee, "abra")
    table.do(ending.finish)
    assert "contre 2 Abo et Abra (en fuite)." in summary.evening(table.history.game.untold)


def test_a_reward_stays_owed_when_its_scene_is_renamed():
    table, scene = Table(card("A")), Preparation("s", "Grotte", wild=[card("W")], reward=Reward(5))
    table.do(campaign.save_preparation, scene)
    table.do(staging.launch, "s", ["copy"])
    table.do(roster.start, {"a": 6, "copy": 1})
    table.do(ending.finish)
    table.do(campaign.save_preparation, replace(scene, name="Antre", is_played=True))
    assert "reward:s" in on("campaign", table).buttons


def test_a_badge_that_everyone_has_is_not_announced_again():
    table = Table()
    for badge in ("Roche", ""):
        table.do(rewards.give_reward, ["ada"], Reward(5, badge="Roche"))
        assert table.events[0]["badge"] == badge


def test_a_summary_does_not_name_a_foe_that_stayed_out_of_sight():
    assert three_wild().history.game.chronicle[-1].names == ["2 Abo"]


def test_a_retouched_summary_takes_in_what_has_happened_since():
    table = Table(card("A"))
    table.do(rewards.give_reward, ["ada"], Reward(5))
    screen = on("campaign", table).press("summary")
    screen.type(texte="Quelle nuit !\n" + screen["texte"]).press("close")
    screen.press("reward:").type(badge="Roche").tap("give")
    [page] = screen.press("summary").press("save-page").storage.game.pages
    assert [page.text.count(each) for each in ("Quelle nuit", "5\u00a0$", "Roche")] == [1, 1, 1]
    assert screen.storage.game.untold == []


def test_a_scene_with_no_fight_counts_in_the_evening_until_it_is_unmarked():
    table = Table(card("A"))
    table.do(campaign.save_preparation, Preparation("s", "Le quai", reward=Reward(5)))
    table.do(campaign.mark_played, "s", True)
    assert {"reward:s", "summary"} <= {*on("campaign", table).buttons}
    assert summary.evening(table.history.game.untold) == "Scènes\n– Le quai."
    table.do(campaign.mark_played, "s", False)
    assert table.history.game.untold == []


def test_a_reward_is_not_owed_again_after_a_slip_on_any_evening():
    table = Table(card("A"))
    table.do(campaign.save_preparation, Preparation("s", "Le quai", reward=Reward(5), evening=1))
    table.do(campaign.mark_played, "s", True)
    table.do(rewards.give_reward, ["ada"], Reward(5), "s")
    for _ in range(2):
        table.do(campaign.mark_played, "s", False)
        table.do(campaign.mark_played, "s", True)
        assert "reward:s" not in on("campaign", table).buttons
        table.do(notebook.close_evening, Page("p", "Fin"), 9)
    table.do(campaign.copy_preparation, "s", "copy")
    assert table.history.game.preparations["copy"].evening == 3


def test_a_trade_that_was_undone_is_left_out_of_the_summary():
    (zoe, zoe_id, given), (dan, dan_id, _) = player("Zoé", "Abo"), player("Dan", "Abra")
    gm = Device().receive(zoe.send(zoe_id)).receive(dan.send(dan_id))
    zoe.receive(dan.send(dan_id))
    gm.receive(zoe.trade(given, dan_id).send(zoe_id))
    assert [each.kind for each in gm.game.untold] == ["traded"]
    assert gm.receive(zoe.undo().send(zoe_id)).game.untold == []


def test_a_resumed_summary_swaps_what_was_undone_for_what_was_done():
    screen = on("campaign", Table(card("A"))).press("reward:").type(somme="400").tap("give")
    screen.press("summary").type(texte="Quelle nuit !\n" + screen["texte"]).press("close")
    screen.press("undo").press("reward:").type(somme="40").tap("give")
    [page] = screen.press("summary").press("save-page").storage.game.pages
    assert page.text.split() == [
        "Quelle",
        "nuit",
        "!",
        "Récompenses",
        "–",
        "Ada",
        "reçoit",
        ":",
        "40",
        "$.",
    ]
