"""A view model holds all that its template shows, and only what has changed is drawn and sent."""

from random import Random

import pytest
from jinja2 import meta, nodes

from calculators.catalog import CALCULATORS
from calculators.rendering import regions, templating, view
from calculators.rendering.regions import Canvas
from calculators.screens import pages
from calculators.screens.shell import painter
from tests.play.catalogue import SCREENS
from tests.play.screen import Screen


def test_a_tap_sends_what_it_has_changed():
    screen = Screen("fight").tap("example")
    first, second = (
        each.id for each in screen.storage.game.fight.guests if each.figures.speed == 0
    )
    sent = {*screen.tap("next").reply.drawing.regions} - {f"token-{first}", f"token-{second}"}
    assert sent == {"status", "order", "journal", "entry-2", "dock"}
    assert {*screen.tap("attack:0").reply.drawing.regions} == {"dock"}
    assert screen.press().reply.drawing.regions == {}


def test_a_template_runs_only_for_a_new_view_model(monkeypatch):
    screen, drawn, template = Screen("fight").tap("example"), [], painter._template
    monkeypatch.setattr(painter, "_template", lambda kind: drawn.append(kind) or template(kind))
    screen.tap("attack:0")
    assert [each.__name__ for each in drawn] == ["AttackView"]


@pytest.mark.parametrize("seed", range(2))
def test_a_page_kept_by_regions_is_the_page_drawn_whole(seed):
    screen, chance = Screen("fight", seed=seed).tap("example"), Random(seed)
    for _ in range(80):
        screen.press(chance.choice([each for each in screen.buttons if each != "finish"]))
        if not screen.mistakes:
            request = pages.Request("fight", screen.state, save=screen.storage.save)
            memory = pages.Memory(screen.storage.open_save)
            whole = pages.render(request, view.Placement("table"), Random(0), memory)
            assert regions.assembled(whole.drawing.regions) == screen.html


def test_a_calculator_has_regions_too_and_a_page_that_missed_a_reply_gets_them_all():
    canvas = Canvas()

    def draw(query, frame):
        place = view.Placement("calc", layout="page")
        return view.render(CALCULATORS["nature"], query, place, frame=frame, canvas=canvas).drawing

    first = draw("de=1", "")
    second = draw("de=2", first.frame)
    assert "fields" in second.regions
    assert not {"", "foot"} & {*second.regions}
    assert draw("de=3", first.frame).regions.keys() == first.regions.keys()


def own_names(tree):
    """Jinja takes one that is set under a condition for one that comes from outside."""
    stored = {each.name for each in tree.find_all(nodes.Name) if each.ctx == "store"}
    return stored | {each.target for each in tree.find_all(nodes.Import)}


def test_a_template_reads_its_view_model_and_nothing_else(monkeypatch):
    kinds, template, jinja = set(), painter._template, templating.environment()
    monkeypatch.setattr(painter, "_template", lambda kind: kinds.add(kind) or template(kind))
    for make in SCREENS.values():
        make()
    for kind in kinds:
        source, *_ = templating.sources().get_source(jinja, painter.template_name(kind))
        names = meta.find_undeclared_variables(jinja.parse(source))
        assert [name for name in ("rules.", "tables.") if name in source] == [], kind
        assert names - own_names(jinja.parse(source)) <= {*kind._fields, "place", "mistake"}, kind
    assert len(kinds) > 35
