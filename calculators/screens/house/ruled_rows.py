"""The editors of a talent, of a move's effect and of a Climat."""

from dataclasses import dataclass, replace

from calculators.base import typed
from calculators.data import tables
from calculators.forms.query import Query
from calculators.house import rows
from calculators.house.amendment import Amendment
from calculators.house.trial import Sample
from calculators.play.model import Cells
from calculators.play.scene import Scene
from calculators.rules import moves
from calculators.rules.triggers import Moment
from calculators.screens.house.descriptions import LASTING, STATUS
from calculators.screens.house.ruled import RuledPanel
from calculators.screens.house.species import SpeciesPanel
from calculators.screens.shell.buttons import shared_button
from calculators.screens.shell.screen import Box, Boxes
from calculators.screens.shell.session import Session
from calculators.spreadsheets.parsers import mechanics


@dataclass(kw_only=True)
class _Described(RuledPanel):
    def saved_form(self, scene: Scene) -> Query:
        """A description that only repeats its rules is left blank, so that it follows them."""
        form = super().saved_form(scene)
        is_repeat = typed.fold(form["description"].raw) == typed.fold(
            replace(self, form=form).in_french()
        )
        return form.set("description", None) if is_repeat else form

    def own_cells(self, scene: Scene) -> Cells:
        """With no description, its rules in French stand for one."""
        cells = super().own_cells(scene)
        if self.description.blank:
            if not (sentences := self.in_french()):
                raise self.description.error("Décrivez ce qu’il fait, ou donnez-lui une règle.")
            cells["description"] = sentences
        return cells


@dataclass(kw_only=True)
class TalentPanel(_Described):
    name = "rule-talents"
    table, noun = "talents", "nouveau talent"

    for_species: str | None = None
    """The id of the species' panel that it was opened from, and goes back to."""

    is_the_games = Box("jeu")

    def form_of(self, cells: Cells) -> Query:
        return self.ruled_form(cells)

    def saved_form(self, scene: Scene) -> Query:
        """The site's source does not hold for what the campaign writes over its text."""
        own = self.own(scene.game)
        is_claimed = own is not None and own.cells.get("source") == tables.FROM_SHEETS
        return super().saved_form(scene).set("jeu", 1 if is_claimed else None)

    def cells(self) -> Cells:
        return self.ruled_cells()

    def write(self, amendment: Amendment, scene: Scene, name: str) -> None:
        cells = self.own_cells(scene)
        cells.pop("source", None)
        is_summary = rows.site_row(self.table, name).get("source") == tables.VIDEO_GAMES
        if self.is_the_games.flag() and is_summary and "description" not in cells:
            raise self.description.error(
                "Ce texte résume les jeux vidéo : recopiez celui de la fiche."
            )
        amendment.write(
            self.table,
            name,
            cells | ({"source": tables.FROM_SHEETS} if self.is_the_games.flag() else {}),
        )

    def sample(self, usual: Sample, name: str) -> Sample:
        return replace(usual, talent=name)

    def after_saving(self, session: Session, name: str) -> None:
        if self.for_species is not None:
            session.show(SpeciesPanel(id=self.for_species))
            if isinstance(species := session.state.panel, SpeciesPanel):
                species.add_talent(name)


@dataclass(kw_only=True)
class EffectPanel(_Described):
    name = "rule-effets"
    table, noun = "effets", "nouvel effet"

    is_free = Box("gratuit")
    target = Box("cible")
    is_status = Box(STATUS)
    is_lasting = Box(LASTING)

    def moments(self) -> tuple[Moment, ...]:
        return tuple(Moment) if self.is_status.ticked else (*mechanics.OF_THE_MOVE, Moment.DAMAGE)

    def flags(self) -> list[str]:
        if not self.is_status.flag():
            return []
        return [STATUS, LASTING] if self.is_lasting.flag() else [STATUS]

    def form_of(self, cells: Cells) -> Query:
        return self.ruled_form(cells, (STATUS, LASTING)).updated(
            {
                "gratuit": 1 if typed.flag(cells.get("gratuit", "")) else None,
                "cible": typed.match(cells.get("cible", ""), moves.TARGETS) or moves.FOE,
            }
        )

    def cells(self) -> Cells:
        for menus in self.chosen_rules():
            if menus.moment not in self.moments():
                raise menus.when.field.error(
                    "Ce moment ne vient que pour un statut : cochez « C’est un statut »."
                )
        return self.ruled_cells() | {
            "gratuit": "oui" if self.is_free.flag() else "non",
            "cible": self.target.choice(moves.TARGETS),
        }

    def own_cells(self, scene: Scene) -> Cells:
        """A text that the campaign has written is no longer cut short."""
        cells = super().own_cells(scene)
        is_cut = typed.flag(rows.site_row(self.table, self.id).get("incomplet", ""))
        return cells | {"incomplet": "non"} if is_cut and "description" in cells else cells

    def sample(self, usual: Sample, name: str) -> Sample:
        return replace(usual, own_effects=(name,))


@dataclass(kw_only=True)
class ClimatePanel(RuledPanel):
    name = "rule-climats"
    table, noun = "climats", "nouveau Climat"

    level = Box("niveau")
    favoured = Boxes("types")

    def form_of(self, cells: Cells) -> Query:
        listed = typed.items(cells.get("types", ""))
        types = [each for each in tables.types().names if typed.match(each, listed)]
        return self.ruled_form(cells).updated({"niveau": cells.get("niveau"), "types": types})

    def cells(self) -> Cells:
        own = {"niveau": str(self.level.modifier()), "types": ", ".join(self.favoured)}
        return self.ruled_cells() | own

    def sample(self, usual: Sample, name: str) -> Sample:
        return replace(usual, weather=name)


@shared_button("invent-talent")
def invent_talent(session: Session) -> None:
    """From a species' panel, which waits as a draft."""
    if isinstance(species := session.state.panel, SpeciesPanel):
        species.is_edited = True
        session.show(TalentPanel(for_species=species.id, origin=f"for {species.id}"))
