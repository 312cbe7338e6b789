"""A phone or a laptop, used through its screens."""

from calculators.saves import documents
from tests.play.screen import Screen, Storage, link_of

SITE = "https://quelqu-un-de-long.github.io/pokemon-odyssey/"


class AskedError(AssertionError):
    """A question was put that the test did not expect."""


class Device:
    count = 0

    def __init__(self, save=None, seed=None):
        Device.count += 1
        self.storage = Storage(save)
        self.screen = Screen("team", self.storage, Device.count if seed is None else seed)

    @classmethod
    def of(cls, table):
        return cls(documents.dump(table.history)[1])

    @property
    def game(self):
        return self.storage.open_save.read(self.storage.save).history.game

    @property
    def teams(self):
        game = self.game
        return {each.name: [card.name for card in game.owned_by(each.id)] for each in game.trainers}

    def press(self, *buttons, **more):
        """On a screen that is up to date."""
        if self.screen.is_behind:
            self.screen.press()
        return self.screen.press(*buttons, **more)

    def _done(self, screen):
        assert (screen.mistakes, screen.panel) == ([], "")
        return self

    def send(self, id="resultats"):
        link = link_of(self.press(f"open:share,{id}", site=SITE))
        self.press("close")
        return link

    def export(self):
        return self.press("export").download

    def preview(self, text, **more):
        if text.startswith("{"):
            self.press("open:import").payload = text
            return self.press(**more)
        return self.press(fragment=text.partition("#")[2])

    @property
    def questions(self):
        """The fields of the open preview that have no answer yet."""
        names = dict.fromkeys(self.screen.markup.values("name"))
        return [name for name in names if name.startswith("choix_") and not self.screen[name]]

    def receive(self, text, answer=None, **others):
        """`answer` is for every question. The others are for all the offers of one cause."""
        self.preview(text)
        if "merge-anyway" in self.screen.buttons:
            self.press("merge-anyway")
        if self.questions and not answer:
            raise AskedError(self.screen.markup.text)
        for cause, side in others.items():
            self.press(f"answer-all:{cause.replace('_', '-')},{side}")
        self.screen.type(**dict.fromkeys(self.questions, answer))
        return self._done(self.press("import"))

    def take_team(self, link, id):
        """From a whole table's."""
        self.preview(link).type(pour=id).press()
        return self._done(self.screen.type(**dict.fromkeys(self.questions, "recu")).press("import"))

    def follow(self, backup, **more):
        """Take whichever way the preview puts forward, without reading it."""
        shown = self.preview(backup, **more).markup
        [main] = shown.select(
            "//*[contains(@class, 'primary') and starts-with(@data-press, 'import')]"
        )
        assert not self.press(main.attrib["data-press"], **more).mistakes
        return self

    def undo(self):
        return self._done(self.press("undo"))

    def redo(self):
        return self._done(self.press("redo"))

    def earn(self, id, amount):
        panel = self.press(f"open:money,{id}").type(somme=str(abs(amount)))
        return self._done(panel.tap("money:-" if amount < 0 else "money:+"))

    def stock(self, id, name, change):
        self.press(f"open:bag,{id}")
        for _ in range(abs(change)):
            self.press(f"stock:{1 if change > 0 else -1},{name}")
        return self._done(self.press("close"))

    def edit(self, id, **typed):
        values = {name: str(value) for name, value in typed.items()}
        return self._done(self.press(f"open:card,{id}").type(**values).tap("save-card"))

    def edit_trainer(self, id, **typed):
        return self._done(self.press(f"open:trainer,{id}").type(**typed).tap("save-trainer"))

    def add_trainer(self, name):
        """Their id."""
        known = {each.id for each in self.game.trainers}
        self.edit_trainer("", nom=name)
        return next(each.id for each in self.game.trainers if each.id not in known)

    def add_pokemon(self, trainer, species):
        """Its id."""
        self._done(self.press(f"new-pokemon:dresseur={trainer}&espece={species}").tap("save-card"))
        return self.game.owned_by(trainer)[-1].id

    def evolve(self, id, species):
        panel = self.press(f"evolve:{id}").press(f"species:{species}")
        return self._done(panel.tap("next-step").tap("save-card"))

    def trade(self, id, trainer):
        assert self.press(f"open:trade,{id}").tap(f"trade:{trainer}").mistakes == []
        return self._done(self.press("close"))

    def trade_by_name(self, id, name, is_npc=False):
        panel = self.press(f"open:trade,{id}").type(avec=name, pnj="1" if is_npc else "")
        assert panel.press("trade:").mistakes == []
        return self._done(self.press("close"))

    def release(self, id):
        return self._done(self.press(f"visit:pokemon,{id}").tap("remove-pokemon"))

    def remove_trainer(self, id):
        return self._done(self.press(f"open:trainer,{id}").tap("remove-trainer"))

    def give_potion(self, id, amount, item="Potion"):
        panel = self.press(f"open:care,{id}").type(objet=item, montant=str(amount))
        return self._done(panel.tap("care-item"))

    def visit_centre(self, trainer):
        return self._done(self.press(f"open:centre,{trainer}").tap("visit-centre"))
