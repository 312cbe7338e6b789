"""Read words and numbers the way people type them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_LOOKALIKES = str.maketrans(
    {**dict.fromkeys("−–—‐‑‒", "-"), **dict.fromkeys("’‘ʼ´`", "'"), "œ": "oe", "æ": "ae"}
)
_INTEGER = re.compile(r"([+-]?) ?([0-9]{1,3}(?: [0-9]{3})+|[0-9]+)(?:[.,]0{1,2})?(?: ?\$)?")
_MOST_DIGITS = 18
_FLAGS = {
    **dict.fromkeys(("1", "oui", "vrai", "true", "on", "x"), True),
    **dict.fromkeys(("0", "non", "faux", "false", "off", ""), False),
}


def fold(text: str) -> str:
    """Lower case, with no accent, invisible character or needless space."""
    plain = unicodedata.normalize("NFD", text.casefold().translate(_LOOKALIKES))
    if not plain.isascii():
        plain = "".join(char for char in plain if unicodedata.category(char) not in ("Mn", "Cf"))
    return " ".join(plain.split())


class _Folded(dict[int, str]):
    def __missing__(self, code: int) -> str:
        folded = fold(chr(code))
        self[code] = folded if len(folded) == 1 else " " if chr(code).isspace() else chr(code)
        return self[code]


_FOLDED = _Folded()


@lru_cache(maxsize=1024)
def fold_in_place(text: str) -> str:
    """`fold`, where each character keeps its position."""
    return text.translate(_FOLDED)


@lru_cache(maxsize=4096)
def key(text: str) -> str:
    """What two spellings of one name have in common."""
    number = integer(text)
    return re.sub(r"[ _'.:-](?![0-9])| ", "", fold(text)) if number is None else str(number)


def match(text: str, names: Iterable[str]) -> str | None:
    wanted = key(text)
    return next((name for name in names if key(name) == wanted), None)


def integer(text: str) -> int | None:
    """`3`, `+3`, `−3`, `3,00` or `3 $`; None for anything else."""
    found = _INTEGER.fullmatch(fold(text))
    if not found:
        return None
    # A longer number is past every limit anyway, and Python refuses to convert a huge one.
    digits = found[2].replace(" ", "").lstrip("0")[:_MOST_DIGITS]
    return int(found[1] + (digits or "0"))


def flag(text: str) -> bool | None:
    """Yes or no, a blank being no; None for anything else."""
    return _FLAGS.get(fold(text))


def items(text: str) -> list[str]:
    """The parts of `a, b, c`."""
    return [item for part in re.split("[,;]", text) if (item := " ".join(part.split()))]


def slug(name: str) -> str:
    """A name as it stands in an address."""
    return "-".join(re.findall("[a-z0-9]+", fold(name).replace("♀", " f").replace("♂", " m")))
