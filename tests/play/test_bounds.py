"""What a game may hold, and who may ask for what: each limit, on it and just past it."""

from dataclasses import replace

import pytest

from calculators.base import codec, limits
from calculators.base.errors import RefusedError
from calculators.base.records import Records
from calculators.play import arguments, authors, campaign, commands, events, model
from calculators.play.commands import Command
from calculators.play.fight import adjustments, prompts, resolution, roster
from calculators.play.fight.attack import Choice
from calculators.play.model import Fight, Fighter, Game, Preparation, Prompt, Status, Trainer
from calculators.play.scene import Scene
from calculators.play.team import bag, cards, care
from tests.play.table import Table, card, duel


def fits(hint, value):
    try:
        codec.decode(hint, value)
    except (RefusedError, *codec.DAMAGE):
        return False
    return True


def refusal(table, *command):
    try:
        table.do(*command)
    except RefusedError as refused:
        return refused.reason
    return ""


@pytest.mark.parametrize(
    ("hint", "low", "high"),
    [
        (model.Count, 0, 9999),
        (model.Modifier, -9999, 9999),
        (model.Money, -999_999_999, 999_999_999),
        (model.Evening, 0, 999),
        (arguments.Die, 1, 6),
    ],
)
def test_a_number_has_two_bounds(hint, low, high):
    tried = (low - 2, low - 1, low, low + 1, high, high + 1, high + 2)
    assert [each for each in tried if fits(hint, each)] == [low, low + 1, high]


@pytest.mark.parametrize(
    ("hint", "good", "bad"),
    [
        (arguments.Friendship, [0, 1, 9], [-1]),
        (arguments.Steps, [[-2, 0, 2]], [[0] * 2, [0] * 4, [3, 0, 0], [-3, 0, 0]]),
        (model.Behaviour, [[-9, 0, 9]], [[0] * 2, [0] * 4]),
        (model.Cells, [{}, {"a": "x" * 5000}], [{"a": "x" * 5001}, {"x" * 5002: ""}]),
        (
            model.Cells,
            [dict.fromkeys(map(str, range(40)), "")],
            [dict.fromkeys(map(str, range(count)), "") for count in (41, 42)],
        ),
    ],
)
def test_a_value_has_a_shape(hint, good, bad):
    assert [each for each in (*good, *bad) if fits(hint, each)] == good


@pytest.mark.parametrize(
    ("field", "good", "bad"),
    [
        ("hp", [1, 9999], [0, 10_000]),
        ("damage", ["2d6+1", "1d6"], ["", "deux"]),
        ("types", [[], ["A", "B"]], [["A", "B", "C"]]),
    ],
)
def test_so_do_a_pokemons_figures(field, good, bad):
    sound = codec.encode(card("A").figures)
    assert [e for e in (*good, *bad) if fits(model.Figures, sound | {field: e})] == good


def game_with(**fight):
    owned = Records([card("A", owner="ada")])
    fields = {"guests": [card("W")], "fighters": [Fighter("a", "PJ"), Fighter("w", "MJ")]} | fight
    scenes = Records([Preparation("s", "", wild=[card("X")])])
    return Game(Records([Trainer("ada", "Ada")]), owned, scenes, fight=Fight(**fields))


def guests(count):
    return [card("W"), *(card(f"G{rank}") for rank in range(count - 1))]


@pytest.mark.parametrize(
    "fight",
    [
        {"guests": [card("W"), card("W")]},
        {"guests": [card("W"), card("X")]},
        {"guests": [card("W"), card("A")]},
        {"guests": []},
        {"guests": guests(361)},
        {"guests": guests(362)},
        {"fighters": [Fighter("a", "PJ")] * 2},
        {"active": "a", "queue": ["a"]},
        {"acted": ["w"], "deferred": ["w"]},
        {"queue": ["nobody"]},
        {"npcs": [Trainer("ada", "Ada")]},
        {"prompts": [Prompt("friendship", "nobody")]},
        {"prompts": [Prompt("reaction", "a")]},
        {"prompts": [Prompt("replace", "a", reaction=model.Reaction("", "", ""))]},
    ],
)
def test_a_fight_that_contradicts_itself_is_refused(fight):
    model.check(game_with(guests=guests(360), active="a", queue=["w"]))
    with pytest.raises(codec.ShapeError):
        model.check(game_with(**fight))


@pytest.mark.parametrize("fields", [{}, {"who": "A", "more": 1}, {"other": "A"}, {"who": 3}])
def test_an_event_has_its_own_fields_and_no_other(fields):
    events.check([events.new("pass", who="A")])
    with pytest.raises(codec.ShapeError):
        events.check([{"kind": "pass", **fields}])
    if fields.keys() != {"who"}:
        with pytest.raises(TypeError):
            events.new("pass", **fields)


@pytest.mark.parametrize("sign", [1, -1])
def test_money_and_a_correction_of_initiative_stop_at_their_limit(sign):
    table = duel()
    table.do(cards.edit_trainer, "ada", {"money": sign * (limits.MONEY - 1)})
    steps = [refusal(table, bag.earn, "ada", sign * each) for each in (3, 2, 1)]
    assert steps == ["limit-money", "limit-money", ""]
    stands = adjustments.as_it_stands(table["a"])
    wanted = (replace(stands, initiative=6 + sign * each) for each in (10_001, 10_000, 9999))
    steps = [refusal(table, adjustments.adjust, "a", each) for each in wanted]
    assert steps == ["limit-correction", "limit-correction", ""]


def test_a_bag_stops_at_its_limit_and_the_centre_at_the_deepest_debt():
    table = Table(card("A", wounds=3))
    steps = [refusal(table, bag.stock, "ada", "Ball", each) for each in (9998, 3, 2, 1)]
    assert steps == ["", "limit-stock", "limit-stock", ""]
    table.do(cards.edit_trainer, "ada", {"money": 1 - limits.MONEY})
    table.do(care.visit_centre, "ada", ["a"])
    assert table.history.game.trainers["ada"].money == -limits.MONEY


def test_a_pokemon_takes_no_status_past_the_limit():
    for held, expected in ((39, 40), (40, 40)):
        statuses = [Status(f"Statut {rank}") for rank in range(held)]
        table = duel({"effects": ["Brûlure"]}, {"statuses": statuses})
        table.attack("w")
        assert len(table["w"].pokemon.statuses) == expected


def test_a_copy_of_the_longest_name_still_fits():
    table = Table()
    table.do(campaign.save_preparation, Preparation("s", "x" * 80))
    table.do(campaign.copy_preparation, "s", "copy")
    assert table.history.game.preparations["copy"].name == "x" * 72 + " (copie)"


def test_a_move_and_a_roll_must_be_those_asked_for():
    table = duel()
    assert refusal(table, resolution.attack, Choice(1, "w"), {}) == "no-move"
    table.do(roster.call_selfish, "a")
    refusals = [refusal(table, prompts.answer_prompt, dice) for dice in ([], [1, 1], [1])]
    assert refusals == ["missing-dice", "missing-dice", ""]
    assert refusal(table, roster.start, {"a": 1, "w": 1}) == "nobody-to-fight"


def test_only_edits_that_name_what_they_change_may_come_late():
    timeless = {name for name, each in commands.DECLARED.items() if each.is_timeless}
    assert timeless == {
        *("add-trainer", "edit-trainer", "add-pokemon", "edit-pokemon", "set-picture"),
        *("earn", "stock", "buy", "keep-catch"),
        *("put-in-box", "take-from-box", "put-first", "move-up"),
    }


@pytest.mark.parametrize(
    ("permission", "given"),
    [
        (authors.that_trainer, {"trainer_id": "bob"}),
        (authors.its_trainer, {"id": "b"}),
        (authors.its_trainer_or_themselves, {"id": "b"}),
        (authors.its_trainer_or_themselves, {"id": "bob"}),
        (authors.its_trainer_within_the_rules, {"id": "b"}),
        (authors.whose_place, {"id": "b"}),
    ],
)
def test_a_permission_is_one_players_alone(permission, given):
    table = Table()
    table.enlist(Trainer("bob", "Bob"), card("B"))
    table.do(roster.open_fight)
    players = [name.lower() for name in ("ADA", "BOB", "EVE")]
    assert [each for each in players if permission(table.scene, each, given)] == ["bob"]


@pytest.mark.parametrize("overruling", [{"despite_limit": True}, {"talent": "Cran"}])
def test_only_the_gm_overrules(overruling):
    assert not authors.its_trainer_within_the_rules(duel().scene, "ada", {"id": "a", **overruling})
    with pytest.raises(RefusedError, match="not-yours"):
        Command.of(care.new_day).carry_out(Scene(Game()), "ada")
