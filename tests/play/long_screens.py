"""Every screen, on the long campaign: the first of each kind that its buttons lead to."""

from collections import deque
from functools import cache

from calculators.play.fight import ending, staging
from calculators.screens.shell import state
from tests.gestures import buttons as menu_choices
from tests.play.devices import Device
from tests.play.live import LiveTable, Member
from tests.play.random_fights import LONG_CAMPAIGN, from_long_campaign
from tests.play.screen import Screen, Storage
from tests.play.table import Table

SAVE = LONG_CAMPAIGN.read_text(encoding="utf-8")
_WITH_A_PNJ_AND_WILD_POKEMON = 4
_OPENERS = ("open", "visit")


def twin(screen):
    twin = Screen(screen.page, Storage(screen.storage.save))
    twin.storage.live, twin.storage.present = screen.storage.live, screen.storage.present
    twin.state = screen.state
    return twin.reload()


def different_buttons(screen):
    """One for each verb, and for each kind of screen that a verb opens."""
    found = {}
    for button in (*screen.buttons, *menu_choices(screen.markup)):
        verb, _, argument = button.partition(":")
        subject = argument if argument.startswith("rule-table") else argument.partition(",")[0]
        found.setdefault((verb, subject if verb in _OPENERS else ""), button)
    return found.values()


def _starts():
    save = Device(SAVE).earn(Storage(SAVE).trainers[0].id, 1).storage.save
    yield from (Screen(page, Storage(save)) for page in ("team", "campaign", "rules", "fight"))
    set_up = Table()
    set_up.history = Storage(save).open_save.read(save).history
    prepared = Storage(save).preparations[_WITH_A_PNJ_AND_WILD_POKEMON]
    set_up.do(staging.launch, prepared.id, [f"w{at}" for at in range(len(prepared.wild))])
    yield Screen("fight", Storage.of(set_up))
    yield Screen("campaign", Storage.of(set_up)).tap("launch")
    fight = from_long_campaign(_WITH_A_PNJ_AND_WILD_POKEMON)
    while fight[fight.fight.active].side != "PJ":
        fight.next()
    yield Screen("fight", Storage.of(fight))
    table = LiveTable(Storage.of(fight))
    yield table.invited(Member("Zoé"))
    yield table.seat("Ada", fight[fight.fight.active].trainer.id).page("fight")
    yield table.panel
    fight.do(ending.finish)
    yield Screen("fight", Storage.of(fight))
    yield Device().preview(Device(SAVE).send())
    notebook = Screen("campaign", Storage(save)).press("open:writing")
    yield notebook.type(titre="Arène Vol 2", texte=prepared.notes).press("save-page")


@cache
def long_screens():
    """By name."""
    found, waiting = {}, deque(_starts())
    while waiting:
        screen = waiting.popleft()
        top = state.read(screen.state).top
        name = f"{top.name} {top.id}" if top.name == "rule-table" else top.name
        if name not in found:
            found[name] = screen
            waiting.extend(twin(screen).press(each) for each in different_buttons(screen))
    return found
