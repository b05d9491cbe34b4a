"""Sheets and dice as text for the terminal."""

from collections.abc import Iterable

from outfox_engine import Die, Phase, Position, Record, Sheet, layout
from outfox_engine.words import solo_grade

from .files import printable

_CROSS = "X"
_WAITING_FOR = {
    Phase.THROW: "throws",
    Phase.PLATTER: "lays out the platter",
    Phase.PICK: "picks a die",
    Phase.PASSIVE_PICK: "picks from the platter",
    Phase.CROSS: "places a bonus cross",
    Phase.EXTRAS: "may spend extra dice",
    Phase.CHOICE: "chooses the bonus of round 4",
}


def player_name(record: Record, seat: int) -> str:
    return printable(record.players[seat]) if record.players else "Player"


def game_text(record: Record, seats: Iterable[int] | None = None) -> str:
    """The sheets of these seats, or of all, and then how the game stands."""
    position = record.position
    parts = [
        sheet_text(player_name(record, seat), position.sheets[seat])
        for seat in (range(len(position.sheets)) if seats is None else seats)
    ]
    return "\n\n".join([*parts, _result(record) if position.over else _situation(record)])


def sheet_text(name: str, sheet: Sheet) -> str:
    score = sheet.score()
    yellow = [
        "-" if not number else _CROSS if sheet.yellow >> box & 1 else number
        for box, number in enumerate(layout.YELLOW_NUMBERS)
    ]
    blue = ["", *(_CROSS if sheet.blue >> box & 1 else box for box in layout.BLUE_BOXES)]
    green = [*_CROSS * sheet.green, *(f"{least}+" for least in layout.GREEN_LEAST[sheet.green :])]
    factors = layout.ORANGE_FACTORS[len(sheet.orange) :]
    orange = [*sheet.orange, *(f"x{factor}" if factor > 1 else "." for factor in factors)]
    purple = [*sheet.purple, *"." * (layout.ROW_LENGTH - len(sheet.purple))]
    blue_label = f"   Blue {score.blue:3} |"
    lines = [
        f"{name}: {score.total} points",
        f"  Yellow {score.yellow:3} |{_cells(yellow[:4])}{blue_label}{_cells(blue[:4])}",
        f"             |{_cells(yellow[4:8])}            |{_cells(blue[4:8])}",
        f"             |{_cells(yellow[8:12])}            |{_cells(blue[8:])}",
        f"             |{_cells(yellow[12:])}",
        f"  Green  {score.green:3} |{_cells(green)}",
        f"  Orange {score.orange:3} |{_cells(orange)}",
        f"  Purple {score.purple:3} |{_cells(purple)}",
        f"  Foxes  {score.fox_points:3} |  {score.foxes} x {score.fox_worth}",
        f"  To spend: rerolls {sheet.rerolls}, extra dice {sheet.extras}",
    ]
    return "\n".join(lines)


def _cells(cells: Iterable[object]) -> str:
    return "".join(f"{cell:>3}" for cell in cells)


def _situation(record: Record) -> str:
    position = record.position
    task = f"{player_name(record, position.mover)} {_WAITING_FOR[position.phase]}"
    lines = [f"Round {position.round} of {position.table.rounds}: {task}."]
    taken = [die for die in position.picks if die is not None]
    for label, dice in (
        ("In hand", position.hand),
        ("Taken", taken),
        ("Platter", position.platter),
    ):
        if dice:
            lines.append(f"  {label + ':':9}{_dice(position, dice)}")
    return "\n".join(lines)


def _dice(position: Position, dice: Iterable[Die]) -> str:
    return ", ".join(f"{die.name.lower()} {position.dice[die] or '?'}" for die in dice)


def _result(record: Record) -> str:
    position = record.position
    if position.table.is_solo:
        return f"Game over: {solo_grade(position.sheet.score().total)}."
    if len(position.sheets) == 1:
        return "Game over."
    winners = [player_name(record, seat) for seat in position.winners()]
    return f"Game over: {' and '.join(winners)} {'wins' if len(winners) == 1 else 'share the win'}."
