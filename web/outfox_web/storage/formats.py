"""The stored formats: each is one JSON object that starts with its version."""

import json
import os
import time
from dataclasses import dataclass, field, fields
from typing import Any, Self

from outfox_engine import NewerFormatError, Record, RecordError, parse_record

VERSION = 1
LAST_TIME = 32_503_680_000  # the year 3000: any later time is damage, and no date can show it

Json = dict[str, Any]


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


def encode(**values: object) -> str:
    return compact({"version": VERSION, **values})


def decode(text: str, **kinds: type | tuple[type, ...]) -> Json:
    """The named fields of a stored text, each checked to be of its kind."""
    try:
        stored = json.loads(text)
    except (ValueError, RecursionError):
        raise UnreadableError from None
    version = stored.get("version") if isinstance(stored, dict) else None
    if version != VERSION:
        raise UnreadableError(newer=isinstance(version, int) and version > VERSION)
    if not all(name in stored and isinstance(stored[name], kinds[name]) for name in kinds):
        raise UnreadableError
    return {name: stored[name] for name in kinds}


def _decode_dated(text: str, **kinds: type | tuple[type, ...]) -> Json:
    values = decode(text, started=(int, float), updated=(int, float), meta=dict, **kinds)
    if not (0 <= values["started"] < LAST_TIME and 0 <= values["updated"] < LAST_TIME):
        raise UnreadableError
    return values


def encode_document(content: Json) -> str:
    return encode(content=content)


def decode_document(text: str | None) -> Json:
    return {} if text is None else dict(decode(text, content=dict)["content"])


@dataclass(frozen=True, slots=True)
class Save:
    """A game as it is stored. Its record is text: decoding replays nothing."""

    started: float
    updated: float
    meta: Json
    record: str

    def encode(self) -> str:
        return encode(**{each.name: getattr(self, each.name) for each in fields(self)})

    @classmethod
    def decode(cls, text: str) -> Self:
        return cls(**_decode_dated(text, record=str))

    def replay(self) -> Record:
        try:
            return parse_record(self.record)
        except RecordError as error:
            raise UnreadableError(newer=isinstance(error, NewerFormatError)) from None


@dataclass(frozen=True, slots=True)
class Summary:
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
        return encode(**{each.name: getattr(self, each.name) for each in fields(self)[1:]})

    @classmethod
    def decode(cls, game_id: str, text: str) -> Self:
        values = _decode_dated(
            text,
            players=list,
            seed=(str, type(None)),
            over=bool,
            round=int,
            rounds=int,
            moves=int,
            totals=list,
            winners=list,
        )
        summary = cls(game_id, **values)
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
        meta = json.loads(compact(save.meta))
        return cls(save.replay(), meta, game_id, save.started, save.updated, base=save)

    def snapshot(self) -> Save:
        return Save(self.started, self.updated, json.loads(compact(self.meta)), str(self.record))
