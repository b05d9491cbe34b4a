"""The --aim option, which hint, review and bot share."""

import argparse

from outfox_engine import Table
from outfox_solver.aims.aim import POINTS, WIN, Aim, aim_at, parse_aim


def add_aim_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--aim",
        type=_aim,
        default=POINTS,
        help="points (the default), win at a table, or solo a total to reach",
    )


def why_not_followed(table: Table, aim: Aim) -> str | None:
    """What to tell someone who asked for this aim and gets advice for points."""
    if aim_at(table, aim) == aim:
        return None
    if aim != WIN:
        return "A total to reach is for solo games, so this is for points."
    if table.is_solo:
        return "A solo game has nobody to beat, so this is for points."
    return "The other sheets are not kept, so this is for points."


def aim_data(table: Table, aim: Aim) -> dict[str, object]:
    """The keys that an aim adds to a command's JSON."""
    if aim == POINTS:
        return {}
    note = why_not_followed(table, aim)
    return {"aim": POINTS, "note": note} if note else {"aim": aim}


def _aim(text: str) -> Aim:
    try:
        return parse_aim(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from error
