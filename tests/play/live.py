"""A live table with no browser: each device has its pages and its loop, and the test the relay."""

from random import Random

from calculators.live import messages, relaying, syncing
from calculators.live.messages import Word
from tests.play.devices import Device
from tests.play.screen import Screen, Storage, link_of

RELAY = "ws://127.0.0.1:9"


class Member:
    def __init__(self, name, storage=None):
        self.name, self.storage = name, storage or Storage()
        self.key, self.chance = name.encode().hex().ljust(43, "x"), Random(name)
        self.heard = []

    def page(self, page):
        return Screen(page, self.storage, seed=self.chance.random())

    @property
    def game(self):
        return self.storage.game

    @property
    def table(self):
        return relaying.read(self.storage.live)

    @property
    def offers(self):
        return self.table.word.sight.offers if self.table.word else []

    def turn(self, inbox=(), has_news=True):
        """What it then has to say, to whom."""
        storage, syncing.Latest = self.storage, self.storage.latest
        self.heard += [text for _, text in inbox]
        batch = relaying.Batch(storage.live, inbox, has_news, self.key)
        history = storage.open_save.read(storage.save).history
        history, relayed = relaying.step(batch, history, self.chance)
        storage.save = storage.open_save.write(history) or storage.save
        storage.live = relayed.state
        return {peer: text for peer, text, _ in relayed.outbox}

    @property
    def words(self):
        return [messages.unpacked(Word, text) for text in self.heard]


def history_of(member):
    return member.storage.open_save.read(member.storage.save).history


def hands(member):
    """Its team page."""
    device = Device()
    device.storage, device.screen = member.storage, member.page("team")
    return device


class LiveTable:
    def __init__(self, storage=None):
        self.gm, self.phones = Member("MJ", storage), []
        self.gm.page("campaign").press("open-table").type(relais=RELAY).press("host-table")
        self.gm.turn()

    @property
    def panel(self):
        return self.gm.page("campaign").press("open-table")

    def invited(self, phone):
        return phone.page("fight").press(fragment=link_of(self.panel).partition("#")[2])

    def knock(self, name, storage=None):
        self.phones.append(phone := Member(name, storage))
        self.invited(phone).type(nom=name).press("join-table")
        self.gm.storage.present.append(phone.key)
        self.settle()
        return phone

    def seat(self, name, part=None, storage=None):
        return self.accept(self.knock(name, storage), part)

    def accept(self, phone, part=None):
        panel = self.panel
        if part:
            [field] = [each for each, _ in panel.fields if each.startswith("role_")]
            panel.type(**{field: part})
        panel.press(f"accept-phone:{phone.key}")
        self.settle()
        return phone

    def exchange(self, phones):
        said = self.gm.turn([(each.key, each.turn()[""]) for each in phones])
        for each in phones:
            if each.key in said:
                each.turn([("", said[each.key])])

    def settle(self, without=()):
        """Until nothing changes, which must come soon."""
        members = [self.gm, *self.phones]
        for _ in range(10):
            before = [(each.storage.save, each.storage.live) for each in members]
            self.exchange([each for each in self.phones if each not in without])
            if before == [(each.storage.save, each.storage.live) for each in members]:
                return self
        raise AssertionError("The devices never stop talking")
