"""What a player should be told about a log that has arrived."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from outfox_engine import Move
from outfox_engine.language import N_, _
from outfox_web.live.log import Flaw
from outfox_web.live.session import Session
from outfox_web.live.stage import Change, Stage

_FLAWS = {
    Flaw.TOO_LARGE: N_("A message from {name}’s device was too large, and was ignored."),
    Flaw.GARBLED: N_("A message from {name}’s device could not be read, and was ignored."),
    Flaw.OTHER_VERSION: N_("{name} has another version of Outfox. Both of you should update."),
    Flaw.REWRITTEN: N_("{name}’s device tried to change earlier moves. That was ignored."),
}


class Moment(NamedTuple):
    """What a device knew before the log arrived."""

    stage: Stage
    own_moves: tuple[Move, ...]
    own_parts: int
    offenders: set[str]

    @classmethod
    def of(cls, session: Session) -> Self:
        history = session.history
        own_parts = len(history.parts_in(session.stage).get(session.device, ()))
        return cls(session.stage, session.own_moves, own_parts, history.offenders)


def about_flaw(session: Session, device: str, flaw: Flaw) -> list[str]:
    """A stranger's nonsense is nobody's concern, but a friend who cannot join is."""
    if (seat := session.stage.seat_of(device)) is not None:
        return [_(_FLAWS[flaw]).format(name=session.stage.seats[seat].name)]
    if flaw is Flaw.OTHER_VERSION:
        return [_("Someone with another version of Outfox cannot join. Both of you should update.")]
    return []


def since(before: Moment, session: Session) -> Iterator[str]:
    stage = session.stage
    for device in sorted(session.history.offenders - before.offenders):
        text = _("A move from {name}’s device is against the rules, and was ignored.")
        yield text.format(name=stage.seats[session.members[device]].name)
    if before.stage.seat_of(session.device) is None:
        return  # A newcomer need not hear all that happened before.
    open_seats = sum(not seat.holder for seat in session.invitation.seats)
    for number, change in enumerate(stage.changes):
        if number >= open_seats and change not in before.stage.changes[number : number + 1]:
            yield _about_change(stage, change)
    if session.seat is not None and (lost := _about_own_moves(before, session)):
        yield lost


def _about_change(stage: Stage, change: Change) -> str:
    if change.to.level:
        text = _("{player} has given {name}’s seat to the computer.")
    else:
        text = _("{player} has let another device take over {name}’s seat.")
    return text.format(player=stage.seats[change.by].name, name=change.to.name)


def _about_own_moves(before: Moment, session: Session) -> str | None:
    stages, number = session.history.stages, before.stage.number
    if before.stage not in stages[number : number + 1]:
        return _("Two devices went on at the same moment, so the game has gone back a little.")
    if before.stage is session.stage:
        if len(session.own_moves) < len(before.own_moves):
            return _("Another player took a move back, so you will choose again.")
    elif stages[number + 1].cut.get(session.device, before.own_parts) < before.own_parts:
        return _("The game had already gone on, so your last change does not count.")
    return None
