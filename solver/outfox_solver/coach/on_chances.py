"""Reasons for a move whose chance of winning, or of a target, does not follow from its points."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from outfox_engine import AnyBonus, AnyDie, Phase
from outfox_engine.language import _
from outfox_solver.adviser import NEAR_TIE

from .choice import Choice
from .outcome import Outcome
from .phrases import die_name, estimate, listed, points
from .pointer import NOWHERE, Pointer
from .worth import worth

_LEAVING = {Phase.PICK, Phase.RETURN}
"""Only these decisions change which dice the others can have."""


class Told(NamedTuple):
    of_worse: str
    of_better: str
    pointer: Pointer


class _Gift(NamedTuple):
    """A die on the platter, and the most valuable bonus that it gives another player."""

    die: AnyDie
    bonus: AnyBonus


def of_others(better: Choice, worse: Choice, names: Sequence[str]) -> Told | None:
    """The reason, if the moves differ more in another player's points than in the mover's."""
    position, pairs = (
        better.position,
        zip(better.option.standings, worse.option.standings, strict=True),
    )
    denied = {seat: high.expected - low.expected for seat, (low, high) in enumerate(pairs)}
    own_loss = -denied.pop(position.mover, 0)
    seat = max(denied, key=denied.__getitem__, default=None)
    if seat is None or denied[seat] < max(NEAR_TIE, own_loss) or position.phase not in _LEAVING:
        return None
    name = names[seat] if names else _("player {number}").format(number=seat + 1)
    facts = {"name": name, "points": estimate(points(denied[seat]), exact=False)}
    text, merit = _("This leaves {name} better dice."), _("It leaves {name} poorer dice.")
    anyway, pointer = {gift.bonus for gift in _gifts(better, seat)}, NOWHERE
    kept_off = (gift for gift in _gifts(worse, seat) if gift.die not in better.after.platter)
    if gifts := [gift for gift in kept_off if gift.bonus not in anyway]:
        die, bonus = max(gifts, key=lambda gift: worth(gift.bonus))
        facts |= {"die": die_name(die, position.dice[die]), "bonus": listed([bonus])}
        text = _("This leaves {name} {die} for {bonus}.")
        merit = _("It keeps {die} off the platter, where it would give {name} {bonus}.")
        pointer = Pointer.at([die])
    size = _("That gives {name} {points} more.")
    return Told(f"{text} {size}".format(**facts), merit.format(**facts), pointer)


def of_risk(better: Choice, worse: Choice) -> Told | None:
    """The reason, if the move with the better chance does not lead in points."""
    lead = better.option.expected - worse.option.expected
    if lead >= NEAR_TIE:
        return None
    if lead > -NEAR_TIE:
        text = _("This averages about as much as the best move, but reaches your aim less often.")
    else:
        text = _("This averages {points} more than the best move, but reaches your aim less often.")
    merit = _("It reaches your aim most often, which counts for more than the average.")
    return Told(text.format(points=points(abs(lead))), merit, NOWHERE)


def _gifts(choice: Choice, seat: int) -> Iterator[_Gift]:
    """What the seat can earn from the dice that the move leaves on the platter."""
    if choice.position.phase is not Phase.PICK:
        return
    offer = choice.position.offered_to(seat, choice.after)
    there = {*choice.after.platter} - {*choice.dice_to_throw}
    for move in offer.legal_moves():
        if move.die is None or move.area is None or move.die not in there or move.joker:
            continue
        # A sum is not known while one of its two dice is still to be thrown again.
        added = {move.area.die, offer.rules.wild} if move.area.kind.adds_wild else set()
        if added.isdisjoint(choice.dice_to_throw):
            yield from (_Gift(move.die, bonus) for bonus in Outcome(offer, move).bonuses)
