"""Input that could be taken for something else is understood, or refused for the right reason."""

import pytest
from engine_cases import read

from outfox_engine import (
    GAMES,
    Action,
    Area,
    Die,
    IllegalMoveError,
    Move,
    NewerFormatError,
    Platter,
    Position,
    RecordError,
    Roll,
    parse_record,
)
from outfox_engine.reader import MAX_RECORD_BYTES, parse_stored_record

ROLL = "roll y2 b5 g1 o3 p1 w4"
MISLEADING = [
    ("roll: y2 b5 g1 o3 p1 w4", "stands alone"),
    ("Roll 1: y2 b5 g1 o3 p1 w4", "stands alone"),
    ("roll1: y2 b5 g1 o3 p1 w4", "stands alone"),
    (f"Ada: {ROLL}", "stands alone"),
    (f"[12:30] Ada {ROLL}", "stands alone"),
    (f"{ROLL} # note: a poor start", "stands alone"),
    ("Ada: take b blue", "stands alone"),
    ("take: b blue", "stands alone"),
    ("players: Ada, Bob", "line of their own"),
    ("Player 1: Ada", "line of their own"),
    ("own seat: 2 of 3", "own-seat: 2 of 3"),
    ("seat: 2/3", "own-seat: 2 of 3"),
    ("seeds: 7", 'starts with "seed:"'),
    ("game: twice", '"format: 2"'),
    ("Spiel: Doppelt so clever", '"format: 2"'),
    ("start: round 4 turn 2", '"format: 2"'),
    ("sheet: yellow r1c1", '"format: 2"'),
]


@pytest.mark.parametrize(("line", "reason"), MISLEADING)
def test_a_header_line_that_was_meant_to_change_the_game_is_refused(line, reason):
    with pytest.raises(RecordError, match=reason) as refusal:
        read(f"format: 1; {line}; {ROLL}")
    assert refusal.value.line == 2


@pytest.mark.parametrize("line", [line for line, _reason in MISLEADING])
def test_a_stored_game_with_such_a_line_still_opens(line):
    record = parse_stored_record(f"format: 1\n{line}\n{ROLL}")
    assert (len(record.headers), record.events) == (1, read(f"format: 1; {ROLL}").events)
    assert parse_stored_record(str(record)) == record


@pytest.mark.parametrize(
    "line",
    [
        "game: our third tonight",
        "start: 19:30",
        "sheet: the last one of the pad",
        "seat: by the window",
        "roll call: Ada and Bo",
        "status: done",
        "note: next time take b blue",
        "throws-passive: y4 b2 g1 o6 p3 w6",
    ],
)
def test_a_harmless_line_is_kept(line):
    assert f"\n{line}\n" in str(read(f"format: 1; {line}; {ROLL}"))


def test_a_stored_game_may_have_grown_past_the_size_limit():
    text = f"format: 1\nnote: {'x' * MAX_RECORD_BYTES}\n{ROLL}"
    assert len(parse_stored_record(text).events) == 1
    with pytest.raises(RecordError, match="over 1 MB"):
        parse_record(text)


def test_a_stored_game_is_still_held_to_the_rules():
    with pytest.raises(RecordError, match=r"^3: "):
        parse_stored_record(f"format: 1\n{ROLL}\ntake g purple")


def test_an_unknown_game_is_refused_as_newer():
    with pytest.raises(NewerFormatError, match=r'^2: .*"fourever"'):
        read("format: 2; game: fourever")


def test_the_first_game_is_written_in_the_first_format():
    assert str(read(f"format: 2; game: Clever; {ROLL}")) == f"format: 1\n\n{ROLL}\n"


@pytest.mark.parametrize(("die", "area"), [(Die.GREEN, Die.GREEN), (Area.GREEN, 2), (2, 2)])
def test_a_move_made_of_equal_numbers_is_played_as_the_move_itself(die, area):
    record = read(f"format: 1; {ROLL}")
    played = record.play(Move(Action.TAKE, die, area))
    assert played == read(f"format: 1; {ROLL}; take g green")
    assert str(played).endswith("take g green\n")
    assert record.position.play(Move(Action.TAKE, die, area)) == played.position


def test_dice_made_of_plain_numbers_are_played_as_the_dice_themselves():
    record = read("format: 1; own-seat: 2 of 2").play(Roll([1] * 6), Platter((2, 0, 1)))
    assert str(record).endswith("roll y1 b1 g1 o1 p1 w1\nplatter y b g\n")


@pytest.mark.parametrize(
    ("die", "area"),
    [(6, 0), (-1, 0), (Die.WHITE, Die.WHITE), ("g", "green"), (GAMES["twice"].dice[2], Area.GREEN)],
)
def test_a_move_with_no_die_or_area_of_this_game_is_refused(die, area):
    with pytest.raises(IllegalMoveError, match="no such die or area"):
        read(f"format: 1; {ROLL}").position.play(Move(Action.TAKE, die, area))


def test_another_games_dice_are_refused():
    dice = GAMES["twice"].dice
    record = read("format: 1; own-seat: 2 of 2")
    for events in ([Roll.of(dict.fromkeys(dice, 1))], [Roll((1,) * 6), Platter(dice)]):
        with pytest.raises(IllegalMoveError, match="another game"):
            record.play(*events)


def test_a_line_of_text_is_not_an_event():
    with pytest.raises(TypeError, match="Move, a Roll, a Platter or Fields"):
        Position.start().play(ROLL)
