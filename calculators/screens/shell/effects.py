"""What a reply asks the page to do, besides drawing. `effects.js` has one function for each."""

from typing import NamedTuple


class Store(NamedTuple):
    save: str
    campaign_name: str
    resume: str
    """The page to offer to someone who comes back, if there is a game."""


class Download(NamedTuple):
    text: str
    file_name: str
    may_share: bool = True
    confirmation: str = ""
    """For a backup: the button to press once the file is safe."""


class DownloadArchive(NamedTuple):
    data: str
    """In base 64."""
    file_name: str


class GoTo(NamedTuple):
    address: str
    """From the site's root."""


class OpenCampaign(NamedTuple):
    id: str
    save: str = ""
    """For a new one that does not start empty."""
    campaign_name: str = ""
    payload: str = ""
    """A text to preview there, as if given to « Recevoir »."""


class RemoveCampaign(NamedTuple):
    id: str


class NoteArrival(NamedTuple):
    """A Pokémon sent by a calculator has been saved, so that form may start afresh."""


class StoreLive(NamedTuple):
    state: str | None
    """With none, the table is forgotten."""
    is_new: bool = False
    """This device then takes a new key."""


class CheckRelay(NamedTuple):
    """The page tries it, and presses `relay-checked` with what it has found."""

    relay: str
    user: str
    password: str


PageEffect = (
    Store
    | Download
    | DownloadArchive
    | GoTo
    | OpenCampaign
    | RemoveCampaign
    | NoteArrival
    | StoreLive
    | CheckRelay
)

TEAM_PAGE, FIGHT_PAGE, CAMPAIGN_PAGE = "table/equipe/", "table/combat/", "table/campagne/"
RULES_PAGE = "table/regles/"
