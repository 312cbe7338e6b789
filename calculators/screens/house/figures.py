"""The figures that a campaign may change."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.base import limits
from calculators.data import tables
from calculators.data.tables import Options
from calculators.forms.query import Field, Query
from calculators.house.amendment import Amendment
from calculators.play.scene import Scene
from calculators.rendering import on_site
from calculators.rules import figures
from calculators.screens.house import listing
from calculators.screens.house.row_panel import settle
from calculators.screens.shell.buttons import button
from calculators.screens.shell.screen import Panel
from calculators.screens.shell.session import Session
from calculators.spreadsheets.parsers import owner

_BOUNDS = {
    **{name: (each.low, each.high) for name, each in owner.FIGURES.items()},
    owner.TEAM_SIZE: (1, limits.POKEMON),
    owner.HIDDEN_TALENT: (2, owner.RAREST),
}


def _values(options: Options) -> dict[str, int]:
    settled = {name: getattr(options.figures, each.field) for name, each in owner.FIGURES.items()}
    return settled | {
        owner.TEAM_SIZE: options.team_size,
        owner.HIDDEN_TALENT: options.hidden_talent.options,
    }


class FigureLine(NamedTuple):
    field: Field
    low: int
    high: int
    usual: int
    is_the_books: bool
    """Otherwise `usual` is this site's own."""


class FiguresView(NamedTuple):
    lines: list[FigureLine]
    mistakes: list[tuple[str, str]]


@dataclass(kw_only=True)
class FiguresPanel(Panel):
    name = "rule-figures"

    def saved_form(self, scene: Scene) -> Query:
        return Query().updated(_values(tables.options()))

    def draft_name(self, session: Session) -> str:
        return "chiffres"

    @button("usual-figures")
    def reset(self, session: Session) -> None:
        self.form = self.form.updated(_values(on_site.table("reglages")))

    @button("save-figures")
    def save(self, session: Session) -> None:
        self.merge(session)
        amendment = Amendment(session.game.rules)
        for name, usual in _values(on_site.table("reglages")).items():
            value = self.form[name].integer(*_BOUNDS[name], default=usual)
            text = f"1 sur {value}" if name == owner.HIDDEN_TALENT else str(value)
            amendment.write("reglages", name, {} if value == usual else {"valeur": text})
        settle(session, amendment)

    def view(self, session: Session) -> FiguresView:
        in_book = {n: getattr(figures.OF_THE_GAME, e.field) for n, e in owner.FIGURES.items()}
        return FiguresView(
            [
                FigureLine(self.form[name], *_BOUNDS[name], usual, in_book.get(name) == usual)
                for name, usual in _values(on_site.table("reglages")).items()
            ],
            [
                (rule.name, each.cause)
                for rule, each in listing.mistakes()
                if rule.table == "reglages"
            ],
        )
