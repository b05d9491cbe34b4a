"""Makes a pack of proven puzzles from the computer's games. The same seed gives the same pack."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import cycle, islice

from outfox_engine import Record
from outfox_engine.rules import Rules

from ..excerpts import Player
from ..planner.lines import Limit
from ..planner.native import best_line
from ..planner.throws import Throws
from . import sieve
from .pack import Difficulty, Puzzle, difficulties_of

_LIMIT = Limit(seconds=600, work=1.5)
"""A hint must plan again from wherever the player has got to, so only quick proofs will do."""


def make_puzzles(rules: Rules, seed: str, wanted: int) -> Iterator[Puzzle]:
    """Puzzles spread evenly over the difficulties, with at most one of each from a game."""
    missing = Counter(islice(cycle(difficulties_of(rules)), wanted))
    for game, player in sieve.games(seed):
        if not missing.total():
            return
        for puzzle in _puzzles_of_game(rules, game, player, set(+missing)):
            missing[puzzle.difficulty] -= 1
            yield puzzle


def in_pack_order(puzzles: Iterable[Puzzle]) -> list[Puzzle]:
    return sorted(puzzles, key=lambda puzzle: (puzzle.difficulty, len(puzzle.line), puzzle.id))


def _puzzles_of_game(
    rules: Rules, seed: str, player: Player, wanted: set[Difficulty]
) -> Iterator[Puzzle]:
    """The game's last round is played with several sets of dice, and the rounds before it once."""
    start = sieve.until_last_round(rules, seed, player)
    if Difficulty.OPEN_DICE in wanted:
        throws = Throws.from_seed(seed, start.position)
        if puzzle := _proven(throws.noted(start), throws):
            yield puzzle
    wanted = wanted - {Difficulty.OPEN_DICE}
    for record in sieve.last_picks(start, seed, player):
        if not wanted:
            return
        puzzle = _proven(record, None) if sieve.is_promising(record.position, wanted) else None
        if puzzle and puzzle.difficulty in wanted:
            wanted.remove(puzzle.difficulty)
            yield puzzle


def _proven(record: Record, throws: Throws | None) -> Puzzle | None:
    position = record.position
    plan, greedy = best_line(position, throws, _LIMIT), sieve.greedy_total(position, throws)
    if not plan.proven or plan.total - greedy < sieve.LEAST_MISS:
        return None
    difficulty = Difficulty.OPEN_DICE if throws else sieve.difficulty_of(position, plan.line)
    return Puzzle(difficulty, str(record), plan.total, greedy, plan.line) if difficulty else None
