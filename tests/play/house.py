"""A game master at the page of the campaign's own rules."""

from base64 import b64encode

from calculators import house
from calculators.catalog import CALCULATORS
from calculators.data import tables
from calculators.forms.query import Query
from tests.play.screen import Screen

NATURES = """2d6\tNature\tTempérament\tRéponse
2 à 6\tPlacide\t-1\t-1
7\tFier\t0\t0
8 à 12\tFéroce\t2\t2
"""
TISONNET = "nom;types;niveau;pv;degats;vitesse;talents\nTisonnet;Feu;2;21;2d6+1;1;{}\n"
BRAISES = (
    "nom;description;mecanique\n"
    "Braises;Il brûle au contact.;quand encaisse si catégorie=Physique alors blesse=3 sur autre\n"
)


class Editor(Screen):
    def __init__(self, storage=None):
        super().__init__("rules", storage)

    def preview(self, table, text, **boxes):
        self.press("back:0").press(f"open:rule-paste,{table}")
        return self.type(texte=text, **boxes).press()

    def paste(self, table, text, **boxes):
        self.preview(table, text, **boxes).press("accept-table")
        assert (self.mistakes, self.panel) == ([], ""), self.mistakes
        return self

    def choose_file(self, table, data):
        return self.press(f"open:rule-paste,{table}").press(file=b64encode(data).decode())

    def edit_row(self, table, name=""):
        return self.press("back:0").press(f"open:rule-{table},{name}")

    def tick(self, name, *values):
        kept = [field for field in self.fields if field[0] != name]
        return self.edit([*kept, *([name, value] for value in values)])

    def build(self, rank=0, **choices):
        """Each menu of a rule in turn, as its name starts."""
        for part, value in choices.items():
            [name] = {n for n in self.controls if n.startswith(f"regle_{rank}_{part}")}
            self.tick(name, *value) if isinstance(value, list) else self.type(
                **{name: value}
            ).press()
        return self

    def save_row(self):
        self.press("save-row")
        assert self.mistakes == []
        return self

    @property
    def controls(self):
        return self.markup.values("name")

    @property
    def text(self):
        return " ".join(self.markup.select("/*")[0].xpath("string()").split())

    @property
    def rules(self):
        return {(each.table, each.name): each.cells for each in self.storage.game.rules}

    def serving(self):
        return tables.serving(house.ruleset(self.storage.game.rules))

    def answer(self, name, query):
        calculator, fields = CALCULATORS[name], Query.parse(query)
        with self.serving():
            return calculator.solve(calculator.following_species(fields, fields)).facts
