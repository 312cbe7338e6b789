"""A trigger in plain French, for the menus that build one and the sentence that reads it back."""

from fractions import Fraction

from calculators.base import french, limits, typed
from calculators.data import notation, tables
from calculators.rendering.templating import CATEGORIES
from calculators.rules.dice import Sum
from calculators.rules.environment import NO_WEATHER
from calculators.rules.triggers import Condition, Fact, Moment, Trigger, Verb, Whom
from calculators.screens.shell.pieces import Choices, by_name

WHEN = {
    Moment.DAMAGE: "on compte les dégâts de son attaque",
    Moment.HIT_DEALT: "il vient de toucher un Pokémon",
    Moment.HIT_TAKEN: "il vient d’être touché",
    Moment.TARGETED: "une attaque le vise",
    Moment.ENTRY: "il entre en jeu",
    Moment.TURN_START: "son tour commence",
    Moment.TURN_END: "son tour finit",
    Moment.LANDING: "sa capacité touche",
    Moment.AFTERMATH: "sa capacité a produit ses effets",
    Moment.FATAL_BLOW: "une attaque le mettrait K.O.",
    Moment.AFFLICTION: "il va recevoir un statut",
    Moment.ONSET: "il va recevoir ce statut-ci",
    Moment.AFFLICTED: "il vient de recevoir un statut",
    Moment.SPEED: "on calcule sa Vitesse",
    Moment.CHOICE: "il choisit la capacité",
    Moment.ATTEMPT: "il tente d’attaquer",
    Moment.FAILURE: "il rate son jet pour attaquer",
    Moment.FOE_ATTEMPT: "un adversaire attaque son camp",
    Moment.MOVING: "il veut changer de zone",
    Moment.ALWAYS: "il est en jeu",
}
IF = {
    Fact.MOVE_TYPE: "la capacité est de type {}",
    Fact.CATEGORY: "la capacité est {}",
    Fact.OWN_TYPE: "la capacité est de son type",
    Fact.EFFECT: "l’effet en cause est {}",
    Fact.DAMAGE_ONLY: "la capacité ne fait que des dégâts",
    Fact.HAS_HURT: "l’attaque a fait des dégâts",
    Fact.HIGH_ROLL: "les dégâts atteignent la moitié de leur maximum",
    Fact.BY_MOVE: "cela vient d’une capacité",
    Fact.OTHER_IS_FOE: "l’autre Pokémon est un adversaire",
    Fact.CAUSED_BY_OTHER: "l’autre Pokémon lui a donné ce statut",
    Fact.USED_LAST_TURN: "cet effet a servi à son tour précédent",
    Fact.WEATHER: "le Climat est {}",
    Fact.STATUS: "il a le statut {}",
    Fact.BEARER_TYPE: "il est de type {}",
    Fact.STACKED: "il a au moins un point de cumul",
}
WHOM = {
    Whom.BEARER: "lui-même",
    Whom.OTHER: "l’autre Pokémon",
    Whom.FOES: "chaque adversaire",
    Whom.ALLIES: "chaque allié",
}
# By the word of a table's sentence: its name in a menu, then its clause.
THEN = {
    "interdit": ("C’est impossible", "c’est impossible"),
    "charge": ("La charger d’abord", "il passe d’abord un tour à la charger"),
    "permet": ("L’attaque demande un jet", "l’attaque n’a lieu qu’à {roll}"),
    "inflige": ("Infliger ses Dégâts", "il inflige ses Dégâts"),
    "dés": ("Ajouter ou retirer des dés", "on {adds} {size}d6"),
    "ajoute": ("Ajouter ou retirer un nombre", "on {adds} {size}"),
    "ajoute_par_cumul": ("Ajouter selon son cumul", "on {adds} {size} par point cumulé"),
    "perce": ("Passer une immunité", "l’immunité du type {value} ne compte pas"),
    "ignore": ("Y être insensible", "il y est insensible"),
    "esquive": ("Esquiver", "il l’esquive"),
    "renvoie": ("Renvoyer l’attaque", "il la renvoie à son lanceur"),
    "tient": ("Tenir bon", "il lui reste {value} PV"),
    "blesse": ("Faire perdre des PV", "{who} perd {amount}"),
    "protège": ("Donner des PV temporaires", "{who} gagne {shield}"),
    "absorbe": ("Absorber les dégâts", "il gagne {share} des dégâts infligés, en PV temporaires"),
    "soigne": ("Rendre tous les PV", "{who} retrouve tous ses PV"),
    "tombe": ("Mettre K.O.", "{who} tombe K.O."),
    "purifie": ("Retirer les statuts", "{who} perd ses statuts"),
    "pose": ("Donner un statut", "{who} reçoit le statut {value}"),
    "rend": ("Donner le même statut", "{who} reçoit ce statut"),
    "rappel": ("Laisser un pense-bête", "{who} reçoit un pense-bête"),
    "cesse": ("Mettre fin à ce statut", "ce statut prend fin"),
    "passe": ("Passer son tour", "il passe son tour"),
    "cumule": ("Cumuler un point", "il cumule un point{ceiling}"),
    "climat": ("Changer le Climat", "le Climat devient {value}"),
}
_SHARES = {"1/2": "la moitié", "1/3": "le tiers", "1/4": "le quart"}
# The words of a table that stand for no trigger.
PLAIN_WORDS = {
    "etend": "Il ne fait qu’élargir la cible de la capacité.",
    "infaillible": "S’il ne vise pas d’adversaire, il réussit sans jet.",
    "durable": "Ce statut reste après le combat.",
}


def statuses() -> Choices:
    return by_name(name for name, each in tables.effects().items() if each.mechanics.is_status)


def named_by(asker: Fact | Verb) -> Choices:
    """What a condition or a deed may name. Empty if it takes no name."""
    if asker in (Fact.MOVE_TYPE, Fact.BEARER_TYPE, Verb.PIERCE):
        return by_name(tables.types().names)
    if asker in (Fact.STATUS, Verb.AFFLICT):
        return statuses()
    if asker in (Fact.WEATHER, Verb.SET_WEATHER):
        return by_name([*tables.climates(), NO_WEATHER])
    if asker == Fact.EFFECT:
        return by_name(tables.effects())
    return dict(CATEGORIES) if asker == Fact.CATEGORY else {}


def _clause(condition: Condition) -> str:
    known = named_by(condition.fact)
    names = [known.get(typed.match(each, known) or "", each) for each in condition.among]
    clause = IF[condition.fact].format(french.listing(names, "ou") if names else "")
    clause = f"si {clause}".replace("si il ", "s’il ")
    return f"sauf {clause}" if condition.is_negated else clause


def value_of(trigger: Trigger) -> str:
    """As a table writes it."""
    if isinstance(trigger.value, Sum):
        return notation.write(trigger.value)
    if isinstance(trigger.value, Fraction):
        return f"{trigger.value.numerator}/{trigger.value.denominator}"
    is_endless = trigger.do == Verb.STACK and trigger.figure == limits.FIGURE
    return "sans fin" if is_endless else str("" if trigger.value is None else trigger.value)


def _deed(trigger: Trigger, word: str) -> str:
    value = value_of(trigger)
    share = _SHARES.get(value, value)
    roll = notation.display(trigger.roll) if trigger.roll else ""
    deed = THEN[word][1].format(
        who="il" if trigger.to == Whom.BEARER else WHOM[trigger.to],
        value=value,
        amount=f"{share} de ses PV maximum" if "/" in value else f"{value} PV",
        shield=f"{share} de ses PV maximum en PV temporaires"
        if "/" in value
        else f"{value} PV temporaires",
        share=share,
        adds="retire" if trigger.figure < 0 else "ajoute",
        size=abs(trigger.figure),
        ceiling="" if trigger.figure == limits.FIGURE else f", jusqu’à {value}",
        roll=roll,
    )
    return f"{deed}, sur un jet à {roll}" if roll and trigger.do != Verb.ALLOW else deed


def sentence(trigger: Trigger, word: str) -> str:
    conditions = sorted(trigger.conditions, key=lambda each: each.is_negated)
    parts = [f"Quand {WHEN[trigger.when]}", *map(_clause, conditions), _deed(trigger, word)]
    return french.typeset(", ".join(parts).removesuffix(".") + ".")
