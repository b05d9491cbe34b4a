"""Twice as Clever: its rulings, its seeded dice and its refusals' words."""

from hashlib import sha256

import pytest
from engine_cases import legal, read

from outfox_engine import (
    GAMES,
    NotationError,
    Phase,
    Position,
    Table,
    Track,
    parse_event,
    seeded_event,
)
from outfox_engine.words import solo_grade

TWICE = GAMES["twice"]
ROLL = "roll s4 y1 b3 g4 p6 w3"
ALL_HIGH = "roll s6 y6 b6 g6 p6 w6"
PASSIVE = f"{ROLL}; take p pink; done; {ROLL}; platter y b w"
FOURS = "silver r1c4 r2c4 r3c4 r4c4"


def played(lines, sheet=""):
    return read(f"format: 2; game: twice; start: round 1 turn 1; sheet: {sheet}; {lines}").position


def silver_crosses(position):
    area = TWICE.areas[0]
    return " ".join(area.kind.format_marks(position.sheet.marks[area]))


@pytest.mark.parametrize(
    ("sheet", "lines", "attempt", "reason"),
    [
        ("blue 5", ROLL, "take b blue", "Blue needs 5 or less, and this would be 6"),
        ("blue 5, owed blue", "", "bonus blue 9", "Blue needs 5 or less, and this would be 9"),
        ("owed blue pink", "", "bonus green 6", "Place your blue “?” and pink “?” first"),
        ("", ROLL, "take s silver r1c3", "That box needs a 3, and the die shows 4"),
        (FOURS, ROLL, "take s silver r1c4", "That box is already crossed"),
        ("", ROLL, "take y yellow r1c1", "There is no box to mark there"),
        ("yellow r2c1 r2c1", ROLL, "take y yellow r2c1", "That box is already crossed"),
        ("pink" + " 1" * 12, ROLL, "take p pink", "Pink is full"),
        ("", ROLL, "take s pink", "Silver can only be marked in its own area"),
        ("", ROLL, "done", "Take one of the thrown dice first, or pass"),
        (
            "",
            f"{ROLL}; take s silver r4c4",
            "roll g1 p1",
            "Choose a silver row for the swept 3 first",
        ),
        ("", f"{ROLL}; take s silver r4c4", "cross silver r2c3", "That box is already crossed"),
        ("", f"{ROLL}; take g green", "return y", "You have no return left"),
        ("", f"{ROLL}; take g green", "ready", '"ready" is said only when a die could be returned'),
        (
            "returns 1",
            f"{ROLL}; take g green",
            "return g",
            "Only a die on the platter can be returned",
        ),
        (
            "returns 1",
            f"{ROLL}; take g green",
            "roll s1 p1",
            "Return a die from the platter first, or say that you are ready",
        ),
        (
            "returns 1",
            f"{ROLL}; take g green; ready",
            "return y",
            "It is too late to return a die for this throw",
        ),
        (
            "returns 1",
            f"{ROLL}; take g green; ready; roll s1 p1",
            "return y",
            "A die is returned just before the second or third throw",
        ),
        (
            "returns 1, rerolls 1",
            f"{ROLL}; take g green; ready; roll s1 p1; reroll",
            "return y",
            "It is too late to return a die for this throw",
        ),
        (
            "returns 1",
            PASSIVE.replace("done", "ready; done"),
            "return y",
            "Only the active player may return a die",
        ),
        ("rerolls 1", PASSIVE, "reroll", "Only the active player may reroll"),
    ],
)
def test_refusal(sheet, lines, attempt, reason):
    assert played(lines, sheet).why_not(parse_event(attempt, TWICE)) == reason


def test_a_die_that_fits_no_silver_box_cannot_be_taken_for_its_sweep():
    reason = played(ROLL, FOURS).why_not_die(TWICE.dice[0])
    assert reason == "Every silver box with a 4 is crossed"


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("take o orange", "Name the die by its letter: s, y, b, g, p or w"),
        ("take w purple", "Name the area to mark: silver, yellow, blue, green or pink"),
        ("take s silver", "from r1c1 to r4c6"),
        ("bonus blue 13", "Name the number to write in blue, from 2 to 12"),
        ("bonus green", "Name the number to write in green, from 1 to 6"),
        ("take g green 6", "Nothing may follow"),
    ],
)
def test_bad_notation(line, reason):
    with pytest.raises(NotationError, match=reason):
        parse_event(line, TWICE)


def test_a_sweep_crosses_the_colours_in_their_rows_and_asks_for_the_white_die():
    position = played(f"{ROLL}; take s silver r4c4")
    assert silver_crosses(position) == "r1c1 r2c3 r4c4"
    assert legal(position) == ["cross silver r1c3", "cross silver r3c3", "cross silver r4c3"]


def test_the_third_pick_sweeps_only_lower_dice_that_were_in_hand():
    first_two = "roll s6 y1 b2 g6 p6 w6; take b blue; roll s3 g3 p3 w3; pass"
    position = played(f"{first_two}; roll s3 g2 p3 w5; take s silver r1c3")
    assert (silver_crosses(position), position.phase) == ("r1c3 r3c2", Phase.EXTRAS)


def test_a_swept_die_without_a_free_box_has_no_line():
    position = played(f"{ROLL}; take s silver r4c4", "silver r1c3 r3c3 r4c3")
    assert position.phase is Phase.THROW


@pytest.mark.parametrize(
    "lines",
    [f"{PASSIVE}; take w silver r3c3", f"{ROLL}; take p pink; extra w silver r3c3"],
    ids=["passive", "extra"],
)
def test_only_an_active_pick_sweeps(lines):
    assert silver_crosses(played(lines, "extras 1")) == "r3c3"


def test_a_sweep_is_finished_before_the_bonus_that_it_earns():
    position = played(f"{ROLL}; take s silver r4c4", "silver r1c4 r2c4 r3c4")
    assert {move.split()[0] for move in legal(position)} == {"cross"}
    position = position.play(parse_event("cross silver r1c3", TWICE))
    assert legal(position) == sorted(f"bonus blue {number}" for number in range(2, 13))


def test_a_passed_throw_is_one_of_three_and_leaves_the_dice_in_hand():
    assert played(f"{ROLL}; pass").hand == TWICE.dice
    assert played("; ".join([f"{ROLL}; pass"] * 3)).phase is Phase.EXTRAS


def test_a_return_keeps_a_turn_going_that_has_no_dice_left():
    assert played(f"{ROLL}; take p pink").phase is Phase.EXTRAS
    assert played(f"{ROLL}; take p pink; ready", "returns 1").phase is Phase.EXTRAS
    position = played(f"{ROLL}; take p pink; return y; return s", "returns 2")
    assert (position.phase, [die.letter for die in position.hand]) == (Phase.THROW, ["s", "y"])


def test_a_return_can_be_spent_as_soon_as_it_is_earned():
    assert "return y" in legal(played(f"{ROLL}; take b blue", "blue 9"))


def test_a_return_gives_no_fourth_throw():
    lines = f"{ALL_HIGH}; pass; {ALL_HIGH}; pass; {ROLL}; take g green"
    assert legal(played(lines, "returns 1")) == ["done"]


def test_a_die_can_be_an_extra_die_again_in_the_passive_turn():
    lines = PASSIVE.replace("done", "extra g green; done")
    assert "extra g green" in legal(played(f"{lines}; pass", "extras 2"))


def test_yellow_is_circled_for_bonuses_and_crossed_for_points():
    circled = played(f"{ROLL}; take y yellow r2c1", "yellow r4c1").sheet
    crossed = played(f"{ROLL}; take y yellow r2c1", "yellow r4c1 r2c1").sheet
    assert (circled.rerolls, circled.score().yellow) == (1, 0)
    assert (crossed.rerolls, crossed.score().yellow) == (0, 3)


@pytest.mark.parametrize(("value", "rerolls"), [(1, 0), (2, 1)])
def test_a_pink_bonus_needs_its_least_number(value, rerolls):
    assert played(f"bonus pink {value}", "pink 1 1, owed pink").sheet.rerolls == rerolls


def test_a_pink_bonus_does_not_depend_on_the_boxes_before_it():
    assert played("bonus pink 3", "pink 1 1 1, owed pink").sheet.left(Track.RETURN) == 1


def test_the_sixth_action_of_a_track_gives_its_bonus_when_it_is_earned():
    assert played("bonus green 1", "green 2, rerolls 5, owed green").sheet.foxes == 1
    assert "bonus pink 6" in legal(played("bonus blue 2", "blue 9, returns 5, owed blue"))


def test_a_question_mark_for_a_full_area_is_lost():
    position = played(ROLL, "green 2 2 2, blue" + " 2" * 12)
    assert position.marks(parse_event("take g green", TWICE))[-1].lost


def test_foxes_count_below_zero_when_green_does():
    score = played("", "green 2 12, silver r1c3 r2c3 r3c3 r4c3").sheet.score()
    assert (score.green, score.foxes, score.fox_points, score.total) == (-10, 1, -10, -12)


def test_the_top_grade_starts_at_320():
    assert solo_grade(300, TWICE) == solo_grade(319, TWICE) != solo_grade(320, TWICE)
    assert solo_grade(-5, TWICE) == solo_grade(139, TWICE) != solo_grade(140, TWICE)


def test_a_seed_gives_dice_of_its_own_for_ever():
    digest = sha256(b"roll 1 0 0 0 twice 2026-12-25").digest()
    values = tuple(int.from_bytes(digest[at : at + 5]) % 6 + 1 for at in range(0, 30, 5))
    roll = seeded_event("2026-12-25", Position.start(Table(rules=TWICE)))
    assert roll.values == values != seeded_event("2026-12-25", Position.start()).values
    assert str(roll).startswith("roll s")


def test_a_return_does_not_change_the_other_seeded_dice():
    kept, returned = (
        seeded_event("7", played(f"{ROLL}; take g green; {decision}", "returns 1"))
        for decision in ("ready", "return y")
    )
    assert len(returned.dice) == len(kept.dice) + 1
    assert all(returned.values[die] == kept.values[die] for die in kept.dice)
