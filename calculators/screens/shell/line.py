"""This device's live table, as the page reports it. `screens/online/` knows what it means."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

Status = Literal["connecting", "unreachable", "refused", "silent", "online"]


@dataclass(frozen=True)
class LiveLine:
    state: str | None = None
    """That of `live/relaying.py`, or None if there is no table."""
    status: Status = "connecting"
    """A phone is `silent` when it has the relay, and no word from the GM."""
    present: Sequence[str] = ()
    """The phones that the GM's device has just heard."""
    served_relay: str = ""
    served_site: str = ""
    """Under `odyssey serve`: its relay, and the address at which phones find the site."""
