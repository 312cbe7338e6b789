"""A fight's JSON in pieces, so that a tap writes only the fighters and entries that it touched."""

from typing import Any, get_args, get_type_hints

from calculators.base import codec
from calculators.play.model import Fight
from calculators.saves import patches
from calculators.saves.packing import compact
from calculators.saves.patches import Patch

KEY = "fight"
Pieces = dict[str, list[str]]
"""By field: the text of each item of a long list, or else that of the whole value."""
_LONG_LISTS = ("guests", "fighters", "log")
_HINTS = get_type_hints(Fight, include_extras=True)
_ITEM_HINTS = {name: get_args(get_type_hints(Fight)[name])[0] for name in _LONG_LISTS}


def _pieces(name: str, data: Any) -> list[str]:  # noqa: ANN401
    return list(map(compact, data)) if name in _LONG_LISTS else [compact(data)]


def of(fight: Fight) -> Pieces:
    return {name: _pieces(name, data) for name, data in codec.encode(fight).items()}


def text(pieces: Pieces) -> str:
    fields = (
        f'"{name}":[{",".join(texts)}]' if name in _LONG_LISTS else f'"{name}":{texts[0]}'
        for name, texts in pieces.items()
    )
    return f'"{KEY}":{{{",".join(fields)}}}'


def rewritten(pieces: Pieces, old: Fight, new: Fight) -> tuple[Pieces, Patch]:
    """The pieces of `new`, and the patch that leads back. What has changed is read again."""
    pieces, way_back = dict(pieces), list[list[Any]]()
    for name, after in vars(new).items():
        before, path = getattr(old, name), (KEY, name)
        if before == after:
            continue
        shared = min(len(before), len(after)) if name == "log" else 0
        if name in _LONG_LISTS and len(before) == len(after):
            pieces[name] = texts = list(pieces[name])
            for at in (at for at, item in enumerate(after) if item != before[at]):
                data = codec.encode(after[at])
                codec.decode(_ITEM_HINTS[name], data)
                texts[at] = compact(data)
                way_back += patches.between(data, codec.encode(before[at]), (*path, at))
        elif shared and before[:shared] == after[:shared]:
            pieces[name] = pieces[name][:shared] + _pieces(name, after[shared:])
            way_back.append([list(path), shared, len(after), before[shared:]])
        else:
            data = codec.encode(after)
            codec.decode(_HINTS[name], data)
            pieces[name] = _pieces(name, data)
            way_back += patches.between(data, codec.encode(before), path)
    return pieces, way_back


def is_within(step: list[Any]) -> bool:
    """Whether a step of a patch changes one of a fight's fields, and leaves the fight there."""
    path, *change = step
    return path[0] == KEY and (len(path) > 2 or (len(path) == 2 and bool(change)))


def apply(fight: Fight, patch: Patch) -> None:
    """To a draft, for steps that are all within it."""
    by_piece: dict[tuple[str, int | None], Patch] = {}
    for (_, name, *rest), *change in patch:
        at = rest.pop(0) if name in _LONG_LISTS and rest else None
        by_piece.setdefault((name, at), []).append([rest, *change])
    for (name, at), steps in by_piece.items():
        hint, held = _HINTS[name], getattr(fight, name)
        if at is None:
            setattr(fight, name, codec.decode(hint, patches.applied(codec.encode(held), steps)))
        else:
            data = patches.applied(codec.encode(held[at]), steps)
            held[at] = codec.decode(_ITEM_HINTS[name], data)
