"""The `mecanique` column: sentences, and the words that are short for the commonest ones."""

from collections.abc import Callable
from typing import Any

from calculators.base import french, typed
from calculators.rules.moves import LEFT_TO_THE_GM
from calculators.rules.triggers import Fact, Mechanics, Moment, Trigger, Verb, Whom
from calculators.spreadsheets import references
from calculators.spreadsheets.findings import nearest
from calculators.spreadsheets.parsers import sentences
from calculators.spreadsheets.parsers.sentences import SentenceError, condition
from calculators.spreadsheets.row import Row

# Each kind of value: how to read it, and an example for the error message.
_Kind = tuple[Callable[[str], object], str]
_FLAG: _Kind = (lambda text: None if text else True, "")
_NUMBER: _Kind = (sentences.small, "=1")
_SUM: _Kind = (sentences.dice, "=1d6")
_IN_SIX: _Kind = (sentences.in_six, "=3-sur-6")
_SHARE: _Kind = (sentences.share, "=1/2")
_TYPES: _Kind = (lambda text: text or None, "=Acier Poison")
_STATUS: _Kind = (lambda text: text or None, "=Sommeil")
_Words = dict[str, tuple[_Kind, Callable[[Any], list[Trigger]]]]


def _given(verb: Verb, value: Any = None) -> Trigger:  # noqa: ANN401
    return Trigger(Moment.LANDING, verb, value, to=Whom.OTHER)


def _spared(*conditions: tuple[Fact, list[str]]) -> Trigger:
    return Trigger(
        Moment.ONSET, Verb.IGNORE, None, tuple(condition(f, *names) for f, names in conditions)
    )


def _spared_by_own_type(types: list[str]) -> list[Trigger]:
    """A status that no move brings, as a talent's, counts as being of that type."""
    unmoved = (condition(Fact.BEARER_TYPE, *types), condition(Fact.BY_MOVE, is_negated=True))
    return [
        *(_spared((Fact.BEARER_TYPE, [each]), (Fact.MOVE_TYPE, [each])) for each in types),
        Trigger(Moment.ONSET, Verb.IGNORE, None, unmoved),
    ]


def _requires(status: str) -> list[Trigger]:
    missing = (condition(Fact.STATUS, status, is_negated=True),)
    return [
        Trigger(Moment.ONSET, Verb.IGNORE, None, missing),
        Trigger(Moment.ALWAYS, Verb.END, None, missing),
    ]


def _ended_by(types: list[str]) -> list[Trigger]:
    conditions = (condition(Fact.MOVE_TYPE, *types), condition(Fact.HAS_HURT))
    return [Trigger(Moment.HIT_TAKEN, Verb.END, None, conditions)]


_IN_MOVE: _Words = {
    "inflige": (_FLAG, lambda _: [Trigger(Moment.DAMAGE, Verb.STRIKE)]),
    "des": (_NUMBER, lambda count: [Trigger(Moment.DAMAGE, Verb.ADD_DICE, count)]),
    "recul": (_SUM, lambda roll: [Trigger(Moment.AFTERMATH, Verb.HURT, roll)]),
    "absorbe": (_SHARE, lambda share: [Trigger(Moment.AFTERMATH, Verb.DRAIN, share)]),
    "protege": (_SUM, lambda roll: [_given(Verb.SHIELD, roll)]),
    "purifie": (_FLAG, lambda _: [_given(Verb.CLEANSE)]),
    "sacrifice": (_FLAG, lambda _: [_given(Verb.HEAL), Trigger(Moment.LANDING, Verb.FAINT)]),
    "statut": (_FLAG, lambda _: [_given(Verb.AFFLICT)]),
    "rappel": (_FLAG, lambda _: [_given(Verb.REMIND)]),
    **dict.fromkeys(("durable", "etend", "infaillible"), (_FLAG, lambda _: [])),
}
# These do nothing on an effect that is aimed at foes.
_HELPFUL = ("protege", "purifie", "sacrifice")
_BORNE: _Words = {
    "epargne": (_TYPES, lambda types: [_spared((Fact.BEARER_TYPE, types))]),
    "epargne_meme_type": (_TYPES, _spared_by_own_type),
    "requiert": (_STATUS, _requires),
    "par_tour": (_SUM, lambda roll: [Trigger(Moment.TURN_END, Verb.HURT, roll)]),
    "part_par_tour": (_SHARE, lambda share: [Trigger(Moment.TURN_END, Verb.HURT, share)]),
    "attaque": (_IN_SIX, lambda roll: [Trigger(Moment.ATTEMPT, Verb.ALLOW, roll=roll)]),
    "echec": (_SUM, lambda roll: [Trigger(Moment.FAILURE, Verb.HURT, roll)]),
    "fin": (_IN_SIX, lambda roll: [Trigger(Moment.TURN_START, Verb.END, roll=roll)]),
    "fin_type": (_TYPES, _ended_by),
    "vitesse": (_NUMBER, lambda change: [Trigger(Moment.SPEED, Verb.ADD, change)]),
    "passe": (_FLAG, lambda _: [Trigger(Moment.TURN_START, Verb.SKIP)]),
    "immobilise": (_FLAG, lambda _: [Trigger(Moment.MOVING, Verb.FORBID)]),
    "malus": (
        _NUMBER,
        lambda count: [
            Trigger(Moment.DAMAGE, Verb.ADD_DICE, -count, (condition(Fact.CAUSED_BY_OTHER),))
        ],
    ),
    "insensible": (
        _TYPES,
        lambda types: [
            Trigger(Moment.TARGETED, Verb.IGNORE, None, (condition(Fact.MOVE_TYPE, *types),))
        ],
    ),
}
WORDS = _IN_MOVE | _BORNE
OF_THE_MOVE = (Moment.CHOICE, Moment.LANDING, Moment.AFTERMATH)


def _types(row: Row, text: str) -> list[str]:
    """Split on slashes, or else on spaces, unless they are those of one type's name."""
    is_one = row.sheet.library.references.row(references.TYPE, text)
    names = text.split("/") if is_one or "/" in text else text.split()
    return [sentences.named(row, Fact.MOVE_TYPE, name.strip()) for name in names]


def _word(row: Row, item: str) -> tuple[str, object]:
    written, _, text = item.partition("=")
    word = typed.match(written, WORDS)
    if word is None:
        cause = f"la mécanique {french.quote(written)} est inconnue."
        if row.sheet.library.references.row(references.TYPE, written):
            raise SentenceError(f"{cause} Séparez les types par une espace, sans virgule.")
        raise SentenceError(cause + nearest(written, WORDS))
    kind, _ = WORDS[word]
    parse, example = kind
    value = parse(text := text.strip())
    if value is None:
        raise SentenceError(f"{french.quote(item)} devrait s’écrire comme « {word}{example} ».")
    if kind is _STATUS:
        return word, sentences.named(row, Fact.STATUS, text)
    return word, _types(row, text) if kind is _TYPES else value


def _read(row: Row) -> tuple[dict[str, object], list[Trigger]]:
    pairs, rows = [], []
    for item in row.items("mecanique"):
        try:
            if sentences.is_sentence(item):
                rows.append(sentences.read(row, item))
            else:
                pairs.append(_word(row, item))
        except SentenceError as mistake:
            row.fault(str(mistake), "mecanique" if "mecanique" in row.faults else "")
    words = dict(pairs)
    for word, value in pairs:
        if words[word] != value:
            row.note(f"le mot « {word} » figure deux fois : seul le dernier compte.")
    return words, rows


def _expanded(words: dict[str, object], among: _Words) -> list[Trigger]:
    return [row for word, (_, make) in among.items() if word in words for row in make(words[word])]


def of_item(row: Row, item: str) -> list[Trigger]:
    """One word or sentence, whatever stands beside it. A mistake raises SentenceError."""
    if sentences.is_sentence(item):
        return [sentences.read(row, item)]
    word, value = _word(row, item)
    return _expanded({word: value}, WORDS)


def of_effect(row: Row, is_aimed_at_foes: bool) -> Mechanics:
    words, rows = _read(row)
    if not words and not rows:
        return LEFT_TO_THE_GM
    is_status = "statut" in words
    idle: dict[str, str] = {}
    if is_aimed_at_foes:
        idle |= dict.fromkeys(_HELPFUL, "sur un adversaire")
    if "part_par_tour" in words:
        idle["par_tour"] = "avec « part_par_tour »"
    if not is_status:
        idle |= dict.fromkeys([*_BORNE, "durable"], "sans le mot « statut »")
    for word in filter(idle.__contains__, words):
        row.note(f"le mot « {word} » ne fait rien {idle[word]}.")
    words = {word: value for word, value in words.items() if word not in idle}
    of_the_move = OF_THE_MOVE if is_status else (*OF_THE_MOVE, Moment.DAMAGE)
    borne = [each for each in rows if each.when not in of_the_move]
    if borne and not is_status:
        row.fault("ce moment ne vient que pour un statut : ajoutez le mot « statut ».")
    return Mechanics(
        (*_expanded(words, _IN_MOVE), *(each for each in rows if each.when in of_the_move)),
        (*_expanded(words, _BORNE), *borne),
        is_status,
        "durable" in words,
        "etend" in words,
        "infaillible" in words,
    )


def of_bearer(row: Row) -> tuple[Trigger, ...]:
    """For what is never part of a move, such as a talent or a Climat."""
    words, rows = _read(row)
    if misplaced := [word for word in words if word in _IN_MOVE]:
        row.fault(f"le mot « {misplaced[0]} » ne vaut que pour l’effet d’une capacité.")
    triggers = (*_expanded(words, _BORNE), *rows)
    if any(each.when == Moment.ONSET for each in triggers):
        row.fault("pour échapper à un statut, écrivez « quand menacé si … alors ignore ».")
    return triggers
