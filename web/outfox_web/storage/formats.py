"""The stored formats: each is one JSON object that starts with a version of its own."""

import json
import os
import re
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Self, TypeAlias, TypeVar

from outfox_engine import GAMES, NewerFormatError, Record, RecordError, parse_event
from outfox_engine.errors import IllegalMoveError, NotationError
from outfox_engine.games import FIRST_GAME
from outfox_engine.pad import Pad, is_pad, parse_pad
from outfox_engine.reader import parse_stored_record
from outfox_engine.rules import Rules
from outfox_engine.score import leaders
from outfox_web.meta import Meta

SETTINGS = "settings"
"""The name of the document that holds the player's preferences."""
DEEPEST = 64
LAST_TIME = 32_503_680_000  # the year 3000: any later time is damage, and no date can show it

Json = dict[str, Any]
Kinds = Mapping[str, type | tuple[type, ...]]
Content = TypeVar("Content", Record, Pad)

_LATER_VERSIONS = {"game": 3, "is_pad": 2}
"""The version of a text in which this field is set, as releases before it would pass it over."""

_WORTH_KEEPING = {"offered", "imported", "rival", "rivals", "undone", "earlier_lines", "live"}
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


def game_field(rules: Rules) -> Json:
    """Only a sequel is named, so that older releases go on reading all about the first game."""
    return {} if rules is FIRST_GAME else {"game": rules.key}


class Format(NamedTuple):
    """One kind of stored text. Raise `version` when an older release would misread it."""

    version: int
    fields: Kinds

    def encode(self, **values: object) -> str:
        return compact({"version": self._version_for(values), **values})

    def decode(self, text: str) -> list[Any]:
        """The fields of a stored text, in their order here, each checked to be of its kind."""
        try:
            stored = load_json(text)
        except ValueError:
            raise UnreadableError from None
        version = stored.get("version") if isinstance(stored, dict) else None
        if version is None or version != self._version_for(stored):
            raise UnreadableError(newer=isinstance(version, int) and version > self.version)
        values = list(map(stored.get, self.fields))
        if not all(map(isinstance, values, self.fields.values())):
            raise UnreadableError
        return values

    def _version_for(self, values: Json) -> int:
        later = (version for name, version in _LATER_VERSIONS.items() if values.get(name))
        return max(later, default=self.version)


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
        "is_pad": (bool, type(None)),
        "game": (str, type(None)),
    },
)
DOCUMENT = Format(1, {"content": dict})


def _decode_dated(text: str, kind: Format) -> list[Any]:
    started, updated, *_rest = values = kind.decode(text)
    if not (0 <= started < LAST_TIME and 0 <= updated < LAST_TIME):
        raise UnreadableError
    return values


def encode_document(content: Json) -> str:
    return DOCUMENT.encode(content=content)


def decode_document(text: str | None) -> Json:
    return {} if text is None else dict(DOCUMENT.decode(text)[0])


def parse_stored(text: str) -> Record | Pad:
    """What Outfox itself has stored or put in a link. Raises `RecordError`."""
    return parse_pad(text, is_stored=True) if is_pad(text) else parse_stored_record(text)


def with_undone(record: Record, meta: Meta) -> Record:
    """The record with the events that were taken back, unless they no longer fit it."""
    with suppress(IllegalMoveError, NotationError):
        return record.play(*(parse_event(line, record.rules) for line in meta.undone))
    return record


class Save(NamedTuple):
    """A game or a pad as it is stored. Its record is text: decoding replays nothing."""

    started: float
    updated: float
    meta: Json
    record: str

    def encode(self) -> str:
        return SAVE.encode(**self._asdict(), **({"is_pad": True} if is_pad(self.record) else {}))

    @classmethod
    def decode(cls, text: str) -> Self:
        return cls(*_decode_dated(text, SAVE))

    def replay(self) -> Record | Pad:
        try:
            return parse_stored(self.record)
        except RecordError as error:
            raise UnreadableError(newer=isinstance(error, NewerFormatError)) from None


def readable_saves(texts: Mapping[str, str]) -> Iterator[tuple[str, Save]]:
    for game_id, text in texts.items():
        with suppress(UnreadableError):
            yield game_id, Save.decode(text)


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
    from_sheets: bool
    """The game began with sheets that were copied from paper."""
    is_pad: bool
    """It is a score pad, whose `moves` are the entries on its sheets."""
    rules: Rules

    @classmethod
    def of(cls, game_id: str, save: Save, record: Record | Pad) -> Self:
        meta = Meta.of(save.meta)
        if isinstance(record, Pad):
            sheets, seed, start = tuple(each.sheet for each in record.sheets), None, None
            over, now_in, moves = record.is_finished, record.round, record.sheet_entries
        else:
            # A finished game keeps its result while its last moves are taken back.
            if (whole := with_undone(record, meta)).position.over:
                record = whole
            sheets, seed, start = record.position.sheets, record.seed, record.start
            over, now_in, moves = record.position.over, record.position.round, len(record.events)
        scores = [sheet.score() for sheet in sheets]
        return cls(
            id=game_id,
            started=save.started,
            updated=save.updated,
            meta=meta,
            players=list(record.players),
            seed=seed,
            over=over,
            round=now_in,
            rounds=record.table.rounds,
            moves=moves,
            totals=[score.total for score in scores],
            winners=list(leaders(scores)) if over else [],
            from_sheets=start is not None,
            is_pad=isinstance(record, Pad),
            rules=record.rules,
        )

    @property
    def is_unplayed(self) -> bool:
        """Whether the game was only ever laid out, so that nothing is lost with it."""
        if self.meta.pad is not None:
            laid_out = self.meta.pad.get("laid_out")
            return isinstance(laid_out, int) and self.moves <= laid_out
        return not (self.moves or self.from_sheets or self.meta.keys() & _WORTH_KEEPING)

    def encode(self) -> str:
        values = {name: value for name, value in self._asdict().items() if name in SUMMARY.fields}
        return SUMMARY.encode(**values, **game_field(self.rules))

    @classmethod
    def decode(cls, game_id: str, text: str) -> Self:
        started, updated, meta, *rest, game = _decode_dated(text, SUMMARY)
        rest[-2:] = map(bool, rest[-2:])  # The first release stored neither of the two flags.
        if (rules := GAMES.get(game or FIRST_GAME.key)) is None:
            raise UnreadableError(newer=True)
        summary = cls._make((game_id, started, updated, Meta.of(meta), *rest, rules))
        if not (
            summary.totals
            and {*map(type, summary.players)} <= {str}
            and {*map(type, summary.totals + summary.winners)} <= {int}
        ):
            raise UnreadableError
        return summary


@dataclass(eq=False)
class Saved(Generic[Content]):
    """A game in hand: change `record` or `meta`, then pass it to `Store.save`.

    `id` changes when another tab has played the same game differently.
    """

    record: Content
    meta: Meta = field(default_factory=Meta)
    id: str = field(default_factory=new_id)
    started: float = field(default_factory=now)
    updated: float = field(default_factory=now)
    base: Save | None = field(default=None, repr=False)
    """What this handle held when it was last read or written. For the store alone."""

    def __post_init__(self) -> None:
        if type(self.meta) is not Meta:  # A caller may pass the stored JSON object as it is.
            self.meta = Meta.of(self.meta)

    @staticmethod
    def of(game_id: str, save: Save) -> "AnySaved":
        record, meta = save.replay(), Meta.of(copied(save.meta))
        if isinstance(record, Pad):
            return SavedPad(record, meta, game_id, save.started, save.updated, base=save)
        return SavedGame(record, meta, game_id, save.started, save.updated, base=save)

    def snapshot(self) -> Save:
        return Save(self.started, self.updated, copied(self.meta), str(self.record))

    def summary(self) -> Summary:
        return Summary.of(self.id, self.snapshot(), self.record)


class SavedGame(Saved[Record]):
    """A game with its dice and moves."""


class SavedPad(Saved[Pad]):
    """A score pad, whose `record` is the pad."""


AnySaved: TypeAlias = SavedGame | SavedPad
