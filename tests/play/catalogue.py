"""Every screen, as the taps that bring it up."""

from tests.play.devices import Device
from tests.play.house import BRAISES, NATURES, TISONNET, Editor
from tests.play.live import RELAY, LiveTable, Member
from tests.play.screen import Screen, Storage, link_of
from tests.play.table import Table, card
from tests.play.test_saves import LINK
from tests.play.test_screens import team_of

_CAUGHT = "nouveau=1&espece=Abra&amitie=2&lancer=ball&baies=8"


def _team():
    screen = team_of("Bulle").long_form().press("species:Steelix", "move:").tap("save-card")
    return Screen("team", Storage(screen.storage.save))


def _set_up():
    screen = Screen("fight", _team().storage, seed=1).tap("new-fight")
    return screen.press("wild:Abra").tap("open:arrival").tap("join").tap("close")


def _fight():
    screen = _set_up()
    wild, own = (f"depart_{fighter.id}" for fighter in screen.storage.game.fight.fighters)
    return screen.type(**{wild: "1", own: "6"}).tap("start")


def _fallen():
    screen = _fight()
    own = screen.storage.game.fight.fighters[1].id
    return screen.press(f"open:fighter,{own}").type(pv="0").tap("save-fighter")


def _traits():
    return Screen("team").tap("begin").type(nom="Ada").tap("starter:Salamèche").tap("next-step")


def _questions():
    """With one choice of each kind."""
    here = Device.of(Table(card("A"), card("B"), card("C"), card("D")))
    there = Device().receive(here.send("ada"))
    here.edit("a", notes="Calme", pv=9).release("b").add_trainer("Bob")
    there.edit("a", notes="Vif", nom="Roc").release("c").trade("d", there.add_trainer("Bob"))
    return here.preview(there.send("ada"))


def _campaign():
    return Screen("campaign", _team().storage, seed=2)


def _scene():
    return _campaign().tap("new-preparation").press("prepare-wild:Wagomine")


def _page():
    writing = _campaign().tap("visit:notebook").tap("open:writing")
    return writing.type(titre="Le phare", texte="Un Abra y dort.\n\nFin.").tap("save-page")


def _rules():
    editor = Editor().paste("talents", BRAISES).paste("natures", NATURES)
    return editor.paste("especes", TISONNET.format("Braises"))


def _at_a_table(screen):
    """The fight page of Ada's phone."""
    table = LiveTable(screen.storage)
    return table.seat("Ada", screen.storage.trainers[0].id).page("fight")


def _phones():
    table = LiveTable(_team().storage)
    table.seat("Télé", "tv")
    table.panel.press(f"remove-phone:{table.knock('Zoé').key}")
    table.knock("Ada")
    return table


def _last(screen, start):
    return screen.press([each for each in screen.buttons if each.startswith(start)][-1])


SCREENS = {
    "no team": lambda: Screen("team"),
    "team": lambda: _team().press("new-day").tap("undo"),
    "draft": lambda: Screen("team").tap("open:trainer").type(nom="Bob").tap("close"),
    "trainer": lambda: _team().tap("open:trainer"),
    "new card": lambda: _team().long_form().type(espece="Roucoups").press(),
    "card": lambda: _team().card(-1).tap("open:card").tap("move:").tap("remove:1"),
    "evolution": lambda: _team().card(-1).tap("evolve").type(espece="Oni").press(),
    "evolved": lambda: _team().card(-1).tap("evolve").press("species:Onix"),
    "pokemon": lambda: _team().card(-1),
    "move roll": lambda: _team().card(-1).tap("roll-move"),
    "lineup": lambda: _team().tap("open:lineup").tap("box"),
    "trade choice": lambda: _team().tap("open:trade-choice"),
    "linked": lambda: _team().tap("open:bag").press("add-item").press(fragment=_CAUGHT),
    "care": lambda: _team().card().tap("open:care").type(montant="1").press(),
    "centre": lambda: (
        (screen := _team().tap("open:centre")).type(patient=screen.storage.team()[0].id).press()
    ),
    "trade": lambda: _team().card().tap("open:trade").type(avec="Bob").press(),
    "share": lambda: _team().tap("open:share"),
    "backup": lambda: _team().tap("open:backup"),
    "carry": lambda: _team().tap("open:carry"),
    "import": lambda: _team().press(fragment=LINK.partition("#")[2]),
    "no fight": lambda: Screen("fight"),
    "set-up": _set_up,
    "arrival": lambda: _set_up().tap("open:arrival").type(sauvage="Roucoup").press(),
    "terrain": lambda: _fight().tap("open:terrain"),
    "turn": _fight,
    "actions": lambda: _fight().tap("open:actions"),
    "target": lambda: Screen("fight").tap("example").tap("attack:0"),
    "attack": lambda: _fight().tap("attack:0"),
    "outcome": lambda: _fight().tap("attack:0").tap("roll-attack"),
    "item": lambda: _fight().tap("open:item").type(objet="autre").press(),
    "switch": lambda: _fight().tap("open:switch"),
    "other": lambda: _fight().tap("open:other"),
    "fighter": lambda: _last(_fight(), "token"),
    "log": lambda: _fight().tap("open:log"),
    "roll": _fallen,
    "replacement": lambda: _fallen().tap("waive"),
    "won": lambda: _fallen().tap("waive").tap("waive"),
    "aftermath": lambda: _fight().tap("finish"),
    "table-screen": lambda: _fight().tap("open:table-screen"),
    "first step": lambda: Screen("team").tap("begin").tap("starter"),
    "traits": _traits,
    "first moves": lambda: _traits().tap("next-step").tap("next-step"),
    "money": lambda: _team().tap("open:money").type(somme="3").press(),
    "bag": lambda: _team().tap("open:bag").press("add-item").type(prix="2").press(),
    "lure": lambda: _team().tap("lure").type(espece="Abra", baies="9").press(),
    "receive": lambda: _team().tap("open:import"),
    "questions": _questions,
    "campaign": lambda: _scene().tap("close").tap("route:").tap("close"),
    "campaigns": lambda: _campaign().tap("open:campaigns"),
    "remove campaign": lambda: _campaign().tap("open:campaigns").tap("open:remove-campaign"),
    "scene": _scene,
    "scene details": lambda: _scene().tap("open:preparation"),
    "pending": lambda: _scene().tap("launch").tap("launch"),
    "npc": lambda: _campaign().tap("new-preparation").tap("cast"),
    "npc sheet": lambda: _campaign().tap("visit:npcs").tap("open:npc").tap("generate"),
    "npcs": lambda: SCREENS["npc sheet"]().tap("close"),
    "planning": lambda: _scene().tap("copy-preparation").tap("close").tap("open:planning"),
    "reward": lambda: _campaign().tap("reward").tap("gift"),
    "scene reward": lambda: _scene().tap("open:scene-reward").tap("gift"),
    "kit": lambda: _scene().tap("close").tap("open:kit"),
    "page": _page,
    "notebook": lambda: _page().tap("close"),
    "search": lambda: _page().tap("close").type(recherche="abra").press(),
    "summary": lambda: _campaign().tap("summary"),
    "rules": _rules,
    "rule list": lambda: _rules().press("visit:rule-table,especes"),
    "rule natures": lambda: _rules().press("visit:rule-table,natures"),
    "rule paste": lambda: _rules().preview("especes", "nom;pv;note\nObalie;30\nPikachou;3"),
    "rule figures": lambda: _rules().press("open:rule-figures"),
    "rule species": lambda: _rules().edit_row("especes", "Obalie").tap("edit-option"),
    "rule talent": lambda: _rules().edit_row("talents", "Braises").tap("try-rule"),
    "rule effect": lambda: _rules().edit_row("effets", "Brûlure"),
    "rule climate": lambda: _rules().edit_row("climats", "Soleil"),
    "rule landscape": lambda: _rules().edit_row("paysages"),
    "rule item": lambda: _rules().edit_row("objets", "Potion"),
    "rules received": lambda: Device().preview(link_of(_rules().press("open:share,regles"))),
    "opening": lambda: _campaign().tap("open-table").type(relais=RELAY).press(),
    "phones": lambda: _phones().panel,
    "knocking": lambda: _phones().gm.page("campaign"),
    "joining": lambda: LiveTable().invited(Member("Ada", _team().storage)),
    "waiting": lambda: _phones().phones[-1].page("fight"),
    "seat set-up": lambda: _at_a_table(_set_up()),
    "seat": lambda: _at_a_table(_fight()),
    "seat attack": lambda: _at_a_table(_fight()).tap("take-offer:attack"),
    "seat others": lambda: _at_a_table(_fight()).tap("open:online-choice"),
    "seat roll": lambda: _at_a_table(_fallen()),
    "seat replacement": lambda: _at_a_table(_fallen().tap("waive")),
    "leaving": lambda: _at_a_table(_team()).tap("open:online-leaving"),
    "route": lambda: (
        _campaign().tap("route:").press("route-add:Abra").press("route-add:Onix").tap("roll-route")
    ),
}
ADDRESSES = {
    "team": "table/equipe/",
    "fight": "table/combat/",
    "campaign": "table/campagne/",
    "rules": "table/regles/",
}
