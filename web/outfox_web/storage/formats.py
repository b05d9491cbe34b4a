"""The stored formats: each is one JSON object that starts with a version of its own."""

import json
import os
import re
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from outfox_engine import NewerFormatError, Record, RecordError
from outfox_engine.reader import parse_stored_record
from outfox_web.meta import Meta
from outfox_web.playable import why_not_playable

SETTINGS = "settings"
"""The name of the document that holds the player's preferences."""
DEEPEST = 64
LAST_TIME = 32_503_680_000  # the year 3000: any later time is damage, and no date can show it

Json = dict[str, Any]
Kinds = Mapping[str, type | tuple[type, ...]]

_WORTH_KEEPING = {"imported", "rival", "rivals", "undone", "earlier_lines"}
"""Keys in the meta of a game that is kept even without a throw."""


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


class Format(NamedTuple):
    """One kind of stored text. Raise `version` when an older release would misread it."""

    version: int
    fields: Kinds

    def encode(self, **values: object) -> str:
        return compact({"version": self.version, **values})

    def decode(self, text: str) -> list[Any]:
        """The fields of a stored text, in their order here, each checked to be of its kind."""
        try:
            stored = load_json(text)
        except ValueError:
            raise UnreadableError from None
        version = stored.get("version") if isinstance(stored, dict) else None
        if version != self.version:
            raise UnreadableError(newer=isinstance(version, int) and version > self.version)
        values = list(map(stored.get, self.fields))
        if not all(map(isinstance, values, self.fields.values())):
            raise UnreadableError
        return values


_DATED: Kinds = {"started": (int, float), "updated": (int, float), "meta": dict}
SAVE = Format(1, {**_DATED, "record": str})
SUMMARY = Format(
    1,
    {
        **_DATED,
        "players": list,
        "seed": (str, type(None)),
        "over": bool,
        "round": int,
        "rounds": int,
        "moves": int,
        "totals": list,
        "winners": list,
        "from_sheets": (bool, type(None)),
    },
)
DOCUMENT = Format(1, {"content": dict})
JOURNAL_ENTRY = Format(1, {"id": str, "resume": bool, "base": str, "save": str})


def _decode_dated(text: str, kind: Format) -> list[Any]:
    started, updated, *_rest = values = kind.decode(text)
    if not (0 <= started < LAST_TIME and 0 <= updated < LAST_TIME):
        raise UnreadableError
    return values


def encode_document(content: Json) -> str:
    return DOCUMENT.encode(content=content)


def decode_document(text: str | None) -> Json:
    return {} if text is None else dict(DOCUMENT.decode(text)[0])


class Save(NamedTuple):
    """A game as it is stored. Its record is text: decoding replays nothing."""

    started: float
    updated: float
    meta: Json
    record: str

    def encode(self) -> str:
        return SAVE.encode(**self._asdict())

    @classmethod
    def decode(cls, text: str) -> Self:
        return cls(*_decode_dated(text, SAVE))

    def replay(self) -> Record:
        """A game that this page cannot show counts as newer, so it waits for a release that can."""
        try:
            record = parse_stored_record(self.record)
        except RecordError as error:
            raise UnreadableError(newer=isinstance(error, NewerFormatError)) from None
        if why_not_playable(record.rules):
            raise UnreadableError(newer=True)
        return record


class Summary(NamedTuple):
    """What a list of games shows, stored beside each save so that the list replays none."""

    id: str
    started: float
    updated: float
    meta: Meta
    players: list[str]
    seed: str | None
    over: bool
    round: int
    rounds: int
    moves: int
    totals: list[int]
    """One total for each sheet, in seat order."""
    winners: list[int]
    from_sheets: bool = False
    """The game began with sheets that were copied from paper."""

    @classmethod
    def of(cls, game_id: str, save: Save, record: Record) -> Self:
        position = record.position
        return cls(
            id=game_id,
            started=save.started,
            updated=save.updated,
            meta=Meta.of(save.meta),
            players=list(record.players),
            seed=record.seed,
            over=position.over,
            round=position.round,
            rounds=position.table.rounds,
            moves=len(record.events),
            totals=[sheet.score().total for sheet in position.sheets],
            winners=list(position.winners()),
            from_sheets=record.start is not None,
        )

    @property
    def is_unplayed(self) -> bool:
        """Whether the game was only ever laid out, so that nothing is lost with it."""
        return not (self.moves or self.from_sheets or self.meta.keys() & _WORTH_KEEPING)

    def encode(self) -> str:
        return SUMMARY.encode(**{name: getattr(self, name) for name in SUMMARY.fields})

    @classmethod
    def decode(cls, game_id: str, text: str) -> Self:
        started, updated, meta, *rest = _decode_dated(text, SUMMARY)
        rest[-1] = bool(rest[-1])  # The first release stored no `from_sheets`.
        summary = cls(game_id, started, updated, Meta.of(meta), *rest)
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
    meta: Meta = field(default_factory=Meta)
    id: str = field(default_factory=new_id)
    started: float = field(default_factory=now)
    updated: float = field(default_factory=now)
    base: Save | None = field(default=None, repr=False)
    """What this handle held when it was last read or written. For the store alone."""

    def __post_init__(self) -> None:
        if type(self.meta) is not Meta:  # A caller may pass the stored JSON object as it is.
            self.meta = Meta.of(self.meta)

    @classmethod
    def of(cls, game_id: str, save: Save) -> Self:
        meta = Meta.of(copied(save.meta))
        return cls(save.replay(), meta, game_id, save.started, save.updated, base=save)

    def snapshot(self) -> Save:
        return Save(self.started, self.updated, copied(self.meta), str(self.record))

    def summary(self) -> Summary:
        return Summary.of(self.id, self.snapshot(), self.record)
