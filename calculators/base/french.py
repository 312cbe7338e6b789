"""French typography, for sentences and for figures."""

import re
from fractions import Fraction

NO_BREAK = "\u00a0"
THIN = "\u202f"
_LONGEST_QUOTE = 30


def typeset(text: str) -> str:
    """Make the spaces around French punctuation and units unbreakable."""
    text = re.sub(r" (?=[:»])|(?<=«) |(?<=[0-9]) (?=[$%]|PV\b)", NO_BREAK, text)
    return re.sub(r" (?=[;!?])", THIN, text)


def quote(text: str) -> str:
    """Someone's text, cut short, for use in a message."""
    # A browser would drop or alter a control character.
    text = re.sub(r"[\x00-\x08\x0b-\x1f]", "\ufffd", text.strip())
    return f"« {text[:_LONGEST_QUOTE]}{'…' if len(text) > _LONGEST_QUOTE else ''} »"


def number(value: float | Fraction, decimals: int = 2) -> str:
    text = f"{float(value):.{decimals}f}"
    text = text.rstrip("0").removesuffix(".") if decimals else text
    return text.replace(".", ",").replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def term(value: int) -> str:
    """A figure in a sum, with its operator: `+ 2`, `− 4`."""
    return f"{'−' if value < 0 else '+'}{NO_BREAK}{abs(value)}"


def percent(chance: Fraction) -> str:
    """Rounded, but never to 0 or 100 when the outcome is still open."""
    rounded = int(chance * 100 + Fraction(1, 2))
    if rounded == 0 and chance > 0:
        return f"<{NO_BREAK}1{NO_BREAK}%"
    if rounded == 100 and chance < 1:
        return f">{NO_BREAK}99{NO_BREAK}%"
    return f"{rounded}{NO_BREAK}%"


def count(value: int, singular: str, plural: str = "") -> str:
    """`0 baie`, `1 baie`, `2 baies`."""
    return f"{number(value)}{NO_BREAK}{singular if abs(value) < 2 else plural or singular + 's'}"


def odds(chance: Fraction) -> str:
    """`2 chances sur 6`: in sixths where they fit, as a player counts faces."""
    out_of = 6 if 6 % chance.denominator == 0 else chance.denominator
    return f"{count(int(chance * out_of), 'chance')} sur{NO_BREAK}{out_of}"


def of(name: str) -> str:
    """`de Steelix`, `d’Obalie`."""
    return f"d’{name}" if name[:1].casefold() in set("aàâeéèêiîïoôœuû") else f"de {name}"


def listing(words: list[str], joiner: str = "et") -> str:
    *others, last = words
    return f"{', '.join(others)} {joiner} {last}" if others else last


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters alone."""
    return text[:1].upper() + text[1:]
