"""Who belongs at the next game of a table, and when a device may go on to it."""

from outfox_web.live.invitation import Invitation
from outfox_web.live.log import Word
from outfox_web.live.session import Session


def rematch_of(session: Session) -> Invitation:
    return session.invitation.rematch(session.stage.seats)


def seat_in_rematch(session: Session) -> int | None:
    """That of this device's player, even if a computer has ended the game for them."""
    seat, seats = session.members.get(session.device), session.stage.seats
    if seat is None or (session.seat is None and not seats[seat].level):
        return None
    return (seat - 1) % len(seats)


def keep_name(ended: Session, rematch: Session) -> None:
    """Its invitation has the names that the players sat down under, as those never differ."""
    is_next = rematch.invitation == rematch_of(ended)
    if is_next and ended.seat is not None and rematch.seat is not None:
        rematch.rename(ended.record.players[ended.seat])


def others_keen(session: Session) -> list[int]:
    """The other seats that want a rematch. So their players have seen the end of this game."""
    keen = session.seats_that_said(Word.REMATCH) if session.record.position.over else []
    return [seat for seat in keen if seat != session.members.get(session.device)]


def is_invited(session: Session) -> bool:
    """Whether another player wants a rematch, and this device's has not answered."""
    has_answered = session.has_said(Word.REMATCH)
    return bool(others_keen(session)) and seat_in_rematch(session) is not None and not has_answered


def must_send_the_end(session: Session) -> bool:
    """Where links carry the moves: a link to the rematch would leave this game unfinished."""
    return any(d != session.device for d in session.stage.devices) and not others_keen(session)
