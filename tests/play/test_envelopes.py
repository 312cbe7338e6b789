"""Who gives a command, when, and what it costs."""

from dataclasses import replace

import pytest

from calculators.base import limits, records
from calculators.base.errors import RefusedError
from calculators.play import campaign, items
from calculators.play.authors import HOST
from calculators.play.commands import Command, Envelope
from calculators.play.fight import ending, prompts, resolution, roster, staging, turns
from calculators.play.fight.attack import Choice
from calculators.play.model import Preparation, Status, Trainer
from calculators.play.team import bag, cards, care, removal
from calculators.saves import documents
from tests.play.random_fights import long_campaign
from tests.play.table import Table, card, duel

PASS = Command.of(turns.pass_turn)
EARN = Command.of(bag.earn, "ada", 5)


def reloaded(history):
    return documents.load(documents.dump(history)[1]).history


def refusal(history, envelope):
    with pytest.raises(RefusedError) as refused:
        history.taking(envelope)
    return refused.value.reason


@pytest.mark.parametrize("command", [PASS, EARN])
def test_a_repeated_envelope_acts_once_even_after_a_reload_or_an_undo(command):
    start = duel().history
    envelope = Envelope("one", "ada", start.revision, [command])
    once = reloaded(start.taking(envelope))
    assert once.game != start.game
    assert once.taking(envelope) is once
    assert once.undone().taking(envelope).game == start.game


def test_a_stale_turn_is_refused_and_skips_nobody():
    start = duel().history
    later = start.after(PASS)
    assert refusal(later, Envelope("two", HOST, start.revision, [PASS])) == "stale"
    assert refusal(later, Envelope("two", HOST, start.revision, [EARN, PASS])) == "stale"
    assert refusal(start, Envelope("two", HOST, later.revision, [EARN])) == "stale"


def test_a_stale_edit_touches_only_its_own_fields():
    table = duel()
    seen, before = table.history.revision, table["a"].pokemon
    edit = Command.of(cards.edit_pokemon, "a", cards.changes(before, replace(before, notes="Vif")))
    table.adjust("a", hp=3)
    after = table.history.taking(Envelope("two", "ada", seen, [edit])).game.pokemon["a"]
    assert (after.notes, after.wounds) == ("Vif", 17)


def test_an_envelope_is_known_for_as_long_as_it_could_be_taken():
    history = Table().history
    envelope = Envelope("one", "ada", history.revision, [EARN])
    history = history.taking(envelope)
    for _ in range(limits.ENVELOPES - 1):
        history = history.after(EARN)
    assert history.taking(envelope) is history
    assert history.taking(replace(envelope, id="two")).game != history.game
    assert refusal(history.after(EARN), envelope) == "stale"


@pytest.mark.parametrize(
    ("command", "authors"),
    [
        (PASS, ["ada"]),
        (Command.of(resolution.attack, Choice(0, "w"), {"damage": [1]}), ["ada"]),
        (Command.of(bag.stock, "bob", "Potion", 1), ["bob"]),
        (Command.of(cards.edit_pokemon, "b", {"notes": "Vif"}), ["bob"]),
        (Command.of(cards.edit_pokemon, "w", {"notes": "Vif"}), []),
        (Command.of(cards.trade, "b", "ada"), ["bob"]),
        (Command.of(items.use_item, "b", "statut", 0), ["bob"]),
        (Command.of(removal.remove_trainer, "bob"), []),
        (Command.of(care.new_day), []),
        (Command.of(ending.finish), []),
    ],
    ids=lambda each: getattr(each, "name", ""),
)
def test_a_command_is_for_the_host_and_the_players_that_it_names(command, authors):
    table = duel()
    table.enlist(Trainer("bob", "Bob"), card("B"))
    history = table.history
    for author in (HOST, "ada", "bob", "nobody"):
        envelope = Envelope("one", author, history.revision, [command])
        if author in (HOST, *authors):
            assert history.taking(envelope).undo[-1].events
        else:
            assert refusal(history, envelope) == "not-yours"


def test_a_prompt_is_for_the_player_whose_pokemon_it_is_about():
    table = duel()
    table.enlist(Trainer("bob", "Bob"), card("B"))
    table.do(roster.join, "b", "PJ")
    history, answer = table.history, Command.of(prompts.answer_prompt, [3])
    for command in (answer, PASS):
        assert refusal(history, Envelope("one", "ada", history.revision, [command])) == "not-yours"
    assert not history.taking(Envelope("one", "bob", history.revision, [answer])).game.fight.prompts


@pytest.mark.parametrize("fields", [{"owner": "bob"}, {"id": "b"}, {"wounds": -1}, {"size": 1}])
def test_an_edit_cannot_move_or_break_a_card(fields):
    with pytest.raises(RefusedError, match="bad-command"):
        Table(card("A")).do(cards.edit_pokemon, "a", fields)


def test_a_command_copies_and_keeps_only_the_records_that_it_touches(monkeypatch):
    before, copied = long_campaign(), []
    trainer, copy = next(iter(before.game.trainers)), records.working_copy
    monkeypatch.setattr(records, "working_copy", lambda each: copied.append(each.id) or copy(each))
    after = before.after(Command.of(bag.earn, trainer.id, 1))
    assert copied == [trainer.id]
    assert after.undo[-1].patch == [[["trainers", trainer.id, "money"], trainer.money]]
    assert after.snapshot.texts["pokemon"] is before.snapshot.texts["pokemon"]
    assert before.game.trainers[trainer.id].money == trainer.money


def test_a_refused_command_leaves_no_trace():
    table = Table(card("A", wounds=3, statuses=[Status("Brûlure")]))
    text = documents.dump(table.history)[1]
    with pytest.raises(RefusedError):
        table.history.after(Command.of(care.visit_centre, "ada", ["a"]), PASS)
    assert (table.history.game, documents.dump(table.history)[1]) == (
        reloaded(table.history).game,
        text,
    )


def test_a_new_command_drops_what_could_be_redone():
    history = Table().history.after(EARN).undone()
    assert (len(history.redo), history.after(EARN).redo) == (1, [])


def test_undo_keeps_its_last_steps_and_puts_a_record_back_in_its_place():
    table = Table(card("A"), card("B"), card("C"))
    table.do(removal.remove_pokemon, "b")
    assert [each.id for each in reloaded(table.history).undone().game.team("ada")] == [
        "a",
        "b",
        "c",
    ]
    for _ in range(limits.UNDO_STEPS):
        table.do(bag.earn, "ada", 1)
    assert [step.events[0]["kind"] for step in table.history.undo] == ["money"] * limits.UNDO_STEPS


def test_a_game_too_large_to_be_exported_may_only_shrink(monkeypatch):
    table = Table(card("A"), card("B"))
    monkeypatch.setattr(limits, "GAME_LENGTH", 100)
    with pytest.raises(RefusedError, match="limit-game"):
        table.do(cards.add_pokemon, "ada", card("C"))
    table.do(removal.remove_pokemon, "b")
    assert len(table.history.game.pokemon) == 1


def test_launching_a_scene_gives_its_npc_the_days_mega_again():
    table = Table(card("A"))
    table.enlist(Trainer("rival", "Rival", megas_today=1, is_npc=True), card("R"))
    table.do(campaign.save_preparation, Preparation("pont", "Le pont", npc="rival"))
    table.do(staging.launch, "pont", [])
    assert table.scene.standing("MJ")[0].trainer.megas_today == 0
