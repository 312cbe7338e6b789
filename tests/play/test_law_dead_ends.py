"""A button on screen works, or refuses for a reason of the game. What was typed is kept."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from calculators.base.errors import RefusedError
from calculators.base.french import typeset
from calculators.play import campaign, notebook
from calculators.play.commands import Command
from calculators.play.team import removal
from calculators.rendering.refusals import MESSAGES
from calculators.saves import documents
from calculators.screens.shell import buttons, state
from calculators.screens.shell.screen import SCREENS
from tests import gestures
from tests.play.catalogue import SCREENS as CATALOGUE
from tests.play.house import BRAISES, NATURES, TISONNET, Editor
from tests.play.random_fights import long_campaign
from tests.play.screen import Screen, Storage

pytestmark = pytest.mark.usefixtures("in_background")

# These say that the screen offered something that was not there.
_GONE = (
    "bad-command no-fight no-pokemon no-trainer no-move no-form no-turn no-prompt no-preparation "
    "no-rule "
    "no-page no-route no-substitute no-set-up not-in-the-fight not-catchable nobody-to-replace "
    "other-fight turn-has-changed nothing-to-send end-of-history damaged-history fight-over behind "
    "stale unsavable missing-dice conflict"
)
DEAD_ENDS = {" ".join(typeset(MESSAGES[each]).split()) for each in _GONE.split()}
# They leave the campaign, or are slow on a long one and have a law of their own.
LEFT_ALONE = (
    "remove-campaign",
    "new-campaign",
    "export",
    "open:share",
    "open:backup",
    "open:carry",
    "send-kit",
    "share-page",
    "download-tables",
)
REMOVALS = (
    removal.remove_pokemon,
    removal.remove_trainer,
    campaign.remove_preparation,
    campaign.remove_route,
    notebook.remove_page,
)


def dead_ends(screen):
    """The last kind refuses a value that a list does not offer, and so does not show."""
    return [each for each in screen.mistakes if each in DEAD_ENDS or "inconnu. Au choix" in each]


def _button(screen, chance):
    verbs = {}
    for each in gestures.buttons(screen.markup):
        if not each.startswith(LEFT_ALONE):
            verbs.setdefault(each.partition(",")[0] if "open:" in each else each[:6], []).append(
                each
            )
    groups = list(verbs.values())
    weights = [0.3 if group[0] == "close" else 1 for group in groups]
    return chance.choice(chance.choices(groups, weights)[0])


class Walk:
    def __init__(self, seed, pages=("team", "campaign", "campaign", "fight", "fight")):
        self.chance, self.path, self.seen = Random(seed), [], Counter()
        storage = Storage(documents.dump(long_campaign())[1])
        self.tabs = [Screen(page, storage, 100 * seed + at) for at, page in enumerate(pages)]

    def step(self, tab):
        draw = self.chance.random()
        controls = gestures.controls(tab.markup)
        if draw < 0.06:
            self.reload(tab)
        elif draw < 0.12:
            self.go_back(tab)
        elif draw < 0.16 and tab.storage.open_save.read(tab.storage.save).history.undo:
            self.press(tab, "undo")
        elif draw < 0.36 and controls:
            control = self.chance.choice(controls)
            self.path.append(f"{tab.page}: {control.name}")
            gestures.Hand(tab, self.chance).set(control, self.chance.choice(control.values))
        else:
            self.press(tab, _button(tab, self.chance))
        self.seen[state.read(tab.state).top.name] += 1

    def press(self, tab, button):
        self.path.append(f"{tab.page}: {button}")
        assert not dead_ends(tab.press(button)), self.path[-12:]

    def reload(self, tab):
        self.path.append(f"{tab.page}: reload")
        typed = tab.fields
        assert tab.reload().fields == typed, self.path[-12:]

    def go_back(self, tab):
        panel, depth = tab.open_panel, tab.reply.depth
        self.press(tab, f"back:{depth - 1}")
        assert tab.reply.depth == max(depth - 1, 0), self.path[-12:]
        if panel and panel.is_edited and panel.is_worth_keeping:
            # It may also have gained the choice that a control showed by default.
            changed = state.read(tab.state).drafts[-1].form.differences(panel.form)
            assert not any(map(panel.form.said, changed))

    def delete(self, storage, id):
        """In some other tab."""
        history = storage.open_save.read(storage.save).history
        for handler in REMOVALS:
            with suppress(RefusedError):
                storage.save = documents.dump(history.after(Command.of(handler, id)))[1]
                self.path.append(f"{id} is deleted")

    def visit(self, steps):
        """Turn to a tab, which catches up with the others, or to its page anew."""
        tab = self.chance.choice(self.tabs)
        if (subject := state.read(tab.state).top.id) and self.chance.random() < 0.4:
            self.delete(tab.storage, subject)
        self.path.append(f"{tab.page}: arrives")
        if self.chance.random() < 0.5:
            tab.press()
        else:
            assert not dead_ends(tab.reload()), self.path[-12:]
        for _ in range(steps):
            self.step(tab)


@pytest.mark.parametrize("seed", range(4))
def test_no_dead_end(seed):
    walk = Walk(seed)
    for _ in range(25):
        walk.visit(steps=8)
    assert len(walk.seen) >= 12
    assert documents.load(walk.tabs[0].storage.save).history.revision > 15


@pytest.mark.parametrize("seed", range(4))
def test_no_dead_end_while_the_rules_change(seed):
    walk = Walk(seed, ("rules", "rules", "rules", "team", "fight"))
    editor = Editor(walk.tabs[0].storage).paste("talents", BRAISES).paste("natures", NATURES)
    editor.paste("especes", TISONNET.format("Braises"))
    for _ in range(25):
        walk.visit(steps=12)
    assert sum(name.startswith("rule") for name in walk.seen) >= 6


def test_the_catalogue_has_every_screen():
    assert {state.read(make().state).top.name for make in CATALOGUE.values()} == {*SCREENS}


@pytest.mark.parametrize("name", CATALOGUE)
@pytest.mark.exhaustive
def test_a_button_with_a_wrong_argument_is_refused_or_harmless(name):
    screen = CATALOGUE[name]()
    save, kept = screen.storage.save, screen.state
    own = state.read(kept).top.buttons
    for verb in [*own, *(buttons.SHARED if name in ("team", "turn") else ())]:
        for argument in ("", "t0", "-1,[", "[1, 2]"):
            screen.storage.save, screen.state = save, kept
            assert "Sauvegarde illisible" not in screen.reload().press(f"{verb}:{argument}").html
