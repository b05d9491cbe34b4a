"""What a pad enters, owes, questions and erases."""

import random

import pytest
from pads import marks, pad_of, random_game
from sheets import numbers

from outfox_engine import GAMES, Area, IllegalMoveError, Track
from outfox_engine.pad import Change, Erase, Pad, Round, Spend, Write, parse_pad
from outfox_engine.pad.explanations import consequences, objection, owed_name
from outfox_engine.pad.handover import entries_from

TOP_ROWS = marks("yellow", "r1c1 r1c2 r1c3") + marks("blue", "4 2 3")
"""Yellow's first row owes the blue 4, which helps to earn an orange 5."""


def sheet_of(pad):
    return pad.sheets[0].sheet


def owed(pad):
    return [owed_name(each) for each in pad.sheets[0].owed]


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_a_pad_keeps_the_same_sheets_as_the_game(rules, players):
    for seed in range(3):
        record = random_game(seed, players, rules)
        pad = Pad.new(record.players, rules)
        for entry in entries_from(record):
            assert objection(pad, entry) is None
            pad = pad.after(entry)
        assert tuple(each.sheet for each in pad.sheets) == record.position.sheets
        assert (pad.is_finished, pad.leaders()) == (True, record.position.winners())
        assert parse_pad(str(pad)) == pad


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_erasing_in_any_order_leaves_an_empty_sheet(rules):
    for seed in range(4):
        pad = Pad.new(["Ada"], rules).after(*entries_from(random_game(seed, 1, rules)))
        boxes = [(area, box) for area in rules.areas for box in area.kind.boxes]
        chance = random.Random(seed)
        while marked := [place for place in boxes if pad.sheets[0].mark_in(*place)]:
            entry = Erase(0, *chance.choice(marked), alone=chance.random() < 0.3)
            assert consequences(pad, entry)
            pad = pad.after(entry)
        assert (sheet_of(pad).score().total, owed(pad)) == (0, ["round 4 bonus"])
        assert parse_pad(str(pad)) == pad


def test_a_cross_is_owed_until_the_next_one_in_its_area():
    pad = pad_of(marks("yellow", "r1c1 r1c2 r1c3"))
    assert owed(pad) == owed(pad.after(Write(0, Area.ORANGE, 3))) == ["blue cross"]
    assert owed(pad.after(Write(0, Area.BLUE, 7))) == []
    assert owed(pad_of(marks("yellow", "r1c1 r1c2 r1c3") + "1 skip yellow-row-1")) == []


def test_a_chain_is_entered_and_told_in_order():
    pad = pad_of(marks("orange", "1 2") + marks("blue", "2 3"))
    entry = Write(0, Area.BLUE, 4)
    assert [(step.prize and step.prize.name, step.box) for step in pad.steps(entry)] == [
        (None, 4),
        ("blue-row-1", 2),
        ("orange-3", None),
    ]
    assert (numbers(sheet := sheet_of(pad.after(entry)), "orange"), sheet.rerolls) == ((1, 2, 5), 2)


def test_a_bonus_for_a_full_area_is_lost():
    pad = pad_of("copy;" + marks("orange", "1 " * 11) + "play;" + marks("blue", "2 3"))
    assert pad.steps(Write(0, Area.BLUE, 4))[-1].lost
    assert owed(pad.after(Write(0, Area.BLUE, 4))) == []


def test_only_a_cross_or_a_six_is_the_bonus_of_round_4():
    pad = pad_of("round 4;1 mark orange 5")
    assert (owed(pad), sheet_of(pad).rerolls, sheet_of(pad).extras) == (["round 4 bonus"], 2, 1)
    assert owed(pad.after(Write(0, Area.ORANGE, 6))) == []
    assert owed(pad.after(Write(0, Area.GREEN, 0), Round(3), Round(4))) == []


@pytest.mark.parametrize(
    ("lines", "entry", "reason"),
    [
        (marks("purple", "4"), Write(0, Area.PURPLE, 4), "Purple needs more than 4"),
        (marks("purple", "6"), Write(0, Area.PURPLE, 1), None),
        (marks("purple", "4 2"), Write(0, Area.PURPLE, 3), None),
        (marks("purple", "2 4"), Change(0, Area.PURPLE, 1, 1), "Purple needs more than 2"),
        (
            marks("purple", "2 4"),
            Change(0, Area.PURPLE, 0, 5),
            "Purple, box 2: Purple needs more than 5",
        ),
        ("", Write(0, Area.GREEN, 2), "Green is crossed from the left, and box 1 comes next"),
        ("copy", Write(0, Area.GREEN, 2), None),
        ("", Spend(0, Track.EXTRA_DIE), "You have no extra die left"),
        ("copy", Spend(0, Track.EXTRA_DIE), None),
        ("", Spend(0, Track.REROLL, back=True), "Nothing is crossed on that track"),
    ],
)
def test_what_the_rules_forbid_is_questioned_and_still_taken(lines, entry, reason):
    pad = pad_of(lines)
    assert objection(pad, entry) == reason
    assert pad.after(entry).sheets != pad.sheets


def test_a_house_rule_scores_as_it_is_written():
    pad = pad_of(marks("purple", "5 2 1"))
    assert (sheet_of(pad).score().purple, sheet_of(pad).rerolls) == (8, 2)
    assert [misfit.box for misfit in pad.sheets[0].misfits()] == [1, 2]


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        (Write(0, Area.BLUE, 4), "already crossed"),
        (Write(0, Area.YELLOW, 3), "already crossed"),
        (Write(0, Area.ORANGE, 7), "cannot stand"),
        (Write(0, Area.GREEN, 11), "no box"),
        (Write(1, Area.BLUE, 9), "no such seat"),
        (Erase(0, Area.PURPLE, 0), "empty"),
        (Change(0, Area.BLUE, 4, 5), "cannot stand"),
        (Spend(0, Track.RETURN), "no more room"),
        (Round(7), "rounds 1 to 6"),
    ],
)
def test_what_no_pencil_can_do_is_refused(entry, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        pad_of(TOP_ROWS).after(entry)


def test_erasing_takes_the_chain_with_it():
    pad, entry = pad_of(TOP_ROWS), Erase(0, Area.YELLOW, 1)
    assert consequences(pad, entry) == [
        "The total goes from 9 to 2.",
        "This goes with it: blue cross and orange 5.",
    ]
    erased = sheet_of(pad.after(entry))
    assert (erased.free_boxes(Area.BLUE)[0], numbers(erased, "orange")) == (4, ())


def test_a_bonus_that_was_kept_is_not_given_twice():
    pad = pad_of(TOP_ROWS)
    again = pad.after(Erase(0, Area.BLUE, 2, alone=True), Write(0, Area.BLUE, 2))
    assert sheet_of(again) == sheet_of(pad)


def test_an_erased_bonus_is_owed_again():
    pad, entry = pad_of(TOP_ROWS), Erase(0, Area.ORANGE, 0)
    assert consequences(pad, entry)[1] == "Then this is owed again: orange 5."
    assert owed(pad.after(entry, Write(0, Area.ORANGE, 2))) == ["orange 5"]
    assert owed(pad.after(entry, Write(0, Area.ORANGE, 5))) == []


def test_a_row_closes_up_and_is_multiplied_anew():
    pad = pad_of(marks("orange", "1 2 3 4 5"))
    assert numbers(sheet_of(pad.after(Erase(0, Area.ORANGE, 0))), "orange") == (2, 3, 4, 10)
    pad = pad_of(marks("purple", "5 6 2") + "1 spend rerolls;1 spend rerolls")
    assert consequences(pad, Erase(0, Area.PURPLE, 1))[1:] == [
        "The later numbers move one box to the left.",
        "This goes with it: reroll.",
        "More is then spent than was earned.",
        "Purple, box 2: Purple needs more than 5.",
    ]


def test_a_copy_enters_no_bonus_but_later_marks_do():
    pad = pad_of("copy;round 4;1 mark green 8;" + marks("blue", "2 3 4") + "play")
    sheet = sheet_of(pad)
    assert (owed(pad), numbers(sheet, "orange"), sheet.foxes, sheet.extras) == ([], (), 1, 2)
    assert numbers(sheet_of(pad.after(Write(0, Area.GREEN, 8))), "purple") == (6,)


def test_one_sheet_at_a_larger_table_plays_fewer_rounds():
    pad = pad_of("round 6;seat 2 of 4")
    assert (pad.round, pad.table.rounds, pad.table.own_seat) == (4, 4, 1)
