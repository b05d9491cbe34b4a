"""The stored formats: each is one JSON object that starts with its version."""

import json
import os
import re
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from outfox_engine import NewerFormatError, Record, RecordError, parse_record

VERSION = 1
DEEPEST = 64
LAST_TIME = 32_503_680_000  # the year 3000: any later time is damage, and no date can show it

Json = dict[str, Any]
Kinds = Mapping[str, type | tuple[type, ...]]

_DATED: Kinds = {"started": (int, float), "updated": (int, float), "meta": dict}
_SAVE: Kinds = {**_DATED, "record": str}
_SUMMARY: Kinds = {
    **_DATED,
    "players": list,
    "seed": (str, type(None)),
    "over": bool,
    "round": int,
    "rounds": int,
    "moves": int,
    "totals": list,
    "winners": list,
}


class UnreadableError(ValueError):
    """A stored text is damaged, or `newer` than this release."""

    def __init__(self, *, newer: bool = False) -> None:
        super().__init__("newer" if newer else "damaged")
        self.newer = newer


def new_id() -> str:
    return os.urandom(8).hex()


def now() -> float:
    return round(time.time(), 3)


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def load_json(text: str) -> Any:
    """Like `json.loads`, but deep nesting is a `ValueError` too: it would crash Pyodide."""
    if text.count("[") + text.count("{") > DEEPEST:
        outside_strings = text.replace("\\\\", "").replace('\\"', "").split('"')[::2]
        depth = 0
        for bracket in re.finditer(r"[][{}]", "".join(outside_strings)):
            depth += 1 if bracket[0] in "[{" else -1
            if depth > DEEPEST:
                raise ValueError("nested too deeply")
    return json.loads(text)


def copied(value: Json) -> Json:
    return dict(json.loads(compact(value)))


def encode(**values: object) -> str:
    return compact({"version": VERSION, **values})


def decode(text: str, kinds: Kinds) -> list[Any]:
    """The named fields of a stored text, in that order, each checked to be of its kind."""
    try:
        stored = load_json(text)
    except ValueError:
        raise UnreadableError from None
    version = stored.get("version") if isinstance(stored, dict) else None
    if version != VERSION:
        raise UnreadableError(newer=isinstance(version, int) and version > VERSION)
    values = list(map(stored.get, kinds))
    if not all(map(isinstance, values, kinds.values())):
        raise UnreadableError
    return values


def _decode_dated(text: str, kinds: Kinds) -> list[Any]:
    started, updated, *_rest = values = decode(text, kinds)
    if not (0 <= started < LAST_TIME and 0 <= updated < LAST_TIME):
        raise UnreadableError
    return values


def encode_document(content: Json) -> str:
    return encode(content=content)


def decode_document(text: str | None) -> Json:
    return {} if text is None else dict(decode(text, {"content": dict})[0])


class Save(NamedTuple):
    """A game as it is stored. Its record is text: decoding replays nothing."""

    started: float
    updated: float
    meta: Json
    record: str

    def encode(self) -> str:
        return encode(**self._asdict())

    @classmethod
    def decode(cls, text: str) -> Self:
        return cls(*_decode_dated(text, _SAVE))

    def replay(self) -> Record:
        try:
            return parse_record(self.record)
        except RecordError as error:
            raise UnreadableError(newer=isinstance(error, NewerFormatError)) from None


class Summary(NamedTuple):
    """What a list of games shows, stored beside each save so that the list replays none."""

    id: str
    started: float
    updated: float
    meta: Json
    players: list[str]
    seed: str | None
    over: bool
    round: int
    rounds: int
    moves: int
    totals: list[int]
    """One total for each sheet, in seat order."""
    winners: list[int]

    @classmethod
    def of(cls, game_id: str, save: Save, record: Record) -> Self:
        position = record.position
        return cls(
            id=game_id,
            started=save.started,
            updated=save.updated,
            meta=save.meta,
            players=list(record.players),
            seed=record.seed,
            over=position.over,
            round=position.round,
            rounds=position.table.rounds,
            moves=len(record.events),
            totals=[sheet.score().total for sheet in position.sheets],
            winners=list(position.winners()),
        )

    def encode(self) -> str:
        return encode(**{name: getattr(self, name) for name in _SUMMARY})

    @classmethod
    def decode(cls, game_id: str, text: str) -> Self:
        summary = cls(game_id, *_decode_dated(text, _SUMMARY))
        if not (
            summary.totals
            and {*map(type, summary.players)} <= {str}
            and {*map(type, summary.totals + summary.winners)} <= {int}
        ):
            raise UnreadableError
        return summary


@dataclass(eq=False)
class SavedGame:
    """A game in hand: change `record` or `meta`, then pass it to `Store.save`.

    `id` changes when another tab has played the same game differently.
    """

    record: Record
    meta: Json = field(default_factory=dict)
    id: str = field(default_factory=new_id)
    started: float = field(default_factory=now)
    updated: float = field(default_factory=now)
    base: Save | None = field(default=None, repr=False)
    """What this handle held when it was last read or written. For the store alone."""

    @classmethod
    def of(cls, game_id: str, save: Save) -> Self:
        meta = copied(save.meta)
        return cls(save.replay(), meta, game_id, save.started, save.updated, base=save)

    def snapshot(self) -> Save:
        return Save(self.started, self.updated, copied(self.meta), str(self.record))
