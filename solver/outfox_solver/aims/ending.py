"""Exact results once no throw remains: every seat finishes as well as it can."""

from collections.abc import Sequence

from outfox_engine import DONE, AnyScore, Move, Position

from ..finish import Finish, is_finish
from ..games import require_adviser
from ..search import Steps
from .race import Race, Standing

TIE_BREAK_STEPS = 1024
"""More than any area can score."""


def rank_of(score: AnyScore) -> int:
    """The higher total wins, and then the better best area."""
    return score.total * TIE_BREAK_STEPS + max(score.areas)


def final_standings(scores: Sequence[AnyScore], target: int | None) -> tuple[Standing, ...]:
    """A shared win counts by its share."""
    if target is not None:
        return tuple(Standing(score.total, float(score.total >= target)) for score in scores)
    ranks = [rank_of(score) for score in scores]
    best = max(ranks)
    return tuple(
        Standing(score.total, (rank == best) / ranks.count(best))
        for score, rank in zip(scores, ranks, strict=True)
    )


class Endings:
    def __init__(self, race: Race) -> None:
        self._race = race
        limit = require_adviser(race.position.rules).finish_limit
        self._finishes = [Finish(rank_of, limit) for _sheet in race.position.sheets]
        self._passive_scores: dict[Position, AnyScore] = {}

    def settles(self, move: Move) -> bool:
        """Whether no throw remains after this move."""
        position = self._race.position
        return position.is_last_turn and (move is DONE or is_finish(position.after(move)))

    def after(self, move: Move) -> Steps[tuple[tuple[Move, ...], tuple[Standing, ...]]]:
        """The mover's best line from a move that `settles`, and how the game then ends.

        Raises `TooWideError` if the mover's moves so far, or another seat's finish, are too many.
        """
        race, position = self._race, self._race.position
        own = yield from self._finishes[position.mover].starting_with(position, move)
        scores = [sheet.score() for sheet in position.sheets]
        scores[position.mover] = own.score
        for seat in race.others:
            if not race.has_finished_turn(seat):
                scores[seat] = yield from self._passive(race.dice_after(move).offered_to(seat))
        return own.moves, final_standings(scores, race.target)

    def _passive(self, offer: Position) -> Steps[AnyScore]:
        """Where the mover marks a die makes no difference to the others."""
        key = offer.with_sheet(self._race.position.mover, offer.sheet)
        if key not in self._passive_scores:
            finish = self._finishes[offer.mover]
            finish.count_afresh()
            self._passive_scores[key] = (yield from finish.best_after_a_move(offer)).score
        return self._passive_scores[key]
