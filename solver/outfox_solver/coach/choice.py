"""A legal move with the plan behind it."""

from functools import cached_property, reduce

from outfox_engine import DONE, Action, AnyArea, AnyDie, Move, Phase, Position, Sheet
from outfox_engine.areas.two_ways import number_in_choice
from outfox_engine.language import _
from outfox_engine.words import colour_word
from outfox_solver.adviser import Option, whole_line

from .outcome import Outcome, active_turns_left, turns_left
from .phrases import die_name
from .pointer import Part


class Choice(Outcome):
    """A legal move, and the hints that follow it up to the next throw."""

    def __init__(self, position: Position, option: Option) -> None:
        super().__init__(position, option.move)
        self.option = option

    @cached_property
    def line(self) -> tuple[Move, ...]:
        return whole_line(self.position, self.option)

    @cached_property
    def end(self) -> Position:
        return reduce(Position.after, self.line, self.position)

    @property
    def sheet_after_line(self) -> Sheet:
        return self.end.sheets[self.position.mover]

    @property
    def dice_to_throw(self) -> tuple[AnyDie, ...]:
        """Those of the player's next throw in this turn, with any that the line returns."""
        return () if self.line[-1] == DONE else self.end.hand

    @property
    def picks_again(self) -> bool:
        """Whether the player will still throw as the active one."""
        return bool(active_turns_left(self.position) or self.dice_to_throw)

    @property
    def has_future(self) -> bool:
        """Whether dice will still fall for the player."""
        return bool(turns_left(self.position) or self.dice_to_throw)

    @property
    def sent(self) -> tuple[AnyDie, ...]:
        """The lower dice that a pick sends to the platter."""
        is_pick = self.position.phase is Phase.PICK
        return (
            () if self.move.die is None or not is_pick else self.position.lower_than(self.move.die)
        )

    def spends(self, action: Action) -> int:
        """How many such moves the line has."""
        return sum(move.action is action for move in self.line)

    def fills(self, area: AnyArea, box: int) -> bool:
        """Whether the box holds a mark at the end of the line."""
        return bool(self.sheet_after_line.marked(area) >> box & 1)

    @property
    def parts(self) -> list[Part]:
        """The die and the box that `name` speaks of."""
        dice: list[Part] = [] if self.move.die is None else [self.move.die]
        return dice if self.area is None or self.box is None else [*dice, (self.area, self.box)]

    @property
    def die_name(self) -> str:
        assert self.move.die is not None
        return die_name(self.move.die, self.position.dice[self.move.die])

    def name(self, beside: "Choice | None" = None) -> str:
        """The mark as the subject or object of a sentence, told apart from the one `beside` it."""
        move, area = self.move, self.area
        assert area is not None
        assert self.box is not None
        kind, colour = area.kind, colour_word(area)
        if kind.adds_wild:
            name = _("the sum {total} in {colour}").format(total=self.value, colour=colour)
        elif move.die is self.position.rules.wild:
            name = _("{die} as {colour}").format(die=self.die_name, colour=colour)
        elif move.die is not None:
            name = self.die_name
        elif self.value:
            name = die_name(area.die, self.value)
        else:
            name = _("a cross in {colour}").format(colour=colour)
        if move.joker:
            name = _("{mark} with a joker").format(mark=name)
        if beside and beside.area is area and beside.value == self.value and beside.box != self.box:
            text = _("{mark} on the other side") if kind.ways else _("{mark} in another box")
            name = text.format(mark=name)
        return name

    @property
    def value(self) -> int:
        """The number that the mark brings, before it is multiplied or halved. A cross has 0."""
        move, area = self.move, self.area
        if area is None:
            return 0
        if move.die is not None:
            return self.position.value_of(move.die, area, move.joker)
        if area.kind.ways:
            return number_in_choice(move.box or 0)
        printed = self.position.rules.free_marks[area].number or 0
        return area.kind.place(self.position.sheet.marks[area], move.box, printed)[1]
