"""The chance of reaching a total in solo play.

A sheet can collapse but has a ceiling, and a fox is won whole or not at all. So the final total is
far from normally distributed, and a head of its own gives the lead over each of a ladder of totals.
"""

from ..evaluator import Estimate
from ..network import Head
from ..points import POINT
from . import chance


class Target:
    def __init__(self, ladder: Head, total: int, usual: Estimate, trust: float) -> None:
        """`usual` is the result that makes the most points. See `chance.blended_lead`."""
        self._ladder, self._total, self._trust = ladder, total, trust
        self._usual_mean, self._usual_lead = usual.mean, self._own_lead(usual)

    def lead(self, estimate: Estimate) -> float:
        own = self._own_lead(estimate) if self._trust else 0.0
        gain = estimate.mean - self._usual_mean
        return chance.blended_lead(own, self._usual_lead, gain, self._trust)

    def _own_lead(self, estimate: Estimate) -> float:
        if not estimate.units:
            return chance.final_lead(estimate.mean >= self._total * POINT)
        rung = chance.rung_below(self._total, estimate.mean)
        lower, upper = (self._ladder(estimate.units, each) for each in (rung, rung + 1))
        return chance.lead_between(lower, upper, self._total, estimate.mean)
