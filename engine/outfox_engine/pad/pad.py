"""A pad, and the pad that each entry leads to."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..errors import IllegalMoveError
from ..games import FIRST_GAME
from ..language import _
from ..record import Record, tidy
from ..rules import ROUNDS, Rules
from ..score import leaders
from ..sheet import Step, Steps
from ..turns import Table
from ..words import colour_name, names_for
from .entries import (
    Change,
    Copying,
    Entry,
    Erase,
    Finish,
    Round,
    Seating,
    SheetEntry,
    Skip,
    Spend,
    Write,
)
from .sheet import PadSheet, Token, box_for, marks_after, places_on

VERSION = 1
"""Of a pad's text. It follows a `format` line that makes the first release refuse it as newer."""
MOST_ENTRIES = 3000
"""About ten games of four. It bounds the time that reading a pad can take."""


@dataclass(frozen=True)
class Pad:
    """Immutable, and made only by `new` and `after`. `str()` gives its text.

    The table has the last word, so `after` takes whatever a pencil could put on the sheet.
    `explanations.objection` says what the rules have against it.
    """

    players: tuple[str, ...]
    """Names in seat order; a pad with one sheet may have none."""
    table: Table
    sheets: tuple[PadSheet, ...]
    entries: tuple[Entry, ...] = ()
    headers: tuple[tuple[str, str], ...] = ()
    """Header lines that the engine keeps and does not read."""
    is_copying: bool = False
    is_finished: bool = False

    @classmethod
    def new(cls, players: Sequence[str], rules: Rules) -> Pad:
        table = Table(len(players) or 1, rules=rules)
        names = Record.new(players, table=table).players
        return cls(names, table, (PadSheet(rules),) * table.sheets)

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def round(self) -> int:
        return self.sheets[0].round

    @property
    def sheet_entries(self) -> int:
        """How many of the entries were made on a sheet."""
        return sum(isinstance(entry, SheetEntry) for entry in self.entries)

    def leaders(self) -> tuple[int, ...]:
        """The seats that would win if the game ended now."""
        return leaders([each.sheet.score() for each in self.sheets])

    def after(self, *entries: Entry) -> Pad:
        """Raises `IllegalMoveError` for an entry that no sheet has room for."""
        if len(self.entries) + len(entries) > MOST_ENTRIES:
            raise IllegalMoveError(too_many_entries())
        pad = self
        for entry in entries:
            pad = pad._after(entry)
        return replace(pad, entries=self.entries + entries)

    def steps(self, entry: SheetEntry) -> tuple[Step, ...]:
        """The marks that the entry makes and the bonuses that it earns, in order."""
        steps: list[Step] = []
        self._sheet_after(entry, steps)
        return tuple(steps)

    def until(self, count: int) -> Pad:
        """The pad as it was after its first `count` entries."""
        empty = replace(Pad.new(self.players, self.rules), headers=self.headers)
        return empty.after(*self.entries[:count])

    def with_header(self, key: str, value: str | None) -> Pad:
        """The pad with this as its only line of that key or, given None, with no such line."""
        others = tuple(header for header in self.headers if header[0] != key)
        return replace(self, headers=others if value is None else (*others, (key, tidy(value))))

    def __str__(self) -> str:
        header = [("format", "2"), ("pad", str(VERSION))]
        header += [] if self.rules is FIRST_GAME else [("game", self.rules.key)]
        header += [("player", name) for name in self.players]
        lines = [f"{key}: {value}".rstrip() for key, value in (*header, *self.headers)]
        return "\n".join([*lines, "", *map(str, self.entries)]) + "\n"

    def _after(self, entry: Entry) -> Pad:
        match entry:
            case Finish():
                return replace(self, is_finished=True)
            case Copying(is_on):
                return replace(self, is_copying=is_on)
            case Round(number):
                return self._in_round(number)
            case Seating(players, seat):
                if len(self.sheets) > 1 or players not in ROUNDS or seat not in range(players):
                    raise IllegalMoveError(_("This pad has no such seat"))
                table = Table(players, seat if players > 1 else None, self.rules)
                return replace(self, table=table)._in_round(min(self.round, table.rounds))
        sheet, seat = self._sheet_after(entry, None), entry.seat
        return replace(self, sheets=(*self.sheets[:seat], sheet, *self.sheets[seat + 1 :]))

    def _in_round(self, number: int) -> Pad:
        if not 1 <= number <= self.table.rounds:
            reason = _("This table plays rounds 1 to {last}").format(last=self.table.rounds)
            raise IllegalMoveError(reason)
        sheets = (self._followed(replace(each, round=number), each, None) for each in self.sheets)
        return replace(self, sheets=tuple(sheets))

    def _sheet_after(self, entry: SheetEntry, steps: Steps) -> PadSheet:
        if entry.seat not in range(len(self.sheets)):
            raise IllegalMoveError(_("This pad has no such seat"))
        sheet = self.sheets[entry.seat]
        if reason := _why_impossible(sheet, entry):
            raise IllegalMoveError(reason)
        match entry:
            case Spend(_seat, track, back, number):
                return sheet.spending(Token(track, number), -1 if back else 1)
            case Skip(_seat, source):
                return sheet.skipping(source)
            case Change(_seat, area, box, choice):
                changed = sheet.with_number(area, box, choice).without_lost_bonuses(sheet)
                return self._followed(changed, sheet, steps)
            case Erase(_seat, area, box, alone):
                erased = sheet.without(area, box)
                erased = erased if alone else erased.without_lost_bonuses(sheet)
                return self._followed(erased, sheet, steps)
        area, is_die = entry.area, entry.is_die
        if area.kind.takes_numbers or area.kind.names_boxes:
            marked = sheet.with_mark(area, entry.choice, steps, is_die=is_die)
            return self._followed(marked, sheet, steps)
        while sheet.mark_in(area, entry.choice) is None:
            sheet = self._followed(sheet.with_mark(area, 0, steps, is_die=is_die), sheet, steps)
        return sheet

    def _followed(self, sheet: PadSheet, before: PadSheet, steps: Steps) -> PadSheet:
        return sheet.following(before, steps, is_copied=self.is_copying)


def too_many_entries() -> str:
    return _("A pad holds at most {count} entries").format(count=MOST_ENTRIES)


def _why_impossible(sheet: PadSheet, entry: SheetEntry) -> str | None:
    match entry:
        case Spend(_seat, track, back, number):
            token = Token(track, number)
            places = places_on(track, sheet.rules).count(token)
            used = sheet.left(token) if back else sheet.spent(token)
            return _("That track has no more room") if used >= places else None
        case Skip(_seat, source):
            is_owed = any(each.source == source for each in sheet.owed)
            return None if is_owed else _("That bonus is not owed")
        case Write():
            return _why_no_room(sheet, entry)
    if sheet.mark_in(entry.area, entry.box) is None:
        return _("That box is empty")
    if isinstance(entry, Change) and not (
        entry.area.kind.takes_numbers and entry.choice in sheet.numbers_for(entry.area, entry.box)
    ):
        return _("That number cannot stand there")
    return None


def _why_no_room(sheet: PadSheet, entry: Write) -> str | None:
    area, choice = entry.area, entry.choice
    kind, marks = area.kind, sheet.marks[area]
    is_box = kind.names_boxes and choice in kind.boxes
    if is_box and marks_after(area, marks, choice) != marks:
        return None  # A pencil can reach a box that the rules have closed.
    if not kind.room(marks):
        return _("{colour} is full").format(colour=colour_name(area))
    if area.kind.takes_numbers:
        if choice not in kind.all_choices(is_free=True):
            return _("That number cannot stand there")
        if box_for(area, marks, choice) in sheet.sheet.free_boxes(area):
            return None
    if area.kind.takes_numbers or kind.names_boxes:
        return kind.why_not_choice(marks, choice, None, names_for(area, sheet.rules))
    if choice not in kind.boxes:
        return _("There is no box to mark there")
    return _("That box is already crossed") if sheet.mark_in(area, choice) else None
