"""A shared game says who had hints, in a header line such as `hints: 1 3`. Seats count from 1."""

from collections.abc import Iterable

from outfox_engine import Record
from outfox_engine.pad import Pad
from outfox_web.storage.formats import Content

_KEY = "hints"


def with_hints_marked(record: Record | Pad, seats: Iterable[int]) -> Record | Pad:
    numbers = " ".join(str(seat + 1) for seat in seats)
    return record.with_header(_KEY, numbers) if numbers else record


def split_hint_marks(record: Content) -> tuple[Content, list[int]]:
    """The record without the line, and the seats that it names."""
    numbers = dict(record.headers).get(_KEY, "")
    seats = [s for s in range(record.table.sheets) if str(s + 1) in numbers.split()]
    return (record.with_header(_KEY, None) if seats else record), seats
