"""Solo games that several people play on the same dice: the daily game, and challenges."""

from datetime import date

from outfox_engine import Move, Record, seeded_event
from outfox_web.sharing.links import Challenge


def daily_seed() -> str:
    """The player's own calendar day, so the new game comes at their midnight."""
    return date.today().isoformat()


def challenge_from(record: Record) -> Challenge | None:
    """A challenge to this game's dice; None unless it is solo and all of them are its seed's."""
    seed = record.seed
    if seed is None or not record.table.is_solo:
        return None
    for position, event in zip(record.positions(), record.events, strict=False):
        if not isinstance(event, Move) and event != seeded_event(seed, position):
            return None
    total = record.position.sheet.score().total if record.position.over else None
    return Challenge(seed, record.players[0] if record.players else "", total)
