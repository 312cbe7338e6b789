"""What holds whatever the players and the GM do."""

import json
from dataclasses import replace
from typing import get_args

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from calculators.base import codec
from calculators.base.errors import RefusedError
from calculators.data import tables
from calculators.play import items
from calculators.play.fight import adjustments, prompts, resolution, roster, transformations, turns
from calculators.play.fight.attack import Attack, Choice
from calculators.play.fight.throws import Throws
from calculators.play.model import Figures, Form
from calculators.saves import documents
from calculators.saves.history import History
from tests.play.table import Table, card

IDS = "abcdwxy"
ids, dice = st.sampled_from(IDS), st.integers(1, 6)
FORMS = [
    Form("Méga", "mega", Figures(["Feu"], 18, "2d6", 2), "Fermeté"),
    Form("F", "autre", Figures([], 3, "1d6", 0)),
]
traits = st.fixed_dictionaries(
    {
        "hp": st.integers(1, 14),
        "talent": st.sampled_from(
            sorted({t.name for t in tables.talents().values() if t.triggers})
        ),
        "speed": st.integers(-1, 1),
        "types": st.lists(st.sampled_from(["Feu", "Eau", "Spectre", "Sol"]), max_size=2),
        "move_type": st.sampled_from(["Feu", "Normal", "Sol"]),
        "category": st.sampled_from(["physique", "speciale"]),
        "effects": st.lists(st.sampled_from(list(tables.effects())), max_size=3).map(
            lambda others: ["Dégâts", *others]
        ),
    }
)


class AnyFight(RuleBasedStateMachine):
    @initialize(cast=st.lists(traits, min_size=7, max_size=7), rolls=st.tuples(*[dice] * 5))
    def begin(self, cast, rolls):
        cards = [card(id.upper(), forms=FORMS, **each) for id, each in zip(IDS, cast, strict=True)]
        self.table = Table.fighting(cards[:4], cards[4:], **dict(zip("abwxy", rolls, strict=True)))
        self.turns, self.refusals = [], set()
        self.due = {each.id for each in self.table.scene.standing()}

    def attempt(self, action, *arguments):
        table, before = self.table, self.table.history
        saved = documents.dump(before)[1]
        try:
            table.do(action, *arguments)
        except RefusedError as refusal:
            self.refusals.add(refusal.reason)
        else:
            assert table.history.undone().game == before.game
            assert table.history.undone().redone().game == table.history.game
            self.follow_turns(before.game.fight.active)
        assert documents.dump(before)[1] == saved

    def follow_turns(self, was_active):
        """From the log alone: nobody plays twice in a round, nor stands through one unplayed."""
        spent = {"attack", "pass", "charges", "moves", "skips"}
        for event in self.table.history.undo[-1].events:
            kind, who = event["kind"], event.get("who", "").lower()
            if kind in spent or kind == "item":
                who = was_active if kind == "item" else who
                assert who not in self.turns
                self.turns.append(who)
            elif kind in ("ko", "leaves"):
                self.due.discard(who)
            elif kind == "initiative" and event["when"] in ("now", "last"):
                self.due.add(who)
            elif kind == "round":
                assert self.due <= set(self.turns)
                self.turns, self.due = [], {each.id for each in self.table.scene.standing()}

    @precondition(lambda self: self.table.fight.prompts)
    @rule(die=dice, id=ids)
    def answer(self, die, id):
        if self.table.fight.prompts[0].kind == "replace":
            self.attempt(roster.replace_fallen, id)
            self.attempt(prompts.waive_prompt)
        else:
            roll = prompts.roll_of(self.table.scene, self.table.fight.prompts[0])
            self.attempt(prompts.answer_prompt, [die] * roll.dice_needed)

    @precondition(lambda self: self.table.fight.active and not self.table.fight.prompts)
    @rule(rank=st.integers(0, 5), die=dice)
    def attack(self, rank, die):
        foes = [foe.id for foe in self.table.plan().foes] or [""]
        plan = Attack(self.table.scene, Choice(0, foes[rank % len(foes)]))
        rolls = {key: [die] * roll.count for key, roll in Throws(plan).rolls.items()}
        self.attempt(resolution.attack, plan.choice, rolls)

    @rule(weather=st.sampled_from(["", "Soleil", "Grêle", "Pluie"]))
    def change_weather(self, weather):
        self.attempt(roster.set_terrain, False, 0, weather)

    @rule()
    def pass_turn(self):
        self.attempt(turns.pass_turn)

    @rule(
        id=ids,
        action=st.sampled_from(
            [
                roster.change_zone,
                roster.switch,
                roster.bench,
                turns.give_way,
                transformations.revert,
            ]
        ),
    )
    def act_on(self, id, action):
        self.attempt(action, id)

    @rule(id=ids)
    def arrive(self, id):
        self.attempt(roster.join, id, "PJ")

    @rule(id=ids, kind=st.sampled_from(get_args(items.ItemKind)))
    def use_item(self, id, kind):
        self.attempt(items.use_item_as_action, id, kind, 5)

    @rule(id=ids, form=st.integers(0, 2))
    def transform(self, id, form):
        if form == 2:
            self.attempt(transformations.grow, id, "dynamax")
        else:
            self.attempt(transformations.take_form, id, form)

    @rule(id=ids)
    def strike_down(self, id):
        stands = adjustments.as_it_stands(self.table[id])
        self.attempt(adjustments.adjust, id, replace(stands, hp=0))

    @invariant()
    def the_field_makes_sense(self):
        scene = self.table.scene
        for each in scene.combatants():
            assert 0 <= each.health.hp <= each.figures.hp
            assert each.fighter.place == "fallen" or not each.health.knocked_out
        for side in ("PJ", "MJ"):
            assert {each.position for each in scene.standing(side)} != {"arriere"}
        assert scene.fight.active or scene.fight.prompts or turns.is_paused(scene)

    @invariant()
    def a_save_loads_as_it_was(self):
        assert documents.load(documents.dump(self.table.history)[1]).history == self.table.history

    @invariant()
    def reusing_the_last_saves_text_changes_nothing(self):
        written = json.loads(documents.dump(self.table.history)[1])
        assert written["game"] == codec.encode(self.table.history.game)

    @invariant()
    def nothing_is_refused_through_a_fault_of_ours(self):
        assert not self.refusals & {"bad-command", "unsavable", "missing-dice", "endless"}

    def teardown(self):
        if table := getattr(self, "table", None):
            assert History().after(*table.commands).game == table.history.game


AnyFight.TestCase.settings = settings(max_examples=25, stateful_step_count=40)
test_any_fight = AnyFight.TestCase
