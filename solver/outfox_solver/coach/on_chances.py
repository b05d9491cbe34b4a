"""Reasons for a move whose chance of winning, or of a target, does not follow from its points."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from outfox_engine import AnyBonus, AnyDie, Phase
from outfox_engine.language import _
from outfox_engine.words import colour_word
from outfox_solver.adviser import NEAR_TIE

from . import worth
from .choice import Choice
from .outcome import Outcome
from .phrases import estimate, listed, points


class _Gift(NamedTuple):
    """A die on the platter, and the most valuable bonus that it gives another player."""

    die: AnyDie
    bonus: AnyBonus


def of_others(mine: Choice, rival: Choice, other: str, names: Sequence[str]) -> str | None:
    """The reason, if the moves differ more in another player's points than in the mover's."""
    is_better, mover = mine.rank > rival.rank, mine.position.mover
    better, worse = (mine, rival) if is_better else (rival, mine)
    denied = {
        seat: high.expected - low.expected
        for seat, (low, high) in enumerate(zip(better.standings, worse.standings, strict=True))
        if seat != mover
    }
    seat = max(denied, key=denied.__getitem__, default=None)
    if seat is None or denied[seat] < max(NEAR_TIE, better.expected - worse.expected):
        return None
    name = names[seat] if names else _("player {number}").format(number=seat + 1)
    if is_better:
        text = _("Leaves {name} {points} less than {other}.")
        gift_text = _("It keeps {die} off the platter, where it would give {name} {bonus}.")
    else:
        text = _("Leaves {name} {points} more than {other}.")
        gift_text = _("It leaves {name} {die} for {bonus}.")
    amount = estimate(points(denied[seat]), exact=False)
    reason = text.format(name=name, points=amount, other=other)
    anyway = {gift.bonus for gift in _gifts(better, seat)}
    kept_off = (gift for gift in _gifts(worse, seat) if gift.die not in better.after.platter)
    if gifts := [gift for gift in kept_off if gift.bonus not in anyway]:
        die, bonus = max(gifts, key=lambda gift: worth.of(gift.bonus))
        face = _("the {colour} {value}").format(
            colour=colour_word(die), value=mine.position.dice[die]
        )
        reason += " " + gift_text.format(name=name, die=face, bonus=listed([bonus]))
    return reason


def of_risk(mine: Choice, rival: Choice, other: str) -> str | None:
    """The reason, if the move with the better chance does not lead in points."""
    is_better = mine.rank > rival.rank
    lead = (mine.expected - rival.expected) * (1 if is_better else -1)
    if lead >= NEAR_TIE:
        return None
    if lead > -NEAR_TIE and is_better:
        text = _("Has a better chance than {other}, with about the same points.")
    elif lead > -NEAR_TIE:
        text = _("Has a lower chance than {other}, with about the same points.")
    elif is_better:
        text = _("Has a better chance than {other}, although it averages {points} less.")
    else:
        text = _("Has a lower chance than {other}, although it averages {points} more.")
    return text.format(other=other, points=points(abs(lead)))


def _gifts(choice: Choice, seat: int) -> Iterator[_Gift]:
    """What the seat can earn from the dice that the move leaves on the platter."""
    if choice.position.phase is not Phase.PICK:
        return
    offer = choice.position.offered_to(seat, choice.after)
    there = {*choice.after.platter} - {*choice.returned}
    for move in offer.legal_moves():
        if move.die is None or move.area is None or move.die not in there or move.joker:
            continue
        # A sum is not known while one of its two dice is still to be thrown again.
        added = {move.area.die, offer.rules.wild} if move.area.kind.adds_wild else set()
        if added.isdisjoint(choice.dice_to_throw):
            yield from (_Gift(move.die, bonus) for bonus in Outcome(offer, move).bonuses)
