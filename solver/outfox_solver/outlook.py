"""The network's estimate of a seat's final total, with no search."""

from outfox_engine import PASS, Phase, Position, Sheet, Table
from outfox_engine.rules import CHOICE_ROUND

from .evaluator import Clock, Estimate, Evaluator
from .features import ACTIVE_EXTRAS, FIRST_THROW, PASSIVE_EXTRAS, PASSIVE_THROW
from .points import POINT


class Outlook:
    """Values positions of one table for one sheet."""

    def __init__(self, evaluator: Evaluator, table: Table, seat: int) -> None:
        self._evaluator = evaluator
        self._table = table
        self._turns = table.turns
        self._seat = seat
        self._place = seat if table.own_seat is None else table.own_seat

    def __call__(self, position: Position) -> Estimate:
        """Dice that are thrown but not yet picked from are ignored: that takes a search."""
        seat, mover = self._seat, position.mover
        sheet = position.sheets[seat]
        moment = self._moment(position)
        phase = position.after_crosses if position.phase is Phase.CROSS else position.phase
        if phase is Phase.OVER:
            return Estimate(sheet.score().total * POINT)
        if phase is Phase.CHOICE:
            choosing = seat > mover or (seat == mover and position.phase is Phase.CHOICE)
            return self._before_turn(sheet, moment, choosing=choosing)
        if seat != mover:
            if position.has_played_turn(seat):
                return self._after_turn(sheet, moment)
            return self._before_turn(sheet, moment)
        is_active = position.turn == self._place
        if phase is not Phase.EXTRAS:
            if not (is_active and position.picks):
                return self._before_turn(sheet, moment)
            stage = FIRST_THROW + len(position.picks)
        elif position.phase is Phase.EXTRAS and not sheet.extras:
            return self._after_turn(sheet, moment)
        else:
            stage = ACTIVE_EXTRAS if is_active else PASSIVE_EXTRAS
        return self._evaluator.estimate(sheet, self._clock(moment, stage), position)

    def watching(self, position: Position) -> Estimate:
        """While another seat is between two picks. The network must have those features."""
        clock = self._clock(self._moment(position), PASSIVE_THROW)
        sheet, offer = position.sheets[self._seat], self._gain_on_offer(position) // POINT
        return self._evaluator.estimate_watching(sheet, clock, position, offer)

    def before_choice(self, position: Position) -> Estimate:
        """With the bonus of round 4 still to choose, wherever the seat comes in the record."""
        return self._before_turn(position.sheets[self._seat], self._moment(position), choosing=True)

    def _gain_on_offer(self, position: Position) -> int:
        offer, wild = position.offered_so_far(self._seat), position.rules.wild
        passing = best = self(offer.after(PASS)).mean
        for move in offer.legal_moves():
            if move.area is not None and move.die in position.platter:
                summed = (move.area.die, wild) if move.area.kind.adds_wild else ()
                if not any(die in position.hand for die in summed):
                    best = max(best, self(offer.after(move)).mean)
        return best - passing

    def _moment(self, position: Position) -> int:
        return (position.round - 1) * self._turns + position.turn

    def _after_turn(self, sheet: Sheet, moment: int) -> Estimate:
        rounds_played, turn = divmod(moment + 1, self._turns)
        if rounds_played == self._table.rounds:
            return Estimate(sheet.score().total * POINT)
        opening = 0 if turn else rounds_played + 1
        if (bonus := self._table.rules.round_bonuses.get(opening)) is not None:
            sheet = sheet.collect(bonus)
        return self._before_turn(sheet, moment + 1, choosing=opening == CHOICE_ROUND)

    def _before_turn(self, sheet: Sheet, moment: int, *, choosing: bool = False) -> Estimate:
        stage = FIRST_THROW if moment % self._turns == self._place else PASSIVE_THROW
        return self._evaluator.estimate(sheet, self._clock(moment, stage, choosing=choosing))

    def _clock(self, moment: int, stage: int, *, choosing: bool = False) -> Clock:
        return Clock(self._table.players, self._place, moment, stage, choosing)
