"""The types, and how each fares against the others."""

from calculators.base import typed
from calculators.rules.matchups import MEDIUM_ONLY, RESISTANT, WEAK, TypeChart
from calculators.spreadsheets.sheet import Sheet

COLUMNS = {"super_efficace": WEAK, "peu_efficace": RESISTANT, "sans_effet": None}


def chart(sheet: Sheet) -> TypeChart:
    rows = sheet.by_name()
    dice: dict[str, dict[str, int | None]] = {name: {} for name in rows}
    for attack, row in rows.items():
        for column, extra in COLUMNS.items():
            for defender in row.choices(column, list(rows)):
                if defender in dice[attack]:
                    row.fault(f"le type « {defender} » figure deux fois sur cette ligne.")
                dice[attack][defender] = extra
    for name in MEDIUM_ONLY:
        if name not in rows:
            sheet.note(f"le type « {name} » manque, or la règle des Médiums (matchups.py) le cite.")
    english: dict[str, str] = {}
    for name, row in rows.items():
        if (key := typed.key(row.optional("anglais"))) and key in english:
            row.note(
                f"« {name} » a le nom anglais de « {english[key]} », et lui prend ses espèces."
            )
        english[key] = name
    return TypeChart(dice, english)
