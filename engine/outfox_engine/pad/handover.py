"""From a pad to a game that starts with its sheets, and from that game's moves back to a pad."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..bonuses import Track
from ..colours import AnyDie
from ..copied_sheet import copied_sheet
from ..errors import NotationError
from ..events import DONE, Action, Move, Roll
from ..jokers import ANY
from ..language import _
from ..lying import Lying
from ..position import Position
from ..record import Record
from ..rules import PICKS_PER_TURN
from ..sheet import Sheet
from ..starts import Moment, Start
from ..turns import Phase, Table
from .entries import Entry, Finish, Round, Spend, Write, takes_further_crosses
from .explanations import at_fault, owed_name
from .pad import Pad
from .sheet import FREE_MARK, Token, marks_after

_SPENDS = {Action.REROLL: Track.REROLL, Action.EXTRA: Track.EXTRA_DIE, Action.RETURN: Track.RETURN}
_SLACK = 2
"""Marks that are not held against a sheet: the free one, and one slip."""


class SheetError(NotationError):
    """No game can start from the sheet in this seat."""

    def __init__(self, seat: int, reason: str) -> None:
        super().__init__(reason)
        self.seat = seat


class Decision(NamedTuple):
    """What the player in `seat` has to decide in the pad's round, and how the dice lie."""

    seat: int
    turn: int
    phase: Phase = Phase.THROW
    """As in a `Moment`. With `THROW`, the dice in hand have just fallen for `pick`."""
    pick: int = 0
    lying: Lying = Lying()


def game_from(pad: Pad, decision: Decision, *, alone: bool = False) -> Record:
    """The game that stands at this decision. With `alone`, it keeps only that player's sheet.

    An owed mark comes before the throw, so the dice in hand then need no faces.
    Raises `SheetError` for a sheet, and `NotationError` for anything else that cannot be.
    """
    seat, lying = decision.seat, decision.lying
    table, seats = pad.table, range(len(pad.sheets))
    if alone and len(seats) > 1:
        table, seats = Table(table.players, seat, pad.rules), range(seat, seat + 1)
    own_first = sorted(seats, key=lambda each: each != seat)
    sheets = {each: _sheet_for_play(pad, each, decision) for each in own_first}
    is_pick = decision.phase in {Phase.THROW, Phase.RETURN}
    mover = None if is_pick or len(seats) == 1 else seat
    places_matter = len(seats) > 1 or pad.rules.fields_matter
    needs_taken = decision.phase is Phase.PASSIVE_PICK or (
        decision.phase is Phase.EXTRAS and places_matter
    )
    if needs_taken and not lying.taken:
        raise NotationError(_("Mark the dice that the active player has taken"))
    moment = Moment(pad.round, decision.turn, decision.phase, decision.pick, mover)
    start = Start(moment, tuple(sheets[each] for each in seats), lying)
    record = Record.new(pad.players[seats.start : seats.stop], table=table, start=start)
    position = record.position
    if position.phase is Phase.THROW:
        return record.play(Roll.of(lying.faces_of(position.hand)))
    if position.legal_moves() == (DONE,):
        none_left = _("You have no extra die left")
        raise NotationError(
            _("No die fits as an extra die") if position.sheet.extras else none_left
        )
    return record


def is_ahead_of(pad: Pad, decision: Decision) -> bool:
    """Whether the sheet has clearly more marks than the dice can have given by then.

    It is then likely that the round is wrong, and advice would count on turns that are gone.
    """
    table, entered = pad.table, pad.sheets[decision.seat]
    turns = range(table.turns)
    picks = [PICKS_PER_TURN if table.active_in(turn) == decision.seat else 1 for turn in turns]
    in_this_turn = picks[decision.turn] if decision.phase is Phase.EXTRAS else decision.pick
    dice = sum(picks) * (pad.round - 1) + sum(picks[: decision.turn]) + in_this_turn
    counted = [area for area in pad.rules.areas if not takes_further_crosses(area)]
    bonuses = sum(prize.bonus.area in counted or prize.bonus.is_wild for prize in entered.prizes)
    marks = sum(len(entered.written[area]) for area in counted)
    return marks > dice + bonuses + entered.spent(Token(Track.EXTRA_DIE)) + _SLACK


def lowest_dice(faces: Mapping[AnyDie, int]) -> list[AnyDie]:
    """The platter of a solo passive turn, or one of them if there is a tie."""
    return sorted(sorted(faces), key=faces.__getitem__)[:-PICKS_PER_TURN]


def entries_from(record: Record, first_seat: int = 0) -> Iterator[Entry]:
    """What a player would enter on a pad for the game's moves. Its sheets start at `first_seat`."""
    positions = list(record.positions())
    for before, event, after in zip(positions, record.events, positions[1:], strict=False):
        if isinstance(event, Move):
            yield from _entries_for(before, event, first_seat + before.mover)
        if after.round != before.round:
            yield Round(after.round)
        if after.over:
            yield Finish()


def _entries_for(position: Position, move: Move, seat: int) -> Iterator[Entry]:
    if move.action in _SPENDS:
        yield Spend(seat, _SPENDS[move.action])
    before = position.sheet
    if move.joker:
        yield Spend(seat, Track.JOKER, number=move.joker if move.joker in before.jokers else ANY)
    for sheet, prize, area, box, _lost in position.marks(move):
        if prize is None and area is not None and box is not None:
            marks, choice = before.marks[area], box
            if area.kind.takes_numbers:
                writing = {marks_after(area, marks, c): c for c in area.kind.bonus_choices(marks)}
                choice = writing[sheet.marks[area]]
            is_owed = bool(before.owed[area] or before.owed[before.rules.wild])
            yield Write(seat, area, choice, is_die=is_owed and move.action is not Action.BONUS)
        before = sheet


def _sheet_for_play(pad: Pad, seat: int, decision: Decision) -> Sheet:
    entered = pad.sheets[seat]
    if misfit := next(entered.misfits(), None):
        raise SheetError(seat, at_fault(misfit, entered))
    for owed in entered.owed:
        if owed.source == FREE_MARK:
            can_wait = decision.phase is Phase.CHOICE
        else:
            can_wait = seat == decision.seat and owed.bonuses[0].is_owed
        if not can_wait:
            reason = _("This is still owed: {bonus}. Enter it on the pad, or skip it there")
            raise SheetError(seat, reason.format(bonus=owed_name(owed)))
    sheet = entered.sheet
    left = {track: max(0, sheet.left(track)) for track in Track}
    return copied_sheet(pad.rules, sheet.marks, left, pad.round, sheet.owed, sheet.jokers)
