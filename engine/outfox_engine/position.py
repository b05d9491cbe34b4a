"""A position, and the position that each move or throw leads to."""

from __future__ import annotations

from collections.abc import Sequence

from . import refusals
from .bits import members_of
from .bonuses import Track
from .colours import AnyArea, AnyDie
from .errors import IllegalMoveError
from .events import Action, Chance, Event, Fields, Move, Platter, Roll
from .games import FIRST_GAME
from .rules import CHOICE_ROUND, PICKS_PER_TURN
from .sheet import Sheet, Step, Steps
from .situation import Situation
from .turns import Phase, Table

_Crosses = tuple[tuple[AnyArea, int], ...]
_Marked = tuple[Sheet, _Crosses]


class Position(Situation):
    """Immutable and hashable. It holds no generator: dice fall as events, such as a `Roll`."""

    __slots__ = ()

    @classmethod
    def start(cls, table: Table | None = None) -> Position:
        """A new game. Without a table it is the first game, played solo."""
        table = table or Table(rules=FIRST_GAME)
        return _open_round(table, (Sheet(table.rules),) * table.sheets, 1)

    @classmethod
    def at_turn(cls, table: Table, sheets: Sequence[Sheet], round: int, turn: int) -> Position:  # noqa: A002
        """These sheets before a turn's first throw, with the round's bonus already on them."""
        mover = table.active_in(turn) or 0
        return cls(table, tuple(sheets), round, turn, mover, hand=table.rules.dice)

    def why_not(self, event: Event) -> str | None:
        """The reason why the event is refused, or None if it is legal."""
        return refusals.of_event(self, event)

    def why_not_die(self, die: AnyDie) -> str | None:
        """The reason why no legal move uses this die, or None if one does."""
        return refusals.of_die(self, die)

    def checked(self, event: Event) -> Event:
        """The legal event that equals this one. Raises `IllegalMoveError` with the reason.

        Dice and areas are equal to their numbers, so an event may have been made with those.
        """
        if isinstance(event, Move) and event in (moves := self.legal_moves()):
            return moves[moves.index(event)]
        if (reason := self.why_not(event)) is not None:
            raise IllegalMoveError(reason)
        assert not isinstance(event, Move)
        if isinstance(event, Roll):
            unseen = tuple(die for die in self.rules.dice if die in event.unseen)
            return Roll(tuple(map(int, event.values)), self.rules, unseen)
        if isinstance(event, Fields):
            return next(fields for fields in self.legal_fields() if fields == event)
        return Platter(tuple(die for die in self.rules.dice if die in event.dice))

    def play(self, event: Event) -> Position:
        """The position after the event. Raises `IllegalMoveError` with the reason."""
        return self.after(self.checked(event))

    def after(self, event: Event) -> Position:
        """Like `play` but unchecked, for searches: a move must come from `legal_moves`."""
        if not isinstance(event, Move):
            return self._after_dice(event)
        action, die, phase = event.action, event.die, self.phase
        if action is Action.DONE:
            return self._next_player()
        if action is Action.REROLL:
            rerolls = self.rerolls_on_pick + 1
            lifted = self._replace(dice=self._lifted(self.hand), rerolls_on_pick=rerolls)
            return lifted._go_on(self.sheet.spend(Track.REROLL), Phase.THROW)
        if phase is Phase.RETURN:
            return self._after_return(die)
        sheet, further = self._marked(event, None)
        if phase is Phase.PICK:
            return self._after_pick(die, sheet, further)
        if phase is Phase.EXTRAS and die is not None:
            used = tuple(sorted((*self.extras_used, die)))
            return self._replace(extras_used=used)._go_on(sheet, Phase.EXTRAS, further)
        if phase is Phase.PASSIVE_PICK:
            return self._go_on(sheet, Phase.EXTRAS, further)
        return self._go_on(sheet, self.after_crosses if phase is Phase.CROSS else phase, further)

    def target(self, move: Move) -> tuple[AnyArea, int] | None:
        """The area and box that a legal move marks, if it marks one."""
        return None if move.area is None else (move.area, self._placed(move, move.area)[0])

    def marks(self, move: Move) -> tuple[Step, ...]:
        """What a legal move does to the sheet, step by step: its own mark, then what follows."""
        steps: list[Step] = []
        self._marked(move, steps)
        return tuple(steps)

    def ends_picks_early(self, move: Move) -> bool:
        """Whether a legal move is a pick that leaves no die for the picks that are still due."""
        if self.phase is not Phase.PICK or len(self.picks) >= PICKS_PER_TURN - 1:
            return False
        after = self.after(move)
        return not (after.hand or (after.platter and after.sheet.left(Track.RETURN)))

    def seen_from(self, seat: int) -> Position | None:
        """The position in which this seat decides now, or None if it has nothing to decide.

        The passive players choose at the same time, as all do in round 4, and none of those
        choices depends on another. So a seat need not wait for those before it in the record.
        """
        if self.over or seat not in range(len(self.sheets)):
            return None
        if seat == self.mover:
            return self
        phase = self.after_crosses if self.phase is Phase.CROSS else self.phase
        if phase is Phase.CHOICE and seat > self.mover:
            return self._replace(mover=seat, phase=Phase.CHOICE, after_crosses=Phase.THROW)
        if phase in {Phase.EXTRAS, Phase.PASSIVE_PICK} and not self.has_played_turn(seat):
            return self.offered_to(seat)
        return None

    def offered_to(self, seat: int, lying_as: Position | None = None) -> Position:
        """That seat's passive pick from the dice as they lie now, even if picks are to come.

        With `lying_as`, the dice keep these values but lie as they do in that position.
        """
        lying_as = lying_as or self
        return self._replace(
            mover=seat,
            picks=lying_as.picks,
            platter=lying_as.platter,
            phase=Phase.PASSIVE_PICK,
            after_crosses=Phase.THROW,
            hand=(),
            extras_used=(),
            further_crosses=(),
        )

    def has_played_turn(self, seat: int) -> bool:
        """Whether this seat's part of the turn comes before the mover's."""
        first, seats = self.active or 0, len(self.sheets)
        return (seat - first) % seats < (self.mover - first) % seats

    def with_sheet(self, seat: int, sheet: Sheet) -> Position:
        """The same moment with another sheet in this seat. The sheet must owe the same marks."""
        return self._replace(sheets=(*self.sheets[:seat], sheet, *self.sheets[seat + 1 :]))

    def _after_dice(self, event: Chance) -> Position:
        if isinstance(event, Fields):
            return self._replace(phase=Phase.PASSIVE_PICK, picks=event.dice)
        if isinstance(event, Platter):
            unseen = self.unseen
            needs_fields = self.rules.fields_matter and self.all_dice_but(event.dice + unseen)
            return self._replace(
                phase=Phase.FIELDS if needs_fields else Phase.PASSIVE_PICK,
                hand=(),
                picks=() if unseen else self.all_dice_but(event.dice),
                platter=event.dice,
                extras_used=unseen,
            )
        dice = tuple(new or old for new, old in zip(event.values, self.dice, strict=True))
        return self._replace(dice=dice, phase=Phase.PLATTER if self.active is None else Phase.PICK)

    def _placed(self, move: Move, area: AnyArea) -> tuple[int, int]:
        """The box that a move marks, and the value that it brings."""
        if move.die is None:
            value = self.rules.free_marks[area].number or 0
        else:
            value = self.value_of(move.die, area, move.joker)
        return area.kind.place(self.sheet.marks[area], move.box, value)

    def _marked(self, move: Move, steps: Steps) -> _Marked:
        """The mover's sheet after a move, and the further crosses that are then to be placed."""
        sheet, area, phase = self.sheet, move.area, self.phase
        if area is None:
            return sheet, ()
        if phase is Phase.EXTRAS:
            sheet = sheet.spend(Track.EXTRA_DIE)
        elif phase is Phase.CROSS and not self.further_crosses:
            sheet = sheet.settle(area)
        if move.joker:
            sheet = sheet.spend_joker(move.joker)
        box, value = self._placed(move, area)
        sheet = sheet.mark(area, box, value, steps)
        if move.die is None:
            return sheet, self.further_crosses[1:]
        if phase is Phase.PICK and area.kind.swept_boxes(move.die):
            return self._swept(sheet, area, move.die, steps)
        if area.kind.crosses_matches:
            count = min(len(self.matching(move.die, value)), len(sheet.boxes_for(area, value)))
            return sheet, ((area, value),) * count
        return sheet, ()

    def _swept(self, sheet: Sheet, area: AnyArea, pick: AnyDie, steps: Steps) -> _Marked:
        """Crosses each die that has a box of its own, and notes those that the player places."""
        kind, further = area.kind, []
        for die in self.lower_than(pick):
            value = self.dice[die]
            boxes = members_of(kind.fitting(0, value) & kind.swept_boxes(die))
            if len(boxes) > 1:
                further.append((area, value))
            elif boxes[0] in sheet.boxes_for(area, value):
                sheet = sheet.mark(area, boxes[0], value, steps)
        return sheet, tuple(cross for cross in further if sheet.boxes_for(*cross))

    def _after_pick(self, die: AnyDie | None, sheet: Sheet, further: _Crosses) -> Position:
        picks, hand, dice = (*self.picks, die), self.hand, self.dice
        is_last = len(picks) == PICKS_PER_TURN
        if is_last:
            hand = ()
        elif die is not None:
            hand = tuple([other for other in hand if other != die and dice[other] >= dice[die]])
        if Track.RETURN in self.rules.tracks and not is_last:
            phase = Phase.RETURN
        else:
            phase = Phase.THROW if hand else Phase.EXTRAS
        return self._replace(
            dice=self._lifted(hand),
            hand=hand,
            picks=picks,
            platter=self.all_dice_but(hand + picks),
            rerolls_on_pick=0,
        )._go_on(sheet, phase, further)

    def _after_return(self, die: AnyDie | None) -> Position:
        if die is None:
            return self._go_on(self.sheet, Phase.THROW if self.hand else Phase.EXTRAS)
        hand = tuple(sorted((*self.hand, die)))
        return self._replace(
            dice=self._lifted(hand), hand=hand, platter=self.all_dice_but(hand + self.picks)
        )._go_on(self.sheet.spend(Track.RETURN), Phase.RETURN)

    def _lifted(self, hand: tuple[AnyDie, ...]) -> tuple[int, ...]:
        return tuple([0 if die in hand else value for die, value in enumerate(self.dice)])

    def _go_on(self, sheet: Sheet, phase: Phase, further: _Crosses = ()) -> Position:
        """Gives the mover this sheet. Whatever is owed comes first, and then `phase`.

        Going on with `Phase.CHOICE` passes the choice to the next seat, and `Phase.RETURN` is
        skipped if no return is possible.
        """
        mover, then = self.mover, Phase.THROW
        sheets = (*self.sheets[:mover], sheet, *self.sheets[mover + 1 :])
        if further or any(sheet.owed):
            phase, then = Phase.CROSS, phase
        elif phase is Phase.CHOICE:
            mover = (mover + 1) % len(sheets)
            phase = Phase.CHOICE if mover else Phase.THROW
        elif phase is Phase.RETURN and not (self.platter and sheet.left(Track.RETURN)):
            phase = Phase.THROW if self.hand else Phase.EXTRAS
        return self._replace(
            sheets=sheets, mover=mover, phase=phase, after_crosses=then, further_crosses=further
        )

    def _next_player(self) -> Position:
        table = self.table
        mover = (self.mover + 1) % table.sheets
        if mover != (self.active or 0):
            return self.offered_to(mover)
        if self.is_last_turn:
            return self._replace(phase=Phase.OVER)
        if (turn := self.turn + 1) < table.turns:
            return Position.at_turn(table, self.sheets, self.round, turn)
        return _open_round(table, self.sheets, self.round + 1)


def _open_round(table: Table, sheets: tuple[Sheet, ...], number: int) -> Position:
    if (bonus := table.rules.round_bonuses.get(number)) is not None:
        sheets = tuple(sheet.collect(bonus) for sheet in sheets)
    phase = Phase.CHOICE if number == CHOICE_ROUND else Phase.THROW
    return Position(table, sheets, number, phase=phase, hand=table.rules.dice)
