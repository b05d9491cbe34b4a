"""Clever Cubed: what the known answers leave out, its sheet lines and its refusals' words."""

import pickle
from collections import Counter
from hashlib import sha256

import pytest
from engine_cases import legal, read

from outfox_engine import GAMES, Move, RecordError, parse_event, seeded_event
from outfox_engine.copied_sheet import format_sheet

CUBED = GAMES["cubed"]
ROLL = "roll y3 t4 b2 n5 p6 w3"
PASSIVE = f"{ROLL}; take p pink half; done; {ROLL}; platter y b w"
ELEVEN_PINKS = "pink" + " half 1" * 11


def played(lines, sheet=""):
    return read(f"format: 2; game: cubed; start: round 1 turn 1; sheet: {sheet}; {lines}").position


@pytest.mark.parametrize(
    ("sheet", "lines", "attempt", "reason"),
    [
        ("", ROLL, "take y yellow r2c3", "a die on field I needs a free box in row I"),
        ("", f"{PASSIVE}; fields t n p", "take y yellow r1c3", "needs a free grey box"),
        ("", ROLL, "take b blue left", "On the left, blue needs 6, and this would be 5"),
        ("blue left 6", ROLL, "take b blue right", "On the right, blue needs 8,"),
        ("owed blue", "", "bonus blue left 7", "On the left, blue needs 6, and this would be 7"),
        ("owed blue", "", "bonus blue left", "and for a “?” a number from 2 to 12"),
        ("brown 3", ROLL, "take n brown 2", "That box was passed over, and is gone"),
        ("", ROLL, "take p pink full", "This pink box always takes half the die"),
        ("", ROLL, "take n brown 1 joker 1", "You have no joker left"),
        ("jokers three", ROLL, "take n brown 1 joker 1", "You have no joker for a 1"),
        ("jokers three", ROLL, "take y yellow r1c3 joker 3", "A joker must change the number"),
        ("", PASSIVE, "take w pink half", "The other dice must be put on the fields first"),
        ("", PASSIVE, "fields t n w", "The dice on the fields are: Turquoise, Brown, Pink"),
    ],
)
def test_a_refusal_names_the_rule(sheet, lines, attempt, reason):
    assert reason in played(lines, sheet).why_not(parse_event(attempt, CUBED))


def test_the_black_question_mark_is_spent_after_the_colours_own():
    position = played(f"{ROLL}; take p pink half", ELEVEN_PINKS)
    assert {move.area.key for move in position.legal_moves()} == {
        *("yellow", "turquoise", "blue", "brown")
    }
    both = played("bonus brown 1", "owed brown any").sheet
    assert [bonus.label for bonus in both.owed_bonuses] == ["black “?”"]


def test_crossing_the_last_brown_box_loses_every_brown_mark_that_is_owed():
    assert not any(played("bonus brown 12", "owed brown brown brown").sheet.owed)


def test_a_numbered_joker_is_spent_before_one_for_any_number():
    sheet = "jokers three five any"
    assert played(f"{ROLL}; take n brown 3 joker 3", sheet).sheet.jokers == (5, 0)
    assert played(f"{ROLL}; take n brown 4 joker 4", sheet).sheet.jokers == (3, 5)


def test_a_move_with_a_joker_is_a_value_like_any_other():
    move = parse_event("take n brown 2 joker 5", CUBED)
    assert (isinstance(move, Move), move.joker, move.box) == (True, 5, 1)
    assert move != move.with_joker(None) == parse_event("take n brown 2", CUBED)
    assert Move(*move) == move
    assert move._replace(box=0).joker == move._asdict()["joker"] == move.joker
    assert pickle.loads(pickle.dumps(move)) == move


def test_a_sheet_line_reads_back():
    line = "blue left 6 5 7 right 8 9 10 11, brown 2 5, pink half 2 half 3 12, rerolls 1"
    sheet = played("", f"{line}, jokers four any").sheet
    assert format_sheet(sheet) == f"{line}, jokers four any, extras 0"
    assert sheet.score().areas == (0, 0, 30, 5, 17)
    assert played("", "brown 5 2, pink 2 half 3 full 12").sheet.marks[3:] == sheet.marks[3:]


@pytest.mark.parametrize(
    ("sheet", "reason"),
    [
        ("jokers 3", "in words, out of: three four five six any any any"),
        ("jokers three three", "in words"),
        ("blue 6 5", "from the middle outwards"),
        ("blue left 6 4", "On the left, blue needs 5 or 7, and this would be 4"),
        ("pink 2 half 4", "Pink, box 2: Only 1, 2 or 3 can stand here"),
        ("pink full 2", "Pink, box 1: This pink box always takes half the die"),
    ],
)
def test_an_impossible_sheet_is_refused_with_its_cause(sheet, reason):
    with pytest.raises(RecordError, match=reason):
        played("", sheet)


def test_a_die_from_another_players_field_goes_in_that_row():
    turn = "roll y3 t1 b1 n1 p1 w1; platter t b n p w; fields - y -; pass"
    header = "format: 2; game: cubed; own-seat: 2 of 2; start: round 1 turn 1; sheet: extras 1"
    moves = legal(read(f"{header}; {turn}").position)
    assert [move for move in moves if move.startswith("extra y")] == ["extra y yellow r2c3"]


def test_seeded_fields_follow_the_manual_and_favour_no_order():
    position = played(PASSIVE)
    digest = sha256(b"fields 1 1 cubed tea").digest()
    order = sorted(position.off_platter, key=lambda die: digest[5 * die : 5 * die + 5])
    assert seeded_event("tea", position).dice == tuple(order)
    counts = Counter(seeded_event(str(seed), position) for seed in range(600))
    assert set(counts) == set(position.legal_fields())
    assert min(counts.values()) > 70
