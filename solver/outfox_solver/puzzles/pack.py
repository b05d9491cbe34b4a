"""A pack of puzzles as text, one JSON object a line; docs/puzzle-packs.md describes the format."""

from __future__ import annotations

import json
import pkgutil
from enum import IntEnum
from functools import cache
from hashlib import sha256
from typing import NamedTuple

from outfox_engine.rules import Rules

from ..planner.games import OPEN_DICE_GAMES
from ..planner.lines import Line, Plan, format_line, parse_line

FORMAT = 1


class Difficulty(IntEnum):
    ONE_EXTRA_DIE = 1
    LONG_CHAIN = 2
    OPEN_DICE = 3
    AVALANCHE = 4


class Puzzle(NamedTuple):
    difficulty: Difficulty
    record: str
    """The game up to the puzzle, with any throws to come in its header."""
    total: int
    """The proven optimum."""
    greedy: int
    """The most that taking the most points at every step can end on."""
    line: Line
    """One way to the optimum."""

    @property
    def id(self) -> str:
        """The same in every pack, so progress outlasts a new one."""
        return sha256(self.record.encode()).hexdigest()[:10]

    @property
    def plan(self) -> Plan:
        return Plan(self.line, self.total, self.total, proven=True)


def difficulties_of(rules: Rules) -> tuple[Difficulty, ...]:
    """A game's three grades, the easiest first."""
    hardest = Difficulty.OPEN_DICE if rules in OPEN_DICE_GAMES else Difficulty.AVALANCHE
    return Difficulty.ONE_EXTRA_DIE, Difficulty.LONG_CHAIN, hardest


def format_puzzle(puzzle: Puzzle) -> str:
    difficulty, record, total, greedy, line = puzzle
    fields = {"grade": difficulty, "record": record, "total": total, "greedy": greedy}
    return json.dumps({"format": FORMAT, **fields, "line": format_line(line)})


def parse_puzzle(text: str, rules: Rules) -> Puzzle:
    fields = json.loads(text)
    if fields["format"] != FORMAT:
        raise ValueError(f"puzzle format {fields['format']} is not known")
    difficulty, line = Difficulty(fields["grade"]), parse_line(fields["line"], rules)
    return Puzzle(difficulty, fields["record"], fields["total"], fields["greedy"], line)


def parse_pack(content: bytes, rules: Rules) -> tuple[Puzzle, ...]:
    """By difficulty, and within a difficulty from short solutions to long ones."""
    return tuple(parse_puzzle(line, rules) for line in content.decode().splitlines())


def pack_file(rules: Rules) -> str:
    """The import path of the game's pack. The page fetches it, as no archive holds it."""
    return f"outfox_solver/puzzles/on_demand/{rules.key}-puzzles.jsonl"


@cache
def shipped_pack(rules: Rules) -> tuple[Puzzle, ...]:
    return parse_pack(pkgutil.get_data(*pack_file(rules).split("/", 1)) or b"", rules)
