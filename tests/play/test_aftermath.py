"""The end of a fight: its winner, captures, and a second fight."""

import pytest

from calculators.play import captures, public
from calculators.play.fight import ending, roster, staging, transformations
from calculators.play.model import Figures, Form
from calculators.play.team import bag
from calculators.rules import capture
from tests.play.situations import in_the_rain, on, three_wild
from tests.play.table import Table, card, duel


def test_a_wild_pokemon_that_escapes_the_ball_after_a_fight_may_attack_as_it_is():
    table = duel(wild={"wounds": 7})
    table.do(ending.finish)
    screen = on("fight", table).press("lure:id=w").type(de="1").press("roll-ball")
    fight = screen.tap("fight-lured").storage.game.fight
    assert (fight.over, [each.id for each in fight.fighters]) == (False, ["a", "w"])
    assert fight.guests[0].wounds == 7


@pytest.mark.parametrize(
    ("held", "given"), [((9, 5), (6, 0)), ((4, 5), (4, 1)), ((0, 5), (0, 3)), ((1, 1), (6, 0))]
)
def test_berries_for_a_first_chance_come_out_of_the_bag(held, given):
    assert capture.first_chance_from(11, *held) == given


def test_the_lure_adds_the_rare_berries_that_it_names():
    table = duel()
    table.do(ending.finish)
    table.do(bag.stock, "ada", "Baie rare", 9)
    screen = on("fight", table).press("lure:id=w")
    assert "baies rares pour une première chance" in " ".join(screen.markup.text.split())
    assert "manque des baies" not in screen.press("feed").markup.text
    assert "feed" not in screen.buttons


def test_undoing_a_capture_names_the_capture():
    table = duel()
    table.adjust("w", hp=0)
    table.do(ending.finish)
    screen = on("fight", table).tap("capture:w").press("close").press("undo")
    assert "est capturé" in screen.markup.text


def test_a_foe_that_falls_on_losing_its_form_has_lost_in_everyones_sight():
    table = duel(wild={"forms": [Form("Méga-W", "mega", Figures(["Normal"], 40, "1d6", 0))]})
    table.do(transformations.take_form, "w", 0)
    table.adjust("w", hp=5)
    table.do(ending.finish)
    assert table.history.game.chronicle[-1].kind == "won"
    assert [e["hp"] for e in public.view(table.scene).log[-1] if e["kind"] == "reverts"] == [0]


def test_a_catch_waits_while_another_pokemon_attacks_and_keeps_its_number():
    table = three_wild()
    table.do(ending.fight_again, "x")
    table.do(roster.start, {"a": 6, "x": 1})
    table.do(ending.finish)
    table.do(captures.capture, "y", "ada")
    assert table.events[0] == {"kind": "caught", "who": "Abo 2"}


def test_a_winner_that_falls_on_losing_its_form_has_still_won():
    table = duel(own={"forms": [Form("Méga-A", "mega", Figures(["Normal"], 40, "1d6", 0))]})
    table.do(transformations.take_form, "a", 0)
    table.adjust("a", hp=1)
    table.adjust("w", hp=0)
    table.do(ending.finish)
    assert table.history.game.chronicle[-1].kind == "won"


def test_a_second_fight_is_in_the_same_scene_and_no_summary_names_who_fled_unseen():
    table = in_the_rain()
    table.do(staging.launch, "s", ["copy"])
    table.do(roster.join_as_guest, card("Mewtwo"), "MJ")
    table.do(roster.bench, "mewtwo")
    table.do(roster.start, {"a": 6, "copy": 1})
    table.do(roster.flee, "mewtwo")
    table.do(ending.finish)
    table.do(ending.fight_again, "copy")
    assert table.history.game.chronicle[-1].names == ["W"]
    fight = table.fight
    assert (fight.preparation, fight.weather, fight.notes) == ("s", "Pluie", "Il pleut")


def test_a_scene_ends_when_its_only_pokemon_flees_the_ball():
    screen = on("campaign", in_the_rain()).press("lure:sauvage=w").type(de="1").press("roll-ball")
    assert screen.tap("let-go").storage.preparations[0].is_played


def test_a_catch_goes_over_to_the_players_on_the_tables_screen():
    table = Table.fighting([card("A"), card("B")], [card("W")], a=6, w=1)
    table.do(staging.reveal, ["reserves"])
    table.do(ending.finish)
    table.do(captures.capture, "w", "ada")
    seen = public.view(table.scene)
    assert (seen.reserves, [each.side for each in seen.field]) == ([], ["PJ", "PJ"])


def test_a_second_fight_has_the_first_ones_sky_and_may_be_called_off_for_the_captures():
    table = Table(card("A"))
    table.do(roster.open_fight, [roster.Guest(card(name), "MJ") for name in "WX"])
    table.set_weather("Soleil")
    table.do(roster.start, {"w": 1, "x": 1})
    table.set_weather("Grêle")
    table.do(ending.finish)
    table.do(ending.fight_again, "w")
    assert table.fight.weather == "Soleil"
    table.do(ending.finish)
    assert {"lure:id=w", "lure:id=x"} <= {*on("fight", table).buttons}
    assert len(table.history.game.chronicle) == 1
