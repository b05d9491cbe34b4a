"""What the sequels add to a pad: circles, sides, halves, closed boxes, jokers and returns."""

import pytest
from pads import CUBED, TWICE, marks, pad_of
from sheets import numbers

from outfox_engine import Action, NotationError, Phase, RecordError, parse_record
from outfox_engine.games import cubed, twice
from outfox_engine.lying import Lying
from outfox_engine.pad import Erase, parse_pad
from outfox_engine.pad.explanations import consequences, objection, owed_name
from outfox_engine.pad.handover import Decision, game_from

PINK_BUT_ONE = "copy;1 mark pink half 2;" + "1 mark pink full 1;" * 10 + "play;"


def cubed_pad(lines):
    return pad_of(lines, rules=CUBED)


def owed(pad):
    return [owed_name(each) for each in pad.sheets[0].owed]


def shown(pad, area):
    return " ".join(area.kind.format_marks(pad.sheets[0].marks[area]))


def test_a_cross_is_erased_before_its_circle():
    pad = pad_of(marks("yellow", "r1c2 r1c4 r1c2") + "1 erase yellow r1c2", rules=TWICE)
    assert (shown(pad, twice.Area.YELLOW), owed(pad)) == ("r1c2 r1c4", ["blue “?”"])


def test_a_number_that_is_changed_to_less_than_its_box_asks_loses_the_bonus():
    lines = marks("pink", "1 1 1 1 1 5") + "1 mark green 6;"
    assert numbers(pad_of(lines, rules=TWICE).sheets[0].sheet, "green") == (12,)
    assert (
        numbers(pad_of(f"{lines}1 change pink 6 to 4", rules=TWICE).sheets[0].sheet, "green") == ()
    )


def test_each_side_closes_up_towards_the_middle():
    pad = cubed_pad("1 mark blue left 6;1 mark blue right 8;1 mark blue left 5")
    entry = Erase(0, cubed.Area.BLUE, 5)
    assert consequences(pad, entry)[1:] == [
        "The later numbers move one box to the right.",
        "This goes with it: joker.",
        "Blue, box 6: On the left, blue needs 6, and this would be 5.",
    ]
    assert shown(pad.after(entry), cubed.Area.BLUE) == "left 5 right 8"
    assert len(consequences(pad, Erase(0, cubed.Area.BLUE, 6))) == 1


def test_a_half_that_is_changed_to_a_full_number_loses_its_bonus():
    lines = "1 mark pink half 3;1 mark pink half 6;1 mark pink half 6;1 mark blue right 8;"
    pad = cubed_pad(f"{lines}1 change pink 3 to full 6")
    assert (shown(pad, cubed.Area.PINK), shown(pad, cubed.Area.BLUE)) == ("half 2 half 3 12", "")
    assert parse_pad(str(pad)) == pad


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("1 mark brown 12;1 mark brown 3", "That box was passed over, and is gone"),
        ("copy;1 mark brown 12;1 mark brown 3", None),
        ("1 mark blue right 6", "On the right, blue needs 8, and this would be 6"),
        ("1 spend jokers 3", "You have no joker left"),
        ("round 3;1 spend jokers any", "You do not hold that joker"),
        ("round 3;1 spend jokers 3", None),
    ],
)
def test_what_cubed_forbids_is_questioned_and_still_taken(lines, reason):
    pad = cubed_pad(lines)
    before = pad.until(len(pad.entries) - 1)
    assert objection(before, pad.entries[-1]) == reason
    assert pad.sheets != before.sheets


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("1 mark blue left 6;" * 7, "That side of blue is full"),
        ("1 mark blue left", "cannot stand"),
        ("1 mark pink 4", "half or full"),
        ("1 mark blue left 6;1 change blue 6 to right 8", "cannot stand"),
        ("1 spend jokers", "not an entry"),
        ("1 spend rerolls 3", "not an entry"),
        ("1 spend jokers 2", "no more room"),
        ("1 spend jokers 3;1 spend jokers 3", "no more room"),
    ],
)
def test_what_no_pencil_can_do_in_cubed_is_refused(lines, reason):
    with pytest.raises(RecordError, match=reason):
        cubed_pad(lines)


def test_jokers_are_spent_in_any_order_and_reach_the_game():
    pad = cubed_pad("round 3;" + marks("brown", "1 2") + "1 spend jokers 4;1 regain jokers any")
    game = game_from(pad, Decision(0, 0, lying=Lying((2,) * 6)))
    assert pad.sheets[0].sheet.jokers == game.position.sheet.jokers == (3, 0)


def test_the_black_mark_is_settled_in_any_area_and_goes_with_its_box():
    lines = f"{PINK_BUT_ONE}1 mark pink half 6;"
    assert owed(cubed_pad(lines)) == ["black “?”"]
    moves = game_from(cubed_pad(lines), Decision(0, 0)).position.legal_moves()
    assert {move.area for move in moves} == {*CUBED.areas} - {cubed.Area.PINK}
    assert owed(cubed_pad(f"{lines}1 mark brown 4")) == []
    assert shown(cubed_pad(f"{lines}1 mark brown 4;1 erase pink 12"), cubed.Area.BROWN) == ""


def test_a_field_that_was_left_empty_stays_so():
    decision = Decision(0, 0, pick=2, lying=Lying((2,) * 6, (None, cubed.Die.PINK)))
    game = parse_record(str(game_from(cubed_pad(""), decision)))
    assert game.position.picks == (None, cubed.Die.PINK)


def test_a_game_can_start_with_a_return_even_with_no_die_in_hand():
    taken, *platter = TWICE.dice
    decision = Decision(0, 0, Phase.RETURN, 1, Lying((2,) * 6, (taken,), (*platter,)))
    game = parse_record(str(game_from(pad_of("round 3", rules=TWICE), decision)))
    assert "start: round 3 turn 1 pick 2 return\n" in str(game)
    assert {move.action for move in game.position.legal_moves()} == {Action.RETURN, Action.READY}
    with pytest.raises(NotationError, match="no return left"):
        game_from(pad_of(rules=TWICE), decision)


def test_the_cross_of_a_matching_die_leaves_a_bonus_owed():
    lines = marks("turquoise", "r4c1 r4c2") + "1 mark turquoise r5c2"
    assert (owed(cubed_pad(lines)), owed(cubed_pad(f"{lines} die"))) == ([], ["turquoise “?”"])
    assert str(cubed_pad(f"{lines} die")).endswith("r5c2 die\n")
