"""Finds decisions with one clear answer, in which the move that tempts is a mistake."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from outfox_engine import DONE, REROLL, Move, Phase

from ..coach.grades import BLUNDER, INACCURACY, MISTAKE
from .games import Decision, StudiedGame
from .material import Topic

Temptation = Callable[[Decision], Move | None]
"""The move that a learner might make, or None if the decision is not of the kind wanted."""


def _most_points(decision: Decision) -> Move | None:
    """Of the marks that score most at once, the one that loses least."""
    position = decision.position
    marks = (move for move in decision.losses if move.area is not None)
    return max(marks, key=lambda move: position.after(move).sheet.score().total, default=None)


def _mark(phase: Phase, *, is_first: bool | None = None) -> Temptation:
    """A mark is best in this phase, but not the one that scores most."""

    def tempting(decision: Decision) -> Move | None:
        position = decision.position
        is_wanted = position.phase is phase and is_first in {None, not position.picks}
        return _most_points(decision) if is_wanted and decision.move.area is not None else None

    return tempting


def _other_cross(decision: Decision) -> Move | None:
    """Crosses mostly score alike at once, so it is the runner-up that tempts."""
    return list(decision.losses)[1] if decision.position.phase is Phase.CROSS else None


def _instead_of(best: Move) -> Temptation:
    """It is best to mark nothing now."""
    return lambda decision: _most_points(decision) if decision.move == best else None


def _holding_back(move: Move) -> Temptation:
    """It is best to mark a die. Were the loss a blunder's, nobody would be tempted."""
    return lambda decision: move if decision.losses.get(move, BLUNDER) < BLUNDER else None


class _Drill(NamedTuple):
    round: int
    temptation: Temptation


_FIRST_PICK, _LATER_PICK = _mark(Phase.PICK, is_first=True), _mark(Phase.PICK, is_first=False)
_WANTED = {
    Topic.PLAN: [_Drill(number, _LATER_PICK) for number in (2, 3, 4, 5)],
    Topic.CROSSES: [
        _Drill(4, _mark(Phase.CHOICE)),
        _Drill(4, _other_cross),
        _Drill(5, _other_cross),
        _Drill(6, _other_cross),
    ],
    Topic.OPENINGS: [_Drill(number, _FIRST_PICK) for number in (1, 1, 2, 3)],
    Topic.REROLLS: [
        _Drill(1, _holding_back(REROLL)),
        _Drill(5, _instead_of(REROLL)),
        _Drill(4, _instead_of(REROLL)),
        _Drill(3, _holding_back(REROLL)),
    ],
    Topic.EXTRA_DICE: [
        _Drill(2, _instead_of(DONE)),
        _Drill(4, _holding_back(DONE)),
        _Drill(5, _holding_back(DONE)),
        _Drill(3, _instead_of(DONE)),
    ],
    Topic.PASSIVE_PICKS: [_Drill(number, _mark(Phase.PASSIVE_PICK)) for number in (1, 2, 3, 4)],
}


def choose_drills(games: Sequence[StudiedGame]) -> dict[Topic, list[str]]:
    """Each drill comes from a game of its own. One that no game offers is left out."""
    unused = list(games)
    return {topic: list(_find(wanted, unused)) for topic, wanted in _WANTED.items()}


def _find(drills: Sequence[_Drill], unused: list[StudiedGame]) -> Iterator[str]:
    """No mark is the answer twice, or it could be guessed. The games taken leave `unused`."""
    answers: set[Move] = set()
    for wanted in drills:
        for game, decision, tempting in _examples(unused, wanted):
            if decision.move.area is None or decision.move not in answers:
                answers.add(decision.move)
                unused.remove(game)
                yield str(decision.record.without_seed().play(tempting))
                break


def _examples(
    games: Sequence[StudiedGame], wanted: _Drill
) -> Iterator[tuple[StudiedGame, Decision, Move]]:
    for game in games:
        for decision in game.decisions:
            if decision.position.round == wanted.round and decision.margin >= INACCURACY:
                move = wanted.temptation(decision)
                if move is not None and decision.losses[move] >= MISTAKE:
                    yield game, decision, move
