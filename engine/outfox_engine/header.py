"""The lines of a record that come before its events."""

from __future__ import annotations

import re
from typing import NamedTuple

from .copied_sheet import in_round, parse_sheet
from .errors import NotationError, TooNewError, quoted
from .games import FIRST_GAME, GAMES
from .language import _, any_of
from .lying import Lying
from .position import Position
from .record import Record
from .rules import CHOICE_ROUND, ROUNDS, Rules
from .sheet import Sheet
from .starts import Moment, Start
from .turns import Phase, Table

_FIRST_KEYS = ("format", "player", "own-seat", "seed")
KEYS = {1: _FIRST_KEYS, 2: (*_FIRST_KEYS, "game", "start", "dice", "sheet")}
"""By format, the keys that the engine reads. It keeps all others as they are."""


class Header(NamedTuple):
    """What the header has said so far."""

    format: int
    rules: Rules | None = None
    players: tuple[str, ...] = ()
    own_seat: tuple[int, int] | None = None
    """The seat from 0, and the size of the table."""
    seed: str | None = None
    moment: Moment | None = None
    lying: Lying | None = None
    sheets: tuple[Sheet, ...] = ()

    def with_line(self, key: str, value: str) -> Header:
        """Takes a line whose key is in `KEYS`. Raises `NotationError`."""
        rules = self.rules or FIRST_GAME
        match key:
            case "player":
                return self._replace(players=(*self.players, value))._with_seats_checked()
            case "own-seat" if self.own_seat is None:
                return self._replace(own_seat=_parse_own_seat(value))._with_seats_checked()
            case "seed" if self.seed is None:
                return self._replace(seed=value or None)
            case "game" if self.rules is None:
                if self.sheets or self.lying:
                    raise NotationError(_('The "game" line comes straight after "format"'))
                return self._replace(rules=_parse_game(value))
            case "start" if self.moment is None:
                return self._replace(moment=Moment.parse(value))
            case "dice" if self.lying is None:
                return self._replace(lying=Lying.parse(value, rules))
            case "sheet":
                if len(self.sheets) == max(ROUNDS):
                    raise NotationError(_("At most four can play"))
                return self._replace(sheets=(*self.sheets, parse_sheet(value, rules)))
        raise NotationError(_("{key} may appear only once").format(key=quoted(key)))

    def record(self) -> Record:
        """The game before its first event. Raises `NotationError` if the lines do not agree."""
        seat, players = self.own_seat or (None, len(self.players) or 1)
        table = Table(players, seat, self.rules or FIRST_GAME)
        start = self._start()
        position = start.position(table) if start else Position.start(table)
        return Record(self.players, self.seed, (), (), position, start)

    def _start(self) -> Start | None:
        if self.moment is not None:
            sheets = tuple(in_round(sheet, self.moment.round) for sheet in self.sheets)
            return _with_choice_owed(Start(self.moment, sheets, self.lying or Lying()))
        if self.sheets or self.lying:
            raise NotationError(_('A game from sheets needs a line like "start: round 4 turn 2"'))
        return None

    def _with_seats_checked(self) -> Header:
        if not all(self.players):
            raise NotationError(_("A player needs a name"))
        if len(self.players) > max(ROUNDS):
            raise NotationError(_("At most four can play"))
        if self.own_seat and len(self.players) > 1:
            raise NotationError(_("A record that follows one seat names one player"))
        return self


def _with_choice_owed(start: Start) -> Start:
    """Where the sheet prints no black "?", one that is owed is the choice that opens round 4."""
    owing = [seat for seat, sheet in enumerate(start.sheets) if sheet.owed[sheet.rules.wild]]
    if not owing or start.sheets[0].rules.wild_mark is not None:
        return start
    choice = Moment(CHOICE_ROUND, 0, Phase.CHOICE, seat=owing[0] or None)
    if start.moment not in {Moment(CHOICE_ROUND, 0), choice}:
        reason = _('In this game, "owed any" is the bonus of round 4: start at "round 4 turn 1"')
        raise NotationError(reason)
    if owing != list(range(owing[0], len(start.sheets))):
        reason = _('The players choose in seat order, so each later sheet needs "owed any" too')
        raise NotationError(reason)
    sheets = (sheet._replace(owed=(*sheet.owed[:-1], 0)) for sheet in start.sheets)
    return Start(choice, tuple(sheets), start.lying)


def _parse_own_seat(value: str) -> tuple[int, int]:
    match = re.fullmatch("([1-4]) of ([2-4])", value.lower())
    if not match or match[1] > match[2]:
        raise NotationError(_('Write your seat and the size of the table, such as "2 of 3"'))
    return int(match[1]) - 1, int(match[2])


def _parse_game(value: str) -> Rules:
    if value.lower() not in GAMES:
        reason = _("This Outfox does not know the game {name}: write {known}, or update Outfox")
        raise TooNewError(reason.format(name=quoted(value), known=any_of(GAMES)))
    return GAMES[value.lower()]
