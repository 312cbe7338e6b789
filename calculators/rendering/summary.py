"""Rewards and an evening's milestones, as plain French text that a GM can go on editing."""

from itertools import takewhile

from calculators.base import french
from calculators.base.french import NO_BREAK
from calculators.play.model import Milestone, Reward

_OUTCOMES = {"won": "victoire", "lost": "défaite", "fought": "combat sans vainqueur"}
_HEADINGS = {
    "Combats": ("won", "lost", "fought"),
    "Scènes": ("played",),
    "Captures et arrivées": ("caught", "joined", "traded"),
    "Évolutions": ("evolved",),
    "Récompenses": ("rewarded",),
}


def reward(given: Reward) -> str:
    """`40 $, Potion × 2 et Badge Roche`."""
    money = f"{given.money}{NO_BREAK}$" if given.money else ""
    gifts = (
        f"{name}{NO_BREAK}×{NO_BREAK}{count}" if count > 1 else name
        for name, count in given.gifts.items()
    )
    return french.listing([*filter(None, [money, *gifts, given.badge])] or ["rien"])


def rewarded(names: list[str], money: int, gifts: dict[str, int], badge: str) -> str:
    verb = "reçoivent chacun" if len(names) > 1 else "reçoit"
    return f"{_listed(names)} {verb}{NO_BREAK}: {reward(Reward(money, gifts, badge))}."


def _listed(names: list[str]) -> str:
    return french.listing(names or ["?"])


def _fight(it: Milestone) -> str:
    told = _OUTCOMES[it.kind]
    if it.names and it.names != [it.subject]:
        told += f" contre {_listed(it.names)}"
    return f"{it.subject}{NO_BREAK}: {told}." if it.subject else f"{told[0].upper()}{told[1:]}."


def _sentence(it: Milestone) -> str:
    if it.kind in _OUTCOMES:
        return _fight(it)
    if it.kind == "played":
        return f"{it.subject}."
    if it.reward is not None:
        return rewarded(it.names, it.reward.money, it.reward.gifts, it.reward.badge)
    names = _listed(it.names)
    if it.kind == "caught":
        return f"{names} capture {it.subject}."
    if it.kind == "evolved":
        return f"{it.subject} évolue en {names}."
    return f"{it.subject} rejoint {names}{', par échange' if it.kind == 'traded' else ''}."


def line(it: Milestone) -> str:
    return f"– {_sentence(it)}"


def amended(text: str, undone: list[str], fresh: list[Milestone]) -> str:
    """Less those lines, unless they were reworded, and with each new one under its heading."""
    lines = text.splitlines()
    for each in filter(lines.__contains__, undone):
        lines.remove(each)
    for heading, kinds in _HEADINGS.items():
        added = [line(each) for each in fresh if each.kind in kinds]
        if heading in lines:
            start = lines.index(heading) + 1
            end = start + len(list(takewhile(lambda each: each.startswith("–"), lines[start:])))
            lines[end:end] = added
            if undone and not added and start == end and not any(lines[start : start + 1]):
                lines.remove(heading)
        elif added:
            lines += ["", heading, *added]
    return "\n".join(lines).strip()


def evening(milestones: list[Milestone]) -> str:
    sections = []
    for heading, kinds in _HEADINGS.items():
        if lines := [line(each) for each in milestones if each.kind in kinds]:
            sections.append("\n".join([heading, *lines]))
    return "\n\n".join(sections)
