"""Show where the mover's sheet is heading if they follow the hints."""

import argparse

from outfox_engine import AnyArea, Record
from outfox_engine.areas.grid import Grid
from outfox_solver.coach.phrases import percent
from outfox_solver.forecast.forecaster import forecast
from outfox_solver.forecast.results import Forecast

from .files import add_file_arguments, for_each_record
from .sheet_text import player_name

_DIGITS = 2


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file_arguments(parser)


def run(args: argparse.Namespace) -> int:
    describe = _data if args.json else _text
    return for_each_record(args, lambda file: describe(file.record))


def _data(record: Record) -> dict[str, object]:
    rules, heading = record.table.rules, forecast(record.position)
    return {
        "areas": {area.key: round(heading.areas[area], _DIGITS) for area in rules.areas},
        "foxes": round(heading.foxes(rules), _DIGITS),
        "fox_points": round(heading.fox_points, _DIGITS),
        "total": round(heading.total, _DIGITS),
        "fox_chances": {fox.area.key: chance for fox, chance in heading.fox_chances(rules).items()},
        "boxes": {area.key: [*heading.box_chances(area).values()] for area in rules.areas},
    }


def _text(record: Record) -> str:
    position = record.position
    rules, heading = position.rules, forecast(position)
    ending = "ends on" if heading.exact else "is heading for"
    lines = [
        f"{player_name(record, position.mover)} {ending} {heading.total:.1f} points",
        f"  {'':7}Points | Chance of each box, in per cent",
    ]
    for area in rules.areas:
        first, *others = _chance_rows(heading, area)
        lines.append(f"  {area.title:7}{heading.areas[area]:6.1f} |{first}")
        lines += [f"  {'':13} |{row}" for row in others]
    foxes = heading.fox_chances(rules).items()
    chances = ", ".join(f"{fox.area.word} {percent(chance)}" for fox, chance in foxes)
    return "\n".join([*lines, f"  {'Foxes':7}{heading.fox_points:6.1f} | {chances}"])


def _chance_rows(heading: Forecast, area: AnyArea) -> list[str]:
    kind, chances = area.kind, heading.box_chances(area)
    places = list(kind.numbers) if isinstance(kind, Grid) else kind.boxes
    width = kind.width if isinstance(kind, Grid) else len(places)
    cells = [f"{percent(chances[box]) if box in chances else '':>4}" for box in places]
    return ["".join(cells[at : at + width]).rstrip() for at in range(0, len(cells), width)]
