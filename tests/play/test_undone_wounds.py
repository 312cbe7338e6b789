"""Blows and healings that are undone, or brought back, after another device has heard of them."""

import pytest

from calculators.saves import shared_wounds, wounds
from calculators.saves.versions import Cell
from tests.play import test_exchanges
from tests.play.devices import AskedError, Device
from tests.play.test_exchanges import exchange

player, gm = test_exchanges.player, test_exchanges.gm


def pv(game, id="b"):
    card = game.pokemon[id]
    return max(0, card.figures.hp - card.wounds)


@pytest.mark.parametrize("left", [0, 10])
def test_undoing_one_of_two_healings_leaves_the_other(player, gm, left):
    link = player.receive(gm.edit("b", pv=left).send()).visit_centre("ada").send("ada")
    gm.visit_centre("ada").receive(link).undo().undo().receive(link)
    game = exchange(player, gm)
    assert (pv(game), game.trainers["ada"].money) == (40, 95)


def test_an_undone_healing_is_taken_from_the_wounds_that_it_healed(player, gm):
    player.edit("b", pv=35).send("ada")
    exchange(player.edit("b", pv=40), gm)
    player.receive(gm.edit("b", pv=0).send()).visit_centre("ada").send("ada")
    assert pv(exchange(player.undo(), gm.visit_centre("ada"))) == 40


@pytest.mark.parametrize("left", [0, 10])
def test_a_healing_undone_with_the_reception_before_it_is_gone(player, gm, left):
    player.receive(gm.edit("b", pv=left).send()).visit_centre("ada")
    player.receive(gm.earn("ada", 5).send()).undo().undo().undo().receive(gm.send())
    game = exchange(player, gm)
    assert (pv(game), game.trainers["ada"].money) == (left, 105)


@pytest.mark.parametrize("is_undo_received", [True, False])
@pytest.mark.parametrize(("first", "healed", "second"), [(0, 40, 0), (2, 40, 5), (30, 35, 37)])
def test_the_healing_of_an_undone_blow_heals_no_later_one(
    player, gm, first, healed, second, is_undo_received
):
    player.receive(gm.edit("b", pv=first).send()).edit("b", pv=healed)
    link = gm.undo().send()
    if is_undo_received:
        player.receive(link)
    player.receive(gm.edit("b", pv=second).send())
    assert pv(exchange(player, gm)) == second


def test_blows_are_undone_one_after_the_other(player, gm):
    for left in (30, 20, 10):
        player.receive(gm.edit("b", pv=left).send())
    for left in (20, 30, 40):
        assert pv(player.receive(gm.undo().send()).game) == left


@pytest.mark.parametrize("seed", range(4))
def test_an_old_link_revives_nobody_after_an_undone_evolution(player, seed):
    gm = Device(seed=seed).receive(old := player.send("ada"))
    player.receive(gm.edit("fish", pv=0).send()).evolve("fish", "Léviator").send("ada")
    exchange(player.undo(), gm)
    assert pv(exchange(player, gm.receive(old)), "fish") == 0


@pytest.mark.parametrize("left", [0, 10])
def test_wounds_brought_back_from_an_older_link_hold(player, gm, left):
    link = gm.edit("b", pv=left).send()
    exchange(player.receive(link).visit_centre("ada"), gm)
    assert pv(exchange(player, gm.receive(link, older="recu"))) == left


def test_two_devices_that_bring_the_same_wounds_back_count_them_once(player, gm):
    link = gm.edit("b", pv=30).send()
    exchange(player.receive(link).visit_centre("ada"), gm)
    assert pv(exchange(player.receive(link, older="recu"), gm.receive(link, older="recu"))) == 30


def test_two_knock_outs_are_no_dispute(player, gm):
    player.edit("fish", pv=0).evolve("fish", "Léviator")
    assert pv(exchange(player, gm.edit("fish", pv=0)), "fish") == 0


@pytest.fixture
def healed_to_20(player, gm):
    """From 10 PV, on the phone, and the GM has heard of it."""
    gm.receive(player.receive(gm.edit("b", pv=10).send()).edit("b", pv=20).send("ada"))


@pytest.mark.usefixtures("healed_to_20")
def test_a_healing_taken_back_on_both_devices_goes_once(player, gm):
    assert pv(exchange(player.undo(), gm.edit("b", pv=10))) == 10


@pytest.mark.usefixtures("healed_to_20")
@pytest.mark.parametrize("there", [15, 25])
@pytest.mark.parametrize("answer", ["ici", "recu"])
def test_what_followed_a_healing_that_is_undone_is_asked_about(player, gm, there, answer):
    link = player.undo().send("ada")
    with pytest.raises(AskedError, match=f"Ici : {there} Reçu : 10"):
        gm.edit("b", pv=there).receive(link)
    gm.press("close")
    assert pv(exchange(player, gm.receive(link, answer))) == {"ici": there, "recu": 10}[answer]


@pytest.mark.usefixtures("healed_to_20")
def test_two_healings_in_turn_can_both_be_undone(player, gm):
    gm.edit("b", pv=35).send()
    assert pv(exchange(player.undo(), gm.undo())) == 10


def test_an_undone_revival_is_not_made_good_by_an_evolution(player, gm):
    gm.receive(player.receive(gm.edit("fish", pv=0).send()).edit("fish", pv=3).send("ada"))
    assert pv(exchange(player.undo().evolve("fish", "Léviator"), gm), "fish") == 0


@pytest.mark.usefixtures("healed_to_20")
def test_an_answer_about_an_undone_healing_is_given_once(player, gm):
    link = gm.edit("b", pv=25).send()
    player.undo().receive(link, "ici").receive(link)
    assert pv(exchange(player, gm)) == 10


def test_a_centre_after_a_healing_that_is_undone_is_not_lost_unasked(player, gm):
    gm.receive(player.receive(gm.edit("b", pv=30).send()).edit("b", pv=20).send("ada"))
    gm.receive(player.edit("b", pv=30).send("ada")).visit_centre("ada")
    with pytest.raises(AskedError, match="Ici : 40 Reçu : 20"):
        gm.receive(player.undo().send("ada"))


def test_an_undone_revival_is_not_made_good_by_the_other_sides_evolution(player, gm):
    gm.receive(player.receive(gm.edit("fish", pv=0).send()).edit("fish", pv=3).send("ada"))
    assert pv(exchange(player.undo(), gm.evolve("fish", "Léviator")), "fish") == 0


def test_an_undone_knock_out_leaves_no_wound_after_an_evolution(player, gm):
    player.receive(gm.edit("fish", pv=0).send()).evolve("fish", "Léviator").send("ada")
    assert pv(exchange(player.edit("fish", pv=4), gm.undo()), "fish") == 27


def test_an_undone_healing_that_the_other_never_saw_asks_nothing(player, gm):
    gm.receive(player.receive(gm.edit("b", pv=10).send()).edit("b", pv=15).send("ada"))
    player.receive(gm.edit("b", pv=20).send()).edit("b", pv=25).send("ada")
    assert pv(exchange(player.undo(), gm.edit("b", pv=12))) == 12


@pytest.mark.parametrize("seed", range(100, 108))
def test_a_revival_on_both_sides_of_an_evolution_counts_once_whatever_the_ids(player, seed):
    gm = Device(seed=seed).receive(player.send("ada"))
    player.receive(gm.edit("fish", pv=0).send()).evolve("fish", "Léviator").send("ada")
    assert pv(exchange(player.edit("fish", pv=4), gm.edit("fish", pv=4)), "fish") == 4


def test_an_evolution_while_knocked_out_is_no_blow_once_it_is_revived(player, gm):
    player.receive(gm.edit("fish", pv=0).send()).evolve("fish", "Léviator").edit("fish", pv=4)
    assert pv(exchange(player, gm.visit_centre("ada")), "fish") == 27


@pytest.mark.parametrize("left", [1, 2, 10])
def test_a_blow_after_a_revival_and_an_evolution_is_one(player, gm, left):
    player.receive(gm.edit("fish", pv=0).send()).visit_centre("ada")
    gm.edit("fish", pv=4).evolve("fish", "Léviator")
    blow = pv(gm.game, "fish") - left
    assert pv(exchange(player, gm.edit("fish", pv=left)), "fish") == 27 - blow


def test_a_revival_that_is_undone_and_made_after_an_evolution_is_no_blow(player, gm):
    player.receive(gm.edit("fish", pv=0).send()).edit("fish", pv=4).send("ada")
    player.undo().evolve("fish", "Léviator").edit("fish", pv=4)
    assert pv(exchange(player, gm.visit_centre("ada")), "fish") == 27


@pytest.mark.parametrize("there", [10, 13])
def test_undoing_the_last_of_several_healings_keeps_the_others(player, gm, there):
    player.receive(gm.edit("b", pv=10).send())
    link = gm.edit("b", pv=there).send()
    gm.receive(player.edit("b", pv=28).edit("b", pv=32).receive(link).edit("b", pv=35).send("ada"))
    assert pv(exchange(player.undo(), gm)) == 32


def test_healing_is_undone_down_to_what_another_device_healed_then_elsewhere():
    mine = {"-a/wounds": Cell(10, {"a": 3}), "-a/+b:wounds": Cell(6, {"a": 2})}
    hurt = {"wounds": Cell(10, {"o": 1}), "+b:wounds": Cell(6, {"b": 1})}
    entry = wounds.noted(hurt | mine | {"-b/wounds": Cell(7, {"b": 2})}, 5, -5, {"a": 4})
    assert [entry[name].value for name in mine] == [0, 4]


def test_part_of_a_healing_is_undone_and_the_blow_stays_as_it_was():
    entry = {"+a:wounds": Cell(10, {"a": 1}), "-a/+a:wounds": Cell(10, {"a": 3})}
    assert [cell.value for cell in wounds.noted(entry, 3, -3, {"a": 4}).values()] == [10, 7]


def test_a_knock_out_and_its_evolution_are_undone_together():
    entry = {"+a:wounds": Cell(10, {"a": 1}), wounds.TOP_UP: Cell(7, {})}
    undone = wounds.noted(entry, 9, 0, {"a": 2})
    assert (wounds.total(undone), undone["+a:wounds"].value) == (9, 9)


def test_a_blow_undone_in_two_steps_opens_one_new_source():
    entry = {"+a:wounds": Cell(10, {"a": 1})}
    undone = wounds.noted(wounds.noted(entry, 6, 0, {"a": 2}), 0, 0, {"a": 3})
    assert list(undone) == ["+a:wounds", "+a.1:wounds"]


def test_a_device_undoes_no_healing_of_another():
    entry = {"wounds": Cell(10, {"o": 1}), "-gm/wounds": Cell(10, {"gm": 2})}
    assert wounds.noted(entry, 4, -4, {"phone": 3})["-gm/wounds"] == entry["-gm/wounds"]


def test_a_revival_keeps_its_pv_when_both_sides_had_topped_the_knock_out_up():
    down = {"hp": Cell(20, {}), "+gm:wounds": Cell(10, {"gm": 1})}
    revived = down | {wounds.TOP_UP: Cell(10, {}), "-a/+gm:wounds": Cell(4, {"a": 2})}
    evolved = down | {wounds.TOP_UP: Cell(12, {})}
    merged = shared_wounds.settled(revived, evolved, revived | evolved, {"a": 3}, takes_theirs=None)
    assert wounds.total(merged) == wounds.total(revived)
