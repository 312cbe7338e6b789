"""A small game with some of everything, and a command that someone might try on it."""

from dataclasses import replace
from typing import get_args

from calculators.base.records import Records
from calculators.data import tables
from calculators.play import campaign, captures, items, notebook, rewards
from calculators.play.commands import Command
from calculators.play.fight import (
    adjustments,
    ending,
    prompts,
    resolution,
    roster,
    staging,
    transformations,
    turns,
)
from calculators.play.fight.attack import Attack, Choice
from calculators.play.fight.throws import Throws
from calculators.play.model import Figures, Form, Game, Page, Preparation, Reward, Trainer
from calculators.play.team import bag, cards, care, lineup, removal
from tests.play.random_fights import any_card

_TEAMS = {"ada": ("Abo", "Abra", "Onix"), "bob": ("Abo", "Ponyta"), "eve": ("Miaouss", "Onix")}
_FORMS = [
    Form("Méga", "mega", Figures(["Feu"], 30, "2d6+1", 2), "Fermeté"),
    Form("Lame", "autre", Figures(["Acier"], 9, "1d6-1", -1)),
]
_ITEMS = ["Potion", "Rappel", "Baie", "Baie rare", "Ball", "Gemme sésame", "Méga-gemme"]


def _card(id, name, chance, **more):
    made, other = any_card(name, chance), any_card(name, chance)
    damage = chance.choice(["1d6", "1d6+1", "2d6-1", "1d6+3"])
    return replace(
        made,
        id=id,
        figures=replace(made.figures, hp=2 * made.figures.hp, damage=damage),
        moves=[*made.moves, *other.moves],
        friendship=chance.randint(1, 5),
        level=chance.randint(1, 3),
        forms=_FORMS * (chance.random() < 0.5),
        **more,
    )


def any_game(chance):
    """Two players, a PNJ, and three scenes."""
    trainers = [
        Trainer(id, id.title(), 20, is_npc=id == "eve", rank=rank) for rank, id in enumerate(_TEAMS)
    ]
    trainers[0].bag = {name: chance.randint(0, 3) for name in _ITEMS}
    teams = [
        _card(f"{owner}{rank}", name, chance, owner=owner, rank=rank)
        for owner, names in _TEAMS.items()
        for rank, name in enumerate(names)
    ]
    wild = [_card(f"wild{rank}", "Abo", chance, notes="Affamé") for rank in range(3)]
    scenes = [
        Preparation("one", "Un", "eve", wild=wild[:1], evening=2, notes="Il pleut"),
        Preparation("two", "Deux", wild=wild[1:], room=2, rank=1, reward=Reward(5)),
        Preparation("three", "Trois", "eve", 2, closed=True, rank=2, evening=2),
    ]
    return Game(Records(trainers), Records(teams), Records(scenes))


class _Drawing:
    """Each method gives some commands, as handlers with their arguments."""

    def __init__(self, scene, chance):
        self.scene, self.chance, self.pick = scene, chance, chance.choice
        game, self.fight = scene.game, scene.game.fight
        self.trainer = self.pick([each.id for each in game.trainers])
        self.owned = self.pick([each.id for each in game.pokemon])
        fighters = [each.id for each in self.fight.fighters] if self.fight else []
        self.fighter = self.pick(fighters or [self.owned])
        self.anyone = self.pick([self.owned, self.fighter])
        self.prepared = self.pick([each.id for each in game.preparations])

    def dice(self, count=1):
        return [self.chance.randint(1, 6) for _ in range(count)]

    def new_id(self):
        return f"new{self.chance.randrange(10**6)}"

    def care(self):
        kind = self.pick(get_args(items.ItemKind))
        return self.anyone, kind, self.chance.randint(0, 9), self.pick(["", "Potion", "Rappel"])

    def aside(self):
        pick, number, trainer, owned = self.pick, self.chance.randint, self.trainer, self.owned
        edit = pick([{"name": "Abo"}, {"notes": "Vu"}, {"forms": []}, {"wounds": number(0, 30)}])
        return [
            (pick([lineup.put_in_box, lineup.take_from_box]), owned),
            (pick([lineup.put_first, lineup.move_up, care.bring_back]), owned),
            (cards.edit_pokemon, self.anyone, edit),
            (cards.evolve, owned, {"species": "Arbok"}),
            (cards.trade, owned, trainer),
            (items.use_item, *self.care()),
            (care.visit_centre, trainer, [e.id for e in self.scene.game.owned_by(trainer)][:2]),
            (care.roll_friendship, owned, pick(["perte", "gain"]), *self.dice()),
            (care.new_day,),
            (bag.buy, trainer, pick(_ITEMS), number(1, 3), number(0, 7)),
            (bag.stock, trainer, pick(_ITEMS), number(-2, 2)),
            (rewards.give_reward, ["ada", trainer], Reward(3, {"Baie": 2}, "Roche"), self.prepared),
            (campaign.plan_scene, self.prepared, number(0, 3)),
            (campaign.mark_played, self.prepared, pick([True, False])),
            (campaign.move_scene_up, self.prepared),
            (campaign.copy_preparation, self.prepared, self.new_id()),
            (notebook.close_evening, Page(self.new_id(), pick(["Soirée 7", "Fin"])), number(0, 2)),
        ]

    def launching(self):
        return [(staging.launch, self.prepared, [self.new_id(), self.new_id()])]

    def aftermath(self):
        wild = self.pick([each.pokemon for each in captures.catchable(self.scene)] or [None])
        if wild is None:
            return [*self.launching(), (ending.fight_on,)]
        berries = self.chance.randint(0, 9), self.chance.randint(0, 3)
        return [
            (captures.capture, wild.id, self.trainer),
            (captures.lure, self.trainer, wild, *berries, *self.dice()),
            (self.pick([ending.fight_again, roster.flee]), wild.id),
            *self.launching(),
        ]

    def setting_up(self):
        dice = {each.id: self.dice()[0] for each in self.scene.standing()}
        start = (roster.start, dice, self.pick([None, "PJ", "MJ"]))
        return [
            *[start] * 3,
            (self.pick([staging.change_lead, removal.remove_from_fight]), self.anyone),
            (roster.change_zone, self.fighter),
            (roster.give_initiative, self.fighter, *self.dice()),
        ]

    def prompted(self):
        prompt = self.fight.prompts[0]
        if prompt.kind == "replace":
            options = prompts.substitutes(self.scene, self.scene.find(prompt.fighter))
            answer = (roster.replace_fallen, self.pick(options).id, self.chance.random() < 0.2)
        else:
            answer = (prompts.answer_prompt, self.dice(prompts.roll_of(self.scene, prompt).count))
        return [*[answer] * 6, (prompts.waive_prompt,)]

    def attacking(self):
        standing = [each.id for each in self.scene.standing()]
        choice = Choice(self.pick([0, 1]), extra_dice=self.pick([0, 0, 0, 1, -2]))
        plan = Attack(self.scene, choice)
        aims = {"target": plan.foes, "ally": plan.ally_options}
        ids = {name: self.pick(options).id for name, options in aims.items() if options}
        spared = [self.pick(standing)] * (self.chance.random() < 0.1)
        choice = replace(choice, **ids, spared=spared)
        rolls = Throws(Attack(self.scene, choice)).rolls
        dice = {key: self.dice(roll.count) for key, roll in rolls.items()}
        told = [
            key for key, roll in rolls.items() if roll.as_a_total and self.chance.random() < 0.3
        ]
        totals = {key: sum(dice.pop(key)) for key in told}
        return [(resolution.attack, choice, dice, totals)]

    def acting(self):
        reserves = prompts.substitutes(self.scene, turns.actor(self.scene))
        tied = turns.tied_allies(self.scene)
        return [
            (turns.pass_turn,),
            (roster.change_zone,),
            (roster.switch, self.pick(reserves).id if reserves else self.owned),
            (turns.give_way, tied[0].id if tied else self.fighter),
            (items.use_item_as_action, *self.care()),
        ]

    def meddling(self):
        pick, number, fighter = self.pick, self.chance.randint, self.fighter
        change = pick(
            [
                {"hp": number(0, 20)},
                {"temporary": number(0, 5), "reminders": pick([[], ["Caché"]])},
                {"initiative": number(1, 7), "friendship": number(1, 5)},
                {"zone": pick(["front", "arriere"]), "talent_is_off": pick([True, False])},
                {"statuses": pick([[], ["Brûlure"], ["Sommeil", "Cauchemar"], ["Piège"]])},
            ]
        )
        adjusted = replace(adjustments.as_it_stands(self.scene.find(fighter)), **change)
        terrain = self.chance.random() < 0.2, number(0, 2), pick(["", *tables.climates()])
        return [
            *[(adjustments.adjust, fighter, adjusted)] * 2,
            (roster.join, self.owned, "PJ"),
            (roster.join_as_guest, _card(self.new_id(), "Abo", self.chance), pick(["PJ", "MJ"])),
            (pick([roster.bench, roster.readmit, roster.flee, roster.call_selfish]), fighter),
            (transformations.take_form, fighter, number(0, 2), pick([True, False])),
            pick([(transformations.grow, fighter, "dynamax"), (transformations.revert, fighter)]),
            (roster.set_terrain, *terrain, pick([0, 0, 5])),
            (staging.reveal, self.chance.sample(["notes", "reserves", "odds", "hp"], 3)),
        ]

    def options(self):
        fight, draw = self.fight, self.chance.random()
        if draw < (0.08 if fight and not fight.over else 0.6):
            return self.aside()
        if fight is None:
            return self.launching()
        if fight.prompts:
            return self.meddling() if draw < 0.15 else self.prompted()
        if fight.over:
            return self.aftermath()
        if not fight.round and self.scene.standing():
            return self.setting_up()
        if not fight.active or turns.is_decided(self.scene) or draw > 0.98:
            return [(ending.finish,), (ending.finish,), (turns.pass_turn,)]
        if draw < 0.3:
            return self.meddling()
        return self.acting() if draw < 0.45 else self.attacking()


def drawn(scene, chance):
    return Command.of(*chance.choice(_Drawing(scene, chance).options()))
