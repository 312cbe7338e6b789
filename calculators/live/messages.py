"""What crosses the relay. Each message tells all that there is, so any one may be lost."""

import json
import re
import zlib
from base64 import b64decode, b64encode, urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, TypeVar

from calculators.base import codec, limits, relays
from calculators.base.codec import OPTIONAL, AtMost
from calculators.base.errors import RefusedError
from calculators.live.offers import OfferedPlay
from calculators.play.arguments import Die
from calculators.play.model import Count, Id, Name
from calculators.play.public import TableView
from calculators.saves.packing import compact

_Message = TypeVar("_Message")
LINK_FIELD = "table"
# A device with another one is told nothing, since it could not be trusted to understand.
PROTOCOL = 1
_KEY = re.compile("[A-Za-z0-9_-]{43}")

Part = Literal["team", "pages", "rules"]
Digest = Annotated[str, re.compile("[0-9a-f]{0,16}").fullmatch]
MaybeId = Annotated[str, re.compile("[0-9a-z]{0,16}").fullmatch]
Key = Annotated[str, _KEY.fullmatch]
_Line = Annotated[str, lambda text: len(text) <= 1000]


@dataclass(frozen=True)
class Invitation:
    """`live/channel.js` reads these fields."""

    relay: Annotated[str, lambda address: not relays.problem_with(address)]
    user: _Line
    password: _Line
    secret: Key
    host_key: Annotated[str, lambda key: not key or _KEY.fullmatch(key)] = ""
    """The public one. It is empty until the GM's page has made it."""

    @property
    def code(self) -> str:
        fields = compact(
            [PROTOCOL, self.relay, self.user, self.password, self.secret, self.host_key]
        )
        return urlsafe_b64encode(fields.encode()).decode().rstrip("=")

    @classmethod
    def of_code(cls, code: str) -> "Invitation":
        with codec.refusing("damaged-link"):
            protocol, *values = json.loads(urlsafe_b64decode(code[: limits.QUERY_LENGTH] + "=="))
            if protocol > PROTOCOL:
                raise RefusedError("newer")
            found = codec.decode(cls, dict(zip(cls.__annotations__, values, strict=True)))
            codec.decode(Key, found.host_key)
            return found


@dataclass(frozen=True)
class Act:
    """One of the offers of a view. The GM's device makes the command, and rolls any missing die."""

    id: Id
    number: int
    """One more than the last that was answered."""
    seen: Digest
    offer: _Line
    option: _Line = ""
    dice: Annotated[
        dict[Name, Annotated[list[Die], AtMost(limits.DICE, "dice")]], AtMost(limits.DICE, "dice")
    ] = field(default_factory=dict)
    totals: Annotated[dict[Name, Count], AtMost(limits.DICE, "dice")] = field(default_factory=dict)
    amount: Count = 0


@dataclass(frozen=True)
class Hello:
    """From a phone."""

    name: Name
    trainer: MaybeId = ""
    """The one that it has brought, or made since."""
    trainer_name: Name = ""
    team: Digest = ""
    wanted: list[Part] = field(default_factory=list)
    parcel: str = ""
    """Its team, if that was asked for."""
    act: Act | None = None
    forgotten: list[_Line] = field(default_factory=list, metadata=OPTIONAL)
    """What the last word that it heard had `freed`."""


@dataclass(frozen=True)
class Receipt:
    number: int = 0
    refusal: str = ""
    """Its reason, if that act was not played."""
    facts: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Sight:
    """All that one phone may know of the fight."""

    table: TableView | None = None
    is_setting_up: bool = False
    actor: str = ""
    """The name of its Pokémon whose turn it is, or that has a roll to make."""
    offers: list[OfferedPlay] = field(default_factory=list)

    @property
    def digest(self) -> str:
        return f"{zlib.crc32(compact(codec.encode(self)).encode()):x}"


@dataclass(frozen=True)
class Word:
    """From the GM's device, to one phone that it has accepted."""

    campaign: Name = ""
    is_open: bool = True
    is_spectator: bool = False
    trainer: MaybeId = ""
    sight: Sight = field(default_factory=Sight)
    receipt: Receipt = field(default_factory=Receipt)
    digests: dict[Part, Digest] = field(default_factory=dict)
    wants_team: bool = False
    is_disputed: bool = False
    """The GM has a question to answer about this team."""
    has_lost_trainer: bool = False
    freed: list[_Line] = field(default_factory=list)
    others: dict[Id, Name] = field(default_factory=dict)
    """The other players' trainers, to trade with."""
    parcels: dict[Part, str] = field(default_factory=dict)


def packed(message: Hello | Word) -> str:
    return b64encode(zlib.compress(compact([PROTOCOL, codec.encode(message)]).encode())).decode()


def unpacked(kind: type[_Message], text: str) -> _Message | None:
    """None for one that is malformed or too large."""
    try:
        data = zlib.decompressobj().decompress(b64decode(text), limits.IMPORT_BYTES)
        protocol, fields = json.loads(data)
        # Half a surrogate pair is valid JSON, but could not be stored.
        compact(fields).encode()
        return codec.decode(kind, fields) if protocol == PROTOCOL else None
    except (zlib.error, *codec.DAMAGE):
        return None
