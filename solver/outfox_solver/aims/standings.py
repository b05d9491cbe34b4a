"""Where every seat is heading: its expected total, and its chance of reaching the aim."""

from collections.abc import Sequence
from functools import reduce
from math import fsum
from typing import NamedTuple

from ..machine.layouts import TIE_BREAK_STEPS
from . import chance
from .aim import WIN, Aim
from .chance import Total

_LEAST_SHARE = 1e-12
"""Keeps the others' shares from adding up to nothing when the mover is far ahead."""


class Standing(NamedTuple):
    """It holds if everyone follows the advice."""

    expected: float
    chance: float


def final_standings(ranks: Sequence[int], aim: Aim) -> tuple[Standing, ...]:
    """A shared win counts by its share."""
    totals = [rank // TIE_BREAK_STEPS for rank in ranks]
    if aim == WIN:
        chances = [(rank == max(ranks)) / ranks.count(max(ranks)) for rank in ranks]
    else:
        chances = [float(isinstance(aim, int) and total >= aim) for total in totals]
    return tuple(map(Standing, map(float, totals), chances))


def chances_to_win(totals: Sequence[Total], mover: int) -> list[float]:
    """By seat. The others share what the mover's chance leaves, each by its own lead."""
    leads = [
        chance.lead_over(total, reduce(chance.higher_of, [*totals[:seat], *totals[seat + 1 :]]))
        for seat, total in enumerate(totals)
    ]
    own = chance.stated_chance(leads[mover])
    shares = [chance.share_below(lead) + _LEAST_SHARE for lead in leads]
    factor = (1 - own) / fsum(shares[:mover] + shares[mover + 1 :])
    return [own if seat == mover else share * factor for seat, share in enumerate(shares)]
