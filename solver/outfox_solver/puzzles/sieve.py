"""Finds last turns that make good puzzles. It needs no OR-Tools, so it also runs in the page."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import count, cycle

from outfox_engine import Phase, Position, Record
from outfox_engine.rules import Rules
from outfox_engine.views import View

from ..adviser import FIRST_GUESS, advice_in_steps
from ..aims.aim import POINTS
from ..excerpts import Player, from_this_turn, play_until, solo_game
from ..opponents import Level, choose
from ..planner.lines import Line, extras_in, replay
from ..planner.throws import Throws
from .pack import Difficulty, difficulties_of

LEAST_MISS = 5
"""Taking the most points at every move must end at least this far below the best total."""

_LEVELS = (Level.FULL, Level.GOOD, Level.BEGINNER, Level.GOOD)
"""Players reach all kinds of sheet, so puzzles come from weaker games too."""
_LAST_ROUNDS_PER_GAME = 3
_LAST_THROWS_PER_ROUND = 5
_MOST_EASY_MOVES = 5
_LEAST_CHAIN_MARKS = 6
_AVALANCHE_MOVES = range(11, 19)
"""A longer line is more toil than thought, and often too slow to prove on a phone."""


def games(seed: str) -> Iterator[tuple[str, Player]]:
    """The seed and the player of one game after another."""
    for number, level in zip(count(), cycle(_LEVELS)):
        yield f"{seed}/{number}", partial(choose, level=level, effort=FIRST_GUESS)


def until_last_round(rules: Rules, seed: str, player: Player) -> Record:
    """A seeded solo game up to the first throw of its last round."""
    return play_until(solo_game(rules), seed, player, lambda p: p.round == p.table.rounds)


def last_picks(start: Record, seed: str, player: Player) -> Iterator[Record]:
    """The game's very last pick, as several sets of dice lead to it from the last round's start."""
    for variant in range(_LAST_ROUNDS_PER_GAME):
        record = play_until(start, f"{seed}/{variant}", player, lambda p: p.is_last_turn)
        record = from_this_turn(record)
        for throw in range(_LAST_THROWS_PER_ROUND):
            dice = f"{seed}/{variant}/{throw}"
            yield play_until(record, dice, player, lambda p: p.phase is Phase.PASSIVE_PICK)


def is_promising(position: Position, wanted: set[Difficulty]) -> bool:
    """Whether the adviser, which tries every ending if that is quick, sees such a puzzle here."""
    advice = next(advice_in_steps(View(position), POINTS, FIRST_GUESS))
    return bool(
        advice
        and advice.exact
        and difficulty_of(position, advice.line) in wanted
        and advice.options[0].expected - greedy_total(position) >= LEAST_MISS
    )


def search_for_puzzle(rules: Rules, seed: str, difficulty: Difficulty) -> Iterator[Record | None]:
    """Yields None between slices of work, and last a finish of this grade that is yet unproven."""
    for game, player in games(seed):
        for record in last_picks(until_last_round(rules, game, player), game, player):
            if is_promising(record.position, {difficulty}):
                yield record
                return
            yield None


def difficulty_of(position: Position, line: Line) -> Difficulty | None:
    """The grade of a last turn with this solution, if it has one."""
    extras = extras_in(position, line)
    if extras == 1 and len(line) <= _MOST_EASY_MOVES:
        return Difficulty.ONE_EXTRA_DIE
    marks = sum(
        step.box is not None
        for before, move in zip(replay(position, line), line, strict=False)
        for step in before.marks(move)
    )
    if extras <= 1 or marks < _LEAST_CHAIN_MARKS:
        return None
    has_avalanches = Difficulty.AVALANCHE in difficulties_of(position.rules)
    if not has_avalanches or len(line) < _AVALANCHE_MOVES.start:
        return Difficulty.LONG_CHAIN
    return Difficulty.AVALANCHE if len(line) in _AVALANCHE_MOVES else None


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
