"""A campaign's rules as the files of `tables/`, for an owner to publish."""

import csv
import io
import re
from collections.abc import Sequence
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from calculators.base import typed
from calculators.data import pokedex
from calculators.house import rows, species_cells
from calculators.house.overlay import Overlay
from calculators.house.rows import NAME
from calculators.play.model import Cells, HouseRule

# A spreadsheet would compute such a cell. After a space it is text, which the parsers trim.
_FORMULA = re.compile(r"[=@]|[+-](?![0-9]+$)")
# Each of these cells builds on the site's, which the file has no room for.
_CUMULATIVE = ("capacites", "evolution")


def text_of(table: str, listed: Sequence[Cells], is_for_a_spreadsheet: bool = True) -> str:
    titles = [e for e in rows.columns(table) if table != "natures" or any(e in c for c in listed)]
    stream = io.StringIO()
    writer = csv.writer(stream, delimiter=";")
    if is_for_a_spreadsheet:
        # LibreOffice also splits on commas.
        writer = csv.writer(stream, delimiter=";", quoting=csv.QUOTE_ALL)
    writer.writerow(titles)
    for cells in listed:
        texts = (cells.get(title, "") for title in titles)
        writer.writerow(f" {text}" if _FORMULA.match(text) else text for text in texts)
    return stream.getvalue()


def _species(overlay: Overlay, rules: list[HouseRule]) -> list[Cells]:
    index, listed = overlay.species(pokedex.of_site()), []
    for cells in rows.whole("especes", rules):
        site, entry = rows.site_row("especes", cells[NAME]), index.named(cells[NAME])
        twice = [each for each in _CUMULATIVE if site.get(each, cells.get(each)) != cells.get(each)]
        if entry:
            spelt = species_cells.of_entry(entry) if twice else {}
            listed.append(cells | {each: spelt[each] for each in twice})
    return listed


def _habitats(overlay: Overlay, rules: list[HouseRule]) -> list[Cells]:
    """Without the Paysages that the campaign has removed."""
    known = overlay.table("paysages.csv")
    return [
        cells
        | {
            "paysages": ", ".join(
                n for n in typed.items(cells.get("paysages", "")) if typed.match(n, known)
            )
        }
        for cells in rows.whole("habitats", rules)
    ]


def files(rules: Sequence[HouseRule]) -> dict[str, str]:
    """Each table that they change, whole, by the name of its file."""
    overlay, found = Overlay(rules), {}
    has_lost_landscape = any(each.is_removed for each in overlay.rules["paysages"])
    for table, own in overlay.rules.items():
        if table == "especes" and own:
            found[table] = _species(overlay, own)
        elif table == "habitats" and (own or has_lost_landscape):
            found[table] = _habitats(overlay, own)
        elif own:
            found[table] = rows.whole(table, own)
    return {rows.file_of(table): text_of(table, listed) for table, listed in found.items()}


def archive(rules: Sequence[HouseRule]) -> bytes:
    stream = io.BytesIO()
    with ZipFile(stream, "w") as packed:
        for file, text in files(rules).items():
            # French Excel needs the byte order mark.
            packed.writestr(ZipInfo(f"tables/{file}"), f"\ufeff{text}", ZIP_DEFLATED)
    return stream.getvalue()
