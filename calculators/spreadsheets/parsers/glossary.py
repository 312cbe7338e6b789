"""The game's terms."""

from collections.abc import Iterator
from urllib.parse import unquote

from calculators.base import typed
from calculators.data.tables import Term
from calculators.spreadsheets import references
from calculators.spreadsheets.findings import nearest
from calculators.spreadsheets.row import Row
from calculators.spreadsheets.sheet import Sheet


def _address_key(address: str) -> tuple[str, str]:
    page, _, anchor = typed.fold(unquote(address)).partition("#")
    page = page.partition("?")[0].removesuffix(".md").removesuffix(".html").removesuffix("index")
    return page.strip("./"), anchor


def _with_rules(sheet: Sheet) -> Iterator[tuple[str, Row, str]]:
    """Each row with its address as the site writes it, unless the owner has removed that page."""
    known = {_address_key(each): each for each in sheet.library.addresses}
    for name, row in sheet.by_name().items():
        text = row.text("regle")
        cause = f"l’adresse « {text[:100]} » ne mène à rien sur le site."
        if not known or not text:
            yield name, row, text
        elif (found := known.get(_address_key(text))) is not None:
            page, mark, anchor = found.partition("#")
            query = "".join(text.partition("#")[0].partition("?")[1:])
            yield name, row, row.keep("regle", f"{page or './'}{query}{mark}{anchor}")
        elif references.is_default(row, "regle"):
            row.note(f"{cause} La ligne est ignorée.")
        else:
            row.fault(cause + nearest(text, known.values()))


def terms(sheet: Sheet) -> dict[str, Term]:
    return {
        name: Term(name, (name, *row.items("variantes")), row.text("definition"), rule)
        for name, row, rule in _with_rules(sheet)
    }


def everyday_words(sheet: Sheet) -> dict[str, Term]:
    """What people type in the search box when they do not know the game's word."""
    return {
        name: Term(name, tuple(row.items("mots")), "", rule)
        for name, row, rule in _with_rules(sheet)
    }
