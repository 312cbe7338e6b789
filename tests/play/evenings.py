"""A GM and four players on the long campaign, each on their own device, beside one plain game.

Everything goes through the screens. Links arrive late, out of order, and sometimes twice.
"""

from collections import Counter
from dataclasses import dataclass, field, replace
from random import Random

from calculators.data import pokedex
from calculators.rules import health
from tests.play.devices import AskedError, Device
from tests.play.house import Editor
from tests.play.random_fights import LONG_CAMPAIGN
from tests.play.screen import Screen

PRICES = {"Potion": 8, "Ball": 10}
CATCHES = ("Magicarpe", "Abra", "Chenipan", "Racaillou", "Évoli")
GM = "gm"
_LARGEST_TEAM = 14


@dataclass
class Reference:
    """What one device would hold, if everything had been done on it."""

    money: Counter = field(default_factory=Counter)
    items: Counter = field(default_factory=Counter)
    owners: dict = field(default_factory=dict)
    species: dict = field(default_factory=dict)

    @classmethod
    def of(cls, game, trainers):
        found = cls()
        for id in trainers:
            found.money[id] = game.trainers[id].money
            found.items.update({(id, name): n for name, n in game.trainers[id].bag.items()})
            for card in game.owned_by(id):
                found.owners[card.id], found.species[card.id] = id, card.species
        return found

    def of_trainer(self, id):
        team = {card: self.species[card] for card, owner in self.owners.items() if owner == id}
        return self.money[id], {n: c for (t, n), c in self.items.items() if t == id and c}, team


@dataclass
class Chart:
    """One Pokémon's evening: its wounds at the start, and what each device did to them."""

    start: int
    blows: int = 0
    healing: Counter = field(default_factory=Counter)
    was_down: bool = False

    def note(self, device, before, after):
        self.blows += max(0, after.wounds - before.wounds)
        self.healing += {device: max(0, before.wounds - after.wounds)}
        self.was_down |= any(each.wounds >= each.figures.hp for each in (before, after))

    def pv(self, most):
        """None where the order of the deeds decides, since no device knows it."""
        healing = self.healing.total()
        if self.was_down:
            return None if healing else 0
        if len(self.healing) > 1 and healing > self.start:
            return None
        return most - (self.start + self.blows - healing)


class Club:
    FIGHTS, TAPS_IN_A_FIGHT = 3, 24

    def __init__(self, seed, save=None):
        self.chance = Random(seed)
        self.gm = Device(save or LONG_CAMPAIGN.read_text(encoding="utf-8"), seed)
        ids = [each.id for each in self.gm.game.trainers if not each.is_npc]
        self.phones = {
            id: Device(seed=10_000 * (rank + 1) + seed).receive(self.gm.send(id))
            for rank, id in enumerate(ids)
        }
        self.reference = Reference.of(self.gm.game, ids)
        self.on_their_way, self.questions, self.deeds = [], [], Counter()
        self._charts = {}

    def deliver(self, to, link, **offers):
        """To the device that the GM, or that player, now holds."""
        device = self.gm if to == GM else self.phones[to]
        try:
            device.receive(link, **offers)
        except AskedError as asked:
            self.questions.append(str(asked).partition("choisissez ce qui reste.")[2][:80])
            device.receive(link, self.chance.choice(["ici", "recu"]), **offers)

    def _own(self, id):
        """The Pokémon that this player holds, and has not traded away."""
        team = self.phones[id].game.owned_by(id)
        return [
            each for each in team if self.reference.owners.get(each.id) == id and each.friendship
        ]

    def buy(self, id):
        name, count = self.chance.choice(list(PRICES)), self.chance.randint(1, 3)
        typed = {"article": name, "quantite": str(count), "prix": str(PRICES[name])}
        self.phones[id].press(f"open:bag,{id}").type(**typed).tap("buy").press("close")
        self.reference.money[id] -= count * PRICES[name]
        self.reference.items[id, name] += count
        return True

    def _give_potion(self, device, id):
        hurt = [each for each in device.game.owned_by(id) if 0 < each.wounds < each.figures.hp]
        has_one = device.game.trainers[id].bag.get("Potion") and self.reference.items[id, "Potion"]
        patients = [each for each in hurt if each.friendship]
        if not (patients and has_one):
            return False
        panel = device.press(f"open:care,{self.chance.choice(patients).id}")
        amount = str(self.chance.randint(1, 10))
        assert not panel.type(objet="Potion", montant=amount).tap("care-item").mistakes
        self.reference.items[id, "Potion"] -= 1
        return True

    def heal(self, id):
        phone = self.phones[id]
        if self.chance.random() < 0.5:
            return self._give_potion(phone, id)
        unwell = [e for e in phone.game.owned_by(id) if (e.wounds or e.statuses) and e.friendship]
        if unwell:
            phone.visit_centre(id)
            self.reference.money[id] -= health.centre_cost(len(unwell))
        return bool(unwell)

    def catch(self, id):
        if len(self.phones[id].game.owned_by(id)) >= _LARGEST_TEAM:
            return False
        species = self.chance.choice(CATCHES)
        card = self.phones[id].add_pokemon(id, species)
        self.reference.owners[card], self.reference.species[card] = id, species
        return True

    def trade(self, id):
        phone, own = self.phones[id], self._own(id)
        if len(own) < 4:
            return False
        other = self.chance.choice([each for each in self.phones if each != id])
        name = self.phones[other].game.trainers[other].name
        known = [each.id for each in phone.game.trainers if each.name == name]
        card = self.chance.choice(own).id
        phone.trade(card, known[-1] if known else phone.add_trainer(name))
        self.reference.owners[card] = other
        return True

    def evolve(self, id):
        entries = ((each, pokedex.index().named(each.species)) for each in self._own(id))
        options = [(card, into) for card, entry in entries if entry for into in entry.evolutions]
        options = [
            each for each in options if each[0].species == self.reference.species[each[0].id]
        ]
        if options:
            card, into = self.chance.choice(options)
            self.phones[id].evolve(card.id, into)
            self.reference.species[card.id] = into
        return bool(options)

    def fight_screen(self):
        return Screen("fight", self.gm.storage, self.chance.random())

    def play_turns(self, screen, taps):
        for _ in range(taps):
            for verbs in [
                ("apply",),
                ("roll-attack",),
                ("aim:",),
                ("roll-prompt", "replace:"),
                ("attack:",),
            ]:
                if offered := [each for each in screen.buttons if each.startswith(verbs)]:
                    screen.press(self.chance.choice(offered))
                    break
            if screen.mistakes:
                screen.press("close")
        return screen.press("close")

    def launch(self):
        scene = self.chance.choice(list(self.gm.game.preparations))
        return self.fight_screen().press(f"launch:{scene.id}")

    def finish(self, screen):
        screen.press("finish")
        while self.gm.game.fight.prompts:
            screen.press("roll-prompt")

    def play_out(self):
        self.finish(self.play_turns(self.launch().tap("start"), self.TAPS_IN_A_FIGHT))

    def fight(self):
        before = self.gm.game.pokemon
        self.play_out()
        gm = self.gm
        self.deeds["knock-outs"] += sum(each.place == "fallen" for each in gm.game.fight.fighters)
        self._note_care(GM, before, gm.game.pokemon)
        before = gm.game.pokemon
        self._reward()
        for id in self.phones:
            if self.chance.random() < 0.2:
                self._give_potion(gm, id)
        self._note_care(GM, before, gm.game.pokemon)

    def _reward(self):
        money, gift = self.chance.randrange(0, 60, 10), self.chance.choice(list(PRICES))
        assert (
            not self.gm.press("reward:")
            .type(somme=str(money))
            .tap(f"gift:{gift}")
            .tap("give")
            .mistakes
        )
        for id in self.phones:
            self.reference.money[id] += money
            self.reference.items[id, gift] += 1

    def arrange(self, id):
        card = self.chance.choice(self._own(id))
        verb = "unbox" if card.in_box else self.chance.choice(["lead", "box"])
        return not self.phones[id].press(f"{verb}:{card.id}").mistakes

    def _note_care(self, device, before, after):
        for card in before:
            if card.id in after:
                self._charts.setdefault(card.id, Chart(0)).note(device, card, after[card.id])

    def amend_rules(self):
        """The GM corrects a species, or goes back to the site's sheet."""
        name, editor = self.chance.choice(CATCHES), Editor(self.gm.storage)
        editor.edit_row("especes", name)
        if "withdraw-row" in editor.buttons and self.chance.random() < 0.5:
            editor.press("withdraw-row")
        else:
            editor.type(pv=str(self.chance.randint(10, 30))).press().save_row()
        self.deeds["rules"] += 1

    def between_fights(self):
        chance = self.chance
        if chance.random() < 0.3:
            self.amend_rules()
        for id, phone in self.phones.items():
            deeds = [self.buy, self.heal, self.catch, self.trade, self.evolve, self.arrange]
            for deed in chance.choices(deeds, [4, 5, 1, 1, 1, 1], k=chance.randint(0, 2)):
                before = phone.game.owned_by(id)
                self.deeds[deed.__name__] += deed(id)
                self._note_care(id, before, phone.game.pokemon)
            if chance.random() < 0.15:
                self.on_their_way.append((GM, phone.send(id)))
        if chance.random() < 0.3:
            link = self.gm.send()
            self.on_their_way += [(id, link) for id in self.phones]
        self.deliver_some()

    def deliver_some(self):
        chance = self.chance
        chance.shuffle(self.on_their_way)
        for delivery in [each for each in self.on_their_way if chance.random() < 0.3]:
            self.deliver(*delivery)
            if chance.random() < 0.8:
                self.on_their_way.remove(delivery)

    def evening(self):
        """The faults that it ends with, and the questions that it raised."""
        self.questions = []
        self._charts = {card.id: Chart(card.wounds) for card in self.gm.game.pokemon}
        for _ in range(self.FIGHTS):
            self.fight()
            self.between_fights()
        if self.chance.random() < 0.5:
            self.send_results()
        self.gather()
        summary = self.gm.press("summary").type(partage="1").tap("save-page")
        assert not summary.press("back:0").mistakes
        self.send_results()
        return self.faults(), self.questions

    def gather(self):
        for id, phone in self.phones.items():
            self.deliver(GM, phone.send(id))

    def send_results(self):
        link = self.gm.send()
        for id in self.phones:
            self.deliver(id, link)

    def cards_on(self, device, id):
        return cards_of(device, id)

    def faults(self):
        cards = self.gm.game.pokemon
        found = []
        for id, chart in self._charts.items():
            most = cards[id].figures.hp
            if chart.pv(most) not in (None, max(0, most - cards[id].wounds)):
                found.append(f"{id}: {cards[id].wounds} wounds, after {chart}")
        if [each.id for each in self.gm.game.trainers if not each.is_npc] != list(self.phones):
            found.append("The GM has other players")
        for id, phone in self.phones.items():
            for device in (phone, self.gm):
                held = Reference.of(device.game, [id]).of_trainer(id)
                if held != self.reference.of_trainer(id):
                    found.append(f"{id}: {held}, in the place of {self.reference.of_trainer(id)}")
            if phone.game.rules != self.gm.game.rules:
                found.append(f"{id}: the phone plays by other rules")
            if phone.game.pages != self.gm.game.pages:
                found.append(f"{id}: the phone lacks a summary")
            if self.cards_on(phone, id) != self.cards_on(self.gm, id):
                found.append(f"{id}: the phone's cards are not the GM's")
        return found


def cards_of(device, id):
    """Each device keeps its own order of statuses."""
    return [
        replace(card, statuses=sorted(card.statuses, key=repr)) for card in device.game.owned_by(id)
    ]
