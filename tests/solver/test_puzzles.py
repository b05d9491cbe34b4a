"""The shipped packs, and the making of one."""

from collections import Counter

import pytest
from planner_cases import final_sheets

from outfox_engine import GAMES, parse_record
from outfox_engine.games import FIRST_GAME
from outfox_solver.adviser import FIRST_GUESS, advise, last_of
from outfox_solver.planner.lines import replay
from outfox_solver.planner.native import best_line
from outfox_solver.planner.throws import Throws
from outfox_solver.puzzles.maker import make_puzzles
from outfox_solver.puzzles.pack import (
    Difficulty,
    difficulties_of,
    format_puzzle,
    parse_puzzle,
    shipped_pack,
)
from outfox_solver.puzzles.sieve import LEAST_MISS, difficulty_of, greedy_total, search_for_puzzle

pytestmark = pytest.mark.slow


def check(puzzle, *, prove):
    """The total is also found without OR-Tools: by the engine, or by the adviser's endings."""
    record = parse_record(puzzle.record)
    position, throws = record.position, Throws.noted_in(record)
    assert (throws is not None) == (puzzle.difficulty is Difficulty.OPEN_DICE)
    end = replay(position, puzzle.line, throws)[-1]
    assert (end.over, end.sheet.score().total) == (True, puzzle.total)
    assert greedy_total(position, throws) == puzzle.greedy <= puzzle.total - LEAST_MISS
    if prove:
        assert best_line(position, throws)[1:] == (puzzle.total, puzzle.total, True)
    if throws:
        return
    assert difficulty_of(position, puzzle.line) is puzzle.difficulty
    if record.rules is FIRST_GAME:
        assert max(sheet.score().total for sheet in final_sheets(position)) == puzzle.total
    else:
        advice = advise(position, FIRST_GUESS)
        assert (advice.exact, advice.options[0].expected) == (True, puzzle.total)


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_the_shipped_pack(rules):
    pack = shipped_pack(rules)
    assert len({puzzle.id for puzzle in pack}) == len(pack)
    grades = Counter(puzzle.difficulty for puzzle in pack)
    assert tuple(grades) == difficulties_of(rules)
    assert min(grades.values()) >= 30
    for number, puzzle in enumerate(pack):
        check(puzzle, prove=number % 60 == 0)


def test_solved_puzzles_keep_the_ids_that_they_were_stored_under():
    assert shipped_pack(FIRST_GAME)[0].id == "0836a587f9"


@pytest.mark.parametrize("rules", [FIRST_GAME, GAMES["twice"]], ids=lambda rules: rules.key)
def test_making_a_puzzle_of_each_difficulty(rules):
    puzzles = list(make_puzzles(rules, "test", 3))
    assert {puzzle.difficulty for puzzle in puzzles} == set(difficulties_of(rules))
    for puzzle in puzzles:
        assert parse_puzzle(format_puzzle(puzzle), rules) == puzzle
        check(puzzle, prove=False)


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_a_puzzle_that_is_made_on_the_spot_can_be_proven(rules):
    position = last_of(search_for_puzzle(rules, "test", Difficulty.ONE_EXTRA_DIE)).position
    plan = best_line(position)
    assert plan.proven
    assert plan.total >= greedy_total(position) + LEAST_MISS
