"""A live table over a bad relay, and with phones that ask for what they may not have."""

import zlib
from base64 import b64decode, b64encode
from copy import copy
from dataclasses import replace
from random import Random

import pytest

from calculators.base import codec
from calculators.live import host, messages, offers
from calculators.live.messages import Act, Hello
from calculators.play.fight import roster, staging, turns
from calculators.play.scene import Scene
from calculators.saves import documents, parcels
from tests.play import random_fights
from tests.play import test_law_secrets as secrets
from tests.play.devices import Device
from tests.play.live import LiveTable, hands, history_of
from tests.play.screen import Storage
from tests.play.table import Table, card, duel


def seated(scripted):
    table = LiveTable(Storage.of(scripted))
    players = [each for each in scripted.history.game.trainers if not each.is_npc][:2]
    for each in players:
        table.seat(each.name, each.id)
    table.seat("Télé", "tv")
    return table


def gm_plays(table, chance):
    scripted = Table()
    scripted.history = history_of(table.gm)
    random_fights.play_one_step(scripted, chance)
    table.gm.storage.save = documents.dump(scripted.history)[1]


def player_plays(phone, chance):
    """Through its screens, which must accept whatever they offer."""
    page = phone.page("fight")
    while not phone.table.act:
        verbs = ("take-", "choose-pick:", "send-act", "open:online-choice")
        if "montant" in page.markup.values("name"):
            page.type(montant="3")
        page.press(chance.choice([e for e in page.buttons if e.startswith(verbs)] or ["close"]))
        assert page.mistakes == []
    return phone.table.act


class BadRelay:
    """It loses, doubles and reorders. A browser would also drop whatever has been overtaken."""

    def __init__(self, table, chance):
        self.table, self.chance, self.flying = table, chance, []

    def carry(self, phone, is_for_gm, text):
        self.flying += [(phone, is_for_gm, text)] * self.chance.choice([0, 1, 1, 2])

    def speak(self, inbox=()):
        said = self.table.gm.turn(inbox)
        for phone in self.table.phones:
            if phone.key in said:
                self.carry(phone, False, said[phone.key])

    def step(self):
        speaker = self.chance.choice(self.table.phones)
        self.carry(speaker, True, speaker.turn()[""])
        self.chance.shuffle(self.flying)
        arriving, self.flying = self.flying[:8], self.flying[8:]
        for phone, is_for_gm, text in arriving:
            if is_for_gm:
                self.speak([(phone.key, text)])
            else:
                phone.turn([("", text)])


@pytest.mark.parametrize("seed", range(4))
def test_an_act_counts_once_or_not_at_all_and_its_player_knows_which(seed):
    scripted = random_fights.made_up(seed) if seed else random_fights.from_long_campaign(2)
    table, chance = seated(scripted), Random(seed)
    relay, pending, told = BadRelay(table, chance), {}, {}

    def note_receipts():
        for phone in [each for each in pending if not each.table.act]:
            told[pending.pop(phone).id] = table.gm.table.seats[phone.key].receipt.refusal

    for _ in range(70):
        game = history_of(table.gm).game
        if turns.is_decided(Scene(game)) and not game.fight.prompts:
            break
        is_a_players = any(
            offers.actor(Scene(game), e.played) for e in table.gm.table.seats.values()
        )
        if not is_a_players or chance.random() < 0.1:
            gm_plays(table, chance)
            relay.speak()
        for phone in table.phones:
            if phone.table.is_called:
                pending[phone] = player_plays(phone, chance)
        relay.step()
        note_receipts()
    table.settle()
    note_receipts()
    played = [id for id in history_of(table.gm).envelopes if id in told]
    assert (sorted(played), pending) == (sorted(id for id in told if not told[id]), {})
    assert played
    # What a view offers is refused only if the view has changed, or a status forbids it.
    assert set(told.values()) <= {"", "stale", "rooted"}
    for phone in table.phones:
        expected = host.sight(table.gm.game, table.gm.table.seats[phone.key].played)
        assert codec.encode(phone.table.word.sight) == codec.encode(expected)


@pytest.mark.parametrize("seed", range(3))
def test_money_adds_up_over_a_bad_relay(seed):
    table, chance = seated(Table(card("A"))), Random(seed)
    relay, ada, total = BadRelay(table, chance), table.phones[0], 12
    for _ in range(25):
        if chance.random() < 0.4:
            hands(chance.choice([table.gm, ada])).earn("ada", amount := chance.randint(1, 50))
            total += amount
        relay.step()
    table.settle()
    assert [each.game.trainers["ada"].money for each in (table.gm, ada)] == [total, total]


def forge(table, phone, **fields):
    table.gm.turn([(phone.key, messages.packed(Hello("X", **fields)))])


@pytest.mark.parametrize("rank", [0, 3])
def test_nobody_takes_up_anothers_offer(rank):
    table, chance, tried = seated(random_fights.from_long_campaign(rank)), Random(rank), 0
    for _ in range(10):
        before = table.gm.storage.save
        for rightful, other in [(a, b) for a in table.phones for b in table.phones if a is not b]:
            for offer in (each for each in rightful.offers if each.picks):
                for seen in (each.table.word.sight.digest for each in (rightful, other)):
                    tried += 1
                    act = Act(f"x{tried}", tried, seen, offer.key, offer.picks[0].id)
                    forge(table, other, trainer=rightful.table.word.trainer, act=act)
                    assert table.gm.table.seats[other.key].receipt.refusal in ("stale", "not-yours")
        assert table.gm.storage.save == before
        gm_plays(table, chance)
        table.settle()
    assert tried


def test_a_parcel_changes_its_senders_team_alone():
    scripted = Table()
    scripted.history = random_fights.long_campaign()
    table = seated(scripted)
    ada, game = table.phones[0], table.gm.game
    own, other = (each.table.word.trainer for each in table.phones[:2])
    cheat = Device(table.gm.storage.save).earn(other, 500).earn(own, 7)
    cheat.trade(game.owned_by(other)[0].id, own).edit(game.owned_by(other)[1].id, notes="À moi")
    everything = history_of(cheat).stamped()[1]
    parcel = parcels.write(replace(parcels.of_subject(everything, own), ledger=everything))
    forge(table, ada, trainer=own, team="1", parcel=parcel)
    after = table.gm.game
    assert after.trainers[own].money == game.trainers[own].money + 7
    assert (after.trainers[other], after.pokemon) == (game.trainers[other], game.pokemon)


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"[1,null]",
        b'[1,{"name":7}]',
        b'[2,{"name":"Ada"}]',
        b'[1,{"name":"\\ud800"}]',
        b'[1,{"name":"Ada","trainer":"ada","team":"1","parcel":"{}"}]',
        b'[1,{"name":"Ada","act":{"id":"x","number":1,"seen":"","offer":"","dice":{"a":[9]}}}]',
        b"[" * 100_000,
        b" " * 50_000_000,
    ],
    ids=lambda data: data[:24].decode(),
)
def test_a_malformed_message_changes_nothing(data):
    table = seated(duel())
    before, ada = table.gm.storage.save, table.phones[0]
    for text in (b64encode(zlib.compress(data)).decode(), data[:100].decode()):
        table.gm.turn([(ada.key, text), ("z" * 43, text)])
        ada.turn([("", text)])
    assert (table.gm.storage.save, table.settle().phones[0].table.is_called) == (before, True)


def said(table, scripted):
    """Every byte, to phones that ask for all that they can."""
    table.gm.storage.save = documents.dump(scripted.history)[1]
    hello = messages.packed(Hello("X", wanted=["team", "pages", "rules"]))
    words = table.gm.turn([(each.key, hello) for each in table.phones])
    return [zlib.decompress(b64decode(text)) for text in words.values()]


@pytest.mark.parametrize("rank", [0, 2, 6])
def test_a_secret_changes_no_byte_that_a_phone_is_sent(rank):
    scripted, chance, compared = random_fights.from_long_campaign(rank), Random(rank), 0
    scripted.do(staging.reveal, ["odds"] if rank else [])
    table = seated(scripted)
    scripted.history = history_of(table.gm)
    for _ in random_fights.turns_of(scripted, chance, steps=10):
        if len(standing := secrets.foes(scripted, True)) > 1 and chance.random() < 0.3:
            scripted.do(roster.bench, chance.choice(standing).id)
        if scripted.fight.prompts:
            continue
        other, before = copy(scripted), said(table, scripted)
        for is_standing in (True, False) * 2:
            edit = secrets.edit_in_sight if is_standing else secrets.edit_out_of_sight
            for each in chance.sample(
                found := secrets.foes(other, is_standing), min(len(found), 1)
            ):
                edit(other, each, chance)
        assert said(table, other) == before, other.commands[-4:]
        compared += 1
    assert compared


def test_the_gms_note_on_a_players_pokemon_stays_home():
    table = seated(Table(card("A", gm_notes="Il trahira")))
    assert "trahira" not in table.phones[0].storage.save + repr(table.phones[0].game)
    assert table.phones[0].game.pokemon["a"].name == "A"
