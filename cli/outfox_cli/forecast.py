"""Show where the mover's sheet is heading if they follow the hints."""

import argparse
from itertools import zip_longest

from outfox_engine import AnyArea, Prize, Record
from outfox_engine.rules import Rules
from outfox_solver.coach.phrases import percent
from outfox_solver.forecast.forecaster import forecast
from outfox_solver.forecast.results import Forecast

from .files import add_file_arguments, for_each_record
from .sheet_text import player_name

_DIGITS = 2

add_arguments = add_file_arguments


def run(args: argparse.Namespace) -> int:
    describe = _data if args.json else _text
    return for_each_record(args, lambda file: describe(file.record))


def _data(record: Record) -> dict[str, object]:
    rules, heading = record.table.rules, forecast(record.position)
    crosses = {
        area.key: [*heading.cross_chances(area).values()]
        for area in rules.areas
        if area.kind.circles_first
    }
    return {
        "areas": {area.key: round(heading.areas[area], _DIGITS) for area in rules.areas},
        "foxes": round(heading.foxes(rules), _DIGITS),
        "fox_points": round(heading.fox_points, _DIGITS),
        "total": round(heading.total, _DIGITS),
        "fox_chances": _fox_chances(heading, rules),
        "boxes": {area.key: [*heading.box_chances(area).values()] for area in rules.areas},
    } | ({"crosses": crosses} if crosses else {})


def _text(record: Record) -> str:
    position = record.position
    rules, heading = position.rules, forecast(position)
    width = 1 + max(len(area.title) for area in rules.areas)
    ending = "ends on" if heading.exact else "is heading for"
    lines = [
        f"{player_name(record, position.mover)} {ending} {heading.total:.1f} points",
        f"  {'':{width}}Points | Chance of each box, in per cent",
    ]
    for area in rules.areas:
        first, *others = _chance_rows(heading, area)
        lines.append(f"  {area.title:{width}}{heading.areas[area]:6.1f} |{first}")
        lines += [f"  {'':{width + 6}} |{row}" for row in others]
    foxes = _fox_chances(heading, rules).items()
    chances = ", ".join(f"{place} {percent(chance)}" for place, chance in foxes)
    return "\n".join([*lines, f"  {'Foxes':{width}}{heading.fox_points:6.1f} | {chances}"])


def _fox_chances(heading: Forecast, rules: Rules) -> dict[str, float]:
    """By the area or the track in which each fox lies."""
    return {
        (fox.area if isinstance(fox, Prize) else fox.track).key: chance
        for fox, chance in heading.fox_chances(rules).items()
    }


def _chance_rows(heading: Forecast, area: AnyArea) -> list[str]:
    """Where boxes are circled first, the chances of their crosses stand to the right."""
    rows = _grid(area, heading.box_chances(area))
    if area.kind.circles_first:
        labels = zip_longest(rows, _grid(area, heading.cross_chances(area)), ["crossed:"])
        rows = [f"{circled}   {label or '':8}{crossed}" for circled, crossed, label in labels]
    return [row.rstrip() for row in rows]


def _grid(area: AnyArea, chances: dict[int, float]) -> list[str]:
    return [
        "".join(f"{percent(chances[box]) if box in chances else '':>4}" for box in line)
        for line in area.kind.layout
    ]
