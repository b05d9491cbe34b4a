"""What a move does, worked out by the engine alone and with none of the coach's code."""

import re
from collections import Counter
from functools import cached_property, reduce
from itertools import product

from outfox_engine import DONE, Action, Position
from outfox_solver.adviser import whole_line


class Side:
    """One move, followed by the hints up to the next throw."""

    def __init__(self, position, advice, option):
        self.position, self.option, self.is_exact = position, option, advice.exact
        self.move, self.after = option.move, position.play(option.move)
        self.area, self.box = position.target(self.move) or (None, None)
        self.before, self.steps = position.sheet, position.marks(self.move)
        self.marked = self.steps[-1].sheet if self.steps else self.before
        self.die = self.move.die, self.move.die is not None and position.dice[self.move.die]

    @cached_property
    def line(self):
        return whole_line(self.position, self.option)

    @cached_property
    def end(self):
        return reduce(Position.play, self.line, self.position)

    @property
    def sheet(self):
        return self.end.sheets[self.position.mover]

    @property
    def hand(self):
        return () if DONE in self.line else self.end.hand

    @property
    def written(self):
        return int(self.area.kind.entry(self.marked.marks[self.area], self.box))

    @property
    def value(self):
        if self.move.die is not None:
            return self.position.value_of(self.move.die, self.area, self.move.joker)
        if self.area.kind.names_boxes:
            return self.area.kind.numbers[self.box]
        chosen = re.search(r"\d+$", str(self.move))
        return int(chosen[0]) if chosen else self.position.rules.free_marks[self.area].number

    @property
    def gain(self):
        return self.steps[0].sheet.score()[self.area] - self.before.score()[self.area]

    @property
    def adds(self):
        return self.marked.score().total - self.before.score().total

    @property
    def crosses(self):
        return sum(step.prize is None for step in self.steps) + len(self.after.further_crosses)

    @property
    def skipped(self):
        return self.box - self.before.marked(self.area).bit_length()

    @property
    def turns(self):
        table, now = self.position.table, (self.position.round, self.position.turn)
        return [t for t in product(range(1, table.rounds + 1), range(table.turns)) if t > now]

    @property
    def picks_again(self):
        active = (self.position.table.active_in(turn) for _round, turn in self.turns)
        return bool(self.hand) or self.position.mover in active

    def earns(self, count=None):
        position, bonuses = self.position, Counter()
        for move in self.line[:count]:
            bonuses.update(s.prize.bonus for s in position.marks(move) if s.prize and not s.lost)
            position = position.play(move)
        return bonuses

    def earns_without_extras(self):
        later = [move.action is Action.EXTRA for move in self.line[1:]]
        return self.earns(1 + later.index(True) if any(later) else None)

    def count(self, action):
        return sum(move.action is action for move in self.line)

    def leaves_empty(self, other):
        return not self.sheet.marked(other.area) >> other.box & 1

    def is_named(self, name):
        if self.area is None or ("joker" in name) != bool(self.move.joker):
            return False
        name = re.sub(" with a joker| in another box| on the other side", "", name)
        colour = self.area.word
        if self.area.kind.adds_wild:
            return name == f"the sum {self.value} in {colour}"
        if self.move.die is None:
            return name == (f"the {colour} {self.value}" if self.value else f"a cross in {colour}")
        wild = f" as {colour}" if self.move.die is self.position.rules.wild else ""
        return name == f"the {self.move.die.word} {self.die[1]}{wild}"
