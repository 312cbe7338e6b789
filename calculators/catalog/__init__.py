"""Every calculator, in the order that the site lists them."""

from calculators.calculator import Calculator
from calculators.catalog import capture, environment, initiative, nature
from calculators.query import Field

CALCULATORS = {
    module.CALCULATOR.name: module.CALCULATOR
    for module in (initiative, capture, nature, environment)
}


def find(name: str) -> Calculator:
    found: Calculator = (
        CALCULATORS.get(name) or CALCULATORS[Field("calculateur", name).choice(CALCULATORS)]
    )
    return found
