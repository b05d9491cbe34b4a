"""The shipped pack, and the making of one."""

from collections import Counter

from planner_cases import final_sheets

from outfox_engine import parse_record
from outfox_solver.planner.lines import extras_in, replay
from outfox_solver.planner.native import best_line
from outfox_solver.planner.throws import Throws
from outfox_solver.puzzles.maker import LEAST_MISS, greedy_total, make_puzzles
from outfox_solver.puzzles.pack import Difficulty, format_puzzle, parse_puzzle, shipped_pack


def check(puzzle, prove):
    record = parse_record(puzzle.record)
    position, throws = record.position, Throws.noted_in(record)
    assert (throws is not None) == (puzzle.difficulty is Difficulty.OPEN_DICE)
    end = replay(position, puzzle.line, throws)[-1]
    assert (end.over, end.sheet.score().total) == (True, puzzle.total)
    assert greedy_total(position, throws) == puzzle.greedy <= puzzle.total - LEAST_MISS
    if not throws:
        assert (extras_in(position, puzzle.line) == 1) == (
            puzzle.difficulty is Difficulty.ONE_EXTRA_DIE
        )
        assert max(sheet.score().total for sheet in final_sheets(position)) == puzzle.total
    elif prove:
        assert best_line(position, throws)[1:] == (puzzle.total, puzzle.total, True)


def test_the_shipped_pack():
    pack = shipped_pack()
    assert len({puzzle.id for puzzle in pack}) == len(pack) >= 150
    assert (
        min(Counter(puzzle.difficulty for puzzle in pack)[difficulty] for difficulty in Difficulty)
        >= 50
    )
    for number, puzzle in enumerate(pack):
        check(puzzle, prove=number % 30 == 0)


def test_making_a_puzzle_of_each_difficulty():
    puzzles = list(make_puzzles("test", 3))
    assert {puzzle.difficulty for puzzle in puzzles} == set(Difficulty)
    for puzzle in puzzles:
        assert parse_puzzle(format_puzzle(puzzle)) == puzzle
        check(puzzle, prove=False)
