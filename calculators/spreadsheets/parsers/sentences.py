"""A trigger as an owner writes it: `quand … si … et … jet … alors … sur …`."""

import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import TypeVar

from calculators.base import french, limits, typed
from calculators.data import notation
from calculators.rules import zones
from calculators.rules.dice import InSix, Sum
from calculators.rules.environment import NO_WEATHER
from calculators.rules.triggers import Condition, Fact, Moment, Trigger, Verb, Whom
from calculators.spreadsheets import references
from calculators.spreadsheets.findings import nearest
from calculators.spreadsheets.row import Row

_Meaning = TypeVar("_Meaning")
_Value = int | Sum | Fraction | str | None


class SentenceError(ValueError):
    """Why a mechanic cannot be read, in French."""


def share(text: str) -> Fraction | None:
    found = re.fullmatch(r"([1-9]) ?/ ?([1-9][0-9]?)", text)
    return found and Fraction(int(found[1]), int(found[2]))


def small(text: str) -> int | None:
    value = typed.integer(text)
    return value if value is not None and abs(value) <= limits.DICE else None


def dice(text: str) -> Sum | None:
    try:
        return notation.read_sum(text)
    except notation.NotationError:
        return None


def in_six(text: str) -> InSix | None:
    try:
        return roll if isinstance(roll := notation.read(text), InSix) else None
    except notation.NotationError:
        return None


def _amount(text: str) -> _Value:
    return share(text) or dice(text) or _positive(text)


def _positive(text: str) -> int | None:
    return value if (value := small(text)) and value > 0 else None


def _ceiling(text: str) -> int | None:
    return limits.FIGURE if typed.fold(text) == "sans fin" else _positive(text)


def _name(text: str) -> str | None:
    return text if 0 < len(text) <= limits.NAME_LENGTH else None


MOMENTS = {
    "choix": Moment.CHOICE,
    "attaque": Moment.ATTEMPT,
    "attaque_adverse": Moment.FOE_ATTEMPT,
    "dégâts": Moment.DAMAGE,
    "visé": Moment.TARGETED,
    "coup_fatal": Moment.FATAL_BLOW,
    "menacé": Moment.AFFLICTION,
    "pose": Moment.ONSET,
    "vitesse": Moment.SPEED,
    "déplacement": Moment.MOVING,
    "échec": Moment.FAILURE,
    "réussite": Moment.LANDING,
    "après": Moment.AFTERMATH,
    "entrée": Moment.ENTRY,
    "début_du_tour": Moment.TURN_START,
    "fin_du_tour": Moment.TURN_END,
    "frappe": Moment.HIT_DEALT,
    "encaisse": Moment.HIT_TAKEN,
    "affligé": Moment.AFFLICTED,
    "toujours": Moment.ALWAYS,
}
_NAMING_FACTS = {
    "type": Fact.MOVE_TYPE,
    "catégorie": Fact.CATEGORY,
    "effet": Fact.EFFECT,
    "climat": Fact.WEATHER,
    "statut": Fact.STATUS,
    "type_porteur": Fact.BEARER_TYPE,
}
FACTS = _NAMING_FACTS | {
    "même_type": Fact.OWN_TYPE,
    "dégâts_seuls": Fact.DAMAGE_ONLY,
    "par_capacité": Fact.BY_MOVE,
    "blessure": Fact.HAS_HURT,
    "gros_jet": Fact.HIGH_ROLL,
    "source": Fact.CAUSED_BY_OTHER,
    "adverse": Fact.OTHER_IS_FOE,
    "déjà_utilisé": Fact.USED_LAST_TURN,
    "cumul": Fact.STACKED,
}
RECIPIENTS = {
    "soi": Whom.BEARER,
    "autre": Whom.OTHER,
    "adversaires": Whom.FOES,
    "alliés": Whom.ALLIES,
}
# Each word's verb, the reader of its value if it takes one, and an example of that value.
VERBS: dict[str, tuple[Verb, Callable[[str], _Value] | None, str]] = {
    "interdit": (Verb.FORBID, None, ""),
    "charge": (Verb.CHARGE, None, ""),
    "permet": (Verb.ALLOW, None, ""),
    "inflige": (Verb.STRIKE, None, ""),
    "dés": (Verb.ADD_DICE, small, "=1"),
    "ajoute": (Verb.ADD, small, "=1"),
    "ajoute_par_cumul": (Verb.ADD_PER_STACK, small, "=1"),
    "perce": (Verb.PIERCE, _name, "=Spectre"),
    "ignore": (Verb.IGNORE, None, ""),
    "esquive": (Verb.DODGE, None, ""),
    "renvoie": (Verb.REFLECT, None, ""),
    "tient": (Verb.ENDURE, _positive, "=1"),
    "blesse": (Verb.HURT, _amount, "=1d6"),
    "protège": (Verb.SHIELD, _amount, "=1d6"),
    "absorbe": (Verb.DRAIN, share, "=1/2"),
    "soigne": (Verb.HEAL, None, ""),
    "tombe": (Verb.FAINT, None, ""),
    "purifie": (Verb.CLEANSE, None, ""),
    "pose": (Verb.AFFLICT, _name, "=Brûlure"),
    "rend": (Verb.AFFLICT, None, ""),
    "rappel": (Verb.REMIND, None, ""),
    "cesse": (Verb.END, None, ""),
    "passe": (Verb.SKIP, None, ""),
    "cumule": (Verb.STACK, _ceiling, "=5"),
    "climat": (Verb.SET_WEATHER, _name, "=Soleil"),
}
_NAMES_OF: dict[Fact | Verb, references.Kind] = {
    Fact.MOVE_TYPE: references.TYPE,
    Fact.BEARER_TYPE: references.TYPE,
    Fact.EFFECT: references.EFFECT,
    Fact.STATUS: references.EFFECT,
    Fact.WEATHER: references.CLIMATE,
    Verb.PIERCE: references.TYPE,
    Verb.AFFLICT: references.EFFECT,
    Verb.SET_WEATHER: references.CLIMATE,
}
_DEEDS = (
    "blesse",
    "protège",
    "soigne",
    "tombe",
    "purifie",
    "pose",
    "rappel",
    "cesse",
    "cumule",
    "climat",
)
_ALLOWED = {
    Moment.CHOICE: ("interdit", "charge"),
    Moment.ATTEMPT: ("permet",),
    Moment.FOE_ATTEMPT: ("permet",),
    Moment.DAMAGE: ("inflige", "dés", "ajoute", "ajoute_par_cumul", "perce"),
    Moment.TARGETED: ("ignore", "esquive", "renvoie"),
    Moment.FATAL_BLOW: ("tient",),
    Moment.AFFLICTION: ("ignore",),
    Moment.ONSET: ("ignore",),
    Moment.SPEED: ("ajoute", "ajoute_par_cumul"),
    Moment.MOVING: ("interdit",),
    Moment.AFTERMATH: (*_DEEDS, "absorbe"),
    Moment.TURN_START: (*_DEEDS, "passe"),
    Moment.AFFLICTED: (*_DEEDS, "rend"),
    # Any other deed would be done again after every command.
    Moment.ALWAYS: ("cesse",),
}
_ROLLED = (*_DEEDS, "absorbe", "passe", "rend", "permet", "renvoie")
_SENTENCE = re.compile(
    r"quand (\S+)(?: si (.+?))?(?: jet (.+?))? alors ([^ =]+)(?: ?= ?(.+?))?(?: sur (\S+))?",
    re.IGNORECASE,
)
_CONDITION = re.compile(r"(non )?([^=]+?) ?(?:= ?(.*))?", re.IGNORECASE)


def words_at(moment: Moment) -> tuple[str, ...]:
    """Those that may follow `alors`."""
    return _ALLOWED.get(moment, _DEEDS)


def is_rolled(moment: Moment, word: str) -> bool:
    """At every instant, a roll would be asked for again and again until it succeeded."""
    return word in _ROLLED and moment != Moment.ALWAYS


def _meaning(word: str, meanings: Mapping[str, _Meaning], after: str) -> _Meaning:
    found = typed.match(word, meanings)
    if found is None:
        choices = french.listing(list(meanings), "ou")
        cause = f"après « {after} », il faut {choices}, pas {french.quote(word)}."
        raise SentenceError(cause + nearest(word, meanings))
    return meanings[found]


def condition(fact: Fact, *names: str, is_negated: bool = False) -> Condition:
    return Condition(fact, tuple(map(typed.key, names)), is_negated)


def named(row: Row, asker: Fact | Verb, text: str) -> str:
    """A name that the owner has removed stays: saved games may still hold it."""
    if asker == Fact.CATEGORY:
        return _meaning(text, {each: each for each in zones.CATEGORIES}, "catégorie=")
    if asker == Fact.WEATHER and typed.key(text) == NO_WEATHER:
        return NO_WEATHER
    name = references.find(row, _NAMES_OF[asker], text) or text
    if asker in (Fact.STATUS, Verb.AFFLICT):
        effect = row.sheet.library.references.row(references.EFFECT, name)
        words = typed.items(effect.cells.get("mecanique", "")) if effect else []
        if words and not typed.match("statut", words):
            row.note(f"« {name} » est employé comme un statut, mais n’a pas le mot « statut ».")
    return name


def _condition(row: Row, text: str) -> Condition:
    found = _CONDITION.fullmatch(text)
    negation, word, names = found.groups() if found else ("", text, "")
    fact = _meaning(word, FACTS, "si")
    if bool(names) != (fact in _NAMING_FACTS.values()):
        example = f"« {word} » tout seul" if names else f"« {word}=Un/Autre »"
        raise SentenceError(f"{french.quote(text)} devrait s’écrire {example}.")
    known = (named(row, fact, name.strip()) for name in (names.split("/") if names else ()))
    return condition(fact, *known, is_negated=bool(negation))


def is_sentence(text: str) -> bool:
    return typed.fold(text).startswith("quand ")


def read(row: Row, text: str) -> Trigger:
    found = _SENTENCE.fullmatch(text)
    if not found:
        raise SentenceError(
            f"{french.quote(text)} devrait s’écrire « quand … si … jet … alors … sur … »."
        )
    when, conditions, roll, word, value, to = found.groups()
    moment = _meaning(when, MOMENTS, "quand")
    word = _meaning(word, {each: each for each in words_at(moment)}, f"quand {when} alors")
    verb, read_value, example = VERBS[word]
    parsed = read_value(value or "") if read_value else None
    if (parsed is None) if read_value else value:
        raise SentenceError(f"{french.quote(word)} devrait s’écrire comme « {word}{example} ».")
    if roll and word not in _ROLLED:
        raise SentenceError(f"« {word} » ne prend pas de jet.")
    if (roll or verb == Verb.ALLOW) and not in_six(roll or ""):
        raise SentenceError(f"« {word} » attend un jet comme « jet 3-sur-6 ».")
    chance = in_six(roll) if roll else None
    # One that cannot succeed is never asked for, and still keeps its rule from acting.
    if chance and chance.threshold and not is_rolled(moment, word):
        row.note(f"le jet est ignoré. Avec « quand {when} », la règle agit à coup sûr.")
        chance = None
    parts = re.split(" et ", conditions, flags=re.IGNORECASE) if conditions else ()
    usual = "autre" if moment == Moment.LANDING else "soi"
    return Trigger(
        moment,
        verb,
        named(row, verb, parsed) if isinstance(parsed, str) else parsed,
        tuple(_condition(row, each) for each in parts),
        chance,
        _meaning(to or usual, RECIPIENTS, "sur"),
    )
