"""Requests and results as JSON, read back by their type annotations, and the messages around them.

A record always travels without its seed, so that no advice can see the dice to come.
"""

from collections.abc import Callable
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeAlias, TypedDict, TypeVar, final, get_args, get_origin, get_type_hints

from outfox_engine import GAMES, Event, Move, Record, parse_event
from outfox_engine.games import FIRST_GAME
from outfox_engine.notation import verbs_of
from outfox_engine.reader import parse_stored_record
from outfox_engine.rules import Rules

Json: TypeAlias = "bool | int | float | str | list[Json] | dict[str, Json] | None"
Value = TypeVar("Value")


@final
class Start(TypedDict):
    id: int
    job: str
    request: Json
    background: bool


@final
class Cancel(TypedDict):
    cancel: int


@final
class Answer(TypedDict):
    id: int
    result: Json


@final
class Done(TypedDict):
    id: int
    done: bool


@final
class Failed(TypedDict):
    id: int
    error: str
    trace: str


@final
class NotFetched(TypedDict):
    id: int
    not_fetched: str


ToWorker: TypeAlias = Start | Cancel
ToPage: TypeAlias = Answer | Done | Failed | NotFetched
"""A job sends any number of answers, and then one of the others."""


def encode(value: object) -> Json:
    match value:
        case Record():
            return str(value.without_seed())
        case Move():
            return _format_move(value)
        case Rules():
            return value.key
        case Enum():
            return encode(value.value)
        case None | bool() | int() | float() | str():
            return value
        case tuple() | list() if not _has_fields(type(value)):
            return [encode(item) for item in value]
    return {name: encode(getattr(value, name)) for name in _fields_of(type(value))}


def decode(kind: type[Value], data: Json) -> Value:
    """The value that `encode` was given. A field with a default may be left out."""
    value: Value = _decoder(kind)(data)
    return value


def _decoder(kind: Any) -> Callable[[Any], Any]:
    origin, arguments = get_origin(kind), get_args(kind)
    if kind is Record:
        return parse_stored_record
    if kind is Move:
        return _parse_move
    if kind is Rules:
        return GAMES.__getitem__
    if origin is UnionType:
        (present,) = set(arguments) - {NoneType}
        return lambda data: None if data is None else decode(present, data)
    if origin in (tuple, list):
        return lambda data: origin(map(_decoder(arguments[0]), data))
    if _has_fields(kind):
        fields = _fields_of(kind)
        return lambda data: kind(**{name: decode(fields[name], data[name]) for name in data})
    plain: Callable[[Any], Any] = kind
    return plain


def _format_move(move: Move) -> str:
    """A sequel's move has its game's key before it, because the games' notations differ."""
    die = move.die if move.area is None else move.area.die
    rules = next(
        rules
        for rules in GAMES.values()
        if move.action.value in verbs_of(rules) and (die is None or die is rules.dice[die])
    )
    return str(move) if rules is FIRST_GAME else f"{rules.key}:{move}"


def _parse_move(text: str) -> Event:
    key, _colon, line = text.rpartition(":")
    return parse_event(line, GAMES[key or FIRST_GAME.key])


def _has_fields(kind: type) -> bool:
    return is_dataclass(kind) or hasattr(kind, "_fields")


_fields_of: Callable[[type], dict[str, Any]] = cache(get_type_hints)
