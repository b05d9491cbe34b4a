"""Makes forecasts. Like advice, they are a function of the position alone.

Choices that are open are made as the hints would make them. The network takes over at the next
throw, and its points are fitted to the adviser's total, so that the two never disagree.
"""

from collections.abc import Sequence
from functools import cache, lru_cache, reduce
from itertools import repeat

from outfox_engine import Move, Phase, Position, Sheet
from outfox_engine.bits import mask
from outfox_engine.rules import Rules

from ..adviser import advise, outlook_for
from ..evaluator import Estimate
from ..games import require_adviser
from ..points import POINT
from ..shipped import import_path, network_for_points, read_weights, shipped_weights
from ..weights_file import WeightsError, first_layer_digest
from .network import ForecastNetwork, parse_forecasts
from .quantities import as_forecast, ceilings, floors, most_points
from .results import Forecast, fox_prizes, goals_of

_DIGITS = 3
_LEAST_DOUBT = 10**-_DIGITS
"""A chance stays this far from 0 and 1 until it is certain."""
_LINES_KEPT = 256


def forecast(position: Position, seat: int | None = None) -> Forecast:
    """How the seat's sheet ends if it follows the hints for points. The default is the mover.

    Raises `WeightsError` if the forecast's weights are not at hand.
    """
    seat = position.mover if seat is None else seat
    platters = position.legal_platters() if position.table.is_solo else ()
    starts = [position.after(platter) for platter in platters] or [position]
    return _mean_forecast([_after_open_choices(start, seat) for start in starts], seat)


def forecast_after(position: Position, line: Sequence[Move]) -> Forecast:
    """The mover's forecast after a line that runs up to a throw or through `done`."""
    return _mean_forecast([reduce(Position.after, line, position)], position.mover)


@lru_cache(maxsize=_LINES_KEPT)
def line_from(position: Position, move: Move) -> tuple[Move, ...]:
    """This legal move and the hints that follow it, up to a throw or through `done`."""
    after = position.after(move)
    return (move, *advise(after).line) if after.phase in {Phase.CROSS, Phase.EXTRAS} else (move,)


def forecast_file(rules: Rules) -> str:
    """In the browser, this file must be fetched and given to `shipped.supply` first."""
    return import_path(forecast_path(rules))


def forecast_path(rules: Rules) -> str:
    """Within `weights/`."""
    return f"on_demand/{require_adviser(rules).weights_prefix}forecast.bin"


@cache
def _network(rules: Rules, name: str) -> ForecastNetwork:
    try:
        weights = parse_forecasts(read_weights(forecast_path(rules)))[name]
    except (OSError, KeyError) as error:
        raise WeightsError("the forecast's weights are missing") from error
    if weights.adviser != first_layer_digest(shipped_weights(rules, name)):
        raise WeightsError("the forecast was made for another adviser: train it again")
    return ForecastNetwork(weights)


def _after_open_choices(position: Position, seat: int) -> Position:
    view = position.seen_from(seat)
    return reduce(Position.after, advise(view).line, view) if view else position


def _mean_forecast(positions: list[Position], seat: int) -> Forecast:
    """Over equally likely positions, in none of which the seat has a choice left to make."""
    estimates = [outlook_for(position, seat)(position) for position in positions]
    each = map(_quantities, positions, repeat(seat), estimates)
    means = [round(sum(values) / len(values), _DIGITS) for values in zip(*each, strict=True)]
    exact = len(positions) == 1 and not estimates[0].units
    return as_forecast(positions[0].rules, means, exact=exact)


def _quantities(position: Position, seat: int, estimate: Estimate) -> Sequence[float]:
    sheet = position.sheets[seat]
    if not estimate.units:
        return floors(sheet, is_final=True)
    rules = position.rules
    shares = _network(rules, network_for_points(position.table)).shares(estimate.units)
    spans = zip(floors(sheet), ceilings(rules), shares, strict=True)
    values = [least + (most - least) * share for least, most, share in spans]
    parts = len(rules.areas) + 1
    goals_at = 2 * parts
    return [
        *_fitted_points(sheet, values[:parts], estimate.mean / POINT),
        *values[parts:goals_at],
        *_consistent_chances(sheet, values[goals_at:]),
    ]


def _fitted_points(sheet: Sheet, points: list[float], total: float) -> list[float]:
    """The points of the areas and the foxes, moved so that they add up to the adviser's total.

    A part moves the more, the further it is from both what it has and what it can still reach.
    """
    score, rules = sheet.score(), sheet.rules
    least = (*score.areas, score.fox_points)
    most = [most_points(area, sheet.marks[area]) for area in rules.areas]
    most.append(min(most) * len(fox_prizes(rules)))
    points = list(map(min, points, most))
    leeways = [
        (value - low) * (high - value) / (high - low or 1)
        for low, value, high in zip(least, points, most, strict=True)
    ]
    shift = (total - sum(points)) / (sum(leeways) or 1)
    shift = max(-1.0, min(shift, 1.0))  # Within this, no part passes its bounds.
    return [value + shift * leeway for value, leeway in zip(points, leeways, strict=True)]


def _consistent_chances(sheet: Sheet, chances: list[float]) -> list[float]:
    """No goal is likelier than one that it contains."""
    rest, consistent = iter(chances), list[float]()
    for area in sheet.rules.areas:
        marked, known = sheet.marked(area), dict[int, float]()
        for boxes in map(mask, goals_of(area)):
            chance = max(_LEAST_DOUBT, min(next(rest), 1 - _LEAST_DOUBT))
            within = (known[part] for part in known if not part & ~boxes)
            known[boxes] = min([chance, *within]) if boxes & ~marked else 1.0
        consistent += known.values()
    return consistent
