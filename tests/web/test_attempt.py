"""Puzzles and open dice without the page: attempts, and the progress that is kept."""

import asyncio

import pytest

from outfox_engine import PASS, parse_record
from outfox_engine.games import FIRST_GAME
from outfox_solver.planner.native import best_line
from outfox_solver.puzzles.pack import shipped_pack
from outfox_web.page.model.puzzles.attempt import Attempt
from outfox_web.page.model.puzzles.log import DOCUMENT, PuzzleLog
from outfox_web.storage import MemoryBackend, Store

A, B, C, D = FOUR = shipped_pack(FIRST_GAME)[:4]


def attempt_at(puzzle):
    return Attempt(parse_record(puzzle.record), puzzle.plan)


def follow_plan(attempt):
    while not attempt.position.over:
        attempt.play(attempt.plan.line[0])


@pytest.mark.parametrize(
    "puzzle", [shipped_pack(FIRST_GAME)[0], shipped_pack(FIRST_GAME)[-1]], ids=["pick", "round"]
)
def test_the_plan_is_known_all_along_its_line(puzzle):
    attempt = attempt_at(puzzle)
    follow_plan(attempt)
    assert attempt.is_solved
    reloaded = attempt_at(puzzle)
    reloaded.resume(attempt.saved_moves())
    assert reloaded.is_solved
    attempt.undo()
    assert not attempt.is_solved
    again = attempt_at(puzzle)
    again.resume(attempt.saved_moves())
    assert again.position == attempt.position != again.start


def test_any_optimal_line_solves_and_no_other():
    outcomes = set()
    for puzzle in shipped_pack(FIRST_GAME)[:20]:
        attempt = attempt_at(puzzle)
        for move in set(attempt.position.legal_moves()) - {puzzle.line[0]}:
            attempt.start_over()
            attempt.play(move)
            if not attempt.position.over:
                attempt.learn(attempt.position, best_line(attempt.position))
                follow_plan(attempt)
            assert attempt.is_solved == (attempt.total == puzzle.total)
            outcomes.add(attempt.is_solved)
    assert outcomes == {True, False}


@pytest.mark.parametrize("saved", [None, 7, "nonsense", f"{PASS},reroll", "roll y1", ""])
def test_moves_that_do_not_fit_start_afresh(saved):
    attempt = attempt_at(shipped_pack(FIRST_GAME)[0])
    attempt.resume(saved)
    assert attempt.position == attempt.start


async def solve(log, puzzle, *, with_help=False):
    attempt = log.attempt_at(puzzle)
    attempt.is_helped |= with_help
    follow_plan(attempt)
    await log.note(puzzle, attempt)


def test_progress_is_stored_and_a_later_hint_does_not_spoil_it():
    async def scenario():
        store = Store(MemoryBackend())
        await store.update_document(DOCUMENT, lambda stored: stored.update({C.id: "damaged"}))
        log = await PuzzleLog.load(store)
        await solve(log, A)
        for puzzle in A, B, C:
            await solve(log, puzzle, with_help=True)
        await solve(log, B)
        return await PuzzleLog.load(store)

    log = asyncio.run(scenario())
    assert [log.of(puzzle).solved for puzzle in FOUR] == [True, True, True, False]
    assert [log.of(puzzle).unaided for puzzle in (A, B)] == [True, False]


def test_play_goes_on_with_the_puzzle_that_was_left_last():
    async def scenario():
        released = {A.id: {"moves": "", "solved": True}, C.id: {"moves": str(C.line[0])}}
        log = PuzzleLog(Store(MemoryBackend()), released)
        assert (log.first_unsolved(FOUR), log.to_play(FOUR)) == (B, C)
        assert log.attempt_at(C).moves == [C.line[0]]
        begun = attempt_at(D)
        begun.play(D.line[0])
        await log.note(D, begun)
        assert log.to_play(FOUR) == D
        await solve(log, D)
        await log.note(C, attempt_at(C))
        assert log.to_play(FOUR) == B

    asyncio.run(scenario())
