"""Sheets that play hardly ever leads to, but that can be copied from paper or made up."""

from collections.abc import Sequence
from random import Random

from outfox_engine import Position, Sheet, Track
from outfox_engine.areas.kind import FACES, SUMS
from outfox_engine.copied_sheet import bonuses_earned, copied_sheet
from outfox_engine.rules import PICKS_PER_TURN, Rules

from .games import require_adviser

_SLOWEST_PACE = 0.8
"""The marks for each pick on the sheets that the networks learnt from, the weak ones included."""
_MOST_LOPSIDED = 0.45
"""On those sheets no area holds a much larger share of the marks."""
_PICKS_TO_SPREAD = 9
"""From then on, at least every other pick goes to one of the three emptiest areas."""
_ACTIONS_LEFT = (0, 0, 0, 1, 1, 2, 3)


def is_odd(position: Position, seat: int) -> bool:
    """Whether the seat's sheet is thinner, fuller or more lopsided than any from self-play."""
    table = position.table
    picks = (position.round - 1) * (PICKS_PER_TURN + table.turns - 1) + position.turn
    picks += (PICKS_PER_TURN - 1) * (position.turn > (table.own_seat or seat))
    sheet, profile = position.sheets[seat], require_adviser(table.rules)
    slack, surplus = profile.surplus
    counts = sorted(map(sheet.filled, table.rules.areas))
    marks = sum(counts)
    is_thin = marks < _SLOWEST_PACE * picks - 1
    is_lopsided = counts[-1] > _MOST_LOPSIDED * marks + slack
    is_narrow = 2 * sum(counts[:3]) < picks - _PICKS_TO_SPREAD
    is_broad = sum(counts[:-1]) > slack + profile.breadth * (picks + 2 * len(position.picks))
    beyond = marks - slack - (1 + surplus) * picks
    is_full = beyond > 0 and beyond > _bonus_marks(sheet, position.round)
    return is_thin or is_lopsided or is_narrow or is_broad or is_full


def _bonus_marks(sheet: Sheet, round_number: int) -> int:
    return sum(
        each.is_wild or each.area is not None for each in bonuses_earned(sheet, round_number)
    )


def random_sheet(
    rules: Rules, round_number: int, tries: int, weights: Sequence[float], rng: Random
) -> Sheet:
    """A copied sheet with up to `tries` random marks. `weights` share them out among the areas."""
    sheet = Sheet(rules=rules)
    for area in rng.choices(rules.areas, weights, k=tries):
        values = SUMS if area.kind.adds_wild else FACES
        for value in rng.sample(values, len(values)):
            if boxes := sheet.boxes_for(area, value):
                marks = list(sheet.marks)
                marks[area] = area.kind.write(marks[area], rng.choice(boxes), value)
                sheet = sheet._replace(marks=tuple(marks))
                break
    left = {track: rng.choice(_ACTIONS_LEFT) for track in rules.tracks}
    held = rules.joker_numbers[: left.get(Track.JOKER, 0)]
    return copied_sheet(rules, sheet.marks, left, round_number, held=held)
