"""Writing a page: a new one, one that exists, or an evening's summary."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from calculators.base import limits
from calculators.base.errors import InputError
from calculators.forms.query import Field, Query
from calculators.play import notebook
from calculators.play.commands import Command
from calculators.play.model import Page
from calculators.play.scene import Scene
from calculators.rendering import summary
from calculators.screens.notebook.home import NotebookScreen
from calculators.screens.notebook.page import PageScreen
from calculators.screens.shell.buttons import button, link, shared_button
from calculators.screens.shell.effects import CAMPAIGN_PAGE, GoTo
from calculators.screens.shell.screen import Box, Panel
from calculators.screens.shell.session import Session

_LINK_FIELD = "resume"


class WritingView(NamedTuple):
    saved_name: str
    evening: int
    """That which it sums up, or 0."""
    title: Field
    text: Field
    is_shared: Field


@dataclass(kw_only=True)
class WritingPanel(Panel):
    name = "writing"

    evening: int = 0
    """For a summary: the evening that saving it ends."""
    told: list[str] = field(default_factory=list)
    """The line of each milestone that it was drawn from."""

    title = Box("titre")
    text = Box("texte")
    is_shared = Box("partage")

    def _saved(self, scene: Scene) -> Page:
        return notebook.page(scene.game, self.id) if self.id else Page("0", "")

    def check(self, session: Session) -> None:
        self._saved(session.scene)

    def saved_form(self, scene: Scene) -> Query:
        page, filled = self._saved(scene), WritingPanel()
        filled.title, filled.text, filled.is_shared = page.name, page.text, page.is_shared
        return filled.form

    def draft_name(self, session: Session) -> str:
        return self.title.raw.strip()[: limits.NAME_LENGTH] or "nouvelle page"

    def catch_up(self, scene: Scene) -> None:
        """A summary loses the lines of what has been undone, and gains what has happened since."""
        super().catch_up(scene)
        if not self.evening or self.evening != scene.game.evening:
            return
        undone, fresh = list(self.told), []
        for each in scene.game.untold:
            if summary.line(each) in undone:
                undone.remove(summary.line(each))
            else:
                fresh.append(each)
        self.told = list(map(summary.line, scene.game.untold))
        if undone or fresh:
            self.text = summary.amended(self.text.raw, undone, fresh)

    @button("save-page")
    def save(self, session: Session) -> None:
        self.merge(session)
        if self.title.blank:
            raise self.title.error("Donnez un titre à cette page.")
        page = replace(
            self._saved(session.scene),
            id=self.id or session.new_id(),
            name=self.title.text(),
            text=self.text.note(limits.PAGE_LENGTH),
            is_shared=self.is_shared.flag(),
        )
        # Another tab may have ended that evening since. The text is then a page like any other.
        if self.evening and self.evening == session.game.evening:
            session.do(Command.of(notebook.close_evening, page, len(self.told)))
        else:
            session.do(Command.of(notebook.save_page, page))
        if not self.id:
            session.visit(NotebookScreen())
        session.visit(PageScreen(id=page.id))

    @button("remove-page")
    def remove(self, session: Session) -> None:
        session.delete(Command.of(notebook.remove_page, self.id))

    def view(self, session: Session) -> WritingView:
        try:
            self.text.note(limits.PAGE_LENGTH)
        except InputError as excess:
            session.painter.report(excess)
        saved_name = self._saved(session.scene).name
        evening = self.evening if self.evening == session.game.evening else 0
        return WritingView(saved_name, evening, self.title, self.text, self.is_shared)


@shared_button("summary")
def write_summary(session: Session) -> None:
    game = session.game
    panel = WritingPanel(evening=game.evening, told=list(map(summary.line, game.untold)))
    panel.origin = str(panel.evening)
    panel.title, panel.text = f"Soirée {game.evening}", summary.evening(game.untold)
    session.show(panel)


@shared_button("go-to-summary")
def go_to_summary(session: Session) -> None:
    session.effects.append(GoTo(f"{CAMPAIGN_PAGE}#{_LINK_FIELD}=1"))


@link(_LINK_FIELD)
def arrive(session: Session, fragment: str) -> None:
    session.go_home()
    write_summary(session)
