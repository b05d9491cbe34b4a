"""Finds decisions in which a lesson's advice is clearly right, and what it warns of is wrong."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from outfox_engine import PASS, REROLL, Move, Position

from ..adviser import advise
from ..coach.grades import INACCURACY, MISTAKE
from ..excerpts import from_this_turn
from .games import Decision, StudiedGame, losses_in
from .precepts import SILENT
from .syllabus import syllabus_of

DRILLS_PER_LESSON = 4
NEAR_BEST = INACCURACY / 2
CLEAR_MARGIN = MISTAKE + 1
"""The page calls a move wrong from `INACCURACY` on, and no move of a drill lies near that."""

_ROUNDS = 2, 4, 1, 5, 3, 6
"""Drills come from different rounds, as far as the games allow."""
_SPARE_MOVES = 0, 2, 8
"""The best drills are those that the lesson settles alone. One that only warns seldom does."""


def advised(topic: str, position: Position) -> list[Move]:
    """A reroll that the lesson merely allows is not its advice."""
    allowed = syllabus_of(position.rules).allowed(topic, position)
    return [move for move in allowed if move != REROLL] or allowed


def is_decided_by(topic: str, position: Position, losses: Mapping[Move, float], spare: int) -> bool:
    """The lesson allows all that is right, and speaks for nothing that is wrong.

    It may leave up to `spare` wrong moves unmentioned. All wrong moves are clearly worse.
    """
    if not (right := _near_best(losses)):
        return False
    moves, syllabus = set(advised(topic, position)), syllabus_of(position.rules)
    is_silent = all(syllabus.vote(topic, position, move) <= SILENT for move in moves - right)
    return right <= moves and len(moves - right) <= spare and is_silent


def choose_drills(games: Sequence[StudiedGame]) -> dict[str, list[str]]:
    """Each drill comes from a game of its own. If the games offer too few, there are fewer."""
    unused, topics = list(games), syllabus_of(games[0].end.rules).lessons
    return {topic: list(islice(_drills(topic, unused), DRILLS_PER_LESSON)) for topic in topics}


def _drills(topic: str, unused: list[StudiedGame]) -> Iterator[str]:
    """No answer comes a third time, or it could be guessed. The games taken leave `unused`."""
    answers: list[Move] = []
    for spare in _SPARE_MOVES:
        offers = [_offers(topic, list(unused), number, spare) for number in _ROUNDS]
        for offer in offers * DRILLS_PER_LESSON:
            for game, decision, tempting in offer:
                is_fresh = game in unused and answers.count(decision.move) <= 1
                if is_fresh and _holds_up(topic, decision.position, spare):
                    answers.append(decision.move)
                    unused.remove(game)
                    yield str(from_this_turn(decision.record).play(tempting))
                    break


def _offers(
    topic: str, games: Sequence[StudiedGame], round_number: int, spare: int
) -> Iterator[tuple[StudiedGame, Decision, Move]]:
    """By first guesses, with the move that tempts."""
    for game in games:
        for decision in game.decisions:
            position, is_due = decision.position, decision.position.round == round_number
            fits = is_due and is_decided_by(topic, position, decision.losses, spare)
            if fits and (tempting := _tempting(topic, decision)):
                yield game, decision, tempting


def _tempting(topic: str, decision: Decision) -> Move | None:
    """A move that the lesson speaks against, and that scores at least as much as the best."""
    position = decision.position
    harmless = {PASS, *syllabus_of(position.rules).allowed(topic, position)}

    def points(move: Move) -> int:
        return position.after(move).sheet.score().total

    move = max((each for each in decision.losses if each not in harmless), key=points, default=None)
    return move if move and (move == REROLL or points(move) >= points(decision.move)) else None


def _near_best(losses: Mapping[Move, float]) -> set[Move]:
    """It is empty unless there are other moves, and all of them are clearly worse."""
    others = [loss for loss in losses.values() if loss > NEAR_BEST]
    is_clear = min(others, default=0) >= CLEAR_MARGIN
    return {move for move, loss in losses.items() if loss <= NEAR_BEST and is_clear}


def _holds_up(topic: str, position: Position, spare: int) -> bool:
    """By the full search, which also judges the player's answer."""
    return is_decided_by(topic, position, losses_in(advise(position)), spare)
