"""Turning a record that came from outside into a game, unless it is one that is here already."""

from contextlib import suppress
from dataclasses import replace

from outfox_engine import Record
from outfox_engine.pad import Pad
from outfox_web.meta import REAL_MODE, Meta
from outfox_web.sharing.hint_marks import split_hint_marks
from outfox_web.storage import AnySaved, SavedGame, SavedPad, Store
from outfox_web.storage.backend import Shelf
from outfox_web.storage.formats import Content, Save, UnreadableError
from outfox_web.storage.merging import continues

UNSEEDED_DICE = "thrown-on", "screen"
"""The header line of a game on several devices, whose dice on the screen have no seed."""


def imported_game(record: Record) -> SavedGame:
    """Dice that fell without a seed were real ones: the screen's have a seed, or say so.

    A game that was copied from paper is taken to go on with real dice too.
    """
    record, meta = _with_meta(record)
    is_on_screen = record.seed is not None or UNSEEDED_DICE in record.headers
    if meta.own_sheet or ((record.events or record.start) and not is_on_screen):
        meta.mode = REAL_MODE
    return SavedGame(record, meta)


def note_keys(record: Record | Pad) -> list[str]:
    """The keys of the header lines that are kept but mean nothing to Outfox."""
    keys = dict.fromkeys(key for key, _value in record.headers)
    return [key for key in keys if key != UNSEEDED_DICE[0] and not key.startswith("throws-")]


def imported_pad(pad: Pad) -> SavedPad:
    return SavedPad(*_with_meta(pad))


def _with_meta(record: Content) -> tuple[Content, Meta]:
    record, helped = split_hint_marks(record)
    meta = Meta(imported=True, own_sheet=record.table.own_seat is not None)
    for seat in helped:
        meta.note_hint(seat, record.table.sheets)
    return record, meta


async def find_stored(store: Store, record: Record | Pad) -> AnySaved | None:
    """The stored game that is this record, or else one that has gone on from it."""
    text, found = str(record), {}
    has_begun = record.sheet_entries if isinstance(record, Pad) else record.events
    for game_id, stored in (await store.contents(Shelf.GAMES)).items():
        with suppress(UnreadableError):
            known = Save.decode(stored).record
            if known == text or (has_begun and continues(known, text)):
                found[game_id] = len(known)
    return await store.load_any(min(found, key=found.__getitem__)) if found else None


async def brought_further(store: Store, arrived: AnySaved) -> AnySaved | None:
    """The stored game that the arriving one has gone on from, with the new moves. Nothing is saved.

    A player's own game is left alone: on shared dice, a friend's may well begin as it does.
    """
    text, found = str(arrived.record), {}
    for game_id, stored in (await store.contents(Shelf.GAMES)).items():
        with suppress(UnreadableError):
            known = Save.decode(stored)
            may_grow = isinstance(arrived, SavedPad) or Meta.of(known.meta).imported
            if may_grow and continues(text, known.record):
                found[game_id] = len(known.record)
    earlier = await store.load_any(max(found, key=found.__getitem__)) if found else None
    if earlier is None or not earlier.summary().moves:
        return None
    meta, seats = Meta.of(earlier.meta), arrived.record.table.sheets
    meta.undone = meta.offered = []  # They led on from the shorter record.
    meta.own_sheet = arrived.meta.own_sheet
    for seat in filter(arrived.meta.was_hinted, range(seats)):
        meta.note_hint(seat, seats)
    return replace(arrived, meta=meta, id=earlier.id, started=earlier.started, base=earlier.base)
