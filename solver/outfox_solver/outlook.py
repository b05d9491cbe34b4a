"""The network's estimate of a seat's final total, with no search."""

from outfox_engine import Die, Phase, Position, Sheet, Table, layout

from . import features
from .network import POINT, Network


class Outlook:
    """Values positions of one table for one sheet, in `POINT`s."""

    def __init__(self, network: Network, table: Table, seat: int) -> None:
        self._network = network
        self._table = table
        self._turns = table.turns
        self._seat = seat
        self._place = seat if table.own_seat is None else table.own_seat

    def __call__(self, position: Position) -> int:
        """Dice that are thrown but not yet picked from are ignored: that takes a search."""
        seat, mover = self._seat, position.mover
        sheet = position.sheets[seat]
        moment = (position.round - 1) * self._turns + position.turn
        phase = position.after_crosses if position.phase is Phase.CROSS else position.phase
        if phase is Phase.OVER:
            return sheet.score().total * POINT
        if phase is Phase.CHOICE:
            choosing = seat > mover or (seat == mover and position.phase is Phase.CHOICE)
            return self._before_turn(sheet, moment, choosing=choosing)
        if seat != mover:
            first, seats = position.active or 0, len(position.sheets)
            has_moved = (seat - first) % seats < (mover - first) % seats
            return (self._after_turn if has_moved else self._before_turn)(sheet, moment)
        is_active = position.turn == self._place
        if phase is not Phase.EXTRAS:
            if is_active and position.picks:
                stage = features.FIRST_THROW + len(position.picks)
                return self._value(sheet, moment, stage, position)
            return self._before_turn(sheet, moment)
        if position.phase is Phase.EXTRAS and not sheet.extras:
            return self._after_turn(sheet, moment)
        stage = features.ACTIVE_EXTRAS if is_active else features.PASSIVE_EXTRAS
        return self._value(sheet, moment, stage, position)

    def _after_turn(self, sheet: Sheet, moment: int) -> int:
        rounds_played, turn = divmod(moment + 1, self._turns)
        if rounds_played == self._table.rounds:
            return sheet.score().total * POINT
        opening = 0 if turn else rounds_played + 1
        if opening in layout.ROUND_BONUSES:
            sheet = sheet.collect(layout.ROUND_BONUSES[opening])
        return self._before_turn(sheet, moment + 1, choosing=opening == layout.CHOICE_ROUND)

    def _before_turn(self, sheet: Sheet, moment: int, *, choosing: bool = False) -> int:
        is_active = moment % self._turns == self._place
        stage = features.FIRST_THROW if is_active else features.PASSIVE_THROW
        return self._value(sheet, moment, stage, None, choosing=choosing)

    def _value(
        self,
        sheet: Sheet,
        moment: int,
        stage: int,
        dice: Position | None,
        *,
        choosing: bool = False,
    ) -> int:
        score, extras = sheet.score(), sheet.extras
        orange, purple = len(sheet.orange), len(sheet.purple)
        to_beat = 6 if purple == layout.ROW_LENGTH else sheet.purple_to_beat
        rows = (
            features.progress_rows(sheet.green, orange, purple, to_beat)
            + features.score_rows(score.orange, score.purple, score.fox_worth, sheet.foxes)
            + features.reserve_rows(sheet.rerolls, extras, sheet.owed_yellow, sheet.owed_blue)
            + features.clock_rows(self._table.players, self._place, moment, stage, choosing)
        )
        if dice is not None:
            marks = (sheet.yellow, sheet.blue, sheet.green, orange, to_beat)
            hand, used = _bits(dice.hand), _bits(dice.extras_used)
            rows += features.dice_rows(dice.dice, hand, used, extras, marks)
        return score.total * POINT + self._network.to_come(sheet.yellow, sheet.blue, rows)


def _bits(dice: tuple[Die, ...]) -> int:
    bits = 0
    for die in dice:
        bits |= 1 << die
    return bits
