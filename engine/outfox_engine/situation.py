"""A moment in a game and the moves that are open in it. `position` adds what each one leads to."""

from __future__ import annotations

from functools import lru_cache
from itertools import combinations, permutations
from typing import NamedTuple

from . import jokers
from .areas.kind import PLATTER
from .bits import members_of
from .bonuses import Track
from .colours import AnyArea, AnyDie
from .events import DONE, PASS, READY, REROLL, Action, Fields, Move, Platter
from .rules import AREAS, PICKS_PER_TURN, Rules
from .score import leaders
from .sheet import Sheet
from .turns import Phase, Table

Picks = tuple[AnyDie | None, ...]
"""The dice fields in order, with None for a throw that was passed."""


class Situation(NamedTuple):
    table: Table
    sheets: tuple[Sheet, ...]
    round: int = 1
    turn: int = 0
    """Within the round, from 0."""
    mover: int = 0
    phase: Phase = Phase.THROW
    after_crosses: Phase = Phase.THROW
    """In `Phase.CROSS`: the phase to go on with."""
    dice: tuple[int, ...] = (0,) * (AREAS + 1)
    """The values as they lie, indexed by die; 0 for a die that is about to be thrown."""
    hand: tuple[AnyDie, ...] = ()
    picks: Picks = ()
    platter: tuple[AnyDie, ...] = ()
    rerolls_on_pick: int = 0
    extras_used: tuple[AnyDie, ...] = ()
    """The dice that cannot be extra dice in this turn: those used already, and any `unseen`."""
    further_crosses: tuple[tuple[AnyArea, int], ...] = ()
    """The area and value of each cross that the last mark owes and whose box the mover chooses."""

    @property
    def rules(self) -> Rules:
        return self.table.rules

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
    def unseen(self) -> tuple[AnyDie, ...]:
        """The dice that another player threw and nobody noted. No move can use them."""
        if 0 not in self.dice or (self.hand and self.phase is not Phase.PLATTER):
            return ()
        return tuple(die for die in self.rules.dice if not self.dice[die])

    @property
    def off_platter(self) -> tuple[AnyDie, ...]:
        """The dice that were seen to lie elsewhere than on the platter."""
        return self.all_dice_but(self.platter + self.unseen)

    @property
    def is_last_turn(self) -> bool:
        return self.round == self.table.rounds and self.turn == self.table.turns - 1

    def winners(self) -> tuple[int, ...]:
        """Nobody until the end; then the highest total, with ties going to the best area."""
        return leaders([sheet.score() for sheet in self.sheets]) if self.over else ()

    def value_of(self, die: AnyDie, area: AnyArea, joker: int | None = None) -> int:
        """What the die counts in the area, which may be the sum of two dice as they lie."""
        value = joker or self.dice[die]
        if area.kind.adds_wild:
            return value + self.dice[self.table.rules.wild if die == area.die else area]
        return value

    def lies_on(self, die: AnyDie) -> int:
        """The dice field, or `PLATTER`. A die that is being picked goes on the next field."""
        return place_of(die, self._picks_with(die))

    def matching(self, die: AnyDie, value: int) -> tuple[AnyDie, ...]:
        """The other dice with this value that lie with it: on the fields, or on the platter."""
        beside = dice_beside(die, self._picks_with(die), self.platter)
        return tuple(other for other in beside if self.dice[other] == value)

    def choices_for(self, die: AnyDie, area: AnyArea, joker: int | None = None) -> int:
        """What the die may choose in the area as it lies, if it can be had. It is a bit set."""
        choices = area.kind.choices(self.sheet.marks[area], self.value_of(die, area, joker))
        if self.table.rules.fields_matter:
            return choices & area.kind.reach(self.lies_on(die))
        return choices

    def lower_than(self, die: AnyDie) -> tuple[AnyDie, ...]:
        """The dice in hand that show less than this one."""
        dice = self.dice
        return tuple([other for other in self.hand if dice[other] < dice[die]])

    def all_dice_but(self, others: tuple[AnyDie | None, ...]) -> tuple[AnyDie, ...]:
        return tuple([die for die in self.table.rules.dice if die not in others])

    def legal_moves(self) -> tuple[Move, ...]:
        """The mover's choices; none while dice are to fall or once the game is over."""
        phase, sheet = self.phase, self.sheet
        if phase is Phase.PICK:
            moves = self._marks_with(Action.TAKE, self.hand)
            if self.rules.may_decline or not moves:
                moves += (*self._jokers_on(Action.TAKE, self.hand), PASS)
            return (*moves, REROLL) if sheet.rerolls else moves
        if phase is Phase.PASSIVE_PICK:
            moves = self._marks_with(Action.TAKE, self.platter)
            if moves or self.unseen:
                return (*moves, *self._jokers_on(Action.TAKE, self.platter), PASS)
            moves = self._marks_with(Action.TAKE, self.all_dice_but(self.platter))
            return (*moves, *self._jokers_on(Action.TAKE, self.rules.dice), PASS)
        if phase is Phase.EXTRAS:
            unused = self.all_dice_but(self.extras_used) if sheet.extras else ()
            moves = self._marks_with(Action.EXTRA, unused)
            return (*moves, *self._jokers_on(Action.EXTRA, unused), DONE)
        if phase is Phase.CROSS and self.further_crosses:
            area, value = self.further_crosses[0]
            boxes = area.kind.fitting(sheet.marks[area], value)
            return _moves_into(Action.CROSS, None, area, boxes)
        if phase is Phase.CROSS:
            owed = tuple(area for area in self.rules.areas if sheet.owed[area])
            return self._bonus_moves(self.rules.areas if sheet.owed[self.rules.wild] else owed)
        if phase is Phase.RETURN:
            return (*(Move(Action.RETURN, die) for die in self.platter), READY)
        if phase is Phase.CHOICE:
            # A sheet that was copied from paper can be full before round 4.
            return self._bonus_moves(self.rules.areas) or (PASS,)
        return ()

    def legal_platters(self) -> tuple[Platter, ...]:
        """In solo the three lowest dice, one way for each tie; otherwise any three or more.

        While dice are unseen, any of the others may be noted as lying on the platter.
        """
        if self.phase is not Phase.PLATTER:
            return ()
        all_dice = self.all_dice_but(self.unseen)
        fewest = max(len(all_dice) - PICKS_PER_TURN, 0)
        if self.unseen and not self.rules.fields_matter:
            fewest = 0
        if not self.table.is_solo:
            sizes = range(fewest, len(all_dice) + 1)
            return tuple(Platter(dice) for size in sizes for dice in combinations(all_dice, size))
        lowest = sum(sorted(self.dice)[:fewest])
        return tuple(
            Platter(dice)
            for dice in combinations(all_dice, fewest)
            if sum(self.dice[die] for die in dice) == lowest
        )

    def legal_fields(self) -> tuple[Fields, ...]:
        """Every way in which the dice that are not on the platter can lie on the fields."""
        if self.phase is not Phase.FIELDS:
            return ()
        lying = (*self.off_platter, *[None] * (PICKS_PER_TURN - len(self.off_platter)))
        return tuple(dict.fromkeys(map(Fields, permutations(lying))))

    def _picks_with(self, die: AnyDie) -> Picks:
        return (*self.picks, die) if self.phase is Phase.PICK else self.picks

    def _marks_with(
        self, action: Action, dice: tuple[AnyDie, ...], joker: int | None = None
    ) -> tuple[Move, ...]:
        areas_of = self.table.rules.areas_of
        moves: tuple[Move, ...] = ()
        for die in dice:
            for area in areas_of[die]:
                if choices := self.choices_for(die, area, joker):
                    moves += _moves_into(action, die, area, choices, joker)
        return moves

    def _jokers_on(self, action: Action, dice: tuple[AnyDie, ...]) -> tuple[Move, ...]:
        moves: tuple[Move, ...] = ()
        for number in jokers.numbers_on_offer(self.sheet) if self.sheet.left(Track.JOKER) else ():
            changed = tuple([die for die in dice if self.dice[die] != number])
            moves += self._marks_with(action, changed, number)
        return moves

    def _bonus_moves(self, areas: tuple[AnyArea, ...]) -> tuple[Move, ...]:
        sheet, owed_areas = self.sheet, self.rules.owed_areas
        return tuple(
            Move(Action.BONUS, None, area, choice)
            for area in areas
            if not sheet.is_full(area)
            for choice in (
                area.kind.bonus_choices(sheet.marks[area]) if area in owed_areas else (None,)
            )
        )


def place_of(die: AnyDie, picks: Picks) -> int:
    """The die's field, or `PLATTER`."""
    return picks.index(die) if die in picks else PLATTER


def dice_beside(die: AnyDie, picks: Picks, platter: tuple[AnyDie, ...]) -> tuple[AnyDie, ...]:
    """The other dice that lie with it: on the fields, or on the platter."""
    beside = picks if die in picks else platter
    return tuple(other for other in beside if other is not None and other != die)


@lru_cache(maxsize=4096)
def _moves_into(
    action: Action, die: AnyDie | None, area: AnyArea, choices: int, joker: int | None = None
) -> tuple[Move, ...]:
    boxes = members_of(choices) if area.kind.die_chooses_box else (None,)
    return tuple(Move(action, die, area, box, joker) for box in boxes)
