"""Causes in the areas whose boxes are crossed, each by what its kind asks for."""

from collections.abc import Iterator

from outfox_engine import REROLL, AnyArea, Phase
from outfox_engine.areas.circle_grid import CircleGrid
from outfox_engine.areas.column_grid import ColumnGrid
from outfox_engine.areas.face_grid import FaceGrid
from outfox_engine.areas.match_grid import MatchGrid
from outfox_engine.areas.skipping_row import SkippingRow
from outfox_engine.areas.sum_grid import SumGrid
from outfox_engine.areas.sweep_grid import SweepGrid
from outfox_engine.language import _, ngettext

from ..choice import Choice
from ..phrases import listed, points, sentence
from ..pointer import Part
from .cause import Cause, Sort, about, is_passed_up, more_of
from .of_bonuses import forfeited
from .throws import ways_to_throw
from .what_if import further_on, marked_instead, moved_to

_RARE_SUM = 3
"""A sum is rare if at most this many of the 36 throws of two dice make it."""
_MOST_BONUSES_NAMED = 2


def planned_boxes(kind: ColumnGrid) -> list[int]:
    """Those that the adviser crosses in nearly every game: the middle columns and the diagonal."""
    return sorted({*kind.diagonal, *(box for column in kind.columns[1:-1] for box in column)})


@about(ColumnGrid)
def outside_the_plan(
    better: Choice, worse: Choice, area: AnyArea, kind: ColumnGrid
) -> Iterator[Cause]:
    plan = planned_boxes(kind)
    free = [box for box in plan if box in worse.position.sheet.free_boxes(area)]
    if worse.box_in(area) in {None, *plan} or better.box_in(area) not in {None, *plan} or not free:
        return
    text = _(
        "This cross lies outside the eight {colour} boxes that pay: "
        "the middle columns and two corners."
    )
    merit = _("It is one of the eight {colour} boxes that pay: the middle columns and two corners.")
    box, parts = better.box_in(area), [(area, each) for each in plan]
    without = moved_to(worse, free[0] if box is None else box)
    yield Cause(Sort.HARM, "plan", text, "" if box is None else merit, parts, worse=without)


@about(SumGrid)
def rare_sum(better: Choice, worse: Choice, area: AnyArea, _kind: SumGrid) -> Iterator[Cause]:
    box = better.box_in(area)
    if box is None or worse.move == REROLL or worse.fills(area, box) or not better.has_future:
        return
    ways = ways_to_throw(box)
    common = worse.box_in(area) or max(better.position.sheet.free_boxes(area), key=ways_to_throw)
    if ways <= _RARE_SUM and ways < ways_to_throw(common):
        text = _("This leaves the {colour} {total} open, which comes in only {ways} of 36 throws.")
        merit = _("It crosses the {colour} {total}, which comes in only {ways} of 36 throws.")
        cause = Cause(Sort.CHANCE, "rare-sums", text, merit, better.parts, moved_to(better, common))
        yield cause.given(total=box, ways=ways)


@about(SweepGrid, MatchGrid)
def further_crosses(
    better: Choice, worse: Choice, area: AnyArea, kind: FaceGrid
) -> Iterator[Cause]:
    """One die can make several crosses, through the dice that it sweeps or that match it."""
    position, habit = better.position, "matches" if kind.crosses_matches else "sweeps"
    more, fewer = (each.further_crosses if each.area is area else 0 for each in (better, worse))
    if more > fewer and better.move.die is not None and worse.move != REROLL:
        if kind.crosses_matches:
            text = _("This passes up {mark}, which makes {count} crosses with the dice that match.")
            merit = _("With the dice that match, it makes {count} crosses.")
            dice = position.matching(better.move.die, better.value)
        else:
            text = _("This passes up {mark}, which makes {count} crosses with its sweep.")
            merit = _("With its sweep, it makes {count} crosses.")
            dice = better.sent
        parts, without = [*better.parts, *dice], marked_instead(better)
        yield Cause(Sort.CHANCE, habit, text, merit, parts, without).given(count=more + 1)
    can_be_more = position.phase is Phase.PICK or kind.crosses_matches
    if better.area is not area and not fewer and worse.move.die is not None and can_be_more:
        text = _("No other die adds a cross, so {mark} makes only one.")
        cause = Cause(Sort.NEED, habit, text, "", [], worse=further_on(worse, area, 1))
        yield cause.given(mark=worse.name())


@about(FaceGrid)
def emptier_row(better: Choice, worse: Choice, area: AnyArea, _kind: FaceGrid) -> Iterator[Cause]:
    box = better.box_in(area)
    if box is None or worse.area is not area or worse.fills(area, box):
        return
    high, low = _gain(better, area), _gain(worse, area)
    if high > low:
        text = _("This cross goes in an emptier row, where it adds {points} instead of {instead}.")
        merit = sentence(
            _("Its cross goes in a fuller row, where it adds {points}."), points=points(high)
        )
        cause = Cause(
            Sort.CHANCE, "full-rows", text, merit, better.parts, worse=moved_to(worse, box)
        )
        yield cause.given(points=points(low), instead=high)


@about(CircleGrid)
def circle_or_cross(
    better: Choice, worse: Choice, area: AnyArea, kind: CircleGrid
) -> Iterator[Cause]:
    if (box := better.box_in(area)) is None or worse.move == REROLL:
        return
    sheet, gain = better.position.sheet, _gain(better, area)
    blank = [each for each in kind.boxes if kind.circles(sheet.marks[area], each)]
    is_rival = worse.area is area
    if not gain and is_rival and _gain(worse, area):
        text = _("This crosses a circled box, but only new circles lead to bonuses.")
        merit = _("It circles a new box, and only circles lead to bonuses.")
        yield Cause(Sort.HARM, "circles", text, merit, better.parts, worse=moved_to(worse, box))
    elif gain and blank and not (is_rival and _gain(worse, area)):
        text = _("This passes up {mark}, which crosses a circle and adds {points}.")
        merit = _("It crosses a circle and adds {points}.")
        circled = moved_to(better, worse.box if is_rival and worse.box is not None else blank[0])
        yield Cause(Sort.CHANCE, "crosses", text, merit, better.parts, circled).given(
            points=points(gain)
        )


@about(SkippingRow)
def boxes_skipped(
    better: Choice, worse: Choice, area: AnyArea, _kind: SkippingRow
) -> Iterator[Cause]:
    free = worse.position.sheet.free_boxes(area)
    few, many = (free.index(c.box) if c.area is area and c.box else 0 for c in (better, worse))
    if many > few:
        lost = forfeited(worse)[:_MOST_BONUSES_NAMED]
        text = ngettext(
            "This skips {count} {colour} box, which is then gone for good.",
            "This skips {count} {colour} boxes, which are then gone for good.",
            many,
        )
        if lost:
            text = ngettext(
                "This skips {count} {colour} box, and so loses {bonuses} for good.",
                "This skips {count} {colour} boxes, and so loses {bonuses} for good.",
                many,
            )
        merit = "" if few else _("It skips no {colour} box.")
        parts: list[Part] = [*((area, box) for box in free[:many]), *lost]
        without = moved_to(worse, free[few])
        cause = Cause(Sort.HARM, "skipping", text, merit, parts, worse=without, parts_of_better=())
        yield cause.given(count=many, bonuses=lost and listed(prize.bonus for prize in lost))
    elif better.box_in(area) == free[0] and free[1:] and is_passed_up(better, worse):
        text = _("This passes up {mark}, which fits the very next {colour} box.")
        merit = _("It crosses the very next {colour} box, and skips none.")
        yield Cause(
            Sort.CHANCE, more_of(area), text, merit, better.parts, moved_to(better, free[1])
        )


def _gain(choice: Choice, area: AnyArea) -> int:
    """What the move's own mark adds to the area, without any that follow from it."""
    return choice.steps[0].sheet.score()[area] - choice.position.sheet.score()[area]


FINDERS = outside_the_plan, rare_sum, further_crosses, emptier_row, circle_or_cross, boxes_skipped
