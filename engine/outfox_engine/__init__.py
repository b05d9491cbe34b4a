"""The rules of Ganz schön clever and its sequels, with seeded dice and game records.

The names listed here are the engine's public API, which the manual describes. `Area`, `Die`,
`Bonus` and `Score` are those of the first game, and each `Any…` class is the base of every game's.
"""

from .bonuses import AnyBonus, Prize, Track
from .colours import AnyArea, AnyDie
from .errors import IllegalMoveError, NewerFormatError, NotationError, RecordError
from .events import DONE, PASS, READY, REROLL, Action, Event, Fields, Move, Platter, Roll
from .games import GAMES
from .games.clever import Area, Bonus, Die, Score
from .notation import parse_event
from .position import Position
from .reader import RecordReader, parse_record
from .record import Record
from .score import AnyScore
from .seeds import seeded_event
from .sheet import Sheet, Step
from .turns import Phase, Table

__all__ = [
    "DONE",
    "GAMES",
    "PASS",
    "READY",
    "REROLL",
    "Action",
    "AnyArea",
    "AnyBonus",
    "AnyDie",
    "AnyScore",
    "Area",
    "Bonus",
    "Die",
    "Event",
    "Fields",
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
    "Track",
    "parse_event",
    "parse_record",
    "seeded_event",
]
