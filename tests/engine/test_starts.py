"""Games that are set up from paper, at the start of a turn or in the middle of one."""

import random
from functools import cache

import pytest
import sheets
from engine_cases import TABLES, legal, played_out, random_games, read, table_name

from outfox_engine import (
    Area,
    NotationError,
    Phase,
    Record,
    RecordError,
    Track,
    parse_record,
    starts,
)
from outfox_engine.lying import Lying
from outfox_engine.starts import Moment, Start

TEXT = """format: 2
player: Ada
player: Bo
start: round 4 turn 2
sheet: yellow r1c1 r2c2, blue 2 7, green 4, orange 5 6 3 8, purple 2 5, rerolls 1, extras 0
sheet: blue 6, green 2, purple 6, rerolls 2, extras 1

roll y3 b1 g1 o1 p1 w4
"""
TWO = "player: A; player: B; sheet:; sheet:"
AFTER_PICKS = "dice: taken y6 b5 g4, platter o1 p2 w3"


def sheet_of(line, game="clever"):
    return read(f"format: 2; game: {game}; start: round 4 turn 1; sheet: {line}").position.sheet


def test_play_starts_at_the_first_throw_of_the_turn():
    record = parse_record(TEXT)
    position = record.position
    assert (position.round, position.to_move, position.phase) == (4, 1, Phase.PICK)
    assert [sheet.score().total for sheet in position.sheets] == [41, 10]
    assert [(sheet.rerolls, sheet.extras) for sheet in position.sheets] == [(1, 0), (2, 1)]
    assert str(record) == TEXT
    assert record.until(0).position == next(record.positions()) == record.first_position


def test_the_rounds_bonus_is_on_the_sheet_already():
    assert read("format: 2; start: round 4 turn 1; sheet:").position.phase is Phase.THROW
    assert read("format: 2; start: round 3 turn 1; sheet:").position.sheet.rerolls == 0


def test_the_second_turn_of_a_solo_round_is_the_passive_one():
    position = read("format: 2; start: round 6 turn 2; sheet:; roll y1 b2 g3 o4 p5 w6").position
    assert (position.phase, position.is_last_turn) == (Phase.PLATTER, True)


def test_foxes_and_circles_follow_from_the_marks():
    sheet = sheet_of("blue 9 10 11 12, green 7, extras 1")
    assert (sheet.foxes, sheet.earned[Track.EXTRA_DIE], sheet.extras) == (2, 2, 1)


def test_slips_on_paper_are_accepted():
    sheet = sheet_of("green 6, rerolls 7")
    assert (sheet.marked(Area.BLUE), sheet.owed[Area.BLUE], sheet.rerolls) == (0, 0, 7)


@pytest.mark.parametrize(
    "line",
    [
        "Blue 7 2 ,GREEN 4,owed yellow blue",
        "green 4 blue 2, 7, owed blue yellow",
        "owed yellow, blue, green 4, blue 2 7, orange, extras 0,",
    ],
)
def test_untidiness_in_a_sheet_line_changes_nothing(line):
    assert sheet_of(line) == sheet_of("blue 2 7, green 4, owed yellow blue")


@pytest.mark.parametrize(
    ("game", "line", "reason"),
    [
        ("clever", "yellow r1c4", "Yellow, box r1c4: That box is already crossed"),
        ("clever", "yellow r1c1 r1c1", "Yellow, box r1c1: That box is already crossed"),
        ("clever", "yellow r5c1", 'Yellow, box "r5c1": Name the yellow box by row and column'),
        ("clever", "blue 2 13", 'Blue, box "13": Name the blue box by its number'),
        ("clever", "green 12", "Green has only 11 boxes"),
        ("clever", "green 1 2 3", "count of its crosses"),
        ("clever", "orange 5 6 3 7", "Orange, box 4: Only 2, 4, 6, 8, 10 or 12 can stand here"),
        ("clever", "orange" + " 6" * 12, "Orange has only 11 boxes"),
        ("clever", "purple 2 5 5", "Purple, box 3: Purple needs more than 5"),
        ("clever", "rerolls 8", "from 0 to 7"),
        ("clever", "extras", "from 0 to 7"),
        ("clever", "green 1, green 2", "only once"),
        ("clever", "green 1, foxes 2", '"foxes" is not known here'),
        ("clever", "returns 1", '"returns" is not known here'),
        ("clever", "owed green", "Green cannot be owed"),
        ("clever", "blue 2 3 4 5 6 7 8 9 10 11, owed blue blue", "Blue cannot be owed"),
        ("twice", "yellow r1c1", "Yellow, box r1c1: There is no box"),
        ("twice", "yellow r1c2 r1c2 r1c2", "Yellow, box r1c2: That box is already crossed"),
        ("twice", "blue 7 8", "Blue, box 2: Blue needs 7 or less"),
        ("twice", "green 5", "Green, box 1: Only 2, 4"),
        ("twice", "pink 6 7", "Pink, box 2: Only 1, 2"),
    ],
)
def test_an_impossible_sheet_is_refused_with_the_box_at_fault(game, line, reason):
    with pytest.raises(RecordError, match=f"^4: .*{reason}"):
        sheet_of(line, game)


@pytest.mark.parametrize(
    ("start", "others", "reason"),
    [
        ("soon", "sheet:", "such as"),
        ("round 7 turn 1", "sheet:", "rounds 1 to 6"),
        ("round 1 turn 0", "sheet:", "turns 1 to 2"),
        ("round 1 turn 1", "player: A; player: B; sheet:", "keeps 2 and has 1"),
        ("round 1 turn 1", "own-seat: 1 of 2; sheet:; sheet:", "keeps 1 and has 2"),
        ("round 3 turn 1 choice", "sheet:", "before turn 1 of round 4"),
        ("round 4 turn 1 choice", "sheet: owed blue", "round 4 first"),
        ("round 1 turn 2 pick 2", "sheet:", "Nobody"),
        ("round 1 turn 1 pick 2", "sheet:; dice: taken y1 b1", "More dice are taken"),
        ("round 1 turn 1 pick 2", "sheet:; dice: platter y1", "before one is taken"),
        ("round 1 turn 1 pick 2", "sheet:; dice: taken y6, platter b1 g1 o1 p1 w1", "No die is"),
        ("round 1 turn 1 extras", "sheet:; dice: taken y6", "each of the six"),
        ("round 1 turn 1 passive", f"sheet:; {AFTER_PICKS}", "active player makes no passive"),
        ("round 1 turn 1 passive seat 3", f"{TWO}; {AFTER_PICKS}", "seats here are 1 to 2"),
        ("round 1 turn 1 passive", f"{TWO}; {AFTER_PICKS}, used y", "only after"),
        ("round 1 turn 2 passive", "sheet:; dice: taken y1 b5 g4, platter o6 p2 w3", "lowest"),
        ("round 1 turn 1", "player: A; player: B; sheet:; sheet: owed blue", "moves first"),
    ],
)
def test_an_impossible_moment_is_refused_at_the_start_line(start, others, reason):
    with pytest.raises(RecordError, match=f"^2: .*{reason}"):
        read(f"format: 2; start: {start}; {others}")


def test_sheets_need_a_start():
    with pytest.raises(RecordError, match=r"^2: .*start: round"):
        read("format: 2; sheet: green 1; roll y1 b1 g1 o1 p1 w1")


def test_a_program_cannot_start_from_an_impossible_sheet_either():
    with pytest.raises(NotationError, match="Purple, box 2"):
        Record.new(start=Start(Moment(2, 0), (sheets.sheet_of(purple=(4, 4)),)))


def test_a_later_pick_counts_the_dice_that_lie_already():
    start = "start: round 2 turn 1 pick 3; dice: taken y2, platter w1 o1; sheet:"
    position = read(f"format: 2; {start}; roll b4 g1 p1; take b blue").position
    assert (position.sheet.marked(Area.BLUE), position.phase) == (1 << 5, Phase.EXTRAS)


def test_an_owed_mark_comes_before_the_moment():
    start = f"start: round 2 turn 2 passive; {AFTER_PICKS}; sheet: owed blue"
    assert "bonus blue 7" in legal(read(f"format: 2; {start}").position)
    assert "take o orange" in legal(read(f"format: 2; {start}; bonus blue 7").position)


def test_a_full_sheet_passes_the_choice_of_round_4():
    yellow = "r1c1 r1c2 r1c3 r2c1 r2c2 r2c4 r3c1 r3c3 r3c4 r4c2 r4c3 r4c4"
    rows = f"green 11, orange{' 6' * 11}, purple{' 6' * 11}"
    full = f"yellow {yellow}, blue 2 3 4 5 6 7 8 9 10 11 12, {rows}"
    record = read(f"format: 2; seed: 1; start: round 4 turn 1 choice; sheet: {full}")
    assert legal(record.position) == ["pass"]
    assert played_out(record, random.Random(1)).position.sheet.marks == record.position.sheet.marks


def copied_from(position):
    """The start that says what lies on the table, or None if no start can."""
    phase = position.after_crosses if position.phase is Phase.CROSS else position.phase
    if position.further_crosses or position.rerolls_on_pick:
        return None
    if phase is Phase.THROW:
        moment = Moment(position.round, position.turn, pick=len(position.picks))
    elif phase in {Phase.PASSIVE_PICK, Phase.EXTRAS} or position.phase is Phase.CHOICE:
        moment = Moment(position.round, position.turn, phase, seat=position.mover)
    else:
        return None
    lying = Lying(position.dice, position.picks, position.platter, position.extras_used)
    return Start(moment, position.sheets, lying)


@pytest.mark.parametrize("table", TABLES, ids=table_name)
def test_a_game_that_is_copied_at_any_moment_goes_on_as_it_did(table, monkeypatch):
    for name in ("format_sheet", "parse_sheet", "in_round"):  # Most sheets are as they just were.
        monkeypatch.setattr(starts, name, cache(getattr(starts, name)))
    game, copies = random_games(table)[0], 0
    for count, position in enumerate(game.positions()):
        if (start := copied_from(position)) is None:
            continue
        copy = Record.new(game.players, game.seed, table, start)
        assert copy.position.sheets == position.sheets
        assert legal(copy.position) == legal(position)
        if (copies := copies + 1) % 25 == 0:
            copy = copy.play(*game.events[count:])
            assert (copy.position.over, copy.position.sheets) == (True, game.position.sheets)
            assert parse_record(str(copy)) == copy
    assert copies >= 30
