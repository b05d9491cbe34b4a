"""A moment in a game, the moves that are open in it, and the positions they lead to."""

from __future__ import annotations

from itertools import combinations
from typing import NamedTuple

from . import layout, refusals
from .errors import IllegalMoveError
from .events import DONE, PASS, REROLL, Action, Event, Move, Platter
from .layout import AREAS, DICE, DIE_AREAS, Area, Die
from .sheet import Sheet, Step
from .turns import Phase, Table

_LEAST_ON_PLATTER = len(DICE) - layout.PICKS_PER_TURN
_CHOSEN_NUMBER = 6


class Position(NamedTuple):
    """Immutable and hashable. It holds no generator: dice fall as `Roll` and `Platter` events."""

    table: Table
    sheets: tuple[Sheet, ...]
    round: int = 1
    turn: int = 0
    """Within the round, from 0."""
    mover: int = 0
    phase: Phase = Phase.THROW
    after_crosses: Phase = Phase.THROW
    """In `Phase.CROSS`: the phase to go on with."""
    dice: tuple[int, ...] = (0,) * len(DICE)
    """The values as they lie, indexed by `Die`; 0 for a die that is about to be thrown."""
    hand: tuple[Die, ...] = DICE
    picks: tuple[Die | None, ...] = ()
    """The dice fields, with None for a throw in which nothing fitted."""
    platter: tuple[Die, ...] = ()
    rerolls_on_pick: int = 0
    extras_used: tuple[Die, ...] = ()
    """The dice that the mover has marked as extra dice in this turn."""

    @classmethod
    def start(cls, table: Table | None = None) -> Position:
        """A new game, solo unless a table is given."""
        table = table or Table()
        return _open_round(table, (Sheet(),) * table.sheets, 1)

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def to_move(self) -> int | None:
        """The seat that moves or throws; None once the game is over."""
        return None if self.over else self.mover

    @property
    def active(self) -> int | None:
        """The active seat; None in a solo passive turn and in the turns of sheets not kept."""
        return self.table.active_in(self.turn)

    @property
    def sheet(self) -> Sheet:
        """The mover's sheet."""
        return self.sheets[self.mover]

    @property
    def is_last_turn(self) -> bool:
        return self.round == self.table.rounds and self.turn == self.table.turns - 1

    def winners(self) -> tuple[int, ...]:
        """Nobody until the end; then the highest total, with ties going to the best area."""
        if not self.over:
            return ()
        ranks = [(score.total, max(score.areas)) for score in map(Sheet.score, self.sheets)]
        return tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))

    def value_of(self, die: Die, area: Area) -> int:
        """What the die counts in the area: in blue, the sum of blue and white as they lie."""
        if area is Area.BLUE:
            return self.dice[Die.BLUE] + self.dice[Die.WHITE]
        return self.dice[die]

    def lower_than(self, die: Die) -> tuple[Die, ...]:
        """The dice in hand that show less than this one."""
        return tuple(other for other in self.hand if self.dice[other] < self.dice[die])

    def legal_moves(self) -> tuple[Move, ...]:
        """The mover's choices; none while dice are to fall or once the game is over."""
        phase, sheet = self.phase, self.sheet
        if phase is Phase.PICK:
            moves = self._marks_with(Action.TAKE, self.hand) or (PASS,)
            return (*moves, REROLL) if sheet.rerolls else moves
        if phase is Phase.PASSIVE_PICK:
            moves = self._marks_with(Action.TAKE, self.platter)
            return (*(moves or self._marks_with(Action.TAKE, _without(DICE, self.platter))), PASS)
        if phase is Phase.EXTRAS:
            unused = _without(DICE, self.extras_used) if sheet.extras else ()
            return (*self._marks_with(Action.EXTRA, unused), DONE)
        if phase is Phase.CROSS:
            owed = ((Area.YELLOW, sheet.owed_yellow), (Area.BLUE, sheet.owed_blue))
            return self._bonus_moves(tuple(area for area, count in owed if count))
        return self._bonus_moves(AREAS) if phase is Phase.CHOICE else ()

    def legal_platters(self) -> tuple[Platter, ...]:
        """In solo the three lowest dice, one way for each tie; otherwise any three or more."""
        if self.phase is not Phase.PLATTER:
            return ()
        if not self.table.is_solo:
            sizes = range(_LEAST_ON_PLATTER, len(DICE) + 1)
            return tuple(Platter(dice) for size in sizes for dice in combinations(DICE, size))
        lowest = sum(sorted(self.dice)[:_LEAST_ON_PLATTER])
        return tuple(
            Platter(dice)
            for dice in combinations(DICE, _LEAST_ON_PLATTER)
            if sum(self.dice[die] for die in dice) == lowest
        )

    def why_not(self, event: Event) -> str | None:
        """The reason why the event is refused, or None if it is legal."""
        return refusals.of_event(self, event)

    def why_not_die(self, die: Die) -> str | None:
        """The reason why no legal move uses this die, or None if one does."""
        return refusals.of_die(self, die)

    def play(self, event: Event) -> Position:
        """The position after the event. Raises `IllegalMoveError` with the reason."""
        if (reason := self.why_not(event)) is not None:
            raise IllegalMoveError(reason)
        if isinstance(event, Move):
            return self.after(event)
        if isinstance(event, Platter):
            platter = tuple(sorted(event.dice))
            picks = _without(DICE, platter)
            return self._replace(phase=Phase.PASSIVE_PICK, hand=(), picks=picks, platter=platter)
        dice = tuple(new or old for new, old in zip(event.values, self.dice, strict=True))
        return self._replace(dice=dice, phase=Phase.PLATTER if self.active is None else Phase.PICK)

    def after(self, move: Move) -> Position:
        """Like `play` but unchecked, for searches: the move must come from `legal_moves`."""
        if move.action is Action.DONE:
            return self._next_player()
        if move.action is Action.REROLL:
            sheet = self.sheet._replace(rerolls_spent=self.sheet.rerolls_spent + 1)
            return self._replace(
                dice=self._lifted(self.hand), rerolls_on_pick=self.rerolls_on_pick + 1
            )._go_on(sheet, Phase.THROW)
        sheet = self._marked(move, None)
        if self.phase is Phase.PICK:
            return self._after_pick(move.die, sheet)
        if move.action is Action.EXTRA and move.die is not None:
            used = tuple(sorted((*self.extras_used, move.die)))
            return self._replace(extras_used=used)._go_on(sheet, Phase.EXTRAS)
        if self.phase is Phase.PASSIVE_PICK:
            return self._go_on(sheet, Phase.EXTRAS)
        return self._go_on(sheet, self.after_crosses if self.phase is Phase.CROSS else Phase.CHOICE)

    def target(self, move: Move) -> tuple[Area, int] | None:
        """The area and box that a legal move marks, if it marks one."""
        if move.area is None:
            return None
        if move.box is not None:
            return move.area, move.box
        if move.area is Area.BLUE:
            return move.area, self.value_of(Die.BLUE, Area.BLUE)
        return move.area, self.sheet.filled(move.area)

    def marks(self, move: Move) -> tuple[Step, ...]:
        """What a legal move does to the sheet, step by step: its own mark, then its chain."""
        steps: list[Step] = []
        self._marked(move, steps)
        return tuple(steps)

    def _marks_with(self, action: Action, dice: tuple[Die, ...]) -> tuple[Move, ...]:
        sheet = self.sheet
        return tuple(
            Move(action, die, area, box if area is Area.YELLOW else None)
            for die in dice
            for area in DIE_AREAS[die]
            for box in sheet.boxes_for(area, self.value_of(die, area))
        )

    def _bonus_moves(self, areas: tuple[Area, ...]) -> tuple[Move, ...]:
        return tuple(
            Move(Action.BONUS, None, area, box if area <= Area.BLUE else None)
            for area in areas
            for box in self.sheet.free_boxes(area)
        )

    def _marked(self, move: Move, steps: list[Step] | None) -> Sheet:
        sheet = self.sheet
        if (target := self.target(move)) is None:
            return sheet
        if move.action is Action.EXTRA:
            sheet = sheet._replace(extras_spent=sheet.extras_spent + 1)
        elif self.phase is Phase.CROSS and move.area is Area.YELLOW:
            sheet = sheet._replace(owed_yellow=sheet.owed_yellow - 1)
        elif self.phase is Phase.CROSS:
            sheet = sheet._replace(owed_blue=sheet.owed_blue - 1)
        value = _CHOSEN_NUMBER if move.die is None else self.dice[move.die]
        return sheet.mark(*target, value, steps)

    def _after_pick(self, die: Die | None, sheet: Sheet) -> Position:
        picks = (*self.picks, die)
        hand = self.hand if die is None else _without(self.hand, (die, *self.lower_than(die)))
        if len(picks) == layout.PICKS_PER_TURN:
            hand = ()
        return self._replace(
            dice=self._lifted(hand),
            hand=hand,
            picks=picks,
            platter=_without(DICE, hand + picks),
            rerolls_on_pick=0,
        )._go_on(sheet, Phase.THROW if hand else Phase.EXTRAS)

    def _lifted(self, hand: tuple[Die, ...]) -> tuple[int, ...]:
        return tuple([0 if die in hand else value for die, value in enumerate(self.dice)])

    def _go_on(self, sheet: Sheet, phase: Phase) -> Position:
        """Owed crosses come first. Going on with `Phase.CHOICE` passes it to the next seat."""
        mover = self.mover
        sheets = (*self.sheets[:mover], sheet, *self.sheets[mover + 1 :])
        if sheet.owed_yellow or sheet.owed_blue:
            return self._replace(sheets=sheets, phase=Phase.CROSS, after_crosses=phase)
        if phase is Phase.CHOICE:
            mover = (mover + 1) % len(sheets)
            phase = Phase.CHOICE if mover else Phase.THROW
        return self._replace(sheets=sheets, mover=mover, phase=phase, after_crosses=Phase.THROW)

    def _next_player(self) -> Position:
        table = self.table
        mover = (self.mover + 1) % table.sheets
        if mover != (self.active or 0):
            return self._replace(mover=mover, phase=Phase.PASSIVE_PICK, extras_used=())
        if self.is_last_turn:
            return self._replace(phase=Phase.OVER)
        if (turn := self.turn + 1) < table.turns:
            return Position(table, self.sheets, self.round, turn, table.active_in(turn) or 0)
        return _open_round(table, self.sheets, self.round + 1)


def _open_round(table: Table, sheets: tuple[Sheet, ...], number: int) -> Position:
    if number in layout.ROUND_BONUSES:
        sheets = tuple(sheet.collect(layout.ROUND_BONUSES[number]) for sheet in sheets)
    phase = Phase.CHOICE if number == layout.CHOICE_ROUND else Phase.THROW
    return Position(table, sheets, number, phase=phase)


def _without(dice: tuple[Die, ...], others: tuple[Die | None, ...]) -> tuple[Die, ...]:
    return tuple([die for die in dice if die not in others])
