"""Where a game starts that is set up from paper, and the header lines that say so."""

from __future__ import annotations

import re
from typing import NamedTuple

from .bonuses import Track
from .colours import AnyDie
from .copied_sheet import format_sheet, in_round, parse_sheet
from .errors import NotationError
from .language import _
from .lying import Lying
from .position import Position
from .rules import CHOICE_ROUND, PICKS_PER_TURN, Rules
from .sheet import Sheet
from .turns import Phase, Table

_STAGES = {"passive": Phase.PASSIVE_PICK, "extras": Phase.EXTRAS, "choice": Phase.CHOICE}
_MOMENT = re.compile(
    "round ([0-9]{1,2}) turn ([0-9]{1,2})"
    f"(?: pick ([1-{PICKS_PER_TURN}])( return)?| ({'|'.join(_STAGES)})(?: seat ([0-9]))?)?"
)


class Moment(NamedTuple):
    """A point in a game. All but the round count from 0."""

    round: int
    turn: int
    phase: Phase = Phase.THROW
    """`THROW`, `RETURN`, `PASSIVE_PICK`, `EXTRAS` or `CHOICE`."""
    pick: int = 0
    """With `THROW` or `RETURN`: which of the active player's throws is next."""
    seat: int | None = None
    """With any other phase: the sheet whose player decides, if not the first who can."""

    @classmethod
    def parse(cls, text: str) -> Moment:
        if not (match := _MOMENT.fullmatch(" ".join(text.lower().replace(",", " ").split()))):
            raise NotationError(_('Write where the game starts, such as "round 4 turn 2"'))
        round_number, turn, pick, returning, stage, seat = match.groups()
        phase = Phase.RETURN if returning else _STAGES.get(stage, Phase.THROW)
        seat_index = int(seat) - 1 if seat else None
        return cls(int(round_number), int(turn) - 1, phase, int(pick or 1) - 1, seat_index)

    def __str__(self) -> str:
        words = [f"round {self.round} turn {self.turn + 1}"]
        words += [f"pick {self.pick + 1}"] if self.pick else []
        words += ["return"] if self.phase is Phase.RETURN else []
        words += [stage for stage, phase in _STAGES.items() if phase is self.phase]
        words += [] if self.seat is None else [f"seat {self.seat + 1}"]
        return " ".join(words)


class Start(NamedTuple):
    """The sheets hold all that was marked before the moment, the round's bonus included."""

    moment: Moment
    sheets: tuple[Sheet, ...]
    lying: Lying = Lying()

    def headers(self) -> list[tuple[str, str]]:
        lines = [("start", str(self.moment))]
        lines += [("dice", str(self.lying))] if str(self.lying) else []
        return lines + [("sheet", format_sheet(sheet)) for sheet in self.sheets]

    def as_read(self, rules: Rules) -> Start:
        """The start as its header lines read back. Raises `NotationError` if they do not."""
        moment = Moment.parse(str(self.moment))
        sheets = (parse_sheet(format_sheet(sheet), rules) for sheet in self.sheets)
        lying = Lying.parse(str(self.lying), rules) if str(self.lying) else Lying()
        return Start(moment, tuple(in_round(sheet, moment.round) for sheet in sheets), lying)

    def position(self, table: Table) -> Position:
        """Raises `NotationError` if no game at this table can stand so."""
        moment, lying = self.moment, self.lying
        _check_moment(moment, table, len(self.sheets))
        position = Position.at_turn(table, self.sheets, moment.round, moment.turn)
        mover = _mover(moment, position)
        values = lying.faces_of(lying.taken + lying.platter)
        hand = position.all_dice_but(tuple(values))
        _check_dice(moment, lying, hand, position)
        if any(any(sheet.owed) for seat, sheet in enumerate(self.sheets) if seat != mover):
            raise NotationError(_("Only the player who moves first can be owed a mark"))
        taken = lying.fields
        is_owed = any(self.sheets[mover].owed)
        if is_owed and moment.phase is Phase.CHOICE:
            raise NotationError(_("Choose the bonus of round 4 first"))
        if moment.phase is Phase.RETURN:
            _check_return(lying, self.sheets[mover], is_owed=is_owed)
        return position._replace(
            mover=mover,
            phase=Phase.CROSS if is_owed else moment.phase,
            after_crosses=moment.phase if is_owed else Phase.THROW,
            dice=tuple(values.get(die, 0) for die in table.rules.dice),
            hand=hand,
            picks=taken + (None,) * (moment.pick - len(taken)),
            platter=lying.platter,
            extras_used=lying.used,
        )


def _check_moment(moment: Moment, table: Table, sheets: int) -> None:
    if sheets != table.sheets:
        reason = _('Each seat needs one "sheet" line: this game keeps {needed} and has {found}')
        raise NotationError(reason.format(needed=table.sheets, found=sheets))
    if not 1 <= moment.round <= table.rounds:
        raise NotationError(_("This table plays rounds 1 to {last}").format(last=table.rounds))
    if moment.turn not in range(table.turns):
        raise NotationError(_("A round here has turns 1 to {last}").format(last=table.turns))
    if moment.phase is Phase.CHOICE and (moment.round, moment.turn) != (CHOICE_ROUND, 0):
        raise NotationError(_("The free mark is chosen before turn 1 of round 4"))


def _mover(moment: Moment, position: Position) -> int:
    seats = len(position.sheets)
    if moment.seat is not None and moment.seat not in range(seats):
        raise NotationError(_("The seats here are 1 to {last}").format(last=seats))
    if moment.phase is not Phase.PASSIVE_PICK:
        return position.mover if moment.seat is None else moment.seat
    first_passive = 0 if position.active is None else (position.active + 1) % seats
    seat = first_passive if moment.seat is None else moment.seat
    if seat == position.active:
        raise NotationError(_("The active player makes no passive pick"))
    return seat


def _check_return(lying: Lying, sheet: Sheet, *, is_owed: bool) -> None:
    if not lying.platter:
        raise NotationError(_("Only a die on the platter can be returned"))
    may_earn_one = is_owed and Track.RETURN in sheet.rules.tracks
    if not (sheet.left(Track.RETURN) or may_earn_one):
        raise NotationError(_("You have no return left"))


def _check_dice(moment: Moment, lying: Lying, hand: tuple[AnyDie, ...], turn: Position) -> None:
    is_after_picks = moment.phase in {Phase.PASSIVE_PICK, Phase.EXTRAS}
    if moment.pick and turn.active is None:
        raise NotationError(_("Nobody whose sheet is kept picks in this turn"))
    if len(lying.fields) > (PICKS_PER_TURN if is_after_picks else moment.pick):
        raise NotationError(_("More dice are taken than picks have been made"))
    if is_after_picks and hand:
        raise NotationError(_("After the picks, each of the six dice is taken or on the platter"))
    if not (is_after_picks or hand or moment.phase is Phase.RETURN):
        raise NotationError(_("No die is left to throw"))
    if not is_after_picks and lying.platter and not lying.taken:
        raise NotationError(_("No die reaches the platter before one is taken"))
    if is_after_picks and turn.table.is_solo and turn.active is None:
        lowest = sorted(lying.faces)[:-PICKS_PER_TURN]
        if sorted(lying.faces[die] for die in lying.platter) != lowest:
            raise NotationError(_("The platter gets the three lowest dice"))
    if lying.used and moment.phase is not Phase.EXTRAS:
        raise NotationError(_("Extra dice are used only after one's own picks"))
