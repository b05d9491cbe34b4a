"""Contrasts in the areas whose boxes are crossed, each by what its kind asks for."""

from collections.abc import Iterator

from outfox_engine import REROLL, AnyArea, Phase
from outfox_engine.areas.circle_grid import CircleGrid
from outfox_engine.areas.column_grid import ColumnGrid
from outfox_engine.areas.face_grid import FaceGrid
from outfox_engine.areas.field_grid import FieldGrid
from outfox_engine.areas.skipping_row import SkippingRow
from outfox_engine.areas.sum_grid import SumGrid
from outfox_engine.language import _, all_of, ngettext
from outfox_engine.rules import PICKS_PER_TURN
from outfox_engine.words import colour_word
from outfox_solver.forecast.goals import goals_in

from . import worth
from .by_kind import about
from .choice import Choice, Contrast
from .phrases import points
from .throws import ways_to_throw

_RARE_SUM = 3
"""A sum is rare if at most this many of the 36 throws of two dice make it."""
_PLANNED = 0.5
"""The least chance of a column that strong play usually completes."""
_OUT_OF_REACH = 0.25


@about(ColumnGrid)
def columns_in_reach(
    better: Choice, worse: Choice, area: AnyArea, kind: ColumnGrid
) -> Iterator[Contrast]:
    """The worse move crosses a box in a column that the better plan has no time for."""
    if worse.area is not area or not (plan := better.forecast) or plan.exact:
        return
    chances = [plan.chance_of(area, column) for column in kind.columns]
    planned = [column for column, chance in enumerate(chances) if chance >= _PLANNED]
    # A box outside those columns may still be part of the plan, for the bonus of its row.
    if not planned or plan.box_chances(area)[worse.box or 0] > _OUT_OF_REACH:
        return
    is_planned = better.area is area and _column_of(kind, better) in planned
    if better.area is area and not is_planned:
        return
    columns = ngettext(
        "The best plan has time for just the {colour} column worth {worths}",
        "The best plan has time for just the {colour} columns worth {worths}",
        len(planned),
    ).format(colour=colour_word(area), worths=all_of(str(kind.column_points[at]) for at in planned))
    inside = _("{columns}, and this box is part of it.").format(columns=columns)
    outside = _("{columns}, and this box lies in another.").format(columns=columns)
    weight = worth.WASTED_BOX if is_planned else worth.MARK
    yield Contrast(weight, inside if is_planned else None, outside)


@about(SumGrid)
def rare_sum(better: Choice, worse: Choice, area: AnyArea, _kind: SumGrid) -> Iterator[Contrast]:
    """A box that few throws can fill is worth filling when the chance comes."""
    if (box := better.box_in(area)) is None:
        return
    ways = ways_to_throw(box)
    if worse.area is area and worse.box is not None and ways_to_throw(worse.box) <= ways:
        return
    if ways <= _RARE_SUM and better.has_future and not worse.fills(area, box):
        filled = _("It crosses the {colour} {sum}, which only {ways} in 36 throws make.")
        left = _("It leaves the {colour} {sum} open, which only {ways} in 36 throws make.")
        facts = {"colour": colour_word(area), "sum": box, "ways": ways}
        yield Contrast(worth.AWKWARD_BOX, filled.format(**facts), left.format(**facts))


def further_crosses(better: Choice, worse: Choice) -> Iterator[Contrast]:
    """One die makes several crosses, through the dice that it sweeps or that match it."""
    area, more = better.area, better.further_crosses
    fewer = worse.further_crosses if worse.area is area else 0
    if area is None or more <= fewer or not better.marks_more(area, than=worse):
        is_idle = _sweeps(worse) and not worse.further_crosses
        if is_idle and worse.area is not area and better.move != REROLL:
            yield Contrast(worth.FURTHER_CROSS, None, _("Its sweep adds no cross."))
        return
    colour, weight = colour_word(area), worth.FURTHER_CROSS * (more - fewer)
    if fewer:
        text = _("It makes {count} crosses in {colour} instead of {instead}.")
        counts = (more, fewer), (fewer, more)
        told = (text.format(count=a + 1, instead=b + 1, colour=colour) for a, b in counts)
        yield Contrast(weight, *told)
        return
    if _sweeps(better):
        made = _("With its sweep, it makes {count} crosses in {colour}.")
        missed = _("It passes up a sweep, with {count} crosses in {colour}.")
    else:
        made = _("With the dice that match, it makes {count} crosses in {colour}.")
        missed = _("It passes up matching dice, with {count} crosses in {colour}.")
    facts = {"count": more + 1, "colour": colour}
    yield Contrast(weight, made.format(**facts), missed.format(**facts))


def match_prepared(better: Choice, worse: Choice) -> Iterator[Contrast]:
    """The first two picks show the same number, and a die that can match them is still in hand."""
    rules, value = better.position.rules, _pair_on_fields(better)
    for area in rules.areas if value and value != _pair_on_fields(worse) else ():
        has_room = len(better.sheet_after_line.boxes_for(area, value)) >= PICKS_PER_TURN
        if area.kind.crosses_matches and has_room and {area.die, rules.wild} & {*better.after.hand}:
            text = _("Two {value}s then lie on the fields, so a third makes 3 crosses in {colour}.")
            yield Contrast(worth.FURTHER_CROSS, text.format(value=value, colour=colour_word(area)))


@about(FaceGrid)
def fuller_row(better: Choice, worse: Choice, area: AnyArea, _kind: FaceGrid) -> Iterator[Contrast]:
    if not (better.area is worse.area is area):
        return
    high, low = _gain(better, area), _gain(worse, area)
    if high > low:
        fuller = _("Its cross goes in a fuller row, where it adds {points} instead of {instead}.")
        emptier = _(
            "Its cross goes in an emptier row, where it adds {points} instead of {instead}."
        )
        yield Contrast(
            high - low + worth.ASIDE,
            fuller.format(points=points(high), instead=low),
            emptier.format(points=points(low), instead=high),
        )


@about(CircleGrid)
def circle_or_cross(
    better: Choice, worse: Choice, area: AnyArea, kind: CircleGrid
) -> Iterator[Contrast]:
    if better.area is not area:
        return
    gain, is_rival = _gain(better, area), worse.area is area
    if not gain and is_rival and _gain(worse, area):
        circled = _("It circles a new box, and only circles earn bonuses.")
        crossed = _("It crosses a circled box, which brings no bonus nearer.")
        yield Contrast(worth.AWKWARD_BOX, circled, crossed)
    elif gain and better.sheet.score()[area] > worse.sheet_after_line.score()[area]:
        crossed = _("It makes {colour} cross number {count}, which adds {points}.")
        missed = _("It passes up {colour} cross number {count}, which would add {points}.")
        if is_rival:
            missed = _("It only circles a box, and circles score nothing.")
        count = (better.sheet.marks[area] >> kind.crosses_at).bit_count()
        facts = {"colour": colour_word(area), "count": count, "points": points(gain)}
        yield Contrast(min(gain, worth.MARK), crossed.format(**facts), missed.format(**facts))


@about(FieldGrid)
def beyond_the_platter(
    better: Choice, worse: Choice, area: AnyArea, kind: FieldGrid
) -> Iterator[Contrast]:
    """A box that is not grey needs a die on one particular field, so it is the harder to get."""
    if (box := better.box_in(area)) is None:
        return
    if kind.grey >> box & 1 or worse.fills(area, box) or not better.has_future:
        return
    if worse.area is not area or kind.grey >> (worse.box or 0) & 1:
        hard = _("It crosses a {colour} box that no die from the platter can reach.")
        easy = _("It crosses a grey box, which a die from the platter could fill too.")
        of_worse = easy if worse.area is area else None
        yield Contrast(worth.WILD_DIE, hard.format(colour=colour_word(area)), of_worse)


@about(SkippingRow)
def boxes_skipped(
    better: Choice, worse: Choice, area: AnyArea, _kind: SkippingRow
) -> Iterator[Contrast]:
    if not better.has_future:
        return
    colour, few, many = colour_word(area), _skipped(better, area), _skipped(worse, area)
    if few < many and _gone(better, area) < _gone(worse, area):
        fewer = ngettext(
            "It skips {count} {colour} box fewer.",
            "It skips {count} {colour} boxes fewer.",
            many - few,
        )
        gone = ngettext(
            "It skips {count} {colour} box, which is then gone for good.",
            "It skips {count} {colour} boxes, which are then gone for good.",
            many,
        )
        yield Contrast(
            worth.SKIPPED_BOX * (many - few),
            fewer.format(count=many - few, colour=colour) if better.area is area else None,
            gone.format(count=many, colour=colour),
        )
    elif better.area is area and not few and not worse.fills(area, better.box or 0):
        crossed = _("It crosses the very next {colour} box, and skips none.")
        left = _("It passes up the very next {colour} box.")
        told = (text.format(colour=colour) for text in (crossed, left))
        yield Contrast(worth.AWKWARD_BOX, *told)


def _column_of(kind: ColumnGrid, choice: Choice) -> int:
    return next(at for at, column in enumerate(kind.columns) if choice.box in column)


def _gain(choice: Choice, area: AnyArea) -> int:
    """What the move's own mark adds to the area, without any that follow from it."""
    return choice.steps[0].sheet.score()[area] - choice.position.sheet.score()[area]


def _sweeps(choice: Choice) -> bool:
    area, is_pick = choice.area, choice.position.phase is Phase.PICK
    return is_pick and area is not None and bool(area.kind.swept_boxes(area.die))


def _pair_on_fields(choice: Choice) -> int:
    """The value that the move's die shares with the first pick's, or 0."""
    position, die = choice.position, choice.move.die
    if die is None or choice.hand is None or not position.matching(die, position.dice[die]):
        return 0
    return position.dice[die]


def _gone(choice: Choice, area: AnyArea) -> int:
    """How many boxes can no longer be crossed at the end of the line."""
    return goals_in(area).ruled_out(choice.sheet_after_line.marks[area]).bit_count()


def _skipped(choice: Choice, area: AnyArea) -> int:
    sheets = choice.position.sheet, choice.sheet
    before, after = (goals_in(area).ruled_out(sheet.marks[area]) for sheet in sheets)
    return (after & ~before).bit_count()
