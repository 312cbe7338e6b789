"""Random gestures on whatever a calculator or a panel shows."""

from collections import Counter
from copy import copy
from dataclasses import dataclass, field

from calculators.forms import throw

NUMBERS = ("", "0", "1", "2", "3", "4", "5", "6", "12", "-2")
WORDS = ("", "Zip", "Torrent", "Brûlure", "2d6+1", "3")
# Some names start another, some forms have no sex, and the last three are no species.
NAMES = (
    *("Spectrum", "Steelix", "Obalie", "Chenipan", "Dracolosse", "Salamèche", "Léviator"),
    *("Mew", "Mewtwo", "Abra", "Magnéti", "Wimessir Femelle", "pikachu", "25"),
    *("Dracofeu", "Abracadabra", ""),
)


@dataclass
class Control:
    name: str
    row: int
    kind: str
    """`species`, `text`, `choice` or `checkbox`."""
    values: list[str] = field(default_factory=list)


def controls(markup):
    """Those that a person can edit."""
    found, rows, groups = [], Counter(), {}
    for each in markup.elements:
        name, kind = each.get("name", "").partition("[")[0], each.get("type", each["tag"])
        if kind == "option":
            found[-1].values.append(each["value"])
        elif kind == "radio" and each["name"] in groups:
            groups[each["name"]].values.append(each["value"])
        elif kind in ("radio", "checkbox"):
            shape = "choice" if kind == "radio" else kind
            groups[each["name"]] = Control(name, rows[name], shape, [each["value"]])
            found.append(groups[each["name"]])
        elif kind == "select":
            found.append(Control(name, rows[name], "choice"))
        elif "data-species" in each:
            found.append(Control(name, rows[name], "species", [*NAMES]))
        elif kind in ("input", "textarea"):
            found.append(Control(name, rows[name], "text", [*_typable(each)]))
        if kind != "radio" or len(groups[each["name"]].values) == 1:
            rows[name] += 1
    return [control for control in found if control.name]


def _typable(element):
    return NUMBERS if element.get("inputmode") == "numeric" else WORDS


def throws(markup):
    """For each roll that may take a total, the names and rows of its fields."""
    found, rows = {}, Counter()
    for each in markup.select("//input[@name]"):
        name = each.get("name")
        for group in each.xpath("ancestor::*[contains(concat(' ', @class, ' '), ' throw ')]"):
            found.setdefault(group, []).append((name, rows[name]))
        rows[name] += 1
    return list(found.values())


def buttons(markup):
    """With the lists that are menus of buttons, and the Enter key."""
    found, menu = [], None
    for each in markup.elements:
        if each["tag"] == "select":
            menu = each.get("data-pick")
        elif each["tag"] == "option" and menu and each["value"]:
            found.append(menu + each["value"])
        elif "disabled" not in each:
            found += [each[key] for key in ("data-press", "data-enter") if key in each]
    return found


class Hand:
    """Uses a `Form` or a `Screen`, and keeps its `path` to show when a test fails."""

    def __init__(self, form, chance):
        self.form, self.chance, self.path = form, chance, []

    def press(self, button):
        self.path.append(button)
        self.form.press(button)

    def set(self, control, value):
        self.path.append(f"{control.name}[{control.row}]={value}")
        fields = [[*each] for each in self.form.fields]
        own = [each for each in fields if each[0] == control.name]
        if control.kind == "checkbox" and [control.name, value] in fields:
            fields.remove([control.name, value])
        elif control.kind == "checkbox" or control.row >= len(own):
            fields.append([control.name, value])
        else:
            own[control.row][1] = value
        if value and control.name in throw.FIELDS:
            for name, row in self._other_half(control):
                [each for each in fields if each[0] == name][row][1] = ""
        voided = self._voided_dice(control.name)
        fields = [[name, "" if name in voided else text] for name, text in fields]
        typing = f"{control.name}-{control.row}" if control.kind == "species" else ""
        self.form.edit(fields, typing)

    def _other_half(self, control):
        """A die's total, or a total's dice, which `dice.js` empties."""
        for cells in throws(self.form.markup):
            if (control.name, control.row) in cells:
                return [(name, row) for name, row in cells if name != control.name]
        return []

    def _voided_dice(self, name):
        """The fields that `dice.js` empties when this one is edited."""
        return {
            each
            for group in self.form.markup.select("//*[@data-voids-dice]")
            if {"*", name} & {*group.get("data-voids-dice").split()} and not throw.holds_dice(name)
            for each in filter(throw.holds_dice, group.xpath(".//input/@name"))
        }

    def write(self, control, text, by_key):
        for length in range(1, len(text)) if by_key else ():
            self.set(control, text[:length])
        self.set(control, text)

    def take_back(self, earlier):
        """Go on from an earlier state of the form."""
        self.path.append("(taken back)")
        self.form = copy(earlier)

    def any_gesture(self, may_edit=lambda control: True, may_press=lambda verb: True):
        """Each field and each verb is as likely as another, however many controls it has."""
        fields, verbs = {}, {}
        for control in filter(may_edit, controls(self.form.markup)):
            fields.setdefault(control.name, []).append(control)
        for button in buttons(self.form.markup):
            if may_press(verb := button.partition(":")[0]):
                verbs.setdefault(verb, []).append(button)
        choices = [*fields.values(), *verbs.values()]
        target = self.chance.choice(self.chance.choice(choices))
        if isinstance(target, str):
            return self.press(target)
        by_key = target.kind == "species" and self.chance.random() < 0.3
        return self.write(target, self.chance.choice(target.values), by_key)
