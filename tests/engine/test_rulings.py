"""The first game: what its rulebook leaves open or is easy to get wrong, and refusals' words."""

from functools import partial

import pytest
from engine_cases import legal
from sheets import numbers, sheet_of

from outfox_engine import GAMES, Area, Phase, Position, Table, parse_event
from outfox_engine.bits import mask
from outfox_engine.words import solo_grade


def played(lines, table=None, **sheet):
    position = Position.start(table).with_sheet(0, sheet_of(**sheet))
    for line in lines.split("; "):
        position = position.play(parse_event(line))
    return position


ROLL = "roll y3 b1 g1 o2 p4 w4"


@pytest.mark.parametrize(
    ("lines", "sheet", "attempt", "reason"),
    [
        (ROLL, {"purple": (4,)}, "take p purple", "Purple needs more than 4"),
        (ROLL, {"green": 2}, "take g green", "Green needs at least 3"),
        (ROLL, {"blue": 1 << 5}, "take w blue", "Blue and white make 5, which is already crossed"),
        (ROLL, {}, "take y yellow r1c2", "That box needs a 6, and the die shows 3"),
        (ROLL, {"yellow": 1}, "take y yellow r1c1", "That box is already crossed"),
        (ROLL, {"orange": (1,) * 11}, "take o orange", "Orange is full"),
        (ROLL, {}, "take o purple", "Orange can only be marked in its own area"),
        (ROLL, {}, "pass", "You cannot pass while a die fits"),
        (ROLL, {}, "reroll", "You have no reroll left"),
        (
            f"{ROLL}; take o orange",
            {},
            "roll y1",
            "The dice to throw now are: Yellow, Purple, White",
        ),
        (f"{ROLL}; take o orange; roll y1 p1 w1", {}, "take g green", "Green is on the platter"),
        (
            "roll y6 b1 g1 o1 p1 w1; take y yellow r1c2; done; roll y1 b2 g3 o4 p5 w6",
            {},
            "platter o p w",
            "The platter gets the three lowest dice",
        ),
    ],
)
def test_refusal(lines, sheet, attempt, reason):
    assert played(lines, **sheet).why_not(parse_event(attempt)) == reason


def test_blue_adds_the_white_die_where_it_lies():
    position = played("roll y2 b3 g2 o2 p2 w1; take o orange; roll y1 b6 g1 p1; take b blue")
    assert position.sheet.marked(Area.BLUE) == 1 << 7


def test_dice_stay_in_hand_when_nothing_fits():
    position = played("roll y1 b1 g1 o5 p6 w1; take o orange; roll p2", purple=(3,))
    assert legal(position) == ["pass"]
    position = position.play(parse_event("pass"))
    assert (position.phase, len(position.hand), len(position.picks)) == (Phase.THROW, 1, 2)


def test_an_orange_bonus_is_multiplied():
    sheet = sheet_of(blue=mask([2, 3]), orange=(1, 1, 1)).mark(Area.BLUE, 4, 4)
    assert numbers(sheet, "orange")[-1] == 10


def test_a_cross_for_a_full_area_is_lost():
    steps = []
    sheet = sheet_of(blue=mask(Area.BLUE.kind.boxes), green=5).mark(Area.GREEN, 5, 1, steps)
    assert sheet.owed[Area.BLUE] == 0
    assert steps[-1].lost


def test_no_more_crosses_are_owed_than_boxes_are_free():
    sheet = sheet_of(blue=mask(range(3, 13)), owed_blue=1, green=5).mark(Area.GREEN, 5, 1)
    assert sheet.owed[Area.BLUE] == 1


def test_a_rows_chain_comes_before_the_columns_bonus():
    sheet = sheet_of(blue=mask([2, 4, 7, 11]), orange=(1,) * 9, purple=(1,) * 9)
    assert numbers(sheet.mark(Area.BLUE, 3, 3), "orange")[-2:] == (5, 18)


@pytest.mark.parametrize(
    ("orange", "purple", "winners"), [((6, 4), (), (1,)), ((4,), (6,), (0, 1)), ((6,), (5,), (1,))]
)
def test_a_tie_goes_to_the_best_area(orange, purple, winners):
    sheets = (sheet_of(orange=(6,), purple=(4,)), sheet_of(orange=orange, purple=purple))
    assert Position(Table(2), sheets, phase=Phase.OVER).winners() == winners


def test_following_one_seat_takes_the_others_dice_as_they_ended():
    position = played("roll y1 b2 g3 o4 p5 w6; platter b g p w", Table(3, own_seat=1))
    assert "take w orange" in legal(position)
    assert "take o orange" not in legal(position)
    position = position.play(parse_event("pass")).play(parse_event("done"))
    assert (position.active, position.turn) == (0, 1)


@pytest.mark.parametrize(("low", "high"), [(139, 140), (159, 160), (259, 260), (280, 281)])
def test_solo_grades_change_at(low, high):
    grade = partial(solo_grade, rules=GAMES["clever"])
    assert grade(low - 1) == grade(low) != grade(high) == grade(high + 1)
