"""The rules of Ganz schön clever for one to four players, with seeded dice and game records.

The names listed here are the engine's public API; docs/engine.md describes it.
"""

from .errors import IllegalMoveError, NewerFormatError, NotationError, RecordError
from .events import DONE, PASS, REROLL, Action, Event, Move, Platter, Roll
from .layout import Area, Bonus, Die, Prize
from .notation import parse_event
from .position import Position
from .reader import RecordReader, parse_record
from .record import Record
from .seeds import seeded_event
from .sheet import Score, Sheet, Step
from .turns import Phase, Table

__all__ = [
    "DONE",
    "PASS",
    "REROLL",
    "Action",
    "Area",
    "Bonus",
    "Die",
    "Event",
    "IllegalMoveError",
    "Move",
    "NewerFormatError",
    "NotationError",
    "Phase",
    "Platter",
    "Position",
    "Prize",
    "Record",
    "RecordError",
    "RecordReader",
    "Roll",
    "Score",
    "Sheet",
    "Step",
    "Table",
    "parse_event",
    "parse_record",
    "seeded_event",
]
