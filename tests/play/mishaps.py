"""A small club whose evenings go as real ones do: names are misheard, trades are taken back,
phones are emptied or replaced, and the GM changes device in the middle of a fight.

Each mishap is drawn among the usual deeds, while older links are still on their way. The plain game
only notes what the people meant.
"""

from collections import Counter
from dataclasses import replace
from functools import cache

from calculators.play import campaign
from calculators.play.model import Preparation, Route, Trainer
from calculators.play.team import removal
from calculators.saves import documents
from calculators.screens.shell import effects
from tests.play.devices import Device
from tests.play.evenings import GM, Club
from tests.play.screen import Screen, link_of
from tests.play.table import Table, card

NAME, NPC = "Brumes", "pierre"
NAMES = {"lea": "Léa Martin", "noe": "Noé le Rouge", "bob": "Bob le Pêcheur"}
# The GM can tell who was meant by these, and only the taker by the others.
LOOSELY = {
    "lea": ("lea martin", "Léa"),
    "noe": ("NOE LE ROUGE", "Noe"),
    "bob": ("bob le pecheur", "Bob"),
}
MISHEARD = {"lea": "Leah", "noe": "Noah", "bob": "Bobby"}
_MISHAPS_IN_AN_EVENING = 4
_TOLD_AS = {"won": "fought", "lost": "fought", "joined": "caught"}


@cache
def small_campaign():
    table = Table()
    table.do(removal.remove_trainer, "ada")
    table.do(campaign.name_campaign, NAME)
    for (id, name), size in zip(NAMES.items(), (4, 6, 6), strict=True):
        team = (card(f"{id}{rank}", hp=40, friendship=4) for rank in range(size))
        table.enlist(Trainer(id, name, money=500, bag={"Ball": 5}), *team)
    table.enlist(Trainer(NPC, "Pierre", is_npc=True), card("Onix", friendship=4))
    for id in ("grotte", "quai"):
        table.do(campaign.save_preparation, Preparation(id, id, wild=[card(f"w{id}", hp=1)]))
    table.do(campaign.save_route, Route("route", "Route 1"))
    return documents.dump(replace(table.history, undo=[]))[1]


class CarelessClub(Club):
    FIGHTS, TAPS_IN_A_FIGHT = 1, 4
    MISHAPS = (
        "trade_by_name",
        "trade_through_gm",
        "trade_with_npc",
        "dispute_trade",
        "take_trade_back",
        "pay_stand_in",
        "tidy_partner_away",
        "send_backup",
        "empty_and_restore",
        "replace_phone",
        "take_wrong_team",
        "meet_other_group",
        "undo_capture",
        "call_off_a_fight",
    )

    def __init__(self, seed):
        super().__init__(seed, small_campaign())
        self.spare = self.new_device().receive(self.gm.export())
        self.evenings, self._to_come, self._backups = 0, [], []
        for id in self.phones:
            if self.chance.random() < 0.5:
                self.phones[id].edit_trainer(id, moi="1")

    def new_device(self):
        return Device(seed=self.chance.random())

    def deliver(self, to, link, **offers):
        """The GM knows who was meant by a first name."""
        if to == GM:
            offers |= {"misnamed": "recu"}
        super().deliver(to, link, **offers)

    def catch_up(self):
        self.gather()
        self.send_results()

    def between_fights(self):
        super().between_fights()
        for _ in range(_MISHAPS_IN_AN_EVENING):
            # From a shuffled pack, so that a few evenings see them all.
            self._to_come = self._to_come or self.chance.sample(self.MISHAPS, len(self.MISHAPS))
            mishap = self._to_come.pop()
            id, other = self.chance.sample(list(self.phones), 2)
            self.deeds[mishap] += bool(getattr(self, mishap)(id, other))
            self.deliver_some()

    def evening(self):
        self.evenings += 1
        return super().evening()

    def cards_on(self, device, id):
        """Only whoever undid a trade forgets the past owner, which no screen shows."""
        return [replace(each, past_owners=[]) for each in super().cards_on(device, id)]

    def faults(self):
        found, game = super().faults(), self.gm.game
        if (game.name, game.evening, game.own) != (NAME, self.evenings + 1, None):
            found.append(f"The GM is at evening {game.evening} of {game.name}, as {game.own}")
        told = Counter(_TOLD_AS.get(each.kind, each.kind) for each in game.chronicle)
        done = {"fought": self.evenings, "rewarded": self.evenings, "caught": self.deeds["catch"]}
        if game.untold or any(told[kind] != count for kind, count in done.items()):
            found.append(f"The summaries tell of {told}, in the place of {done}")
        given = {id for id, owner in self.reference.owners.items() if owner == NPC}
        npcs = {e.id: {c.id for c in game.owned_by(e.id)} for e in game.trainers if e.is_npc}
        if npcs != {NPC: {"onix", *given}}:
            found.append(f"The PNJ hold {npcs}")
        return found

    def _holds_other_teams(self, id):
        return any(each.money for each in self.phones[id].game.trainers if each.id != id)

    def _is_anybodys(self, id):
        """Nothing tells whose such a phone is, nor that it is no GM's."""
        return self.phones[id].game.own is None and self._holds_other_teams(id)

    # Trades

    def _to_give(self, id):
        own = self._own(id)
        return self.chance.choice(own).id if len(own) > 2 else None

    def trade_by_name(self, id, other):
        if not (given := self._to_give(id)):
            return False
        taker = self.phones[other]
        is_misheard = self.chance.random() < 0.7 and not self._is_anybodys(other)
        heard = MISHEARD[other] if is_misheard else self.chance.choice(LOOSELY[other])
        link = self.phones[id].trade_by_name(given, heard).send(given)
        self.reference.owners[given] = other
        [third] = self.phones.keys() - {id, other}
        onlooker = self.phones[third]
        team = onlooker.game.owned_by(third)
        assert onlooker.receive(link, "ici").game.owned_by(third) == team, "a card shown is taken"
        onlooker.undo()
        self.deliver(other, link, misnamed="recu")
        assert taker.game.owned_by(other)[-1].id == given, "a traded Pokémon comes last"
        self.deeds["misheard"] += is_misheard
        return True

    def trade_through_gm(self, id, other):
        if not (given := self._to_give(id)):
            return False
        heard = self.chance.choice(LOOSELY[other])
        self.deliver(GM, self.phones[id].trade_by_name(given, heard).send(given))
        self.reference.owners[given] = other
        assert self.gm.game.owned_by(other)[-1].id == given, "a traded Pokémon comes last"
        return True

    def trade_with_npc(self, id, _):
        """No summary tells of a catch that goes to a PNJ before the GM has heard of it."""
        if (given := self._to_give(id)) not in self.gm.game.pokemon:
            return False
        link = self.phones[id].trade_by_name(given, "pierre", is_npc=True).send(given)
        self.on_their_way.append((GM, link))
        self.reference.owners[given] = NPC
        return True

    def dispute_trade(self, id, other):
        """The giver takes it back while the taker plays on with it, and the GM rules."""
        self.catch_up()
        if not (given := self._to_give(id)):
            return False
        giver, taker = self.phones[id], self.phones[other]
        self.deliver(other, giver.trade_by_name(given, NAMES[other]).send(given))
        claims = {other: taker.game.pokemon[given], id: giver.undo().game.pokemon[given]}
        first, second = self.chance.sample([id, other], 2)
        self.deliver(GM, self.phones[first].send(first))
        link, winner = self.phones[second].send(second), self.chance.choice([id, other])
        self.gm.preview(link)
        if self.gm.questions:
            self.deeds["ruling"] += 1
        else:
            winner = id
        self.gm.receive(link, "ici" if winner == first else "recu")
        self.reference.owners[given] = winner
        kept = self.gm.game.pokemon[given]
        assert (kept.owner, kept.friendship) == (winner, claims[winner].friendship)
        self.send_results()
        return True

    def take_trade_back(self, id, other):
        """After the GM has heard of it."""
        giver = self.phones[id].receive(self.gm.send(other), "recu", deleted_here="recu")
        if not (given := self._to_give(id)):
            return False
        self.deliver(GM, giver.send(id))
        untold = sorted(self.gm.game.untold, key=repr)
        self.deliver(GM, giver.trade(given, other).send(id))
        self.deliver(GM, giver.undo().send(id))
        assert sorted(self.gm.game.untold, key=repr) == untold, "an undone trade is told"
        return True

    def pay_stand_in(self, *_):
        """It then passes for somebody, and both sides delete it as the preview advises."""
        self.catch_up()
        apart = [(e, o) for e in NAMES for o in NAMES if o not in self.phones[e].game.trainers]
        id, other = self.chance.choice(apart or [(None, None)])
        if not (id and (given := self._to_give(id))):
            return False
        phone = self.phones[id]
        stand_in = phone.trade_by_name(given, NAMES[other]).game.pokemon[given].owner
        self.reference.owners[given] = other
        self.deliver(GM, phone.earn(stand_in, 50).send(id))
        self.deliver(id, self.gm.send())
        self.deliver(GM, phone.send(stand_in))
        for device in (self.gm, phone):
            device.remove_trainer(stand_in)
        return True

    def tidy_partner_away(self, id, _):
        """The phone's next backup then says that they have been deleted."""
        phone = self.phones[id]
        partners = [each.id for each in phone.game.trainers if each.id in {*NAMES, NPC} - {id}]
        for each in partners:
            phone.remove_trainer(each)
        if partners:
            self.deliver(GM, phone.export())
            assert "Reprendre" not in phone.preview(self.gm.send(id)).markup.text
            phone.press("close")
        return partners

    # Backups

    def send_backup(self, id, _):
        """In the place of a link. If it is up to date, its older values must be harmless."""
        if self.phones[id].game.own and not self.phones[id].game.fight:
            Screen("fight", self.phones[id].storage).tap("example")
        if self.chance.random() < 0.5:
            self.on_their_way.append((GM, self.phones[id].export()))
            return True
        self.catch_up()
        older = "ici" if self._holds_other_teams(id) else "recu"
        fight = self.gm.game.fight
        self.deliver(GM, self.phones[id].export(), older=older)
        assert self.gm.game.fight == fight, "a player's fight has replaced the GM's"
        return True

    def empty_and_restore(self, id, _):
        phone = self.phones[id]
        backup = phone.export()
        self.buy(id)
        team = self.cards_on(phone, id)
        phone.remove_trainer(id)
        if self._is_anybodys(id):
            phone.receive(backup, deleted_here="recu")
        else:
            phone.follow(backup)
        assert self.cards_on(phone, id) == team, "a backup brings nothing back"
        return True

    def replace_phone(self, id, _):
        self.phones[id] = self.new_device().receive(self.phones[id].export())
        return True

    def take_wrong_team(self, id, other):
        """On a new phone, from the table's link. The player deletes it, and starts again."""
        phone = self.new_device()
        self.catch_up()
        link = self.gm.send()
        phone.take_team(link, other)
        for each in self.chance.choice([[other], [each.id for each in phone.game.trainers]]):
            phone.remove_trainer(each)
        phone.take_team(link, id)
        assert phone.game.own == id, "the phone is still the wrong player's"
        self.phones[id] = phone
        return True

    def meet_other_group(self, *_):
        """Its GM has been sent these scenes. Neither campaign takes in the other's backup."""
        kit = link_of(Screen("campaign", self.gm.storage).press("open:kit").press("send-kit"))
        friend = self.new_device().receive(kit)
        friend.add_trainer(NAMES["lea"])
        ours, theirs = self.gm.game, friend.game
        assert self.gm.follow(friend.export()).game == ours, "two groups are made one"
        shelf = [("", ""), ("copy", NAME)]
        friend.follow(self.gm.export(), campaigns=shelf)
        assert (friend.game, friend.screen.effect(effects.OpenCampaign).id) == (theirs, "copy")
        return True

    # Fights

    def undo_capture(self, id, other):
        """The GM gave it to the wrong player, whose phone has heard of it."""
        game = self.gm.game
        guests = game.fight.guests if game.fight else []
        fallen = [each.id for each in guests if each.wounds >= each.figures.hp]
        if not fallen or not all(game.trainers[each].bag.get("Ball") for each in (id, other)):
            return False
        wild = fallen[0]
        self.fight_screen().press(f"capture:{wild},{id}").press("close")
        self.deliver(id, self.gm.send(id))
        assert wild in self.phones[id].game.pokemon
        self.gm.undo()
        if self.chance.random() < 0.5:
            self.deliver(id, self.gm.send())
        if self.chance.random() < 0.7:
            self.fight_screen().press(f"capture:{wild},{other}").press("close")
            self.reference.owners[wild], self.reference.species[wild] = other, ""
            self.reference.items[other, "Ball"] -= 1
            self.deeds["catch"] += 1
        return True

    def call_off_a_fight(self, *_):
        """The GM then has none, and the next is numbered as a first one."""
        if self._backups:
            self.fight_screen().press("new-fight").press("finish")
            self._look_back()
        return self._backups

    def _change_device(self):
        """The one that is put down sends its backup again later, when it is out of date."""
        fight, backup = self.gm.game.fight, self.gm.export()
        self.gm, self.spare = self.spare, self.gm
        # One that was put down in an earlier fight cannot know that it has been finished since.
        left = self.gm.game.fight
        is_stuck = (
            left
            and not left.over
            and (left.number, left.copied_from) != (fight.number, fight.copied_from)
        )
        self.deliver(GM, backup, fight="recu" if is_stuck else "ici")
        assert self.gm.game.fight == fight, "the fight has stayed behind"
        self._backups.append(backup)
        self.on_their_way.append((GM, backup))
        self.deeds["carried fight"] += 1

    def _look_back(self):
        """At a backup of this fight, and at one of any other."""
        fight = self.gm.game.fight
        for backups in (self._backups[-3:], self._backups):
            self.deliver(GM, self.chance.choice(backups))
            assert self.gm.game.fight == fight, "the fight has gone back"

    def play_out(self):
        if self.chance.random() < 0.3:
            super().play_out()
            return
        self.launch()
        self._backups.append(self.gm.export())
        if self.chance.random() < 0.5:
            self.spare.receive(self._backups[-1])
        self.fight_screen().tap("start")
        for _ in range(2):
            self.play_turns(self.fight_screen(), self.TAPS_IN_A_FIGHT)
            self._change_device()
        self.finish(self.fight_screen())
        self._look_back()
