"""What the engine's tests share: every game at every table, and short ways to write a position."""

import random
from functools import cache

from outfox_engine import GAMES, Record, Table, parse_record, seeded_event

SEATINGS = [(1, None), (2, None), (3, None), (4, None), (2, 0), (4, 2)]
TABLES = [Table(*seating, rules) for rules in GAMES.values() for seating in SEATINGS]


def table_name(table):
    followed = "" if table.own_seat is None else f"-seat-{table.own_seat}"
    return f"{table.rules.key}-{table.players}{followed}"


def played_out(record, rng):
    """The game played to its end. Marks are preferred, so that sheets fill and bonuses come."""
    while not (position := record.position).over:
        moves = position.legal_moves()
        weights = [1 if move.area is None else 4 for move in moves]
        event = rng.choices(moves, weights)[0] if moves else seeded_event(record.seed, position)
        record = record.play(event)
    return record


@cache
def random_games(table):
    names = [f"P{seat}" for seat in range(table.sheets)]
    seeds = [f"{table_name(table)} {number}" for number in range(max(2, 8 // table.sheets))]
    return [played_out(Record.new(names, seed, table), random.Random(seed)) for seed in seeds]


def read(lines):
    """The record whose lines are given with semicolons between them."""
    return parse_record(lines.replace("; ", "\n"))


def legal(position):
    return sorted(map(str, position.legal_moves()))
