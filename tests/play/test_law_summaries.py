"""What the campaign's page shows of an evening is what has happened in it, and not been undone."""

from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field, replace
from random import Random

from calculators.play import campaign, rewards
from calculators.play.commands import Command
from calculators.play.fight import ending, roster, staging
from calculators.play.model import Preparation, Reward
from calculators.rendering import summary
from calculators.saves import documents
from tests.play.screen import Screen, Storage
from tests.play.seeds import batches, too_rare, walked
from tests.play.table import Table, card

SCENES = ("s", "t")


@dataclass
class Facts:
    """As a GM would keep them on paper."""

    fought: list[str] = field(default_factory=list)
    marked: set[str] = field(default_factory=set)
    rewards: int = 0
    """These three are of this evening."""
    paid: set[str] = field(default_factory=set)


class Evenings:
    """One tab keeps the summary, open or as a draft, while the game goes on in another."""

    def __init__(self, seed):
        self.chance, self.path, self.seen = Random(seed), [], Counter()
        table = Table(card("A"))
        for id in SCENES:
            scene = Preparation(id, id.upper(), wild=[card("W", id=f"p{id}")], reward=Reward(5))
            table.do(campaign.save_preparation, scene)
        self.tab, self.past = Screen("campaign", Storage.of(table)), [Facts()]
        self.typed = {}

    @property
    def history(self):
        return self.tab.storage.open_save.read(self.tab.storage.save).history

    def go_on(self):
        """The facts after one more step."""
        self.past.append(deepcopy(self.past[-1]))
        return self.past[-1]

    def do(self, *commands):
        history = self.history.after(*(Command.of(*each) for each in commands))
        self.tab.storage.save = documents.dump(history)[1]
        return self.go_on()

    def fight(self, scene):
        wild = f"w{len(self.path)}"
        start = roster.start, {"a": 6, wild: 1}
        self.do((staging.launch, scene.id, [wild]), start, (ending.finish,)).fought.append(scene.id)

    def mark(self, scene):
        facts = self.do((campaign.mark_played, scene.id, not scene.is_played))
        if not scene.is_played:
            facts.marked.add(scene.id)
        else:
            self.seen["paid_then_unmarked"] += scene.id in facts.paid
            facts.marked.discard(scene.id)

    def reward(self, scene):
        given = Reward(self.chance.choice([5, 5, 40]))
        facts = self.do((rewards.give_reward, ["ada"], given, scene.id))
        facts.rewards += 1
        facts.paid.add(scene.id)

    def rename(self, scene):
        self.do((campaign.save_preparation, replace(scene, name=f"Scène {len(self.path)}")))

    def undo(self, _):
        if self.past[1:]:
            self.tab.storage.save = documents.dump(self.history.undone())[1]
            self.past.pop()

    def summary_lines(self):
        """With all that was typed, each fact once, and no heading over nothing."""
        if not self.tab.press().panel or self.tab.open_panel.evening != self.history.game.evening:
            self.tab.press("back:0").press("summary")
        facts, game = self.past[-1], self.history.game
        lines, typed = self.tab["texte"].splitlines(), self.typed.setdefault(game.evening, [])
        fresh = summary.evening(game.untold).splitlines()
        assert sorted(filter(None, lines)) == sorted([*filter(None, fresh), *typed])
        told = len(facts.fought) + len(facts.marked) + facts.rewards
        assert sum(each.startswith("–") for each in lines) == told
        self.seen["resumed"] += bool(typed)
        return lines

    def retouch(self, _):
        lines, remark = self.summary_lines(), f"Remarque {len(self.path)}"
        self.typed[self.history.game.evening].append(remark)
        lines = [remark, *lines] if self.chance.random() < 0.5 else [*lines, "", remark]
        self.tab.type(texte="\n".join(lines)).press()
        if self.chance.random() < 0.6:
            self.tab.press("close")

    def end_the_evening(self, _):
        lines, evening = self.summary_lines(), self.history.game.evening
        game = self.tab.press("save-page").storage.game
        assert list(game.pages)[-1].text == "\n".join(lines).strip()
        assert (game.untold, game.evening) == ([], evening + 1)
        del self.typed[evening]
        self.past.append(Facts(paid={*self.past[-1].paid}))

    def check_what_is_owed(self):
        facts, scenes = self.past[-1], self.history.game.preparations
        owed = {each.id for each in scenes if each.is_played} - facts.paid
        buttons = Screen("campaign", self.tab.storage).buttons
        assert {id for id in SCENES if f"reward:{id}" in buttons} == owed
        self.seen["owed"] += bool(owed)

    def run(self):
        weights = {
            self.fight: 2,
            self.mark: 4,
            self.reward: 2,
            self.rename: 1,
            self.undo: 3,
            self.retouch: 3,
            self.end_the_evening: 1,
        }
        for gesture in self.chance.choices(list(weights), weights.values(), k=24):
            scene = self.history.game.preparations[self.chance.choice(SCENES)]
            self.seen[gesture.__name__] += 1
            self.path.append(f"{gesture.__name__} {scene.id}")
            gesture(scene)
            self.check_what_is_owed()
        self.summary_lines()


@batches(quick=6, full=30)
def test_a_summary_and_the_rewards_owed_follow_the_evening(seeds):
    usual = dict.fromkeys(["fight", "undo", "rename", "resumed", "owed", "end_the_evening"], 1)
    assert not too_rare(walked(Evenings, seeds), seeds, paid_then_unmarked=2, **usual)
