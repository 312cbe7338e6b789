"""Nothing is lost between the GM and the phones of a live table, whoever undoes what."""

from collections import Counter
from contextlib import contextmanager
from random import Random

from calculators.play import captures
from calculators.play.fight import ending, roster, staging
from calculators.play.model import Reward, Trainer
from calculators.play.rewards import give_reward
from tests.play.live import LiveTable, hands, history_of
from tests.play.screen import Storage
from tests.play.seeds import batches, too_rare, walked
from tests.play.table import Table, card

PLAYERS = ("ada", "bob")


def after_a_fight():
    """Two wild Pokémon are left to catch."""
    table = Table(card("A"), card("B"))
    table.enlist(Trainer("bob", "Bob"), card("C"), card("D"))
    table.do(give_reward, PLAYERS, Reward(500, {"Potion": 20, "Ball": 20}))
    table.do(roster.open_fight, [roster.Guest(card(name), "MJ") for name in "WX"])
    table.do(staging.send_party)
    table.do(roster.start, dict.fromkeys("acwx", 1))
    for id in "wx":
        table.adjust(id, hp=0)
    table.do(ending.finish)
    table.history = table.history.revised(undo=[])
    return table


def game_of(member):
    return history_of(member).game


def purse(game, id):
    trainer = game.trainers[id]
    return Counter({"": trainer.money, **trainer.bag})


def wealth(game, trainers):
    """All that must add up, whoever has each Pokémon."""
    found = Counter({(id, name): n for id in trainers for name, n in purse(game, id).items()})
    return found + Counter(each.id for each in game.pokemon)


def team(game, id):
    cards = {e.id: (e.name, e.wounds, e.notes, e.friendship) for e in game.owned_by(id)}
    return +purse(game, id), game.trainers[id].badges, cards


class Evening:
    """A GM and two players. On odd seeds, the phones keep dropping out of reach."""

    def __init__(self, seed):
        self.chance, self.path, self.seen = Random(seed), [], Counter()
        self.table = LiveTable(Storage.of(after_a_fight()))
        self.gm = self.table.gm
        self.phones = {id: self.table.seat(id.title(), id) for id in PLAYERS}
        self.expected = wealth(self.gm.game, PLAYERS)
        self.unread = {id: Counter() for id in PLAYERS}
        self.last_heard = {id: team(self.gm.game, id) for id in PLAYERS}
        self.away, self.drops_out = [], 0.4 * (seed % 2)
        self.last_moved = "w"
        # A nickname is forgotten with the capture that it followed.
        self.nicknames, self.forgotten = {}, set()

    def trainers_of(self, member):
        return PLAYERS if member is self.gm else [member.table.word.trainer]

    def note(self, gesture, *details):
        self.seen[gesture] += 1
        self.path.append(" ".join([gesture, *map(str, details)]))

    @contextmanager
    def counted(self, member):
        """What a device does by itself counts once, and for everyone."""
        before = wealth(game_of(member), self.trainers_of(member))
        yield
        self.expected.update(wealth(game_of(member), self.trainers_of(member)))
        self.expected.subtract(before)

    def any_card(self, gm_share):
        """With a device that has it. The last to have moved is where things go wrong."""
        id = self.last_moved if self.chance.random() < 0.7 else self.chance.choice("abcdwx")
        known = game_of(self.gm).pokemon.get(id)
        holders = [e for t, e in self.phones.items() if id in team(game_of(e), t)[2]]
        if known and known.owner in PLAYERS and (not holders or self.chance.random() < gm_share):
            return self.gm, known
        if not holders:
            return None, None
        member = self.chance.choice(holders)
        return member, game_of(member).pokemon[id]

    # Gestures

    def spend_or_earn(self, member=None):
        member = member or self.chance.choice([self.gm, *self.phones.values()])
        trainer, change = self.chance.choice(self.trainers_of(member)), self.chance.choice([-1, 1])
        self.note("spend_or_earn", member.name, trainer, change)
        with self.counted(member):
            if self.chance.random() < 0.5:
                hands(member).earn(trainer, change * self.chance.randint(1, 9))
            else:
                hands(member).stock(trainer, "Potion", change)

    def rename(self):
        member, pokemon = self.any_card(gm_share=0.2)
        if member:
            self.name(member, pokemon)

    def name(self, member, pokemon):
        self.note("rename", member.name, pokemon.id, name := f"N{len(self.path)}")
        hands(member).edit(pokemon.id, nom=name)
        self.nicknames[name] = pokemon.id

    def disagree(self):
        """Both name one Pokémon at once. The GM settles it, and may think better of that."""
        phone, pokemon = self.any_card(gm_share=0)
        if phone in (None, self.gm) or pokemon.id not in game_of(self.gm).pokemon:
            return
        for member in (phone, self.gm):
            self.name(member, pokemon)
        self.talk()
        if self.answer() and self.chance.random() < 0.5:
            self.talk()
            self.note("undo_an_answer")
            self.travel(self.gm, "undo")

    def trade(self):
        member, pokemon = self.any_card(gm_share=0.4)
        if member:
            self.give(member, pokemon)

    def give(self, member, pokemon):
        page, self.last_moved = member.page("team").press(f"open:trade,{pokemon.id}"), pokemon.id
        if member is not self.gm and self.chance.random() < 0.15:
            self.note("trade_with_a_pnj", member.name, pokemon.id)
            page.type(avec="Pêcheur", pnj="1").press("trade:")
        elif offers := [f"trade:{id}" for id in PLAYERS if f"trade:{id}" in page.buttons]:
            self.note("trade", member.name, pokemon.id)
            page.press(*offers)
        assert page.mistakes == []

    def catch(self, id="", trainer=""):
        wild = game_of(self.gm).fight.guests
        if not wild:
            return
        id, trainer = id or wild[0].id, trainer or self.chance.choice(PLAYERS)
        phone, is_known = self.phones[trainer], self.is_on_a_phone(id)
        with self.counted(self.gm):
            if self.is_in_reach(phone) and self.chance.random() < 0.5:
                self.note("catch_from_a_phone", trainer, id)
                phone.page("fight").tap(f"take-offer:ball:{id}").tap("choose-pick")
                self.gm.turn([(phone.key, phone.turn()[""])])
            else:
                self.note("catch", trainer, id)
                self.gm.page("fight").tap(f"capture:{id},{trainer}")
        self.last_moved = id
        if not is_known:
            earlier = {name for name, named in self.nicknames.items() if named == id}
            self.seen["renamed_and_caught_again"] += bool(earlier - self.forgotten)
            self.forgotten |= earlier

    def is_on_a_phone(self, id):
        return any(id in game_of(each).pokemon for each in self.phones.values())

    def is_in_reach(self, phone):
        return self.gm.table.is_open and phone not in self.away

    def travel(self, member, verb):
        """What has come from a phone is only put aside."""
        steps = getattr(history_of(member), verb)
        if steps and steps[-1].ledger:
            self.note(f"{verb}_what_came")
            getattr(hands(member), verb)()
        elif steps:
            self.note(verb, member.name)
            with self.counted(member):
                getattr(hands(member), verb)()

    def gm_undoes(self):
        for _ in range(self.chance.randint(1, 3)):
            self.travel(self.gm, "undo")
            self.talk()

    def gm_undoes_a_capture(self):
        """With all that has followed it."""
        if self.last_moved in "wx" and self.last_moved in game_of(self.gm).pokemon:
            self.note("undo_a_capture")
            while self.last_moved in game_of(self.gm).pokemon:
                self.travel(self.gm, "undo")
                self.talk()

    def gm_undoes_a_capture_unheard(self):
        """Its trainer has named it and gone out of reach, and the other catches it meanwhile."""
        caught = game_of(self.gm).pokemon.get(self.last_moved)
        phone = self.phones.get(caught.owner) if caught and caught.id in "wx" else None
        if not (phone and caught.id in game_of(phone).pokemon and self.gm.table.is_open):
            return
        self.note("undo_a_capture_unheard")
        self.away = [phone]
        self.name(phone, caught)
        nickname = game_of(phone).pokemon[caught.id].name
        if is_closed := self.chance.random() < 0.5:
            with self.counted(self.gm):
                hands(self.gm).earn(caught.owner, 1)
            self.talk()
            self.close_or_open()
        self.gm_undoes_a_capture()
        [other] = {*PLAYERS} - {caught.owner}
        self.catch(caught.id, other)
        self.away = []
        if is_closed:
            self.close_or_open()
        self.talk()
        assert game_of(self.gm).pokemon[caught.id].name != nickname

    def gm_undoes_a_gift(self):
        """And goes on, while its giver is out of reach. The taker's phone alone then has it."""
        giver = self.chance.choice(PLAYERS)
        phone, given = self.phones[giver], game_of(self.phones[giver]).owned_by(giver)
        if not given or not self.gm.table.is_open:
            return
        self.away = []
        self.give(phone, given[0])
        self.talk()
        self.note("undo_a_gift")
        self.travel(self.gm, "undo")
        self.away = [phone]
        self.talk()
        self.spend_or_earn(self.gm)
        self.talk()
        self.answer()

    def gm_redoes(self):
        self.travel(self.gm, "redo")

    def player_undoes(self):
        self.travel(self.chance.choice(list(self.phones.values())), "undo")

    def close_or_open(self):
        self.note("close" if self.gm.table.is_open else "open")
        panel = self.table.panel
        if self.gm.table.is_open:
            self.check_the_warning(panel)
        panel.press("close-table" if self.gm.table.is_open else "host-table")
        words = self.gm.turn()
        for phone in self.phones.values():
            if phone not in self.away:
                phone.turn([("", words[phone.key])])

    def answer(self):
        """Whether anyone had a question."""
        for member in (self.gm, *self.phones.values()):
            device, verbs = hands(member), ("settle-dispute", "refuse-return")
            if offered := [each for each in device.screen.buttons if each.startswith(verbs)]:
                button, answers = self.chance.choice(offered), {}
                if device.press(button).panel:
                    # Nobody releases anything here: only an undone capture could pass for that.
                    assert self.drops_out or "suppression" not in device.screen.markup.text
                    answers = {e: self.chance.choice(["ici", "recu"]) for e in device.questions}
                    device.screen.type(**answers).press("import")
                self.note(
                    button.partition(":")[0].replace("-", "_"), member.name, *answers.values()
                )
                assert device.screen.mistakes == []
                return True
        return False

    # What must hold

    def talk(self):
        """What the GM has undone stays so, and no phone is left with a wild Pokémon."""
        before = history_of(self.gm)
        claims = {key for key, seat in self.gm.table.seats.items() if seat.is_taking_back}
        purses = {id: purse(game_of(each), id) for id, each in self.phones.items()}
        self.gm.storage.present = [e.key for e in self.phones.values() if e not in self.away]
        if self.gm.table.is_open:
            self.table.settle(without=self.away)
        if any(step.ledger for step in before.redo):
            self.seen["set_aside"] += 1
            after = history_of(self.gm)
            assert (after.game, len(after.redo)) == (before.game, len(before.redo))
            assert {key for key, e in self.gm.table.seats.items() if e.is_taking_back} <= claims
        for id, phone in self.phones.items():
            self.unread[id].update(purse(game_of(phone), id))
            self.unread[id].subtract(purses[id])
            self.check_tidings(id, phone)
            if self.is_in_reach(phone):
                self.last_heard[id] = team(game_of(self.gm), id)
                wild = game_of(self.gm).fight.guests
                assert not any(each.id in game_of(phone).pokemon for each in wild)

    def check_tidings(self, id, phone):
        """A player is told of each gain and loss, and of each subject once."""
        tidings = phone.table.tidings
        told = [(each.name, each.change) for each in tidings if each.kind in ("money", "item")]
        moves = [each.name for each in tidings if each.kind in ("came", "left")]
        assert len(moves) == len(set(moves))
        assert sorted(told) == sorted(each for each in self.unread[id].items() if each[1])
        # Before the oldest give way.
        if len(tidings) >= 5:
            phone.page("team").press("tidings-read")
            self.unread[id].clear()

    def check_the_warning(self, panel):
        """Before closing, the GM is told of each phone out of reach that lacks their changes."""
        for id, phone in self.phones.items():
            if phone in self.away and team(game_of(self.gm), id) != self.last_heard[id]:
                self.seen["closed_too_soon"] += 1
                warnings = panel.markup.select("//p[contains(., 'pas tout reçu')]")
                assert any(phone.name in each.text for each in warnings)

    def check_the_end(self):
        self.away = []
        if not self.gm.table.is_open:
            self.close_or_open()
        # What the GM has undone of the players' comes back with this.
        with self.counted(self.gm):
            hands(self.gm).earn("ada", 1)
        assert not all(self.talk() or self.answer() for _ in range(8))
        game = game_of(self.gm)
        assert wealth(game, PLAYERS) == +self.expected
        for id, phone in self.phones.items():
            assert team(game_of(phone), id) == team(game, id)
        assert tuple(each.id for each in captures.party(game)) == PLAYERS
        assert self.forgotten.isdisjoint(each.name for each in game.pokemon)

    def run(self):
        for _ in range(18):
            self.any_gesture()()
            self.away = [e for e in self.phones.values() if self.chance.random() < self.drops_out]
            self.path += [f"({each.name} away)" for each in self.away]
            self.talk()
        self.check_the_end()

    def any_gesture(self):
        weights = {
            self.spend_or_earn: 3,
            self.rename: 4,
            self.trade: 4,
            self.catch: 6 if self.last_moved not in game_of(self.gm).pokemon else 1,
            self.gm_undoes: 2,
            self.gm_undoes_a_capture: 2,
            self.gm_undoes_a_capture_unheard: 8 * bool(self.drops_out),
            self.gm_redoes: 1,
            self.player_undoes: 2,
            self.disagree: 1,
            self.gm_undoes_a_gift: 2 * bool(self.drops_out),
            self.answer: 12 * any(e.exchange.dispute for e in self.gm.table.seats.values()),
            self.close_or_open: 1 if self.gm.table.is_open else 12,
        }
        return self.chance.choices(list(weights), weights.values())[0]


@batches(quick=3, full=40)
def test_every_device_ends_with_all_that_was_done_and_not_undone(seeds):
    assert not too_rare(
        walked(Evening, seeds),
        seeds,
        **dict.fromkeys(["trade", "rename", "undo", "undo_what_came", "set_aside"], 1),
        **dict.fromkeys(["catch", "catch_from_a_phone", "close", "settle_dispute"], 3),
        **dict.fromkeys(["undo_a_capture", "undo_a_gift", "refuse_return", "trade_with_a_pnj"], 8),
        undo_a_capture_unheard=8,
        **dict.fromkeys(["undo_an_answer", "renamed_and_caught_again", "closed_too_soon"], 18),
    )
