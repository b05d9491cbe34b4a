"""Causes that hold in any colour: bonuses that are due or near, the foxes, and the last points."""

from collections.abc import Iterator
from itertools import takewhile

from outfox_engine import DONE, REROLL, Action, AnyBonus, Prize, Sheet, Track
from outfox_engine.bits import mask
from outfox_engine.language import _, ngettext
from outfox_engine.words import colour_word
from outfox_solver.forecast.goals import goals_in

from ..choice import Choice
from ..outcome import earned_by, missing_for
from ..phrases import listed, points
from ..worth import worth
from .cause import Cause, Pair, Sort, more_of
from .what_if import both_further_on, moved_to, with_bonuses

_MOST_BONUSES_NAMED = 2
_FOR_ACTIVE_PICKS = (Track.REROLL, Track.RETURN)
_NEAR = 3
"""A bonus that lacks more boxes than this is no reason for a mark."""
_CATCHING_UP = 3
"""So many marks stand for a weak colour that has caught up."""


def bonus_passed_up(pair: Pair) -> Iterator[Cause]:
    """Only bonuses that the worse move does not earn too, even with what follows it."""
    better, worse, _options = pair
    if not better.steps or worse.move in {REROLL, DONE}:
        return
    marks = takewhile(lambda move: move.action is not Action.EXTRA, better.line[1:])
    shared = [prize.bonus for prize in earned_by(worse.position, worse.line)]
    for line in dict.fromkeys([(better.move,), (better.move, *marks), better.line]):
        earned = earned_by(better.position, line)
        new = [p for p in earned if p.bonus not in shared and _is_of_use(p.bonus, better)]
        if not new:
            continue
        if len(line) == 1:
            text = _("This passes up {mark}, which earns {bonuses} at once.")
            merit = _("It earns {bonuses}.")
        elif any(move.action is Action.EXTRA for move in line[1:]):
            text = _("This passes up {mark}, which earns {bonuses} with an extra die or more.")
            merit = _("With an extra die or more, it earns {bonuses}.")
        else:
            text = _("This passes up {mark}, which earns {bonuses} in a chain.")
            merit = _("It starts a chain that earns {bonuses}.")
        named = sorted(new, key=lambda prize: -worth(prize.bonus))[:_MOST_BONUSES_NAMED]
        bonuses = [prize.bonus for prize in named]
        parts, without = [*better.parts, *named], with_bonuses(worse.after, bonuses)
        cause = Cause(Sort.CHANCE, "bonuses", text, merit, parts, worse=without)
        yield cause.given(bonuses=listed(bonuses))
        return


def bonus_brought_near(pair: Pair) -> Iterator[Cause]:
    better, worse, _options = pair
    area, box, sheet = better.area, better.box, better.sheet
    if area is None or box is None or worse.move in {REROLL, DONE} or not better.has_future:
        return
    near = {
        prize: missing
        for prize in sheet.rules.prizes
        if prize.area is area
        and 0
        < (missing := _boxes_to_go(prize, sheet))
        < _boxes_to_go(prize, worse.sheet_after_line)
        and missing <= _NEAR
        and _is_of_use(prize.bonus, better)
        and not is_ruled_out(prize, sheet)
    }
    if not near:
        return
    prize = max(near, key=lambda prize: worth(prize.bonus) / near[prize])
    count = near[prize]
    text = ngettext(
        "This passes up {mark}, which leaves just {count} box to go for {bonus}.",
        "This passes up {mark}, which leaves just {count} boxes to go for {bonus}.",
        count,
    )
    merit = ngettext(
        "It leaves just {count} box to go for {bonus}.",
        "It leaves just {count} boxes to go for {bonus}.",
        count,
    )
    facts, parts = {"count": count, "bonus": listed([prize.bonus])}, [*better.parts, prize]
    if worse.area is not area:
        # Without the cause, both moves would have this bonus behind them.
        without = both_further_on(better, worse, area, count + 1, prize.boxes)
        yield Cause(Sort.NEED, more_of(area), text, merit, parts, *without, facts=facts)
    elif area.kind.names_boxes and box in worse.sheet.free_boxes(area):
        yield Cause(
            Sort.CHANCE, "lines", text, merit, parts, worse=moved_to(worse, box), facts=facts
        )


def weakest_colour(pair: Pair) -> Iterator[Cause]:
    better, worse, _options = pair
    area, score = better.area, better.position.sheet.score()
    if area is None or worse.area in {None, area} or better.position.round == 1:
        return
    if score[area] == min(score.areas) < score[worse.area or 0]:
        text = _(
            "This passes up {mark}, although {colour} is your weakest colour "
            "and so sets what each fox scores."
        )
        merit = _("It helps {colour}, your weakest colour, which sets what each fox scores.")
        without = both_further_on(better, worse, area, _CATCHING_UP)
        cause = Cause(Sort.NEED, "weakest-colour", text, merit, better.parts, *without)
        yield cause.given(colour=colour_word(area))


def last_points(pair: Pair) -> Iterator[Cause]:
    better, worse, _options = pair
    position, more = better.position, better.points - worse.points
    if position.round == position.table.rounds and better.steps and worse.steps and more > 0:
        text = _("In the last round points count: this adds {own}, and {mark} adds {points}.")
        merit = _("It adds {points} at once, and the game is nearly over.")
        cause = Cause(Sort.CHANCE, "last-round", text, merit, better.parts, points=more)
        yield cause.given(points=points(better.points), own=worse.points)


def is_ruled_out(prize: Prize, sheet: Sheet) -> bool:
    goals = goals_in(prize.area)
    return bool(mask(goals.of_prize(prize)) & goals.ruled_out(sheet.marks[prize.area]))


def forfeited(choice: Choice) -> list[Prize]:
    """The prizes that the move puts out of reach for good, the most valuable first."""
    before = choice.position.sheet
    prizes = (
        prize
        for prize in before.rules.prizes
        if prize.area is choice.area
        and is_ruled_out(prize, choice.sheet)
        and not is_ruled_out(prize, before)
    )
    return sorted(prizes, key=lambda prize: -worth(prize.bonus))


def _boxes_to_go(prize: Prize, sheet: Sheet) -> int:
    """In a row, the boxes before the prize's own have to be filled too."""
    kind, marks = prize.area.kind, sheet.marks[prize.area]
    on_the_way = (box for box in goals_in(prize.area).of_prize(prize) if box in kind.boxes)
    return len(
        {*missing_for(prize, sheet), *(b for b in on_the_way if not kind.marked(marks) >> b & 1)}
    )


def _is_of_use(bonus: AnyBonus, choice: Choice) -> bool:
    return choice.picks_again or bonus.track not in _FOR_ACTIVE_PICKS


FINDERS = bonus_passed_up, bonus_brought_near, weakest_colour, last_points
