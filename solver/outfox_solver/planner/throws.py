"""Open dice: every throw of a solo game's last round, known ahead.

In a record they are header lines, which the engine keeps and does not read:

    throws-1: y3 b1 g1 o1 p1 w4, y2 b6 g5 o3 p3 w1
    throws-2: ...
    throws-3: ...
    throws-passive: y4 b2 g1 o6 p3 w6
    throws-platter: b g p
"""

from __future__ import annotations

from functools import partial
from itertools import combinations_with_replacement
from typing import NamedTuple

from outfox_engine import (
    NotationError,
    Phase,
    Platter,
    Position,
    Record,
    Roll,
    Track,
    parse_event,
    seeded_event,
)
from outfox_engine.language import _
from outfox_engine.rules import PICKS_PER_TURN, Rules
from outfox_engine.seeds import game_seed, seeded_values

from .games import OPEN_DICE_GAMES
from .reach import Budget, reach_of

_PICK_KEYS = tuple(f"throws-{pick + 1}" for pick in range(PICKS_PER_TURN))
_PASSIVE_KEY = "throws-passive"
_PLATTER_KEY = "throws-platter"
THROWS_KEYS = (*_PICK_KEYS, _PASSIVE_KEY, _PLATTER_KEY)
_ACTIVE_TURN, _PASSIVE_TURN = 0, 1


class Throws(NamedTuple):
    active: tuple[tuple[Roll, ...], ...]
    """By pick, then by rerolls spent on it: what each die shows if it is still in hand."""
    passive: Roll
    platter: Platter

    @classmethod
    def from_seed(cls, seed: str, start: Position) -> Throws:
        """The throws that the seed holds for the last round, which is played from `start`."""

        def throw(turn: int, pick: int = 0, rerolls: int = 0) -> Roll:
            values = seeded_values(game_seed(seed, start.rules), start.round, turn, pick, rerolls)
            return Roll(values, start.rules)

        active = tuple(
            tuple(
                throw(_ACTIVE_TURN, pick, rerolls)
                for rerolls in range(_most_rerolls(start, pick) + 1)
            )
            for pick in range(PICKS_PER_TURN)
        )
        passive = throw(_PASSIVE_TURN)
        platter = seeded_event(seed, _passive_turn(start, passive))
        assert isinstance(platter, Platter)
        return cls(active, passive, platter)

    @classmethod
    def noted_in(cls, record: Record) -> Throws | None:
        """The throws in the record's header, if any. Raises `NotationError` if they are wrong."""
        headers = dict(record.headers)
        if headers.keys().isdisjoint(THROWS_KEYS):
            return None
        if absent := [key for key in THROWS_KEYS if key not in headers]:
            raise NotationError(_("The open dice lack the line {key}").format(key=absent[0]))
        parse = partial(_parse_throw, rules=record.rules)
        active = tuple(tuple(map(parse, headers[key].split(","))) for key in _PICK_KEYS)
        platter = parse_event(f"platter {headers[_PLATTER_KEY]}", record.rules)
        assert isinstance(platter, Platter)
        throws = cls(active, parse(headers[_PASSIVE_KEY]), platter)
        throws._check(record)
        return throws

    def noted(self, record: Record) -> Record:
        """The same game with these throws in its header, in place of its seed and its notes."""
        for key, _text in record.headers:
            record = record.with_header(key, None)
        texts = [", ".join(map(_dice_of, rolls)) for rolls in self.active]
        texts += [_dice_of(self.passive), _dice_of(self.platter)]
        for key, text in zip(THROWS_KEYS, texts, strict=True):
            record = record.with_header(key, text)
        return record.without_seed()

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
        """For each active pick that is still to be made, the throws that it can come to.

        Those are the next one, and one more for each reroll that the player could have by then.
        """
        if position.active is None or not position.hand:
            return {}
        now, throws = len(position.picks), {}
        for pick in range(now, PICKS_PER_TURN):
            unseen = self.active[pick][position.rerolls_on_pick if pick == now else 0 :]
            throws[pick] = unseen[: _most_rerolls(position, pick - now) + 1]
        return throws

    def _check(self, record: Record) -> None:
        if (count := last_round_start(record)) is None:
            raise NotationError(_("Open dice belong to the last round of a solo game"))
        positions = list(record.positions())[count:]
        start = positions[0]
        if any(len(rolls) <= _most_rerolls(start, pick) for pick, rolls in enumerate(self.active)):
            raise NotationError(_("The open dice need a throw for every reroll"))
        if self.platter not in _passive_turn(start, self.passive).legal_platters():
            raise NotationError(_("The platter of the open dice must be the three lowest"))
        for position, event in zip(positions, record.events[count:], strict=False):
            if self.event(position) not in (None, event):
                raise NotationError(_("The dice that fell are not the open dice"))


def last_round_start(record: Record) -> int | None:
    """How many events come before the last round, or None if it cannot be played with open dice.

    That takes a solo game which got so far, and which was not set up after its very last throw.
    """
    first = record.first_position
    is_all_thrown = first.is_last_turn and any(first.dice)
    if not record.table.is_solo or record.rules not in OPEN_DICE_GAMES or is_all_thrown:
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
        Throws.noted_in(start.play(*record.events[len(start.events) :]))
    except NotationError:
        return None
    return start


def _passive_turn(start: Position, throw: Roll) -> Position:
    """The round's passive turn just after its throw, for working out the platter."""
    return Position.at_turn(start.table, start.sheets, start.round, _PASSIVE_TURN).play(throw)


def _most_rerolls(position: Position, picks: int) -> int:
    """The most rerolls that a line can have after so many more picks, held or newly earned."""
    sheet = position.sheet
    return sheet.rerolls + max(
        reach_of(sheet, Budget(picks, turns=0, areas=areas)).actions(Track.REROLL)
        for areas in combinations_with_replacement(position.rules.areas, picks)
    )


def _parse_throw(text: str, rules: Rules) -> Roll:
    roll = parse_event(f"roll {text}", rules)
    if not isinstance(roll, Roll) or not all(roll.values):
        raise NotationError(_("Each open throw lists all six dice"))
    return roll


def _dice_of(event: Roll | Platter) -> str:
    return str(event).partition(" ")[2]
