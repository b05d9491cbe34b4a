"""What a shared record says beside its moves, and the game that it makes where it arrives."""

from collections.abc import Iterable
from dataclasses import replace

from outfox_engine import Record
from outfox_engine.pad import Pad
from outfox_web.meta import REAL_MODE, Meta
from outfox_web.storage import AnySaved, SavedGame, SavedPad, Store
from outfox_web.storage.backend import Shelf
from outfox_web.storage.formats import Save, readable_saves
from outfox_web.storage.merging import continues

UNSEEDED_DICE = "thrown-on", "screen"
"""The header line of a game on several devices, whose dice on the screen have no seed."""
_HINTS = "hints"
"""A line such as `hints: 1 3` says who had hints. Its seats count from 1."""


def with_hints_marked(record: Record | Pad, seats: Iterable[int]) -> Record | Pad:
    numbers = " ".join(str(seat + 1) for seat in seats)
    return record.with_header(_HINTS, numbers) if numbers else record


def imported(record: Record | Pad) -> AnySaved:
    """Dice that fell without a seed were real ones: the screen's have a seed, or say so.

    A game that was copied from paper is taken to go on with real dice too.
    """
    meta = Meta(imported=True, own_sheet=record.table.own_seat is not None)
    helped = dict(record.headers).get(_HINTS, "").split()
    for seat in range(record.table.sheets):
        if str(seat + 1) in helped:
            meta.note_hint(seat, record.table.sheets)
            record = record.with_header(_HINTS, None)
    if isinstance(record, Pad):
        return SavedPad(record, meta)
    is_on_screen = record.seed is not None or UNSEEDED_DICE in record.headers
    if meta.own_sheet or ((record.events or record.start) and not is_on_screen):
        meta.mode = REAL_MODE
    return SavedGame(record, meta)


def note_keys(record: Record | Pad) -> list[str]:
    """The keys of the header lines that are kept but mean nothing to Outfox."""
    keys = dict.fromkeys(key for key, _value in record.headers)
    return [key for key in keys if key != UNSEEDED_DICE[0] and not key.startswith("throws-")]


async def find_stored(store: Store, record: Record | Pad) -> AnySaved | None:
    """The stored game that is this record, or else one that has gone on from it."""
    text, has_begun = (
        str(record),
        record.sheet_entries if isinstance(record, Pad) else record.events,
    )
    for game_id, known in await _shortest_first(store):
        if known.record == text or (has_begun and continues(known.record, text)):
            return await store.load_any(game_id)
    return None


async def brought_further(store: Store, arrived: AnySaved) -> AnySaved | None:
    """The stored game that the arriving one has gone on from, with the new moves. Nothing is saved.

    A player's own game is left alone: on shared dice, a friend's may well begin as it does.
    """
    text, is_pad = str(arrived.record), isinstance(arrived, SavedPad)
    ids = [
        game_id
        for game_id, known in await _shortest_first(store)
        if (is_pad or Meta.of(known.meta).imported) and continues(text, known.record)
    ]
    earlier = await store.load_any(ids[-1]) if ids else None
    if earlier is None or not earlier.summary().moves:
        return None
    meta, seats = Meta.of(earlier.meta), arrived.record.table.sheets
    meta.undone = meta.offered = []  # They led on from the shorter record.
    meta.own_sheet = arrived.meta.own_sheet
    for seat in filter(arrived.meta.was_hinted, range(seats)):
        meta.note_hint(seat, seats)
    return replace(arrived, meta=meta, id=earlier.id, started=earlier.started, base=earlier.base)


async def _shortest_first(store: Store) -> list[tuple[str, Save]]:
    saves = readable_saves(await store.contents(Shelf.GAMES))
    return sorted(saves, key=lambda each: len(each[1].record))
