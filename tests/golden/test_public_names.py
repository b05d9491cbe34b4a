"""What programs may rely on. Names and arguments can be added here, but never taken away."""

import copy
import inspect
import pickle

import pytest

import outfox_engine
from outfox_engine import Area, Bonus, Die, Move, Position, Score, parse_event, parse_record
from outfox_solver import adviser

MEMBERS = {
    "Action": "TAKE EXTRA BONUS REROLL PASS DONE",
    "Area": "YELLOW BLUE GREEN ORANGE PURPLE",
    "Bonus": "REROLL EXTRA_DIE FOX YELLOW_CROSS BLUE_CROSS GREEN_CROSS "
    "ORANGE_4 ORANGE_5 ORANGE_6 PURPLE_6",
    "DONE": "",
    "Die": "YELLOW BLUE GREEN ORANGE PURPLE WHITE",
    "Event": "",
    "IllegalMoveError": "",
    "Move": "action die area box joker",
    "NewerFormatError": "",
    "NotationError": "",
    "PASS": "",
    "Phase": "THROW PLATTER PICK PASSIVE_PICK CROSS EXTRAS CHOICE OVER",
    "Platter": "dice",
    "Position": "start play legal_moves legal_platters why_not marks phase round to_move over "
    "winners dice hand picks platter sheets sheet",
    "Prize": "name bonus area boxes",
    "REROLL": "",
    "Record": "new play until positions players seed headers events position table",
    "RecordError": "",
    "RecordReader": "of read record",
    "Roll": "of values dice",
    "Score": "yellow blue green orange purple foxes fox_points total",
    "Sheet": "score rerolls extras left jokers",
    "Step": "sheet prize area box lost",
    "Table": "players own_seat",
    "parse_event": "",
    "parse_record": "",
    "seeded_event": "",
}
RECORD = "format: 1\nroll y3 b1 g1 o2 p4 w4\ntake o orange\nroll y3 p4 w4"


@pytest.mark.parametrize("name", MEMBERS)
def test_a_released_name_keeps_its_members(name):
    assert name in outfox_engine.__all__
    owner = getattr(outfox_engine, name)
    assert [member for member in MEMBERS[name].split() if not hasattr(owner, member)] == []


@pytest.mark.parametrize("enumeration", [Area, Die, Bonus])
def test_the_first_games_enumerations_keep_exactly_their_members(enumeration):
    names = [name for name in MEMBERS[enumeration.__name__].split() if name.isupper()]
    assert [(member.name, member.value) for member in enumeration] == [
        (name, number) for number, name in enumerate(names)
    ]
    assert [enumeration(number).name for number in range(len(names))] == names


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        (outfox_engine.parse_event, "line"),
        (outfox_engine.parse_record, "source"),
        (outfox_engine.seeded_event, "seed position"),
        (outfox_engine.Position.start, "table"),
        (outfox_engine.Record.new, "players seed table"),
        (outfox_engine.Table, "players own_seat"),
        (outfox_engine.Move, "action die area box"),
        (outfox_engine.Roll, "values rules"),
        (adviser.advise, "position"),
    ],
    ids=lambda value: getattr(value, "__qualname__", ""),
)
def test_released_arguments_come_first_and_later_ones_are_optional(function, arguments):
    parameters = list(inspect.signature(function).parameters.values())
    count = len(arguments.split())
    assert [parameter.name for parameter in parameters[:count]] == arguments.split()
    assert all(parameter.default is not parameter.empty for parameter in parameters[count:])


def test_results_keep_their_shape():
    position = parse_record(RECORD).position
    assert position.sheet.score() == Score(0, 0, 0, 2, 0, 0, 0, 2) == (0, 0, 0, 2, 0, 0, 0, 2)
    assert Move._fields == tuple(MEMBERS["Move"].split())
    assert "".join(die.letter for die in Die) == "ybgopw"
    assert parse_event("take w yellow r3c4")[1:] == (Die.WHITE, Area.YELLOW, 11, None)
    assert {"options", "exact", "line"} <= set(adviser.Advice._fields)
    assert adviser.Option._fields[:3] == ("move", "expected", "chance")


def test_values_can_be_hashed_copied_and_pickled():
    record = parse_record(RECORD)
    for value in (record, record.position.sheet.score(), Position.start(), Bonus.FOX):
        assert pickle.loads(pickle.dumps(value)) == copy.deepcopy(value) == value
        assert hash(copy.deepcopy(value)) == hash(value)
