"""The guides work as written, and so do pages written for the first release."""

import subprocess
import sys

import pytest
from jinja2 import TemplateError

from hooks.pages.expansion import Expansion
from tests import guides
from tests.hosting import ROOT

USE_THEM = """
import sys
from calculators import building
from hooks.pages.expansion import Expansion
sys.path.append(sys.argv[1])
from tests.play.screen import Screen, Storage
from tests.play.table import duel

building.load()
assert 'data-fact="jours" data-value="3"' in Expansion("").calculator("voyage")

table = duel({"effects": ["Ronces"]})
table.attack()
table.attack("a", damage=[1])
table.answer(3)
table.answer(5)
assert table["w"].health.hp == 15

screen = Screen("team", Storage.of(table)).tap("bounty")
assert "Ada reçoit une prime de 10 $." in screen.markup.text
assert screen.storage.trainers[0].money == 22
assert screen.tap("undo").storage.trainers[0].money == 12

assert "Donnez un nom" in screen.tap("open:badge").tap("award").mistakes[0]
assert screen.type(badge="Roche").tap("close").reload().tap("open:badge")["badge"] == "Roche"
assert screen.tap("award").storage.trainers[0].badges == ["Roche"]
"""


def test_adding_a_calculator_a_command_an_effect_and_a_panel(project):
    guides.follow_calculator_guide(guides.CURRENT / "calculators.md", project)
    guides.follow(guides.CURRENT / "commands.md", project)
    guides.follow(guides.CURRENT / "panels.md", project)
    command = [sys.executable, "-c", USE_THEM, ROOT]
    done = subprocess.run(command, cwd=project, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    "markers",
    (guides.RELEASED / "markers.txt").read_text().split("\n\n"),
    ids=lambda text: text[3:30],
)
def test_the_markers_of_a_page_of_the_first_release(markers):
    expansion = Expansion("regles/page/")
    text = expansion.restore(expansion.expand(markers))
    assert text.strip()
    assert "{{" not in text


def test_an_unknown_figure_is_an_error():
    with pytest.raises(TemplateError):
        Expansion("").expand("{{ rules.capture.ABSENT }}")
