"""Contrasts in the areas that are filled box by box, each by what its kind asks for."""

from collections.abc import Iterator

from outfox_engine import AnyArea, Sheet
from outfox_engine.areas.difference_row import DifferenceRow
from outfox_engine.areas.falling_row import FallingRow
from outfox_engine.areas.halving_row import HalvingRow
from outfox_engine.areas.kind import SUMS, AreaKind
from outfox_engine.areas.multiplier_row import MultiplierRow
from outfox_engine.areas.qualifying_row import QualifyingRow
from outfox_engine.areas.rising_row import RisingRow, to_beat
from outfox_engine.areas.stepping_row import SteppingRow, number_at
from outfox_engine.areas.threshold_row import ThresholdRow
from outfox_engine.language import N_, _, any_of
from outfox_engine.words import colour_name, colour_word

from . import worth
from .by_kind import about
from .choice import Choice, Contrast
from .phrases import points
from .throws import ways_to_throw

_HIGH_DIE = 4
_LOW_DIE = 2
_MIDDLE_DIE = 3.5
_FEW_WAYS = 3
"""Of the 36 throws of two dice."""

# Each holds the sentence for a pair's first box, and that for its second.
_WELL_PLACED = (
    N_("It opens a {colour} pair with a {value}, and a high number is good first."),
    N_("It closes a {colour} pair with a {value}, and a low number is good second."),
)
_BADLY_PLACED = (
    N_("It opens a {colour} pair with a {value}, but a higher number is better first."),
    N_("It closes a {colour} pair with a {value}, but a lower number is better second."),
)
_KEPT_FREE = (
    N_("It keeps the first box of a {colour} pair for a higher number."),
    N_("It keeps the second box of a {colour} pair for a lower number."),
)
_PASSED_UP = (
    N_("It passes up a high {value} for the first box of a {colour} pair."),
    N_("It passes up a low {value} for the second box of a {colour} pair."),
)


@about(ThresholdRow)
def high_threshold(
    better: Choice, worse: Choice, area: AnyArea, kind: ThresholdRow
) -> Iterator[Contrast]:
    """A box that few throws can fill is worth filling when the chance comes."""
    if (box := better.box_in(area)) is None:
        return
    least = kind.least[box]
    if least >= _HIGH_DIE and better.has_future and not worse.fills(area, box):
        filled = _("It clears a {colour} box that takes no die below {least}.")
        left = _("{title} still needs a die of at least {least}.")
        facts = {"colour": colour_word(area), "title": colour_name(area), "least": least}
        is_eased = any(better.sheet_after_line.boxes_for(area, die) for die in range(1, least))
        of_worse = left.format(**facts) if is_eased else None
        yield Contrast(worth.AWKWARD_BOX, filled.format(**facts), of_worse)


def multiplier(better: Choice, worse: Choice) -> Iterator[Contrast]:
    """The worse move spends a box that multiplies on a low die."""
    area, box, value = worse.area, worse.box, worse.value
    if area is None or box is None or worse.move.die is None:
        return
    kind = area.kind
    if not isinstance(kind, MultiplierRow | HalvingRow) or isinstance(kind, DifferenceRow):
        return
    factor, is_saved = kind.factors[box], better.has_future and not better.fills(area, box)
    if factor > 1 and value <= _LOW_DIE and is_saved and not _halves(worse, area):
        saved = _("It keeps the {colour} ×{factor} box for a higher die.")
        spent = _("It puts a {value} in the {colour} ×{factor} box.")
        facts = {"colour": colour_word(area), "factor": factor, "value": value}
        yield Contrast(_LOW_DIE * factor, saved.format(**facts), spent.format(**facts))


@about(RisingRow)
def room_to_rise(
    better: Choice, worse: Choice, area: AnyArea, _kind: RisingRow
) -> Iterator[Contrast]:
    """After the worse move, a row whose numbers must rise takes few dice."""
    low, high = (to_beat(each.sheet_after_line.marks[area]) for each in (better, worse))
    if _stays_open(area, better, worse) and low < high >= _HIGH_DIE:
        room = _("It leaves more room in {colour}, which takes any die from {least} up.")
        tight = _("{colour} then needs more than {value}.")
        yield Contrast(
            high - low,
            room.format(colour=colour_word(area), least=low + 1),
            tight.format(colour=colour_name(area), value=high),
        )


@about(FallingRow)
def room_to_fall(
    better: Choice, worse: Choice, area: AnyArea, _kind: FallingRow
) -> Iterator[Contrast]:
    """A row whose sums must not rise is narrowed by each low one."""
    if not _stays_open(area, better, worse):
        return
    sheets = better.position.sheet, better.sheet_after_line, worse.sheet_after_line
    now, wide, narrow = (_sums_for(sheet, area) for sheet in sheets)
    colour, lost = colour_word(area), ways_to_throw(*wide) - ways_to_throw(*narrow)
    is_cheap = ways_to_throw(*now) - ways_to_throw(*wide) <= _FEW_WAYS
    if lost > 0:
        room = _("It keeps {colour} open to sums up to {most}.")
        tight = _("{title} then takes no sum above {most}, so {ways} in 36 throws fit.")
        yield Contrast(
            worth.FITTING_THROW * lost,
            room.format(colour=colour, most=wide[-1]),
            tight.format(title=colour_name(area), most=narrow[-1], ways=ways_to_throw(*narrow)),
        )
    elif better.area is area and is_cheap and not worse.fills(area, better.box or 0):
        filled = _("It fills a {colour} box and still leaves room for sums up to {most}.")
        left = _("It passes up a {colour} {value}, which would cost little room.")
        facts = {"colour": colour, "most": wide[-1], "value": better.value}
        yield Contrast(worth.AWKWARD_BOX, filled.format(**facts), left.format(**facts))


@about(SteppingRow)
def next_steps(
    better: Choice, worse: Choice, area: AnyArea, _kind: SteppingRow
) -> Iterator[Contrast]:
    """In a row that counts on in two directions, one move leaves likelier sums to be thrown."""
    if not _stays_open(area, better, worse):
        return
    wide, narrow = (_sums_for(each.sheet_after_line, area) for each in (better, worse))
    if (lost := ways_to_throw(*wide) - ways_to_throw(*narrow)) >= _FEW_WAYS:
        text = _("{title} then takes {sums}, so {ways} in 36 throws fit instead of {instead}.")
        told = (
            text.format(
                title=colour_name(area),
                sums=any_of(map(str, own)),
                ways=ways_to_throw(*own),
                instead=ways_to_throw(*other),
            )
            for own, other in ((wide, narrow), (narrow, wide))
        )
        yield Contrast(worth.FITTING_THROW * lost, *told)


@about(SteppingRow)
def rare_step(
    better: Choice, worse: Choice, area: AnyArea, kind: SteppingRow
) -> Iterator[Contrast]:
    value = better.value
    if better.area is not area or not kind.rare >> value & 1:
        return
    mine, theirs = (
        sum(
            kind.rare >> number_at(each.sheet_after_line.marks[area], box) & 1 for box in kind.boxes
        )
        for each in (better, worse)
    )
    if mine > theirs:
        written = _("It writes a {colour} {value}, which scores {points} extra.")
        missed = _("It passes up a {colour} {value}, which would score {points} extra.")
        facts = {
            "colour": colour_word(area),
            "value": value,
            "points": points(kind.points_for_rare),
        }
        weight = worth.AWKWARD_BOX + worth.ASIDE
        yield Contrast(weight, written.format(**facts), missed.format(**facts))


@about(DifferenceRow)
def pairs(better: Choice, worse: Choice, area: AnyArea, kind: DifferenceRow) -> Iterator[Contrast]:
    """A pair scores its first number minus its second."""
    if area not in (better.area, worse.area):
        return
    box = better.position.sheet.filled(area)
    place, colour = box % 2, colour_word(area)
    is_alike = _entry(better, area, box) == _entry(worse, area, box)
    if is_alike or not (place or better.has_future):
        return
    # A merit is how far a number lies on the good side of an average die.
    good, bad = (
        (each.value - _MIDDLE_DIE) * (-1 if place else 1) if each.area is area else 0
        for each in (better, worse)
    )
    of_better = of_worse = None
    if good > max(bad, 1):
        of_better = _(_WELL_PLACED[place]).format(colour=colour, value=better.value)
    elif bad < 0 and better.has_future and not better.fills(area, box):
        of_better = _(_KEPT_FREE[place]).format(colour=colour)
    if worse.area is area and bad < good:
        of_worse = _(_BADLY_PLACED[place]).format(colour=colour, value=worse.value)
    elif good > 1 and not worse.fills(area, box):
        of_worse = _(_PASSED_UP[place]).format(colour=colour, value=better.value)
    yield Contrast((good - bad) * kind.factors[box] + worth.ASIDE, of_better, of_worse)


@about(QualifyingRow, HalvingRow)
def higher_number(
    better: Choice, worse: Choice, area: AnyArea, kind: AreaKind
) -> Iterator[Contrast]:
    """Both moves fill the same box of a row that scores the sum of its numbers."""
    if (box := better.box_in(area)) is None or worse.area is not area:
        return
    high, low = (int(kind.entry(each.sheet.marks[area], box)) for each in (better, worse))
    of_better = of_worse = _("It writes {number} in {colour} instead of {instead}.")
    if _halves(worse, area) and not _halves(better, area):
        if worse.bonuses:
            of_better = _(
                "It lets the bonus go, and writes {number} in {colour} instead of {instead}."
            )
        of_worse = _("By halving, it writes {number} in {colour} instead of {instead}.")
    if high > low:
        yield Contrast(
            high - low,
            of_better.format(number=high, instead=low, colour=colour_word(area)),
            of_worse.format(number=low, instead=high, colour=colour_word(area)),
        )


def _entry(choice: Choice, area: AnyArea, box: int) -> str:
    return area.kind.entry(choice.sheet_after_line.marks[area], box)


def _halves(choice: Choice, area: AnyArea) -> bool:
    counted = area.kind.counted(choice.sheet.marks[area])
    return "half" in area.kind.ways and bool(counted >> (choice.box or 0) & 1)


def _stays_open(area: AnyArea, better: Choice, worse: Choice) -> bool:
    """Whether dice will still fall for the area after either move."""
    is_full = any(each.sheet_after_line.is_full(area) for each in (better, worse))
    return better.has_future and not is_full


def _sums_for(sheet: Sheet, area: AnyArea) -> list[int]:
    return [total for total in SUMS if sheet.boxes_for(area, total)]
