"""What a move does, and what the next throw may offer: the facts that reasons are made of."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import product
from typing import NamedTuple

from outfox_engine import Area, Bonus, Die, Move, Phase, Position, Prize, Sheet, Step, layout

_WORTH = {Bonus.FOX: 14, Bonus.EXTRA_DIE: 9, Bonus.REROLL: 5}
_WORTH_OF_A_MARK = 8
_FACES = range(1, 7)
_PRIZE_BOXES = tuple((prize, layout.mask(prize.boxes)) for prize in layout.PRIZES)


class Outcome:
    """One legal move, played."""

    def __init__(self, position: Position, move: Move) -> None:
        self.position = position
        self.move = move
        self.after = position.after(move)
        self.steps = position.marks(move)
        # Not the sheet of `after`, which may hold the next round's bonus already.
        self.sheet = self.steps[-1].sheet if self.steps else position.sheet
        self.score = self.sheet.score()
        self.points = self.score.total - position.sheet.score().total
        self.bonuses = _earned(self.steps)
        self.area = move.area
        self.box = self.steps[0].box if self.steps else None

    @property
    def hand(self) -> tuple[Die, ...] | None:
        """The dice left to throw, if this move takes a die and the turn has picks to spare."""
        is_early_pick = (
            self.position.phase is Phase.PICK
            and len(self.position.picks) < layout.PICKS_PER_TURN - 1
        )
        return self.after.hand if is_early_pick and self.move.die is not None else None

    @property
    def has_future(self) -> bool:
        """Whether dice will still fall for the player."""
        return bool(turns_left(self.position) or self.after.hand)

    @property
    def useful_bonuses(self) -> tuple[Bonus, ...]:
        """Its bonuses without a reroll that comes too late to be spent."""
        can_reroll = self.after.hand or self.position.round < self.position.table.rounds
        if can_reroll or self.position.turn < _own_turn(self.position):
            return self.bonuses
        return tuple(bonus for bonus in self.bonuses if bonus is not Bonus.REROLL)

    @property
    def orange_factor(self) -> int:
        """The multiplier of the orange box that the move itself fills, or 1."""
        if self.area is not Area.ORANGE or self.box is None:
            return 1
        return layout.ORANGE_FACTORS[self.box]

    @property
    def written(self) -> int:
        """The number that the move itself writes in orange or purple, or 0."""
        if self.area is Area.ORANGE:
            return self.steps[0].sheet.orange[-1]
        return self.steps[0].sheet.purple[-1] if self.area is Area.PURPLE else 0


class Remark(NamedTuple):
    """A true sentence about a move. Its weight is a rough worth in points, used only to rank."""

    weight: float
    text: str


class Comparison(NamedTuple):
    """A move beside its rival. `other` names the rival and is always a sentence's subject."""

    mine: Outcome
    rival: Outcome
    other: str
    follow_up: tuple[Move, ...] = ()
    """The best moves after mine, up to the next throw, where they are known."""

    @property
    def position(self) -> Position:
        return self.mine.position

    @property
    def later_bonuses(self) -> tuple[Bonus, ...]:
        """What the follow-up earns."""
        position, bonuses = self.mine.after, list[Bonus]()
        for move in self.follow_up:
            bonuses += _earned(position.marks(move))
            position = position.after(move)
        return tuple(bonuses)


def _earned(steps: tuple[Step, ...]) -> tuple[Bonus, ...]:
    return tuple(step.prize.bonus for step in steps if step.prize and not step.lost)


def worth(*bonuses: Bonus) -> float:
    return sum(_WORTH.get(bonus, _WORTH_OF_A_MARK) for bonus in bonuses)


def open_prizes(sheet: Sheet) -> Iterator[tuple[Prize, int]]:
    """Each bonus that can still be had, with the bit set of the boxes that it lacks."""
    marked = [sheet.marked(area) for area in Area]
    for prize, boxes in _PRIZE_BOXES:
        if missing := boxes & ~marked[prize.area]:
            area, _number = layout.BONUS_MARKS.get(prize.bonus, (None, 0))
            if area is None or not sheet.is_full(area):
                yield prize, missing


def goals(position: Position, sheet: Sheet) -> Iterator[tuple[Prize, int]]:
    """The open bonuses worth aiming for: in the last round, a reroll comes too late to be one."""
    is_late = position.round == position.table.rounds
    return (each for each in open_prizes(sheet) if not is_late or each[0].bonus is not Bonus.REROLL)


def weakest_area(sheet: Sheet) -> Area | None:
    """The colour that scores less than every other, if there is one."""
    areas = sheet.score().areas
    return Area(areas.index(min(areas))) if areas.count(min(areas)) == 1 else None


def chance(position: Position, area: Area, wanted: Callable[[int, int], bool]) -> float:
    """How likely the throw that is due offers a mark in the area with `wanted(box, value)`."""
    sheet, hand = position.sheet, position.hand

    def serves(value: int) -> bool:
        return any(wanted(box, value) for box in sheet.boxes_for(area, value))

    dice = (Die(area), Die.WHITE)
    throws = sum(die in hand for die in dice)
    if not throws:
        return 0.0
    if area is Area.BLUE:
        pairs = list(product(*(_FACES if die in hand else [position.dice[die]] for die in dice)))
        return sum(serves(blue + white) for blue, white in pairs) / len(pairs)
    return 1 - (1 - sum(map(serves, _FACES)) / len(_FACES)) ** throws


def bonus_chances(position: Position) -> dict[Prize, float]:
    """For each bonus that lacks one box, how likely the throw that is due offers that box."""
    if position.phase is not Phase.THROW:
        return {}
    return {
        prize: _chance_of_box(position, prize.area, missing.bit_length() - 1)
        for prize, missing in goals(position, position.sheet)
        if missing.bit_count() == 1
    }


def _chance_of_box(position: Position, area: Area, box: int) -> float:
    return chance(position, area, lambda offered, _value: offered == box)


def turns_left(position: Position) -> int:
    """Turns after this one, active and passive."""
    table = position.table
    return (table.rounds - position.round + 1) * table.turns - position.turn - 1


def _own_turn(position: Position) -> int:
    """The turn of a round in which the mover is active."""
    return position.table.own_seat or position.mover


def picks_left(position: Position) -> int:
    """The most picks that the active player can still make in the game, this one included."""
    rounds = position.table.rounds - position.round + 1
    return rounds * layout.PICKS_PER_TURN - len(position.picks)
