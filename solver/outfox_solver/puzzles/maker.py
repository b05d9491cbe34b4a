"""Finds puzzles in solo games that the computer plays out. The same seed gives the same pack."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import count, cycle

from outfox_engine import Phase, Position, Record, Table, seeded_event
from outfox_engine.games import FIRST_GAME

from ..opponents import Level, choose
from ..planner.lines import Limit, Plan, extras_in, replay
from ..planner.native import best_line
from ..planner.throws import Throws
from .pack import Difficulty, Puzzle

LEAST_MISS = 5
"""Taking the most points at every move must end at least this far below the best total."""

_LEVELS = (Level.FULL, Level.GOOD, Level.BEGINNER, Level.GOOD)
"""Players reach all kinds of sheet, so puzzles come from weaker games too."""
_LIMIT = Limit(seconds=600, work=3)
_LAST_ROUNDS_PER_GAME = 3
_LAST_THROWS_PER_ROUND = 5
_MOST_EASY_MOVES = 5
_LEAST_CHAIN_MARKS = 6


def make_puzzles(seed: str, wanted: int) -> Iterator[Puzzle]:
    """Puzzles spread evenly over the difficulties, with at most one of each from a game."""
    difficulties = cycle(Difficulty)
    missing = Counter(next(difficulties) for _ in range(wanted))
    for number, level in zip(count(), cycle(_LEVELS)):
        if not missing.total():
            return
        for puzzle in _puzzles_of_game(f"{seed}/{number}", level, set(+missing)):
            missing[puzzle.difficulty] -= 1
            yield puzzle


def in_pack_order(puzzles: Iterable[Puzzle]) -> list[Puzzle]:
    return sorted(puzzles, key=lambda puzzle: (puzzle.difficulty, len(puzzle.line), puzzle.id))


def greedy_total(start: Position, throws: Throws | None = None) -> int:
    """The final total of taking the most points at every move, with ties broken for the best."""

    @cache
    def finish(position: Position) -> int:
        position = throws.thrown(position) if throws else position
        if position.over:
            return position.sheet.score().total
        results = [position.after(move) for move in position.legal_moves()]
        totals = [result.sheet.score().total for result in results]
        most = max(totals)
        return max(
            finish(each) for each, total in zip(results, totals, strict=True) if total == most
        )

    return finish(start)


def until_last_round(seed: str, level: Level) -> Record:
    """A seeded solo game, played by the computer up to the first throw of its last round."""
    return _played(
        Record.new(seed=seed, table=Table(rules=FIRST_GAME)),
        seed,
        level,
        lambda p: p.round == p.table.rounds,
    )


def _puzzles_of_game(seed: str, level: Level, difficulties: set[Difficulty]) -> Iterator[Puzzle]:
    """The game's last round is played with several sets of dice, and the rounds before it once."""
    start = until_last_round(seed, level).without_seed()
    if Difficulty.OPEN_DICE in difficulties:
        throws = Throws.from_seed(seed, start.position)
        if puzzle := _puzzle(throws.noted(start), throws):
            yield puzzle
    difficulties = difficulties - {Difficulty.OPEN_DICE}
    for record in _last_picks(start, seed, level):
        if not difficulties:
            return
        if (puzzle := _puzzle(record, None)) and puzzle.difficulty in difficulties:
            difficulties.remove(puzzle.difficulty)
            yield puzzle


def _last_picks(start: Record, seed: str, level: Level) -> Iterator[Record]:
    for variant in range(_LAST_ROUNDS_PER_GAME):
        record = _played(start, f"{seed}/{variant}", level, lambda p: p.is_last_turn)
        for throw in range(_LAST_THROWS_PER_ROUND):
            dice = f"{seed}/{variant}/{throw}"
            yield _played(record, dice, level, lambda p: p.phase is Phase.PASSIVE_PICK)


def _played(record: Record, seed: str, level: Level, stop: Callable[[Position], bool]) -> Record:
    while not stop(position := record.position):
        deciding = position.legal_moves()
        record = record.play(choose(position, level) if deciding else seeded_event(seed, position))
    return record


def _puzzle(record: Record, throws: Throws | None) -> Puzzle | None:
    position = record.position
    plan, greedy = best_line(position, throws, _LIMIT), greedy_total(position, throws)
    if not plan.proven or plan.total - greedy < LEAST_MISS:
        return None
    difficulty = Difficulty.OPEN_DICE if throws else _difficulty_of_finish(position, plan)
    return Puzzle(difficulty, str(record), plan.total, greedy, plan.line) if difficulty else None


def _difficulty_of_finish(position: Position, plan: Plan) -> Difficulty | None:
    extras = extras_in(position, plan.line)
    if extras == 1 and len(plan.line) <= _MOST_EASY_MOVES:
        return Difficulty.ONE_EXTRA_DIE
    marks = sum(
        step.box is not None
        for before, move in zip(replay(position, plan.line), plan.line, strict=False)
        for step in before.marks(move)
    )
    return Difficulty.LONG_CHAIN if extras > 1 and marks >= _LEAST_CHAIN_MARKS else None
