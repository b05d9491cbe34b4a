"""Contrasts in what two moves do to the sheet: bonuses, and what each kind of area asks for."""

from collections.abc import Iterator
from itertools import product, takewhile

from outfox_engine import Action, AnyArea, AnyBonus, Move, Track
from outfox_engine.areas.column_grid import ColumnGrid
from outfox_engine.areas.kind import FACES
from outfox_engine.areas.multiplier_row import MultiplierRow
from outfox_engine.areas.rising_row import RisingRow, to_beat
from outfox_engine.areas.sum_grid import SumGrid
from outfox_engine.areas.threshold_row import ThresholdRow
from outfox_engine.language import _, all_of, ngettext
from outfox_engine.words import colour_name, colour_word

from . import worth
from .choice import Choice, Contrast
from .outcome import active_turns_left, earned_by
from .phrases import listed

_MOST_BONUSES_NAMED = 2
_HIGH_DIE = 4
_LOW_DIE = 2
_RARE_SUM = 3
"""A sum is rare if at most this many of the 36 throws of two dice make it."""
_PLANNED = 0.5
"""The least chance of a column that strong play usually completes."""
_OUT_OF_REACH = 0.25


def bonuses(better: Choice, worse: Choice) -> Iterator[Contrast]:
    """Only bonuses that the worse move does not earn too, even with what follows it."""
    crosses = tuple(takewhile(lambda move: move.action is not Action.EXTRA, better.line[1:]))
    if named := _bonuses_beyond(better, (better.move, *crosses), worse):
        if named == _bonuses_beyond(better, (better.move,), worse):
            text = _("It earns {bonuses}.")
        else:
            text = _("With the right crosses to follow, it earns {bonuses}.")
        missed = _("It passes up {bonuses} for now.")
        if not worse.has_future:
            missed = _("It passes up {bonuses}.")
        names = listed(named)
        yield Contrast(worth.of(*named), text.format(bonuses=names), missed.format(bonuses=names))
    elif named := _bonuses_beyond(better, better.line, worse):
        text = ngettext(
            "With an extra die to follow, it earns {bonuses}.",
            "With extra dice to follow, it earns {bonuses}.",
            sum(move.action is Action.EXTRA for move in better.line[1:]),
        )
        yield Contrast(worth.LATER * worth.of(*named), text.format(bonuses=listed(named)))


def columns_in_reach(better: Choice, worse: Choice) -> Iterator[Contrast]:
    """The worse move crosses a box in a column that the better plan has no time for."""
    area, plan = worse.area, better.forecast
    if area is None or not isinstance(kind := area.kind, ColumnGrid) or not plan or plan.exact:
        return
    chances = [plan.chance_of(area, column) for column in kind.columns]
    planned = [column for column, chance in enumerate(chances) if chance >= _PLANNED]
    if not planned or chances[_column_of(kind, worse)] > _OUT_OF_REACH:
        return
    columns = ngettext(
        "The best plan has time for just the {colour} column worth {worths}",
        "The best plan has time for just the {colour} columns worth {worths}",
        len(planned),
    ).format(colour=colour_word(area), worths=all_of(str(kind.column_points[at]) for at in planned))
    is_planned = better.area is area and _column_of(kind, better) in planned
    inside = _("{columns}, and this box is part of it.").format(columns=columns)
    outside = _("{columns}, and this box lies in another.").format(columns=columns)
    weight = worth.WASTED_BOX if is_planned else worth.MARK
    yield Contrast(weight, inside if is_planned else None, outside)


def awkward_box(better: Choice, worse: Choice) -> Iterator[Contrast]:
    """A box that few throws can fill is worth filling when the chance comes."""
    area, box = better.area, better.box
    if area is None or box is None or not better.has_future or _fills(worse, area, box):
        return
    if isinstance(area.kind, SumGrid) and (ways := _ways_to_throw(box)) <= _RARE_SUM:
        if worse.area is area and worse.box is not None and _ways_to_throw(worse.box) <= ways:
            return
        filled = _("It crosses the {colour} {sum}, which only {ways} in 36 throws make.")
        left = _("It leaves the {colour} {sum} open, which only {ways} in 36 throws make.")
        facts = {"colour": colour_word(area), "sum": box, "ways": ways}
        yield Contrast(worth.AWKWARD_BOX, filled.format(**facts), left.format(**facts))
    elif isinstance(area.kind, ThresholdRow) and (least := area.kind.least[box]) >= _HIGH_DIE:
        filled = _("It clears a {colour} box that takes no die below {least}.")
        left = _("{title} still needs a die of at least {least}.")
        facts = {"colour": colour_word(area), "title": colour_name(area), "least": least}
        yield Contrast(worth.AWKWARD_BOX, filled.format(**facts), left.format(**facts))


def multiplier(better: Choice, worse: Choice) -> Iterator[Contrast]:
    """The worse move spends a box that multiplies on a low die."""
    area, box, die = worse.area, worse.box, worse.move.die
    if area is None or box is None or die is None or not isinstance(area.kind, MultiplierRow):
        return
    factor, value = area.kind.factors[box], worse.position.dice[die]
    is_saved = better.has_future and not _fills(better, area, box)
    if factor > 1 and value <= _LOW_DIE and is_saved:
        saved = _("It keeps the {colour} ×{factor} box for a higher die.")
        spent = _("It puts a {value} in the {colour} ×{factor} box.")
        facts = {"colour": colour_word(area), "factor": factor, "value": value}
        yield Contrast(_LOW_DIE * factor, saved.format(**facts), spent.format(**facts))


def room_to_rise(better: Choice, worse: Choice) -> Iterator[Contrast]:
    """After the worse move, a row whose numbers must rise takes few dice."""
    sheets = better.sheet_after_line, worse.sheet_after_line
    for area in better.position.rules.areas:
        is_open = not any(sheet.is_full(area) for sheet in sheets)
        if isinstance(area.kind, RisingRow) and is_open and better.has_future:
            low, high = (to_beat(sheet.marks[area]) for sheet in sheets)
            if low < high >= _HIGH_DIE:
                room = _("It leaves more room in {colour}, which takes any die from {least} up.")
                tight = _("{colour} then needs more than {value}.")
                yield Contrast(
                    high - low,
                    room.format(colour=colour_word(area), least=low + 1),
                    tight.format(colour=colour_name(area), value=high),
                )


def _bonuses_beyond(better: Choice, line: tuple[Move, ...], worse: Choice) -> list[AnyBonus]:
    """The most valuable kinds of bonus that the line earns and the worse move's line does not."""
    position = better.position
    shared = earned_by(position, worse.line)
    can_reroll = bool(better.after.hand or active_turns_left(position))
    earned = [
        bonus
        for bonus in earned_by(position, line)
        if bonus not in shared and (can_reroll or bonus.track is not Track.REROLL)
    ]
    kinds = sorted(dict.fromkeys(earned), key=worth.of, reverse=True)[:_MOST_BONUSES_NAMED]
    return [bonus for kind in kinds for bonus in earned if bonus is kind]


def _fills(choice: Choice, area: AnyArea, box: int) -> bool:
    return bool(choice.sheet_after_line.marked(area) >> box & 1)


def _column_of(kind: ColumnGrid, choice: Choice) -> int:
    return next(at for at, column in enumerate(kind.columns) if choice.box in column)


def _ways_to_throw(total: int) -> int:
    return sum(sum(faces) == total for faces in product(FACES, repeat=2))
