"""What a player should be told about a log that has arrived."""

from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import NamedTuple, Self

from outfox_engine import Move
from outfox_engine.language import N_, _, ngettext
from outfox_web.live.history import History
from outfox_web.live.log import Flaw, Mark
from outfox_web.live.session import Session
from outfox_web.live.stage import Change, Stage

_FLAWS = {
    Flaw.TOO_LARGE: N_("A message from {name}’s device was too large, and was ignored."),
    Flaw.GARBLED: N_("A message from {name}’s device could not be read, and was ignored."),
    Flaw.OTHER_VERSION: N_("{name} has another version of Outfox. Both of you should update."),
}


class Moment(NamedTuple):
    """What a device knew before the log arrived."""

    history: History
    stage: Stage
    own_moves: tuple[Move, ...]
    own_parts: int
    offenders: set[str]
    hinted: list[int]
    logs: Mapping[str, str]

    @classmethod
    def of(cls, session: Session) -> Self:
        history = session.history
        own_parts = len(history.parts_in(session.stage).get(session.device, ()))
        hinted = session.seats_marked(Mark.HINTED)
        logs = {device: log.text for device, log in session.logs.items()}
        stage, own_moves = session.stage, session.own_moves
        return cls(history, stage, own_moves, own_parts, history.offenders, hinted, logs)


def about_flaw(session: Session, device: str, flaw: Flaw) -> list[str]:
    """A stranger's nonsense is nobody's concern, but a friend who cannot join is."""
    if (seat := session.stage.seat_of(device)) is not None:
        return [_(_FLAWS[flaw]).format(name=session.stage.seats[seat].shown_name)]
    if flaw is Flaw.OTHER_VERSION:
        return [_("Someone with another version of Outfox cannot join. Both of you should update.")]
    return []


def since(before: Moment, session: Session) -> Iterator[str]:
    stage = session.stage
    for device in sorted(session.history.offenders - before.offenders):
        text = _("A move from {name}’s device is against the rules, and was ignored.")
        yield text.format(name=stage.seats[session.members[device]].shown_name)
    if before.stage.seat_of(session.device) is None:
        return  # A newcomer need not hear all that happened before.
    open_seats = sum(not seat.holder for seat in session.invitation.seats)
    for number, change in enumerate(stage.changes):
        if number >= open_seats and change not in before.stage.changes[number : number + 1]:
            yield _about_change(stage, change)
    for seat in session.seats_marked(Mark.HINTED):
        if seat not in before.hinted and seat != session.seat:
            yield _("{name} has used a hint.").format(name=stage.seats[seat].shown_name)
    if session.history is not before.history:
        yield from _about_forks(before, session)
    elif session.seat is not None and (lost := _about_own_moves(before, session)):
        yield lost


def _about_forks(before: Moment, session: Session) -> Iterator[str]:
    for device, seat in session.members.items():
        if device not in before.logs or session.logs[device].text.startswith(before.logs[device]):
            continue
        if device != session.device:
            text = _("{name} has played some moves twice. Those that went further count.")
            yield text.format(name=session.stage.seats[seat].shown_name)
        elif count := _moves_lost(before.logs[device], session.text):
            yield ngettext(
                "This device was behind the table and has caught up. Its last move does not count.",
                "This device was behind the table and has caught up. "
                "Its last {count} moves do not count.",
                count,
            ).format(count=count)


def _moves_lost(old_log: str, new_log: str) -> int:
    old, new = old_log.splitlines(), new_log.splitlines()
    kept = len(list(takewhile(bool, map(str.__eq__, old, new))))
    return sum(line.startswith(("part ", "throw ")) for line in old[kept:])


def _about_change(stage: Stage, change: Change) -> str:
    if change.to.level:
        text = _("{player} has given {name}’s seat to the computer.")
    else:
        text = _("{player} has let another device take over {name}’s seat.")
    return text.format(player=stage.seats[change.by].shown_name, name=change.to.shown_name)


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
