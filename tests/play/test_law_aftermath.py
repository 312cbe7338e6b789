"""Laws 5 and 6 past the end of a fight: captures, a second fight, and the summary's line."""

from collections import Counter
from copy import copy
from dataclasses import replace
from random import Random

from calculators.play import campaign, captures, public
from calculators.play.fight import ending, prompts, roster, staging
from calculators.play.model import Preparation
from calculators.rendering import summary
from tests.play.screen import Screen, Storage
from tests.play.seeds import batches, too_rare, walked
from tests.play.table import Table, card
from tests.play.test_law_preparations import prepared_side
from tests.play.test_law_secrets import seen

SKIES = ("", "Pluie", "Soleil", "Grêle")
HIDDEN = "h"


def setting(fight):
    return fight.preparation, fight.title, fight.notes, fight.weather, fight.closed, fight.room


def left_to_catch(table):
    left = captures.catchable(table.scene)
    return {e.id: (e.name, e.pokemon.wounds, captures.is_untouched(e)) for e in left}


class Hunt:
    """The same Pokémon are fought again and again. One of them never shows itself."""

    def __init__(self, seed, hidden="Mewtwo"):
        self.chance, self.path, self.seen = Random(seed), [], Counter()
        self.table, self.hidden, self.shown = Table(card("A", hp=99), card("B")), hidden, []

    def note(self, gesture):
        self.seen[gesture] += 1
        self.path.append(gesture)

    def may(self, gesture, share):
        if happens := self.chance.random() < share:
            self.note(gesture)
        return happens

    def do(self, handler, *arguments):
        self.table.do(handler, *arguments)
        while self.table.fight.prompts:
            self.table.do(prompts.waive_prompt)
        self.shown.append((seen(self.table), summary.evening(self.table.history.game.untold)))

    def in_sight(self):
        return [each for each in self.table.scene.standing("MJ") if each.id != HIDDEN]

    def meet(self):
        wild = [*(card("Abo", id=id) for id in "wxyz"), card(self.hidden, id=HIDDEN)]
        if self.may("prepared", 0.6):
            scene = Preparation("s", "Grotte", notes="Il y fait noir", room=6)
            scene.wild = [replace(each, id=f"p{each.id}") for each in wild]
            scene.weather, scene.closed = self.chance.choice(SKIES), self.chance.random() < 0.5
            self.table.do(campaign.save_preparation, scene)
            self.do(staging.launch, "s", [each.id for each in wild])
        else:
            self.do(roster.open_fight, [roster.Guest(each, "MJ") for each in wild])
            self.do(staging.send_party)
        self.do(roster.bench, HIDDEN)

    def change_the_sky(self):
        fight = self.table.fight
        self.do(roster.set_terrain, fight.closed, fight.room, self.chance.choice(SKIES))

    def set_up(self):
        """Gives the setting that a fight against the same Pokémon must have."""
        if self.may("sky_set_up", 0.4):
            self.change_the_sky()
        if self.table.scene.is_entered(HIDDEN) and self.may("hidden_one_tried", 0.3):
            self.do(roster.join, HIDDEN, "MJ")
            self.do(roster.bench, HIDDEN)
        return setting(self.table.fight)

    def fight(self):
        table, told = self.table, len(self.table.history.game.untold)
        self.do(roster.start, {each.id: 1 for each in table.scene.standing()})
        if self.may("sky_changed", 0.4):
            self.change_the_sky()
        for each in self.in_sight()[1:]:
            if self.may("knocked_out", 0.3):
                table.adjust(each.id, hp=0)
        table.adjust(self.in_sight()[0].id, hp=self.chance.randint(1, 20))
        if table.scene.is_entered(HIDDEN) and self.may("fled_unseen", 0.25):
            self.do(roster.flee, HIDDEN)
        self.do(ending.finish)
        assert len(table.history.game.untold) == told + 1

    def catch(self):
        """The players are never shown their own Pokémon among the foes'."""
        self.do(captures.capture, self.chance.choice(self.quarries())[0], "ada")
        revealing = copy(self.table)
        revealing.do(staging.reveal, ["reserves"])
        assert {"A", "B"}.isdisjoint(public.view(revealing.scene).reserves)

    def quarries(self):
        return [each for each in left_to_catch(self.table).items() if each[0] != HIDDEN]

    def miss(self, id):
        """It attacks, through the screen that offers it."""
        page = Screen("fight", Storage.of(self.table)).press(f"lure:id={id}")
        storage = page.type(de="1").press("roll-ball").tap("fight-lured").storage
        assert page.mistakes == []
        self.table.history = storage.open_save.read(storage.save).history

    def run(self):
        self.meet()
        prepared, expected = prepared_side(self.table.history.game), self.set_up()
        self.fight()
        for _ in range(3):
            if self.may("caught", 0.4):
                self.catch()
            left = left_to_catch(self.table)
            standing = [id for id, _ in self.quarries() if self.table[id].hp]
            if not standing:
                break
            self.note("fought_again")
            self.miss(attacker := self.chance.choice(standing))
            assert setting(self.table.fight) == expected
            assert [each.id for each in self.table.scene.standing("MJ")] == [attacker]
            expected = self.set_up()
            if self.may("called_off", 0.4):
                told = self.table.history.game.untold
                if self.table.scene.is_entered(HIDDEN) and self.may("hidden_one_set_up", 0.5):
                    self.do(roster.join, HIDDEN, "MJ")
                self.do(ending.finish)
                assert (left_to_catch(self.table), self.table.history.game.untold) == (left, told)
            else:
                self.fight()
                after = left_to_catch(self.table)
                for id in left.keys() - {attacker, HIDDEN}:
                    assert after[id] == left[id]
        assert prepared_side(self.table.history.game) == prepared


class TwinHunts(Hunt):
    """The players see the same, whichever the hidden one is."""

    def run(self):
        twin = Hunt(0, hidden="Darkrai")
        twin.chance.setstate(self.chance.getstate())
        super().run()
        twin.run()
        assert self.shown == twin.shown


@batches(quick=10, full=40)
def test_a_second_fight_keeps_the_setting_the_other_catches_and_the_secrets(seeds):
    usual = dict.fromkeys(["prepared", "sky_set_up", "sky_changed", "caught", "called_off"], 3)
    rare = dict.fromkeys(["knocked_out", "hidden_one_tried", "hidden_one_set_up", "fled_unseen"], 5)
    assert not too_rare(walked(TwinHunts, seeds), seeds, fought_again=1, **usual, **rare)
