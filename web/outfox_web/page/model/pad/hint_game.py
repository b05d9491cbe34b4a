"""The game that is laid out from a pad for a hint, and the way back from it."""

from typing import NamedTuple

from outfox_engine import Record
from outfox_engine.pad import Copying
from outfox_engine.pad.handover import entries_from
from outfox_web.meta import REAL_MODE, Meta
from outfox_web.page.model.pad.session import Session
from outfox_web.page.model.referee import Referee, fresh_game
from outfox_web.storage import SavedPad


class Origin(NamedTuple):
    """How such a game remembers its pad."""

    pad: str
    """The pad's id."""
    entries: int
    """How many the pad had. The game's moves fit the pad only while it has no more."""
    seat: int
    """Who asked."""
    first_seat: int
    """The seat on the pad of the game's first sheet."""
    displaced: str
    """The id of the game that was on the table."""
    laid_out: int = 0
    """How many events the game began with. It is worth keeping only once it has more."""


def origin_of(meta: Meta) -> Origin | None:
    match [(meta.pad or {}).get(name) for name in Origin._fields]:
        case [str(pad), int(entries), int(seat), int(first_seat), str(displaced), _laid_out]:
            return Origin(pad, entries, seat, first_seat, displaced)
    return None


def lay_out(referee: Referee, session: Session, record: Record) -> None:
    """Put the game for the hint of the seat in view on the board."""
    pad, seat = session.saved, session.seat
    if session.pad.is_copying:
        session.enter(Copying(is_on=False))
    pad.meta.note_hint(seat, len(pad.record.sheets))
    referee.save(pad)
    first_seat = seat if record.table.sheets == 1 else 0
    entries = len(pad.record.entries)
    origin = Origin(pad.id, entries, seat, first_seat, referee.game.id, len(record.events))
    own_sheet = record.table.own_seat is not None
    referee.start(record, Meta(mode=REAL_MODE, own_sheet=own_sheet, pad=origin._asdict()))


async def leave(referee: Referee, pad: SavedPad) -> None:
    """An empty pad is not kept, unless the hint on the board leads back to it."""
    origin = origin_of(referee.game.meta)
    if not (origin and origin.pad == pad.id):
        await referee.store.drop_unplayed(pad.id)


async def come_back(referee: Referee, pad: SavedPad) -> int:
    """The seat to show. If the game on the board came from this pad, its moves are offered there.

    A game that only gave one hint then goes, or each hint would add a row to Your games.
    """
    game, origin = referee.game, origin_of(referee.game.meta)
    if origin is None or origin.pad != pad.id:
        return 0
    moves_fit = origin.entries == len(pad.record.entries)
    if moves_fit:
        pad.meta.offered = list(map(str, entries_from(game.record, origin.first_seat)))
        referee.save(pad)
    if game.is_only_a_hint:
        displaced = await referee.store.load(origin.displaced)
        referee.open(displaced or fresh_game(pad.record.rules), is_asked_for=False)
        if moves_fit:
            await referee.store.delete(game.id)
    return origin.seat if origin.seat in range(len(pad.record.sheets)) else 0
