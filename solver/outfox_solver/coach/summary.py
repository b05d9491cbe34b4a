"""Two or three sentences on a whole game: what capped the foxes, and where the points went."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice, pairwise
from typing import NamedTuple

from outfox_engine import AnyArea, Position, Record
from outfox_engine.language import _, ngettext
from outfox_engine.rules import Rules
from outfox_engine.views import View, views
from outfox_engine.words import colour_name, colour_word
from outfox_solver.adviser import advise_from, whole_line
from outfox_solver.aims.aim import POINTS, Aim
from outfox_solver.forecast.forecaster import forecast, forecast_after
from outfox_solver.forecast.results import Forecast, Fox, fox_prizes
from outfox_solver.weights_file import WeightsError

from .grades import INACCURACY
from .phrases import fox_name, points, within
from .verdicts import Verdict

_MOST_SENTENCES = 3
_NOTABLE_POINTS = 3
"""A colour is said to be lost in a round only if that round cost it this much."""
_NOTABLE_LUCK = 2 * _NOTABLE_POINTS
"""Of a fall this large, the moves of that round then explain less than half."""
_NOTABLE_CHANCE = 0.2


class _Slip(NamedTuple):
    """A move other than the hint."""

    round: int
    best: Forecast
    played: Forecast


def summarise(record: Record, seat: int, verdicts: Sequence[Verdict], aim: Aim = POINTS) -> str:
    """The opening of a seat's review. Without the forecast's weights it is shorter, or empty."""
    sentences: list[str] = []
    with suppress(WeightsError):
        for sentence in islice(_sentences(record, seat, verdicts, aim), _MOST_SENTENCES):
            sentences.append(sentence)
    return " ".join(sentences)


def _sentences(record: Record, seat: int, verdicts: Sequence[Verdict], aim: Aim) -> Iterator[str]:
    positions, rules = list(record.positions()), record.table.rules
    end = forecast(record.position, seat)
    weakest = max(rules.areas, key=lambda area: end.weakest[area])
    yield _foxes(end, round(end.foxes(rules)), weakest) if end.exact else _heading(end, weakest)
    seen = list(views(record))
    slips = [_slip(seen[each.event], each, aim) for each in verdicts if each.played != each.best]
    if end.exact:
        if end.foxes(rules):
            yield from _when_capped(weakest, slips, positions, seat)
        yield from _missed_fox(record.position, seat, slips)
    if any(not verdict.forced for verdict in verdicts):
        yield _costliest_part(rules.areas, slips, sum(verdict.lost for verdict in verdicts))


def _slip(view: View, verdict: Verdict, aim: Aim) -> _Slip:
    position, options = view.position, {each.move: each for each in advise_from(view, aim).options}
    best, played = (
        forecast_after(position, whole_line(position, option), option.expected)
        for option in (options[verdict.best], options[verdict.played])
    )
    return _Slip(position.round, best, played)


def _foxes(end: Forecast, foxes: int, weakest: AnyArea) -> str:
    worth = points(end.fox_worth)
    if not foxes:
        text = _("No fox was earned, and {colour} ended weakest with {points}.")
        return text.format(points=worth, colour=colour_word(weakest))
    if end.fox_worth < 0:
        text = _("{colour} ended below zero, so each fox cost {points}.")
        return text.format(colour=colour_name(weakest), points=points(-end.fox_worth))
    text = ngettext(
        "{colour} capped the one fox at {points}.",
        "{colour} capped the {count} foxes at {points} each.",
        foxes,
    )
    return text.format(colour=colour_name(weakest), count=foxes, points=worth)


def _heading(end: Forecast, weakest: AnyArea) -> str:
    text = _("This sheet is heading for about {points}, and {colour} is likeliest to end weakest.")
    return text.format(points=points(end.total), colour=colour_word(weakest))


def _when_capped(
    area: AnyArea, slips: list[_Slip], positions: list[Position], seat: int
) -> Iterator[str]:
    """The round whose moves cost the area most or, failing one, the round of its worst luck."""
    number, cost = _costliest_round(slips, lambda each: each.areas[area])
    if cost >= _NOTABLE_POINTS:
        text = _("The moves of round {round} cost {colour} most, about {points}.")
        yield text.format(round=number, colour=colour_word(area), points=points(cost))
        return
    openings = [*{each.round: each for each in reversed(positions)}.values()][::-1]
    path = [forecast(each, seat).areas[area] for each in (*openings, positions[-1])]
    (before, after), opening = max(
        zip(pairwise(path), openings, strict=True), key=lambda each: each[0][0] - each[0][1]
    )
    if min(before - after, path[0] - path[-1]) >= _NOTABLE_LUCK:
        text = _("Round {round} cost {colour} about {points}, mostly through bad luck.")
        drop = points(before - after)
        yield text.format(round=opening.round, colour=colour_word(area), points=drop)


def _missed_fox(end: Position, seat: int, slips: list[_Slip]) -> Iterator[str]:
    """The fox that never came and whose chance one round's moves cut most."""
    costs = {
        fox: _costliest_round(slips, partial(_chance_of, fox, end.rules))
        for fox in fox_prizes(end.rules)
        if not end.sheets[seat].has_earned(fox)
    }
    for fox in sorted(costs, key=lambda fox: -costs[fox][1])[:1]:
        number, cut = costs[fox]
        if cut >= _NOTABLE_CHANCE:
            text = _("The moves of round {round} did most to lose {fox}.")
            yield text.format(round=number, fox=fox_name(fox, end.rules))


def _chance_of(fox: Fox, rules: Rules, heading: Forecast) -> float:
    return heading.fox_chances(rules)[fox]


def _costliest_part(areas: Sequence[AnyArea], slips: list[_Slip], lost: float) -> str:
    """`lost` is the review's own figure, which stands beside this sentence."""
    if lost < INACCURACY:
        return _("The moves gave up next to no points against the hints.")
    costs = {
        area: sum(slip.best.parts[at] - slip.played.parts[at] for slip in slips)
        for at, area in enumerate((*areas, None))
    }
    area = max(costs, key=costs.__getitem__)
    if round(costs[area]) < 1:
        return _("The moves lost about {points} in all.").format(points=points(lost))
    if costs[area] > 2 * lost:
        text = _("The moves lost about {points} {where}, and won most of that back elsewhere.")
    else:
        text = _("The moves lost about {points} {where}, more than anywhere else.")
    return text.format(where=within(area), points=points(costs[area]))


def _costliest_round(slips: list[_Slip], figure: Callable[[Forecast], float]) -> tuple[int, float]:
    """The round in which the moves played took most off this figure, and how much."""
    costs: defaultdict[int, float] = defaultdict(float)
    for slip in slips:
        costs[slip.round] += figure(slip.best) - figure(slip.played)
    return max(costs.items(), key=lambda each: each[1], default=(0, 0.0))
