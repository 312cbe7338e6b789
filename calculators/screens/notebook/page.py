"""One of the notebook's pages, to be read."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from calculators.play import notebook
from calculators.play.commands import Command
from calculators.screens.exchange.share import SharePanel
from calculators.screens.notebook import mentions
from calculators.screens.notebook.mentions import Span
from calculators.screens.shell.buttons import button
from calculators.screens.shell.screen import Subpage
from calculators.screens.shell.session import Session


class PageView(NamedTuple):
    id: str
    name: str
    text: list[Span]
    is_shared: bool


@dataclass(kw_only=True)
class PageScreen(Subpage):
    name = "page"

    def check(self, session: Session) -> None:
        notebook.page(session.game, self.id)

    @button("share-page")
    def share(self, session: Session) -> None:
        page = notebook.page(session.game, self.id)
        if not page.is_shared:
            session.do(Command.of(notebook.save_page, replace(page, is_shared=True)))
        session.show(SharePanel(id=self.id))

    def view(self, session: Session) -> PageView:
        page = notebook.page(session.game, self.id)
        text = mentions.spans(session.game, page.text, but=self.id)
        return PageView(self.id, page.name, text, page.is_shared)
