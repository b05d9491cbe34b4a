"""What a player should be told about a log that has arrived."""

from collections.abc import Iterator
from itertools import takewhile

from outfox_engine.language import N_, _, ngettext
from outfox_web.live.log import Flaw, Word
from outfox_web.live.session import Session

_FLAWS = {
    Flaw.TOO_LARGE: N_("A message from {name}’s device was too large, and was ignored."),
    Flaw.GARBLED: N_("A message from {name}’s device could not be read, and was ignored."),
    Flaw.OTHER_VERSION: N_("{name} has another version of Outfox. Both of you should update."),
}


def about_flaw(session: Session, device: str, flaw: Flaw) -> list[str]:
    """A stranger's nonsense is nobody's concern, but a friend who cannot join is."""
    if (seat := session.stage.seat_of(device)) is not None:
        return [_(_FLAWS[flaw]).format(name=session.name_of(seat))]
    if flaw is Flaw.OTHER_VERSION:
        return [_("Someone with another version of Outfox cannot join. Both of you should update.")]
    return []


class News:
    """Notes what a device knows. Once logs have arrived, it yields a sentence for each change."""

    def __init__(self, session: Session) -> None:
        self._session, self._history, self._stage = session, session.history, session.stage
        self._own_moves = len(session.own_moves)
        self._own_parts = len(session.history.parts_in(session.stage).get(session.device, ()))
        self._offenders = session.history.offenders
        self._hinted = session.seats_that_said(Word.HINTED)
        self._logs = {device: log.text for device, log in session.logs.items()}

    def __iter__(self) -> Iterator[str]:
        session, name_of = self._session, self._session.name_of
        for device in sorted(session.history.offenders - self._offenders):
            text = _("A move from {name}’s device is against the rules, and was ignored.")
            yield text.format(name=name_of(session.members[device]))
        if self._stage.seat_of(session.device) is None:
            return  # A newcomer need not hear all that happened before.
        open_seats = sum(not seat.holder for seat in session.invitation.seats)
        for number, change in enumerate(session.stage.changes):
            if number >= open_seats and change not in self._stage.changes[number : number + 1]:
                if change.to.level:
                    text = _("{player} has given {name}’s seat to the computer.")
                else:
                    text = _("{player} has let another device take over {name}’s seat.")
                yield text.format(player=name_of(change.by), name=name_of(change.seat))
        for seat in session.seats_that_said(Word.HINTED):
            if seat not in self._hinted and seat != session.seat:
                yield _("{name} has used a hint.").format(name=name_of(seat))
        if session.history is not self._history:
            yield from self._about_forks()
        elif session.seat is not None:
            yield from self._about_own_moves()

    def _about_forks(self) -> Iterator[str]:
        session = self._session
        for device, seat in session.members.items():
            if device not in self._logs or session.logs[device].text.startswith(self._logs[device]):
                continue
            if device != session.device:
                text = _("{name} has played some moves twice. Those that went further count.")
                yield text.format(name=session.name_of(seat))
            elif count := _moves_lost(self._logs[device], session.text):
                yield ngettext(
                    "This device was behind the table and has caught up. "
                    "Its last move does not count.",
                    "This device was behind the table and has caught up. "
                    "Its last {count} moves do not count.",
                    count,
                ).format(count=count)

    def _about_own_moves(self) -> Iterator[str]:
        session, stages, number = self._session, self._session.history.stages, self._stage.number
        if self._stage not in stages[number : number + 1]:
            yield _("Two devices went on at the same moment, so the game has gone back a little.")
        elif self._stage is session.stage:
            if len(session.own_moves) < self._own_moves:
                yield _("Another player took a move back, so you will choose again.")
        elif stages[number + 1].cut.get(session.device, self._own_parts) < self._own_parts:
            yield _("The game had already gone on, so your last change does not count.")


def _moves_lost(old_log: str, new_log: str) -> int:
    old, new = old_log.splitlines(), new_log.splitlines()
    kept = len(list(takewhile(bool, map(str.__eq__, old, new))))
    return sum(line.startswith(("part ", "throw ")) for line in old[kept:])
