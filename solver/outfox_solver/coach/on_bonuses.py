"""Contrasts in bonuses: those that are earned, brought near, or lost for good."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from outfox_engine import Action, AnyArea, AnyBonus, Move, Prize, Sheet, Track
from outfox_engine.areas.circle_grid import CircleGrid
from outfox_engine.areas.face_grid import FaceGrid
from outfox_engine.areas.kind import AreaKind
from outfox_engine.areas.skipping_row import SkippingRow
from outfox_engine.bits import mask
from outfox_engine.bonuses import TrackPrize
from outfox_engine.language import _, ngettext
from outfox_engine.words import colour_word
from outfox_solver.forecast.goals import goals_in

from . import worth
from .by_kind import about
from .choice import Choice, Contrast
from .outcome import earned_by, missing_for
from .phrases import actions, is_question_mark, listed

_MOST_BONUSES_NAMED = 2
_FOR_ACTIVE_PICKS = (Track.REROLL, Track.RETURN)


def earned(better: Choice, worse: Choice) -> Iterator[Contrast]:
    """Only bonuses that the worse move does not earn too, even with what follows it."""
    marks = tuple(takewhile(lambda move: move.action is not Action.EXTRA, better.line[1:]))
    if named := _bonuses_beyond(better, (better.move, *marks), worse):
        if named == _bonuses_beyond(better, (better.move,), worse):
            text = _("It earns {bonuses}.")
        elif any(map(is_question_mark, better.position.rules.free_marks)):
            text = _("With the right marks to follow, it earns {bonuses}.")
        else:
            text = _("With the right crosses to follow, it earns {bonuses}.")
        missed = _("It passes up {bonuses} for now.")
        is_for_good = any(map(better.sheet_after_line.has_earned, _forfeited(worse, better)))
        if is_for_good or not worse.has_future:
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


def track_filled(better: Choice, worse: Choice) -> Iterator[Contrast]:
    for step in better.steps:
        prize = step.prize
        if not isinstance(prize, TrackPrize) or step.lost:
            continue
        if not worse.sheet_after_line.has_earned(prize):
            filled = _("It earns {action}, which fills that track and gives {bonus}.")
            left = _("It passes up {action} that would fill its track and give {bonus}.")
            facts = {"action": actions(prize.track), "bonus": listed([prize.bonus])}
            weight = worth.of(*better.bonuses) + worth.ASIDE
            yield Contrast(weight, filled.format(**facts), left.format(**facts))


def lost_for_good(better: Choice, worse: Choice) -> Iterator[Contrast]:
    """The worse move fills or skips a box in such a way that its bonus can never be earned."""
    prizes = [prize for prize in _forfeited(worse, better) if _is_of_use(prize.bonus, better)]
    kept = [prize for prize in prizes if not better.sheet_after_line.has_earned(prize)]
    if worse.area is None or not prizes or (kept == prizes and not better.has_future):
        return
    kind, colour = worse.area.kind, colour_word(worse.area)
    if not kind.takes_numbers:
        lost = _("By skipping ahead in {colour}, it loses {bonuses} for good.")
    elif "full" in kind.ways:
        lost = _("It writes the full number in {colour}, and so loses {bonuses} for good.")
    else:
        lost = _("A {value} is too low for this {colour} box, so it loses {bonuses} for good.")
    named = _most_valuable(prize.bonus for prize in prizes)
    weight = worth.of(*named) * (worth.LATER if kept == prizes else 1) + worth.ASIDE
    facts = {"colour": colour, "value": worse.value, "bonuses": listed(named)}
    saved = _("In {colour}, it keeps {bonuses} within reach.").format(**facts)
    yield Contrast(weight, saved if kept == prizes else None, lost.format(**facts))


@about(FaceGrid, CircleGrid, SkippingRow)
def one_box_to_go(
    better: Choice, worse: Choice, area: AnyArea, _kind: AreaKind
) -> Iterator[Contrast]:
    """In these grids, which box to mark is mostly a matter of which bonus it brings near."""
    sheet = better.sheet_after_line
    if better.area is not area:
        return
    for prize in _prizes_in(area, sheet) if better.has_future else ():
        rest = len(missing_for(prize, worse.sheet_after_line))
        is_near = len(missing_for(prize, sheet)) == 1 < rest and not _is_ruled_out(prize, sheet)
        if is_near and better.box in prize.boxes and _is_of_use(prize.bonus, better):
            near = _("In {colour}, it leaves just one box to go for {bonus}.")
            far = _("In {colour}, it still leaves {count} boxes to go for {bonus}.")
            facts = {"colour": colour_word(area), "bonus": listed([prize.bonus]), "count": rest}
            of_worse = None if _is_ruled_out(prize, worse.sheet_after_line) else far.format(**facts)
            yield Contrast(worth.NEAR * worth.of(prize.bonus), near.format(**facts), of_worse)


def _bonuses_beyond(better: Choice, line: tuple[Move, ...], worse: Choice) -> list[AnyBonus]:
    """The most valuable kinds of bonus that the line earns and the worse move's line does not."""
    shared, own = (earned_by(better.position, each) for each in (worse.line, line))
    return _most_valuable(each for each in own if each not in shared and _is_of_use(each, better))


def _most_valuable(bonuses: Iterable[AnyBonus]) -> list[AnyBonus]:
    every = list(bonuses)
    kinds = sorted(dict.fromkeys(every), key=worth.of, reverse=True)[:_MOST_BONUSES_NAMED]
    return [bonus for kind in kinds for bonus in every if bonus is kind]


def _is_of_use(bonus: AnyBonus, choice: Choice) -> bool:
    return choice.picks_again or bonus.track not in _FOR_ACTIVE_PICKS


def _forfeited(choice: Choice, rival: Choice) -> list[Prize]:
    """The prizes that this move rules out, and the rival's line does not."""
    return [
        prize
        for prize in _prizes_in(choice.area, choice.sheet)
        if _is_ruled_out(prize, choice.sheet) and not _is_ruled_out(prize, rival.sheet_after_line)
    ]


def _prizes_in(area: AnyArea | None, sheet: Sheet) -> Iterator[Prize]:
    return (prize for prize in sheet.rules.prizes if prize.area is area)


def _is_ruled_out(prize: Prize, sheet: Sheet) -> bool:
    goals = goals_in(prize.area)
    return bool(mask(goals.of_prize(prize)) & goals.ruled_out(sheet.marks[prize.area]))
