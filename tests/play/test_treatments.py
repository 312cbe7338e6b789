"""Items and visits to the Centre, on a device that has not heard of all that the other did."""

from random import Random

import pytest

from tests.play import test_exchanges
from tests.play.devices import AskedError
from tests.play.test_exchanges import exchange, purse
from tests.play.test_undone_wounds import pv

player, gm = test_exchanges.player, test_exchanges.gm
OFFER = "Ordre des soins et des dégâts"


def hurt_on_both(player, gm, left):
    player.receive(gm.edit("b", pv=left).send())


@pytest.mark.parametrize(("answer", "left"), [("ici", 0), ("recu", 40)])
def test_a_blow_noted_twice_and_paid_for_is_asked_about(player, gm, answer, left):
    link = player.edit("b", pv=0).visit_centre("ada").send("ada")
    with pytest.raises(AskedError, match=r"Ici : K\.O\. Reçu : 40"):
        gm.edit("b", pv=0).receive(link)
    gm.press("close")
    assert pv(exchange(player, gm.receive(link, answer))) == left


def test_pv_that_were_lowered_and_put_back_by_hand_raise_no_question(player, gm):
    assert pv(exchange(player.edit("b", pv=39).edit("b", pv=40), gm.edit("b", pv=28))) == 28


@pytest.mark.parametrize(("here", "there", "left"), [(5, 5, 20), (5, 12, 27), (20, 25, 40)])
def test_two_items_both_heal(player, gm, here, there, left):
    hurt_on_both(player, gm, 10)
    game = exchange(player.give_potion("b", here), gm.give_potion("b", there))
    assert (pv(game), purse(game)[1]) == (left, 3)


def test_they_heal_once_each_when_the_links_cross_and_come_twice(player, gm):
    hurt_on_both(player, gm, 10)
    mine, theirs = player.give_potion("b", 5).send("ada"), gm.give_potion("b", 7).send()
    player.receive(theirs).receive(theirs)
    gm.receive(mine).receive(mine)
    assert (pv(player.game), pv(gm.game), pv(exchange(player, gm))) == (22, 22, 22)


def test_an_item_that_the_other_side_copied_by_hand_heals_once(player, gm):
    hurt_on_both(player, gm, 10)
    assert pv(exchange(player.edit("b", pv=15), gm.give_potion("b", 5))) == 15


def test_an_item_given_after_a_blow_heals_that_blow_if_the_centre_took_the_rest(player, gm):
    hurt_on_both(player, gm, 30)
    assert pv(exchange(player.visit_centre("ada"), gm.edit("b", pv=18).give_potion("b", 5))) == 33


def test_two_visits_heal_no_later_blow(player, gm):
    hurt_on_both(player, gm, 30)
    assert pv(exchange(player.visit_centre("ada"), gm.visit_centre("ada").edit("b", pv=28))) == 28


@pytest.mark.parametrize("is_received_by_gm", [True, False])
@pytest.mark.parametrize(("answers", "left"), [({}, 31), ({"treated": "recu"}, 38)])
def test_an_item_may_have_come_after_the_blows_it_did_not_see(
    player, gm, is_received_by_gm, answers, left
):
    hurt_on_both(player, gm, 37)
    links = player.give_potion("b", 10).send("ada"), gm.edit("b", pv=28).send()
    device, link = (gm, links[0]) if is_received_by_gm else (player, links[1])
    assert "Avant les dégâts : 31 PV Après : 38 PV" in device.preview(link).markup.text
    device.receive(link, **answers)
    other, back = (player, gm.send()) if is_received_by_gm else (gm, player.send("ada"))
    assert pv(other.receive(back).game) == pv(exchange(player, gm)) == left


def test_a_visit_that_came_after_a_knock_out_revives_and_cures(player, gm):
    hurt_on_both(player, gm, 37)
    link = player.visit_centre("ada").send("ada")
    gm.edit("b", pv=0, statut="Paralysie")
    assert gm.game.pokemon["b"].statuses
    game = exchange(player, gm.receive(link, treated="recu"))
    assert (pv(game), game.pokemon["b"].statuses) == (40, [])


def test_a_potion_is_never_offered_to_revive(player, gm):
    hurt_on_both(player, gm, 37)
    link = player.give_potion("b", 10).send("ada")
    assert OFFER not in gm.edit("b", pv=0).preview(link).markup.text
    assert pv(gm.receive(link).game) == 0


def test_nothing_is_offered_for_a_treatment_that_the_other_side_knew_of(player, gm):
    hurt_on_both(player, gm, 37)
    gm.receive(player.visit_centre("ada").send("ada"))
    assert OFFER not in player.preview(gm.edit("b", pv=20).send()).markup.text


def test_an_undone_item_no_longer_counts(player, gm):
    hurt_on_both(player, gm, 10)
    player.give_potion("b", 5).send("ada")
    game = exchange(player.undo(), gm.give_potion("b", 7))
    assert (pv(game), purse(game)[1]) == (17, 4)


@pytest.mark.parametrize("is_received_by_gm", [True, False])
def test_undoing_an_item_that_was_noted_twice_leaves_the_other(player, gm, is_received_by_gm):
    hurt_on_both(player, gm, 10)
    gm.give_potion("b", 5).receive(player.give_potion("b", 5).send("ada"))
    player.undo()
    if not is_received_by_gm:
        player.receive(gm.send())
    game = exchange(player, gm)
    assert (pv(game), purse(game)[1]) == (15, 4)


@pytest.mark.parametrize("before", [4, 37])
@pytest.mark.parametrize(("answers", "left"), [({}, 5), ({"treated": "recu"}, 40)])
def test_a_revival_sets_the_pv_whatever_was_healed_before_the_fall(
    player, gm, before, answers, left
):
    hurt_on_both(player, gm, before)
    link = player.visit_centre("ada").send("ada")
    gm.edit("b", pv=0).give_potion("b", 5, "Rappel").receive(link, **answers)
    assert pv(exchange(player, gm.receive(link))) == left


def test_an_undone_visit_leaves_the_other_sides_item(player, gm):
    hurt_on_both(player, gm, 10)
    gm.give_potion("b", 5).receive(player.visit_centre("ada").send("ada"))
    assert pv(exchange(player.undo(), gm)) == 15


def test_an_undone_item_leaves_all_of_one_that_it_had_cut_short(player, gm):
    hurt_on_both(player, gm, 30)
    gm.give_potion("b", 7).receive(player.give_potion("b", 7).send("ada"))
    assert pv(exchange(player.undo(), gm)) == 37


def test_an_undone_item_takes_nothing_from_a_later_revival(player, gm):
    hurt_on_both(player, gm, 10)
    gm.receive(player.give_potion("b", 5).send("ada")).edit("b", pv=0)
    assert pv(exchange(player.undo(), gm.give_potion("b", 10, "Rappel"))) == 10


def test_an_item_adds_to_what_an_undo_has_left(player, gm):
    hurt_on_both(player, gm, 10)
    gm.receive(player.give_potion("b", 5).send("ada")).give_potion("b", 7)
    gm.receive(player.undo().send("ada"))
    assert pv(exchange(player.give_potion("b", 2), gm)) == 19


def test_an_item_that_followed_an_undone_revival_is_asked_about(player, gm):
    hurt_on_both(player, gm, 0)
    gm.receive(player.give_potion("b", 10, "Rappel").send("ada")).give_potion("b", 5)
    with pytest.raises(AskedError, match=r"Ici : 15 Reçu : K\.O\."):
        gm.receive(player.undo().send("ada"))


def test_items_add_up_after_a_revival_that_was_noted_twice(player, gm):
    hurt_on_both(player, gm, 0)
    for device, amount in ((player, 7), (gm, 5)):
        device.give_potion("b", 10, "Rappel").give_potion("b", amount)
    assert pv(exchange(player, gm)) == 22


@pytest.mark.parametrize(
    ("start", "at_centre", "gms_deeds", "before", "after"),
    [
        (20, True, [20, -9], 31, 40),
        (10, True, [-6, 20, -15], 25, 40),
        (10, False, [20, -15], 25, 35),
    ],
)
@pytest.mark.parametrize("is_late", [False, True])
def test_a_blow_that_followed_the_gms_item_outlasts_the_players_care(
    player, gm, start, at_centre, gms_deeds, before, after, is_late
):
    hurt_on_both(player, gm, start)
    if at_centre:
        player.visit_centre("ada")
    else:
        player.give_potion("b", 20)
    for change in gms_deeds:
        if change > 0:
            gm.give_potion("b", change)
        else:
            gm.edit("b", pv=pv(gm.game) + change)
    gm.receive(player.send("ada"), **({"treated": "recu"} if is_late else {}))
    assert pv(exchange(player, gm)) == (after if is_late else before)


def test_an_item_counts_after_a_revival_that_was_noted_twice_and_a_blow(player, gm):
    hurt_on_both(player, gm, 0)
    player.give_potion("b", 10, "Rappel").give_potion("b", 20)
    gm.give_potion("b", 10, "Rappel").edit("b", pv=4)
    assert pv(exchange(player, gm)) == 24


def test_a_visit_revives_as_well_as_the_gms_item_does(player, gm):
    hurt_on_both(player, gm, 0)
    gm.give_potion("b", 20, "Rappel").edit("b", pv=7)
    assert pv(exchange(player.visit_centre("ada"), gm)) == 27


def test_one_fall_is_not_revived_twice(player, gm):
    hurt_on_both(player, gm, 0)
    for device in (player, gm):
        device.give_potion("b", 10, "Rappel")
    assert pv(exchange(player, gm)) == 10


@pytest.mark.parametrize("seed", range(40))
def test_pv_are_the_start_less_every_blow_plus_every_item(player, gm, seed):
    """Whoever hears of what, and when, so long as it is neither K.O. nor fully healed."""
    chance, left, links, last_item = Random(seed), 20, [], {}
    hurt_on_both(player, gm, left)
    for _ in range(8):
        device, amount = chance.choice([player, gm]), chance.randint(1, 2)
        if device in last_item and chance.random() < 0.4:
            device.undo()
            left -= last_item.pop(device)
        elif device is gm and chance.random() < 0.5:
            gm.edit("b", pv=pv(gm.game) - amount)
            left -= amount
            last_item.pop(gm, None)
        else:
            device.give_potion("b", amount)
            left, last_item[device] = left + amount, amount
        links.append((gm if device is player else player, device.send("ada")))
        for receiver, link in chance.sample(links, chance.randint(0, 1)):
            receiver.receive(link)
            last_item.pop(receiver, None)
    assert pv(exchange(player, gm)) == left


@pytest.mark.parametrize(("amount", "then", "left"), [(35, None, 40), (1, 1, 1)])
def test_an_item_that_was_undone_elsewhere_leaves_the_next_one_and_no_knock_out(
    player, gm, amount, then, left
):
    player.receive(gm.edit("b", pv=10).give_potion("b", 20).send())
    gm.undo()
    player.give_potion("b", amount)
    if then:
        player.edit("b", pv=then)
    assert pv(exchange(player, gm)) == left


def test_undoing_an_item_that_the_other_side_took_back_by_hand_knocks_nobody_out(player, gm):
    gm.receive(player.edit("b", pv=3).give_potion("b", 20).send("ada"))
    assert pv(exchange(player.undo(), gm.edit("b", pv=3))) == 3
