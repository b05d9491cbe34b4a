"""Causes in the areas that are filled box by box, each by what its kind asks for."""

from collections.abc import Iterator

from outfox_engine import REROLL, AnyArea, Sheet
from outfox_engine.areas.difference_row import DifferenceRow
from outfox_engine.areas.falling_row import FallingRow
from outfox_engine.areas.halving_row import FULL, HalvingRow
from outfox_engine.areas.kind import FACES, SUMS, AreaKind
from outfox_engine.areas.multiplier_row import MultiplierRow
from outfox_engine.areas.qualifying_row import QualifyingRow
from outfox_engine.areas.rising_row import RisingRow, to_beat
from outfox_engine.areas.stepping_row import SteppingRow
from outfox_engine.areas.threshold_row import ThresholdRow
from outfox_engine.areas.two_ways import way_in
from outfox_engine.language import _, any_of
from outfox_engine.words import colour_word

from ..choice import Choice
from ..phrases import listed, sentence
from .cause import Cause, Sort, about, is_passed_up, more_of
from .of_bonuses import forfeited
from .throws import ways_to_throw
from .what_if import both_further_on, marked_instead, with_bonuses

_LOWEST, _LOW, _HIGH, _HIGHEST = 1, 3, 4, 6
_SMALL_STEP = 1
_BIG_STEP = 3


@about(ThresholdRow)
def hard_box(better: Choice, worse: Choice, area: AnyArea, kind: ThresholdRow) -> Iterator[Cause]:
    box = better.box_in(area)
    if box is None or kind.least[box] < _HIGH or not is_passed_up(better, worse):
        return
    text = _("This passes up {mark}, which clears a box that takes no die below {least}.")
    merit = _("It clears a box that takes no die below {least}.")
    to_easy_box = next((n for n, least in enumerate(kind.least[box:]) if least < _HIGH), 1)
    without = both_further_on(better, worse, area, to_easy_box)
    cause = Cause(Sort.CHANCE, more_of(area), text, merit, better.parts, *without)
    yield cause.given(least=kind.least[box])


@about(MultiplierRow, QualifyingRow, HalvingRow)
def size_of_number(better: Choice, worse: Choice, area: AnyArea, kind: AreaKind) -> Iterator[Cause]:
    """These rows score the sum of their numbers."""
    if isinstance(kind, DifferenceRow):
        return
    if worse.area is area:
        value = better.value if better.area is area else _HIGHEST
        # Where a higher number would also earn the box's bonus, that is the cause to tell.
        is_too_low = isinstance(kind, QualifyingRow) and forfeited(worse)
        if worse.value < value and (worse.value <= _LOW or better.area is area) and not is_too_low:
            text = _("This writes only {number} in {colour}, where the number is what scores.")
            merit = _("It writes the higher number in {colour}.")
            if (factor := _factor(worse, kind)) > 1:
                text = _("This spends the ×{factor} box in {colour} on a {value}.")
            merit = merit if _written(better, area) > _written(worse, area) else ""
            without = marked_instead(worse, value=_entry(worse, area, value))
            cause = Cause(Sort.HARM, "low-numbers", text, merit, [], worse=without)
            yield cause.given(number=_written(worse, area), factor=factor, value=worse.value)
    elif better.value > _HIGH and is_passed_up(better, worse) and _written(better, area) > _HIGH:
        text = _("This passes up {mark}, which writes {number} in {colour}.")
        merit = _("It writes {number} in {colour}, where the number is what scores.")
        lower = marked_instead(better, value=_entry(better, area, _LOW))
        cause = Cause(Sort.NEED, more_of(area), text, merit, better.parts, lower)
        yield cause.given(number=_written(better, area))


@about(QualifyingRow, HalvingRow)
def bonus_forfeited(
    better: Choice, worse: Choice, area: AnyArea, kind: AreaKind
) -> Iterator[Cause]:
    if worse.area is not area or not (lost := forfeited(worse)):
        return
    if isinstance(kind, HalvingRow):
        habit, text = "halve", _("Writing the full number in {colour} loses {bonus} for good.")
    else:
        habit, text = "too-low", _("A {value} is too low for this box, and loses {bonus} for good.")
    bonus, merit = [lost[0].bonus], _("It earns {bonuses}.") if lost[0] in better.prizes else ""
    cause = Cause(Sort.HARM, habit, text, merit, lost, worse=with_bonuses(worse.after, bonus))
    yield cause.given(value=worse.value, bonus=listed(bonus), bonuses=listed(bonus))


@about(HalvingRow)
def halved(better: Choice, worse: Choice, area: AnyArea, kind: HalvingRow) -> Iterator[Cause]:
    box = worse.box_in(area)
    if box is None or _is_full(worse) or not (better.area is area and _is_full(better)):
        return
    half, full = _written(worse, area), worse.value * kind.factors[box]
    if full > half:
        text = _("Halving writes only {half} in {colour}, where the full number is {full}.")
        merit = _("It writes the full {full} in {colour}.")
        merit = sentence(merit, full=_written(better, area), colour=colour_word(area))
        without = with_bonuses(marked_instead(worse), worse.bonuses[:1])
        cause = Cause(Sort.HARM, "write-full", text, merit, [], worse=without)
        yield cause.given(half=half, full=full)


@about(RisingRow)
def room_to_rise(better: Choice, worse: Choice, area: AnyArea, _kind: RisingRow) -> Iterator[Cause]:
    low, high = (to_beat(each.sheet_after_line.marks[area]) for each in (better, worse))
    if not _stays_open(area, better, worse) or not low < high >= _LOW:
        return
    if worse.area is area and worse.value == high:
        text = _("After this {value}, {colour} takes only a {faces}.")
        merit = _("It leaves {colour} open to any die from {least} up.")
        cause = Cause(
            Sort.HARM, "rising", text, merit, [], worse=marked_instead(worse, value=_HIGHEST)
        )
        yield cause.given(value=high, faces=any_of(map(str, FACES[high:])), least=low + 1)
    elif better.area is area and not low and worse.move != REROLL:
        text = _("This passes up {mark}, which opens {colour} to any die again.")
        merit = _("After a 6, {colour} takes any die again.")
        without = marked_instead(better, value=high)
        yield Cause(Sort.CHANCE, more_of(area), text, merit, better.parts, without)


@about(FallingRow)
def room_to_fall(
    better: Choice, worse: Choice, area: AnyArea, _kind: FallingRow
) -> Iterator[Cause]:
    if not _stays_open(area, better, worse):
        return
    now = _sums_for(worse.position.sheet, area)
    most = better.value if better.area is area else now[-1]
    if worse.area is area and worse.value < most:
        text = _("After this {value}, only {ways} of 36 throws fit {colour} instead of {instead}.")
        merit = _("It keeps {colour} open to sums up to {most}.")
        ways, instead = (ways_to_throw(*range(top + 1)) for top in (worse.value, most))
        cause = Cause(
            Sort.HARM, "falling", text, merit, [], worse=marked_instead(worse, value=most)
        )
        open_to = _sums_for(better.sheet_after_line, area)[-1]
        yield cause.given(value=worse.value, ways=ways, instead=instead, most=open_to)
    elif better.area is area and now[-1] - most <= _SMALL_STEP and is_passed_up(better, worse):
        text = _("This passes up {mark}, which fills a box and costs hardly any room.")
        merit = _("It fills a {colour} box and costs hardly any room.")
        lower = marked_instead(better, value=max(most - _BIG_STEP, SUMS[0]))
        yield Cause(Sort.CHANCE, more_of(area), text, merit, better.parts, lower)


@about(SteppingRow)
def next_steps(better: Choice, worse: Choice, area: AnyArea, _kind: SteppingRow) -> Iterator[Cause]:
    if better.area is not area or not _stays_open(area, better, worse):
        return
    if worse.area is area:
        wide, narrow = (_sums_for(each.sheet, area) for each in (better, worse))
        if ways_to_throw(*wide) > ways_to_throw(*narrow):
            text = _("{colour} then takes {sums}, so {ways} of 36 throws fit instead of {instead}.")
            few, many, colour = ways_to_throw(*narrow), ways_to_throw(*wide), colour_word(area)
            text, merit = (
                sentence(text, colour=colour, sums=any_of(map(str, sums)), ways=own, instead=other)
                for sums, own, other in ((narrow, few, many), (wide, many, few))
            )
            without = marked_instead(worse, better.box, better.value)
            yield Cause(Sort.HARM, "steps", text, merit, better.parts, worse=without)
    elif is_passed_up(better, worse):
        text = _("This passes up {mark}, although only {ways} of 36 throws fit there.")
        merit = _("Only {ways} of 36 throws fit {colour}, so it takes the chance.")
        ways = ways_to_throw(*_sums_for(better.position.sheet, area))
        both = both_further_on(better, worse, area, _BIG_STEP)
        yield Cause(Sort.NEED, more_of(area), text, merit, better.parts, *both).given(ways=ways)


@about(DifferenceRow)
def pairs(better: Choice, worse: Choice, area: AnyArea, _kind: DifferenceRow) -> Iterator[Cause]:
    """A pair scores its first number minus its second."""
    opens = better.position.sheet.filled(area) % 2 == 0
    ideal, middling = (_HIGHEST, _LOW) if opens else (_LOWEST, _HIGH)
    if opens:
        merit = _("It opens a {colour} pair with a {value}, and the first number counts plus.")
    else:
        merit = _("It closes a {colour} pair with a {value}, and the second number counts minus.")
    is_good = better.area is area and abs(better.value - ideal) <= _SMALL_STEP
    merit = sentence(merit, colour=colour_word(area), value=better.value) if is_good else ""
    if worse.area is area:
        wanted = better.value if better.area is area else ideal
        if abs(worse.value - ideal) > max(abs(wanted - ideal), better.area is not area):
            if opens:
                text = _("This opens a {colour} pair with a {value}, but the first should be high.")
            else:
                text = _(
                    "This closes a {colour} pair with a {value}, but the second should be low."
                )
            cause = Cause(
                Sort.HARM, "pairs", text, merit, [], worse=marked_instead(worse, value=wanted)
            )
            yield cause.given(value=worse.value)
    elif is_good and is_passed_up(better, worse):
        if opens:
            text = _("This passes up {mark}, a high number to open a pair with.")
        else:
            text = _("This passes up {mark}, a low number to close a pair with.")
        without = marked_instead(better, value=middling)
        yield Cause(Sort.CHANCE, "pairs", text, merit, better.parts, without)


def _is_full(choice: Choice) -> bool:
    return way_in(choice.move.box or 0) == FULL


def _factor(choice: Choice, kind: AreaKind) -> int:
    if not isinstance(kind, MultiplierRow | HalvingRow) or (kind.ways and not _is_full(choice)):
        return 1
    return kind.factors[choice.box or 0]


def _entry(choice: Choice, area: AnyArea, value: int) -> int:
    """What the row is handed for a die of this value, if it is written in the move's way."""
    way = way_in(choice.move.box or 0) if area.kind.ways else None
    return area.kind.place(choice.position.sheet.marks[area], way, value)[1]


def _written(choice: Choice, area: AnyArea) -> int:
    box = choice.box_in(area)
    return 0 if box is None else int(area.kind.entry(choice.sheet.marks[area], box))


def _stays_open(area: AnyArea, better: Choice, worse: Choice) -> bool:
    """Whether dice will still fall for the area after either move."""
    is_full = any(each.sheet_after_line.is_full(area) for each in (better, worse))
    return better.has_future and not is_full


def _sums_for(sheet: Sheet, area: AnyArea) -> list[int]:
    return [total for total in SUMS if sheet.boxes_for(area, total)]


FINDERS = (
    hard_box,
    size_of_number,
    bonus_forfeited,
    halved,
    room_to_rise,
    room_to_fall,
    next_steps,
    pairs,
)
