"""What a preview or an editor shows of a campaign's rules is what then counts."""

from collections import Counter
from random import Random

from calculators import house
from calculators.base import typed
from calculators.data import pokedex, tables
from calculators.house import rows
from calculators.play.team import bag
from calculators.screens.house import rule_menus
from tests.play.devices import Device
from tests.play.house import Editor
from tests.play.live import Member, hands
from tests.play.screen import Storage, link_of
from tests.play.seeds import batches, too_rare, walked
from tests.play.table import Table, card

SPECIES = ("Draby", "Évoli", "Abo")
EVOLUTIONS = ("Abo", "Abra / Onix", "Abra / et rien d’autre", "aucune", "Drackhaus", "Aquali")
ITEMS = ("Potion", "Élixir", "Corde")
TALENTS = ("Braises", "Pique")
RULE = "quand entrée si climat={} alors pose={} sur adversaires, quand dégâts alors ajoute={}"


def listed(text):
    """In any order, and without what an evolution takes."""
    parts = (each.partition(":")[0].strip() for each in text.replace("/", ",").split(","))
    return sorted(each for each in parts if each not in ("", "rien"))


def previewed(editor, as_it_is=False):
    """For each row and column, what the page says that it will be, or that it is."""
    found = {}
    for line in editor.markup.select("//dl[contains(@class, 'lines--news')]/div"):
        name = line.find("dt").text.strip()
        for shift in " ".join(line.find("dd").xpath("string()").split()).split(" ; "):
            label, _, values = shift.partition(" : ")
            now, arrow, coming = values.rpartition("→")
            if arrow or not as_it_is:
                found[name, label] = listed(now if as_it_is else coming)
    return found


def of_species(game):
    entries = (pokedex.index().by_name[name] for name in SPECIES)
    return {
        (each.name, label): sorted(map(str, values))
        for each in entries
        for label, values in [
            ("PV", [each.hp]),
            ("Niveau", [each.level]),
            ("Talents", each.talents),
            ("Évolutions", each.evolutions),
        ]
    }


def of_items(game):
    return {
        (name, label): [str(value)] if value else []
        for name, each in bag.known(game).items()
        for label, value in [("Usage", each.kind), ("PV rendus", each.amount), ("Prix", each.price)]
    }


class Workshop:
    """A GM who pastes, edits, renames and deletes rules, and a player who holds their items."""

    def __init__(self, seed):
        self.chance, self.path, self.seen = Random(seed), [], Counter()
        self.gm, self.player = Member("MJ", Storage.of(Table(card("A")))), Device.of(Table())
        self.editor = Editor(self.gm.storage)
        # One name starts another.
        self.names = {"climats": ["Cendres", "Cendres chaudes"], "effets": ["Suie", "Suie noire"]}
        self.editor.paste("climats", "nom;niveau\nCendres;1\nCendres chaudes;2")
        self.editor.paste("effets", "nom;description;mecanique\nSuie;X;statut\nSuie noire;X;statut")
        self.talents, self.without_talent = {}, set()

    def note(self, gesture, *details):
        self.seen[gesture] += 1
        self.path.append(" ".join([gesture, *map(repr, details)]))

    def counting(self, read, storage=None):
        storage = storage or self.editor.storage
        game = storage.open_save.read(storage.save).history.game
        with tables.serving(house.ruleset(game.rules)):
            return read(game)

    def paste(self, table, name, columns, read, may_be_bought=False):
        """Some of those columns, each with one of its values."""
        picked = self.chance.sample(list(columns), self.chance.randint(1, 2))
        cells = {each: self.chance.choice(columns[each]) for each in picked}
        self.note(f"paste_{table}", name, cells)
        text = f"nom;{';'.join(cells)}\n{name};{';'.join(cells.values())}"
        editor = self.editor.preview(table, text)
        if may_be_bought and self.chance.random() < 0.5:
            self.seen["bought_meanwhile"] += 1
            self.buy(name)
            afresh = Editor(editor.storage).preview(table, text)
            assert previewed(editor.press()) == previewed(afresh)
        if editor.press().mistakes:
            editor.press("clear-text")
            return {}
        before, shown = self.counting(read), previewed(editor)
        assert previewed(editor, as_it_is=True).items() <= before.items()
        assert editor.press("accept-table").mistakes == []
        after = self.counting(read)
        changed = {key: value for key, value in after.items() if value != before.get(key, [])}
        assert changed.items() <= shown.items()
        assert shown == {key: after.get(key) for key in shown}
        self.seen["previewed"] += bool(changed)
        return cells

    def paste_a_species(self):
        name, talents = self.chance.choice(SPECIES), [*self.talents, *self.talents, "Mue", "aucun"]
        columns = {"pv": ["30", "9"], "niveau": ["1", "4"], "talents": talents}
        cells = self.paste("especes", name, columns | {"evolution": EVOLUTIONS}, of_species)
        if cells.get("talents") == "aucun":
            self.without_talent.add(name)

    def paste_an_item(self):
        columns = {
            "genre": ["soin"],
            "montant": ["12", "7", "aucun"],
            "prix": ["4", "0", "aucun"],
        }
        name = self.chance.choice(ITEMS)
        cells = self.paste("objets", name, columns, of_items, may_be_bought=True)
        if cells.get("prix") in ("0", "aucun"):
            assert self.counting(of_items)[name, "Prix"] == []

    def paste_effects(self):
        """One row names another of the same paste, or a Climat."""
        status, climate = f"Statut {len(self.path)}", self.chance.choice(self.names["climats"])
        self.note("paste_effects", status, climate)
        rule = f"quand réussite si climat={climate} alors pose={status}"
        text = f"nom;description;mecanique\n{status};X;statut\nJet {len(self.path)};X;{rule}"
        shown = self.editor.preview("effets", text).markup.select("//dd/b")
        assert self.editor.press("accept-table").mistakes == []
        listing = self.editor.press("visit:rule-table,effets").markup.select("//small/b")
        assert set() < {each.text for each in shown} <= {each.text for each in listing}

    def known_item(self):
        return self.chance.choice([e for e in ITEMS if e in self.counting(bag.known)])

    def buy(self, name=""):
        """In another tab. Play then notes its price."""
        name, price = name or self.chance.choice(ITEMS), self.chance.randint(1, 20)
        self.note("buy", name, price)
        shop = self.gm.page("team").press("open:bag,ada")
        if name in self.counting(bag.known):
            shop.type(article=name).press()
        else:
            shop.type(article="nouvel objet").press().type(nom_objet=name)
        assert shop.type(prix=str(price)).press("buy").mistakes == []

    def edit_an_item(self):
        name = self.known_item()
        editor = self.editor.edit_row("objets", name)

        def agree(price):
            return self.counting(of_items)[name, "Prix"] == ([price] if price else [])

        assert agree(editor["prix"])
        self.note("edit_an_item", name, price := self.chance.choice(["", "", "6"]))
        editor.type(prix=price).press().save_row()
        assert agree(price)

    def withdraw_an_item(self):
        """One that was invented goes on working for whoever holds it, here or afar."""
        invented = [name for name in ITEMS[1:] if ("objets", name) in self.editor.rules]
        for name in invented[:1]:
            self.note("withdraw_an_item", name)
            devices = hands(self.gm), self.send_the_rules()
            before = [self.item(each.stock("ada", name, 1), name) for each in devices]
            self.editor.press().edit_row("objets", name).press("withdraw-row")
            self.send_the_rules()
            assert [self.item(each, name) for each in devices] == before

    def item(self, device, name):
        return self.counting(lambda game: bag.find(game, name), device.storage)

    def send_the_rules(self):
        link = link_of(self.editor.press().press("back:0").press("open:share,regles"))
        return self.player.receive(link)

    def rule_of(self, talent):
        climate, effect, bonus = self.talents[talent]
        return RULE.format(self.names["climats"][climate], self.names["effets"][effect], bonus)

    def paste_a_talent(self):
        """With no text of its own."""
        name = self.chance.choice(TALENTS)
        self.seen["rule_changed"] += name in self.talents
        self.talents[name] = *self.chance.choices([0, 1], k=2), self.chance.randint(1, 9)
        self.note("paste_a_talent", name, self.talents[name])
        self.editor.paste("talents", f"nom;mecanique\n{name};{self.rule_of(name)}")

    def delete_a_talent(self):
        for name in list(self.talents)[:1]:
            self.note("delete_a_talent", name)
            self.seen["bearer_left"] += [name] in self.counting(of_species).values()
            del self.talents[name]
            assert self.editor.edit_row("talents", name).press("withdraw-row").mistakes == []

    def rename(self):
        table, rank = self.chance.choice(list(self.names)), self.chance.choice([0, 0, 1])
        old, other = self.names[table][rank], self.names[table][1 - rank]
        new = f"{other} {len(self.path)}" if rank else f"Nom{len(self.path)}"
        self.note("rename", old, new)
        self.editor.edit_row(table, old).type(nom=new).press().save_row()
        self.names[table][rank] = new

    def check(self, game):
        for name in self.talents:
            rule = self.rule_of(name)
            said = (rule_menus.in_french(house.rows_in_service(), e) for e in typed.items(rule))
            assert game.rules[rows.id_of("talents", name)].cells["mecanique"] == rule
            assert typed.fold(tables.talent(name).description) == typed.fold(" ".join(said))
        bare = {name for name in SPECIES if not pokedex.index().by_name[name].talents}
        assert bare <= self.without_talent

    def run(self):
        weights = {
            self.paste_a_species: 5,
            self.paste_an_item: 3,
            self.paste_effects: 1,
            self.buy: 1,
            self.edit_an_item: 2,
            self.withdraw_an_item: 1,
            self.paste_a_talent: 3,
            self.delete_a_talent: 2,
            self.rename: 2,
        }
        for gesture in self.chance.choices(list(weights), weights.values(), k=20):
            self.editor.press()
            gesture()
            self.counting(self.check)


@batches(quick=2, full=12)
def test_a_rule_counts_as_it_is_shown(seeds):
    usual = dict.fromkeys(["previewed", "paste_objets", "paste_especes", "edit_an_item"], 1)
    rare = dict.fromkeys(["rename", "paste_effects", "rule_changed", "bought_meanwhile"], 3)
    rarest = dict.fromkeys(["withdraw_an_item", "bearer_left"], 6)
    assert not too_rare(walked(Workshop, seeds), seeds, **usual, **rare, **rarest)
