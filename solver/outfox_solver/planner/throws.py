"""Open dice: every throw of a solo game's last round, known ahead.

In a record they are header lines, which the engine keeps and does not read:

    throws-1: y3 b1 g1 o1 p1 w4, y2 b6 g5 o3 p3 w1
    throws-2: ...
    throws-3: ...
    throws-passive: y4 b2 g1 o6 p3 w6
    throws-platter: b g p
"""

from __future__ import annotations

from itertools import combinations_with_replacement
from typing import NamedTuple

from outfox_engine import (
    Area,
    Bonus,
    Die,
    NotationError,
    Phase,
    Platter,
    Position,
    Record,
    Roll,
    layout,
    parse_event,
    seeded_event,
)
from outfox_engine.language import _
from outfox_engine.seeds import seeded_values

from .reach import Budget, reach

_PICK_KEYS = tuple(f"throws-{pick + 1}" for pick in range(layout.PICKS_PER_TURN))
_PASSIVE_KEY = "throws-passive"
_PLATTER_KEY = "throws-platter"
_PASSIVE_TURN = 1


class Throws(NamedTuple):
    active: tuple[tuple[Roll, ...], ...]
    """By pick, then by rerolls spent on it: what each die shows if it is still in hand."""
    passive: Roll
    platter: Platter

    @classmethod
    def from_seed(cls, seed: str, start: Position) -> Throws:
        """The throws that the seed holds for the last round, which begins at `start`."""
        active = tuple(
            tuple(
                Roll(seeded_values(seed, start.round, start.turn, pick, rerolls))
                for rerolls in range(_most_rerolls(start, pick) + 1)
            )
            for pick in range(layout.PICKS_PER_TURN)
        )
        passive = Roll(seeded_values(seed, start.round, _PASSIVE_TURN, 0, 0))
        platter = seeded_event(seed, start._replace(turn=_PASSIVE_TURN).play(passive))
        assert isinstance(platter, Platter)
        return cls(active, passive, platter)

    @classmethod
    def noted_in(cls, record: Record) -> Throws | None:
        """The throws in the record's header, if any. Raises `NotationError` if they are amiss."""
        headers = dict(record.headers)
        keys = (*_PICK_KEYS, _PASSIVE_KEY, _PLATTER_KEY)
        if headers.keys().isdisjoint(keys):
            return None
        if absent := [key for key in keys if key not in headers]:
            raise NotationError(_("The open dice lack the line {key}").format(key=absent[0]))
        active = tuple(tuple(map(_parse_throw, headers[key].split(","))) for key in _PICK_KEYS)
        platter = parse_event(f"platter {headers[_PLATTER_KEY]}")
        assert isinstance(platter, Platter)
        throws = cls(active, _parse_throw(headers[_PASSIVE_KEY]), platter)
        throws._check(record)
        return throws

    def noted(self, record: Record) -> Record:
        """The record with these throws in its header, and without a seed to contradict them."""
        headers = [
            (key, ", ".join(map(_dice_of, rolls)))
            for key, rolls in zip(_PICK_KEYS, self.active, strict=True)
        ]
        headers += [(_PASSIVE_KEY, _dice_of(self.passive)), (_PLATTER_KEY, _dice_of(self.platter))]
        return record._replace(seed=None, headers=tuple(headers))

    def event(self, position: Position) -> Roll | Platter | None:
        """What falls next, or None if the position waits for no dice."""
        if position.phase is Phase.PLATTER:
            return self.platter
        if position.phase is not Phase.THROW:
            return None
        if position.active is None:
            return self.passive
        values = self.active[len(position.picks)][position.rerolls_on_pick].values
        return Roll.of({die: values[die] for die in position.hand})

    def thrown(self, position: Position) -> Position:
        """The position once whatever it waits for has fallen."""
        while event := self.event(position):
            position = position.play(event)
        return position

    def ahead(self, position: Position) -> dict[int, tuple[Roll, ...]]:
        """By active pick still to be made, from 0: its throw, and each reroll that may be paid."""
        if position.active is None or not position.hand:
            return {}
        now = len(position.picks)
        rerolls = [_most_rerolls(position, before) for before in range(len(self.active) - now)]
        spent = [position.rerolls_on_pick, 0, 0]
        return {
            now + later: self.active[now + later][spent[later] :][: most + 1]
            for later, most in enumerate(rerolls)
        }

    def _check(self, record: Record) -> None:
        if (count := last_round_start(record)) is None:
            raise NotationError(_("Open dice belong to the last round of a solo game"))
        positions = list(record.positions())[count:]
        start = positions[0]
        if any(len(rolls) <= _most_rerolls(start, pick) for pick, rolls in enumerate(self.active)):
            raise NotationError(_("The open dice need a throw for every reroll"))
        passive_turn = start._replace(turn=_PASSIVE_TURN).play(self.passive)
        if self.platter not in passive_turn.legal_platters():
            raise NotationError(_("The platter of the open dice must be the three lowest"))
        for position, event in zip(positions, record.events[count:], strict=False):
            if self.event(position) not in (None, event):
                raise NotationError(_("The dice that fell are not the open dice"))


def last_round_start(record: Record) -> int | None:
    """How many events come before the last round, if this is a solo game that got so far."""
    if not record.table.is_solo:
        return None
    rounds = [position.round for position in record.positions()]
    return rounds.index(record.table.rounds) if record.table.rounds in rounds else None


def open_round(record: Record, seed: str) -> Record:
    """The game up to its last round, with the seed's throws for that round in its header."""
    if (count := last_round_start(record)) is None:
        raise NotationError(_("Open dice belong to the last round of a solo game"))
    start = record.until(count)
    return Throws.from_seed(seed, start.position).noted(start)


def seeded_last_round(record: Record) -> Record | None:
    """`open_round` for the game's own seed; None unless that is where its dice came from."""
    if record.seed is None:
        return None
    try:
        start = open_round(record, record.seed)
        Throws.noted_in(record._replace(headers=start.headers))
    except NotationError:
        return None
    return start


def _most_rerolls(position: Position, picks: int) -> int:
    """No line has more rerolls after so many more picks: those held, and any that it may earn."""
    sheet = position.sheet
    budgets = (Budget(picks, 0, areas) for areas in combinations_with_replacement(Area, picks))
    return sheet.rerolls + max(reach(sheet, budget).count(Bonus.REROLL) for budget in budgets)


def _parse_throw(text: str) -> Roll:
    roll = parse_event(f"roll {text}")
    if not isinstance(roll, Roll) or len(roll.dice) < len(Die):
        raise NotationError(_("Each open throw lists all six dice"))
    return roll


def _dice_of(event: Roll | Platter) -> str:
    return str(event).partition(" ")[2]
