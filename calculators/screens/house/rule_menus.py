"""A `mecanique` cell as menus: when, if, on which roll, then what, and on whom."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from calculators.base import french, typed
from calculators.forms.query import Field, Query
from calculators.house.overlay import Overlay
from calculators.rules.dice import SIDES
from calculators.rules.triggers import Fact, Moment, Trigger, Verb, Whom
from calculators.screens.house import wording
from calculators.screens.shell.pieces import Choices
from calculators.spreadsheets.parsers import mechanics, sentences
from calculators.spreadsheets.parsers.sentences import SentenceError

MOST_RULES = 8
KEPT = "mot"
"""The repeated field of what the menus cannot say, which can only be kept or removed."""
_MOST_CONDITIONS = 3
_UNLESS = "sauf"
_WITHOUT_A_MOVE = (
    Moment.ENTRY, Moment.TURN_START, Moment.TURN_END, Moment.SPEED, Moment.MOVING, Moment.ALWAYS,
)  # fmt: skip
_OF_THE_BEARER = (Fact.WEATHER, Fact.STATUS, Fact.BEARER_TYPE, Fact.STACKED)
_AIMED = ("blesse", "protège", "soigne", "tombe", "purifie", "pose", "rend", "rappel")
_HINTS = {"blesse": "3, 1d6 ou 1/4", "protège": "3, 1d6 ou 1/4", "dés": "1 ou −1"}
_ROLLS = {str(n): f"À {n}-sur-{SIDES}" for n in range(1, SIDES)}


def _word_for(meaning: object, words: dict[str, Moment] | dict[str, Fact] | dict[str, Whom]) -> str:
    return next(word for word, each in words.items() if each == meaning)


def verb_word(trigger: Trigger) -> str:
    words = (word for word, (verb, *_) in sentences.VERBS.items() if verb == trigger.do)
    return "rend" if trigger.do == Verb.AFFLICT and not trigger.value else next(words)


def triggers(overlay: Overlay, item: str) -> list[Trigger]:
    """A mistake raises SentenceError."""
    row = overlay.lone_row("effets", {})
    found = mechanics.of_item(row, item)
    if mistakes := row.sheet.mistakes:
        raise SentenceError(mistakes[0].cause)
    return found


def in_french(overlay: Overlay, item: str) -> str:
    try:
        said = [wording.sentence(each, verb_word(each)) for each in triggers(overlay, item)]
    except SentenceError as mistake:
        return f"Cette règle est illisible : {mistake}"
    return " ".join(said) or wording.PLAIN_WORDS.get(typed.key(item), item)


class Menu(NamedTuple):
    field: Field
    options: Choices
    chosen: str
    """The first one, unless the field holds another that is on offer."""


def _menu(field: Field, options: Choices, usual: str = "") -> Menu:
    first = usual if usual in options else next(iter(options), "")
    return Menu(field, options, typed.match(field.raw, options) or first)


class Proviso(NamedTuple):
    fact: Menu
    sense: Menu
    ticks: str
    """The name of the field that lists what it asks for."""
    options: Choices
    ticked: list[str]


@dataclass(frozen=True)
class RuleMenus:
    """What depends on a choice has a field for each, so going back to one finds it as it was."""

    form: Query
    rank: int
    moments: tuple[Moment, ...]

    def _field(self, *parts: object) -> Field:
        return self.form[typed.fold("_".join(map(str, ("regle", self.rank, *parts))))]

    @property
    def when(self) -> Menu:
        field = self._field("quand")
        offered = (each for each in wording.WHEN if each in self.moments or each == field.raw)
        return _menu(field, {"": "Choisir un moment"} | {e.value: wording.WHEN[e] for e in offered})

    @property
    def moment(self) -> Moment:
        return Moment(self.when.chosen)

    def _proviso(self, position: int) -> Proviso:
        field = self._field("si", position)
        facts = _OF_THE_BEARER if self.moment in _WITHOUT_A_MOVE else wording.IF
        offered = (each for each in wording.IF if each in facts or each == field.raw)
        blank = "Sans autre condition" if position else "Dans tous les cas"
        fact = _menu(field, {"": blank} | {e.value: wording.IF[e].format("…") for e in offered})
        sense = _menu(self._field("sens", position), {"si": "Seulement si", _UNLESS: "Sauf si"})
        ticks = self._field("parmi", position, fact.chosen).name
        options = wording.named_by(Fact(fact.chosen)) if fact.chosen else {}
        return Proviso(
            fact, sense, ticks, options, [e for e in options if e in self.form.values(ticks)]
        )

    @property
    def provisos(self) -> list[Proviso]:
        """Those that are chosen, then a blank one."""
        found = [self._proviso(position) for position in range(_MOST_CONDITIONS)]
        blank = [each for each in found if not each.fact.chosen]
        return [each for each in found if each.fact.chosen] + blank[:1]

    @property
    def then(self) -> Menu:
        words = {word: wording.THEN[word][0] for word in sentences.words_at(self.moment)}
        return _menu(self._field("alors", self.moment), words, "dés")

    @property
    def value(self) -> Menu | None:
        """With no options, it is typed, and `chosen` is an example that counts if it is blank."""
        word = self.then.chosen
        verb, read, example = sentences.VERBS[word]
        field = self._field("valeur", word)
        if names := read and wording.named_by(verb):
            return _menu(field, {k: name for k, name in names.items() if k != "aucun"})
        return Menu(field, {}, example.removeprefix("=")) if read else None

    @property
    def hint(self) -> str:
        return _HINTS.get(self.then.chosen, "")

    @property
    def roll(self) -> Menu | None:
        if self.then.chosen == "permet":
            return _menu(self._field("chance"), _ROLLS, "3")
        is_rolled = sentences.is_rolled(self.moment, self.then.chosen)
        return _menu(self._field("chance"), {"": "Sans jet"} | _ROLLS) if is_rolled else None

    @property
    def whom(self) -> Menu | None:
        if self.then.chosen not in _AIMED:
            return None
        has_other = self.moment not in _WITHOUT_A_MOVE
        options = {
            e.value: text for e, text in wording.WHOM.items() if has_other or e != Whom.OTHER
        }
        is_harmful = self.then.chosen in ("blesse", "pose", "rend")
        usual = Whom.OTHER if is_harmful or self.moment == Moment.LANDING else Whom.BEARER
        return _menu(self._field("sur", self.then.chosen), options, usual)

    def _condition(self, proviso: Proviso) -> str:
        if proviso.options and not proviso.ticked:
            raise Field(proviso.fact.field.name, "").error("Cochez au moins une case ci-dessous.")
        word = _word_for(Fact(proviso.fact.chosen), sentences.FACTS)
        names = f"={'/'.join(proviso.ticked)}" if proviso.ticked else ""
        return f"{'non ' if proviso.sense.chosen == _UNLESS else ''}{word}{names}"

    def _deed(self) -> str:
        word, value = self.then.chosen, self.value
        if value is None:
            return word
        text = value.chosen if value.options or value.field.blank else value.field.raw.strip()
        read = sentences.VERBS[word][1]
        if not value.options and read and (typed.items(text) != [text] or read(text) is None):
            example = self.hint or value.chosen
            raise value.field.error(
                f"{french.quote(text)} ne convient pas. Par exemple : {example}."
            )
        return f"{word}={text}"

    @property
    def written(self) -> str:
        """As a table's sentence. A menu that is not settled raises InputError."""
        conditions = [self._condition(each) for each in self.provisos if each.fact.chosen]
        parts = ["quand", _word_for(self.moment, sentences.MOMENTS)]
        if conditions:
            parts += ["si", " et ".join(conditions)]
        if self.roll and self.roll.chosen:
            parts += ["jet", f"{self.roll.chosen}-sur-{SIDES}"]
        parts += ["alors", self._deed()]
        if self.whom:
            parts += ["sur", _word_for(Whom(self.whom.chosen), sentences.RECIPIENTS)]
        return " ".join(parts)

    def showing(self, trigger: Trigger) -> "RuleMenus":
        word = verb_word(trigger)
        values: dict[str, object] = {
            self._field("quand").name: trigger.when.value,
            self._field("alors", trigger.when).name: word,
            self._field("valeur", word).name: wording.value_of(trigger),
            self._field("chance").name: trigger.roll and trigger.roll.threshold,
            self._field("sur", word).name: trigger.to.value,
        }
        for position, condition in enumerate(trigger.conditions):
            known = wording.named_by(condition.fact)
            values |= {
                self._field("si", position).name: condition.fact.value,
                self._field("sens", position).name: _UNLESS if condition.is_negated else "si",
                self._field("parmi", position, condition.fact).name: [
                    each for each in known if typed.key(each) in condition.among
                ],
            }
        return RuleMenus(self.form.updated(values), self.rank, self.moments)

    def cleared(self) -> Query:
        prefix = self._field("").name
        return Query(tuple(pair for pair in self.form.pairs if not pair[0].startswith(prefix)))


def _gist(found: Sequence[Trigger]) -> list[object]:
    return [
        (
            t.when,
            t.do,
            t.value,
            t.roll,
            t.to,
            [(c.fact, {*c.among}, c.is_negated) for c in t.conditions],
        )
        for t in found
    ]


def form_of(overlay: Overlay, items: list[str]) -> Query:
    """An item goes into menus only if they then say exactly the same."""
    form, kept, rank = Query(), [], 0
    for item in items:
        try:
            found = triggers(overlay, item)
            is_lone = sentences.is_sentence(item) and rank < MOST_RULES
            menus = RuleMenus(form, rank, ()).showing(found[0]) if is_lone else None
            is_same = menus and _gist(triggers(overlay, menus.written)) == _gist(found)
        except ValueError:
            menus, is_same = None, False
        if menus and is_same:
            form, rank = menus.form, rank + 1
        else:
            kept.append(item)
    return form.set(KEPT, *kept)
