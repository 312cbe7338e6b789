"""A game to script, with Pokémon known by their lower-case names."""

from dataclasses import replace

from calculators.base.records import Records
from calculators.play.commands import Command
from calculators.play.fight import adjustments, prompts, resolution, roster, turns
from calculators.play.fight.attack import Attack, Choice
from calculators.play.fight.forecast import Forecast
from calculators.play.model import Figures, Game, Move, Pokemon, Trainer
from calculators.play.scene import Scene
from calculators.play.team import adoption, cards
from calculators.saves.history import History


def card(name, hp=20, types=("Normal",), speed=0, effects=("Dégâts",), move_type="Eau", **more):
    move = Move("Coup", move_type, more.pop("category", "speciale"), list(effects))
    figures = Figures(list(types), hp, "1d6", speed)
    return Pokemon(more.pop("id", name.lower()), name, figures, moves=[move], **more)


def duel(own=None, wild=None):
    """A plays first, then W."""
    return Table.fighting([card("A", **own or {})], [card("W", **wild or {})], a=6, w=1)


class Table:
    house_rules = None
    """The command that every game starts with, under the fixture of that name."""

    def __init__(self, *own):
        self.history, self.commands = History(), []
        if self.house_rules:
            self.history = self.history.after(self.house_rules)
        self.enlist(Trainer("ada", "Ada", money=12), *own)

    def enlist(self, trainer, *team):
        """In one step, and without a word in the fight's log."""
        owned = [replace(each, owner=trainer.id, rank=rank) for rank, each in enumerate(team)]
        trainer = replace(trainer, rank=len(self.history.game.trainers))
        self.do(adoption.adopt, Game(Records([trainer]), Records(owned)))

    def rewrite(self, handler, card):
        self.do(handler, card.id, cards.changes(self[card.id].pokemon, card))

    @classmethod
    def fighting(cls, own, wild, ambusher=None, **dice):
        """Those given a die start on the field."""
        table = cls(*own)
        table.do(roster.open_fight)
        for pokemon in own:
            if pokemon.id in dice:
                table.do(roster.join, pokemon.id, "PJ")
        for pokemon in wild:
            table.do(roster.join_as_guest, pokemon, "MJ")
        table.do(roster.start, dice, ambusher)
        return table

    def do(self, handler, *arguments):
        command = Command.of(handler, *arguments)
        self.history = self.history.after(command)
        self.commands.append(command)

    @property
    def scene(self):
        return Scene(self.history.game)

    @property
    def fight(self):
        return self.scene.fight

    @property
    def events(self):
        return self.history.undo[-1].events

    @property
    def kinds(self):
        return [event["kind"] for event in self.events]

    def __getitem__(self, id):
        return self.scene.find(id)

    def adjust(self, id, **changes):
        self.do(adjustments.adjust, id, replace(adjustments.as_it_stands(self[id]), **changes))

    def set_health(self, id, health):
        self.adjust(id, hp=health.hp, temporary=health.temporary)

    def set_weather(self, weather):
        self.do(roster.set_terrain, False, 0, weather)

    def plan(self, target=""):
        return Attack(self.scene, Choice(0, target))

    def fate(self, target):
        return Forecast(self.plan(target)).on(self[target])

    def attack(self, target="", **dice):
        self.do(resolution.attack, Choice(0, target), dice)

    def answer(self, *dice):
        self.do(prompts.answer_prompt, dice)

    def next(self, times=1):
        for _ in range(times):
            self.do(turns.pass_turn)

    def rest_of_round(self):
        """Pass each turn. Who had one."""
        round, order = self.fight.round, []
        while self.fight.round == round:
            order.append(self.fight.active)
            self.next()
        return order
