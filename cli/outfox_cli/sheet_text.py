"""Sheets and dice as text for the terminal."""

from collections.abc import Iterable
from itertools import zip_longest

from outfox_engine import AnyArea, AnyDie, Move, Phase, Position, Record, Sheet, Track
from outfox_engine.areas.kind import FIELD_NUMERALS
from outfox_engine.words import bonus_name, colour_name, colour_word, solo_grade

from .files import printable

_LEAST_CELL_WIDTH = 3
_LEAST_MOVE_WIDTH = 22
_WAITING_FOR = {
    Phase.THROW: "throws",
    Phase.PLATTER: "lays out the platter",
    Phase.PICK: "picks a die",
    Phase.PASSIVE_PICK: "picks from the platter",
    Phase.CROSS: "places a mark that is owed",
    Phase.EXTRAS: "may spend extra dice",
    Phase.CHOICE: "chooses the bonus of round 4",
    Phase.RETURN: "may return a die from the platter",
    Phase.FIELDS: "lays the other dice on the dice fields",
}


def player_name(record: Record, seat: int) -> str:
    return printable(record.players[seat]) if record.players else "Player"


def move_width(moves: Iterable[Move]) -> int:
    """For a column that holds these moves."""
    return max(_LEAST_MOVE_WIDTH, *(len(str(move)) + 2 for move in moves))


def game_text(record: Record, seats: Iterable[int] | None = None) -> str:
    """The sheets of these seats, or of all, and then how the game stands."""
    position = record.position
    parts = [
        sheet_text(player_name(record, seat), position.sheets[seat])
        for seat in (range(len(position.sheets)) if seats is None else seats)
    ]
    return "\n\n".join([*parts, _result(record) if position.over else _situation(record)])


def sheet_text(name: str, sheet: Sheet) -> str:
    """The grids stand side by side, and the rows below them."""
    rules, score = sheet.rules, sheet.score()
    grids = [area for area in rules.areas if len(area.kind.layout) > 1]
    width = max(len(colour_name(area)) for area in rules.areas)
    blocks = [_area_lines(sheet, area, 0 if index else width) for index, area in enumerate(grids)]
    lines = _side_by_side(blocks)
    for area in rules.areas:
        if area not in grids:
            lines += _area_lines(sheet, area, width)
    left = ", ".join(_left_on(sheet, track) for track in rules.tracks)
    lines.append(f"{'Foxes':{width}} {score.fox_points:3} |  {score.foxes} x {score.fox_worth}")
    lines.append(f"To spend: {left}")
    return "\n  ".join([f"{name}: {score.total} points", *lines])


def _left_on(sheet: Sheet, track: Track) -> str:
    text = f"{'extra dice' if track is Track.EXTRA_DIE else track.key} {sheet.left(track)}"
    if track is Track.JOKER and sheet.jokers:
        return f"{text} ({' '.join(str(number or 'any') for number in sheet.jokers)})"
    return text


def _area_lines(sheet: Sheet, area: AnyArea, name_width: int) -> list[str]:
    """One line for each row of boxes, with the area's name and points before the first."""
    lines = area.kind.cells(sheet.marks[area])
    cell_width = max(_LEAST_CELL_WIDTH, *(len(cell) + 1 for line in lines for cell in line))
    label = f"{colour_name(area).ljust(name_width)} {sheet.score()[area]:3}"
    return [
        f"{'' if number else label:{len(label)}} |" + "".join(c.rjust(cell_width) for c in line)
        for number, line in enumerate(lines)
    ]


def _side_by_side(blocks: list[list[str]]) -> list[str]:
    widths = [len(block[0]) for block in blocks]
    rows = zip_longest(*blocks, fillvalue="")
    return ["   ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def _situation(record: Record) -> str:
    position = record.position
    task = f"{player_name(record, position.mover)} {_WAITING_FOR[position.phase]}"
    lines = [f"Round {position.round} of {position.table.rounds}: {task}."]
    owed = [
        *(f"a {colour_word(area)} cross on a {value}" for area, value in position.further_crosses),
        *map(bonus_name, position.sheet.owed_bonuses),
    ]
    listings = {
        "In hand": [_die(position, die) for die in position.hand],
        "Taken": _taken(position),
        "Platter": [_die(position, die) for die in position.platter],
        "Owed": owed,
    }
    lines += [f"  {label + ':':9}{', '.join(items)}" for label, items in listings.items() if items]
    return "\n".join(lines)


def _taken(position: Position) -> list[str]:
    are_placed = position.rules.fields_matter and position.phase is not Phase.FIELDS
    return [
        _die(position, die) + (f" on {field}" if are_placed else "")
        for field, die in zip(FIELD_NUMERALS, position.picks, strict=False)
        if die is not None
    ]


def _die(position: Position, die: AnyDie) -> str:
    return f"{colour_word(die)} {position.dice[die] or '?'}"


def _result(record: Record) -> str:
    position = record.position
    if position.table.is_solo:
        return f"Game over: {solo_grade(position.sheet.score().total, record.rules)}."
    if len(position.sheets) == 1:
        return "Game over."
    winners = [player_name(record, seat) for seat in position.winners()]
    return f"Game over: {' and '.join(winners)} {'wins' if len(winners) == 1 else 'share the win'}."
