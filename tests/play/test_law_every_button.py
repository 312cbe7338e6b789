"""Law 4 on each button of each screen, some of which a random walk would seldom reach."""

import json
import subprocess
import sys
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

import pytest

from calculators.screens.shell import state
from tests import gestures
from tests.play.catalogue import SCREENS as CATALOGUE
from tests.play.live import LiveTable
from tests.play.long_screens import different_buttons, twin
from tests.play.screen import Storage
from tests.play.test_law_dead_ends import LEFT_ALONE, dead_ends

pytestmark = [pytest.mark.usefixtures("in_background"), pytest.mark.exhaustive]

# Ending a fight leaves no turn for a draft to come back to.
DISCARDING = ("discard", "undo", "finish")


@cache
def catalogue():
    return {name: make() for name, make in CATALOGUE.items()}


def pressable(screen):
    return [each for each in different_buttons(screen) if not each.startswith(LEFT_ALONE)]


def filled_in(screen):
    """With the last choice of each list, which is often « other », new words, and no blank."""
    hand, done = gestures.Hand(screen, Random(0)), set()
    while len(done) < 8:
        left = (each for each in gestures.controls(screen.markup) if each.name not in done)
        control = next((e for e in left if e.kind in ("choice", "text") and e.values), None)
        if not control:
            break
        done.add(control.name)
        if control.kind == "choice":
            hand.set(control, control.values[-1])
        elif "Zip" in control.values or not screen[control.name]:
            hand.set(control, "3")
    return screen


def test_a_button_keeps_what_was_typed_and_works_again_after_an_undo():
    seen = Counter()
    for name, blank in catalogue().items():
        if not blank.panel:
            continue
        panel = (start := filled_in(twin(blank))).open_panel
        for button in pressable(start):
            screen, verb = twin(start).press(button), button.partition(":")[0]
            assert not dead_ends(screen), (name, button)
            is_left = screen.panel != panel.name and verb not in (*panel.buttons, *DISCARDING)
            if is_left and panel.is_worth_keeping:
                seen["left_by_an_action" if screen.saved else "left"] += 1
                drafts = state.read(screen.state).drafts
                assert panel.key in (each.key for each in drafts), (name, button)
            stays = screen.saved and screen.panel == panel.name and verb in panel.buttons
            if stays and button in screen.press("undo").buttons:
                seen["again"] += 1
                assert screen.press(button).mistakes == [], (name, button)
    assert seen >= Counter(left=40, left_by_an_action=1, again=5)


def test_no_button_offers_a_species_that_has_been_deleted():
    tried = 0
    for name, known in catalogue().items():
        if "Abra" not in (known.storage.save or ""):
            continue
        start = twin(known)
        start.storage.save, start.state = (
            each and each.replace("Abra", "Brumaroc").replace("Onix", "Brumaroc")
            for each in (known.storage.save, known.state)
        )
        for button in pressable(start) if not start.reload().mistakes else ():
            tried += 1
            assert "Brumaroc" not in "".join(twin(start).press(button).mistakes), (name, button)
    assert tried > 100


def test_no_button_takes_a_seated_phone_away_from_its_table():
    """A fight of its own would hide the table's, and its trainer would only come back."""
    refused = Counter()
    for name, alone in catalogue().items():
        game = alone.storage.save and not alone.storage.live and alone.storage.game
        if not game or not game.trainers or game.fight or alone.page == "rules":
            continue
        phone = LiveTable().seat("Ada", storage=Storage(alone.storage.save))
        start, own = phone.page(alone.page), phone.game.own
        start.state = alone.state
        for button in pressable(start.reload()):
            screen = twin(start).press(button)
            refused.update(each for each in screen.mistakes if "table en direct" in each)
            if screen.saved:
                after = screen.storage.game
                assert (after.fight, own in after.trainers) == (None, True), (name, button)
    assert len(refused) == 2


def test_each_screen_outlasts_a_reload_of_the_engine():
    """It then has none of the modules that wait until they are needed."""
    requests = {
        name: [each.page, each.state, each.storage.save, each.storage.live]
        for name, each in catalogue().items()
    }
    done = subprocess.run(
        [sys.executable, "-m", "tests.play.fresh_engine"],
        input=json.dumps(requests),
        capture_output=True,
        text=True,
        check=True,
        cwd=Path(__file__).parents[2],
    )
    shown = dict(json.loads(line) for line in done.stdout.splitlines())
    assert shown == {name: state.read(each.state).top.name for name, each in catalogue().items()}
