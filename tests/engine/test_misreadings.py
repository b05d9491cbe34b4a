"""Input that could be taken for something else is understood, or refused for the right reason."""

from itertools import permutations, product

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
    Phase,
    Platter,
    Position,
    RecordError,
    RecordReader,
    Roll,
    parse_record,
)
from outfox_engine.pad import parse_pad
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
    ("dice: taken y2, platter g1", '"format: 2"'),
    ("round: 4", "start: round 4 turn 1"),
    ("Runde: 4", "start: round 4 turn 1"),
    ("current turn: 2", "start: round 4 turn 1"),
    ("Start: Runde 4", "start: round 4 turn 1"),
    ("Spieler: Ada", "line of their own"),
    ("Spielerin 2: Bo", "line of their own"),
    ("player one: Ada", "line of their own"),
    ("Spiel: twice", '"format: 2"'),
    ("edition: Clever hoch 3", '"format: 2"'),
    ("Platz: 2 von 3", "own-seat: 2 of 3"),
    ("orange: 5 6 3", "on one line"),
    ("rerolls: 2", "on one line"),
    ("Extra dice left: 1", "on one line"),
    ("Ada's yellow: r1c1", "on one line"),
    ("Ada: green 3, orange 5 6", "on one line"),
    ("Grün: 3", "on one line"),
    ("Gru\u0308n: 3", "on one line"),
    ("FÜCHSE: 2", "on one line"),
    ("Zettel: grün 3", "on one line"),
    ("tur\u200bquoise: r1c1", "on one line"),
]
HARMLESS = [
    "start: 19:30",
    "sheet: the last one of the pad",
    "seat: by the window",
    "roll call: Ada and Bo",
    "status: done",
    "note: next time take b blue",
    "note: green 6 was lucky",
    "green tea: two pots",
    "date: 2026-12-25",
    "throws-passive: y4 b2 g1 o6 p3 w6",
    "throws-platter: b g p",
    "thrown-on: screen",
    "hints: 1",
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


@pytest.mark.parametrize("line", [*HARMLESS, "game: our third tonight"])
def test_a_harmless_line_is_kept_and_its_number_noted(line):
    reader = RecordReader.of(f"format: 1\n\n{line}\n{ROLL}")
    assert f"\n{line}\n" in str(reader.record)
    assert reader.note_lines == [3]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_sheet_spread_over_lines_is_refused_however_it_was_saved(encoding, end):
    record = ["format: 2", "start: round 4 turn 1", "sheet: orange 5", "Grün : 3"]
    pad = ["format: 2", "pad: 1", "", "Grün : 3"]
    for parse, lines in ((parse_record, record), (parse_pad, pad)):
        with pytest.raises(RecordError, match=r"^4: "):
            parse(end.join(lines).encode(encoding))


@pytest.mark.parametrize(
    "line",
    [
        *(line for line, _reason in MISLEADING if line != "game: twice"),
        *("Ada: mark blue 7", "1: spend rerolls", "finish: yes", "own-seat: 2 of 3"),
    ],
)
def test_a_typed_pad_refuses_such_a_line_and_a_stored_pad_keeps_it(line):
    text = f"format: 2\npad: 1\n{line}\n1 mark blue 7"
    with pytest.raises(RecordError, match=r"^3: "):
        parse_pad(text)
    stored = parse_pad(text, is_stored=True)
    assert (len(stored.headers), len(stored.entries), stored.rules.key) == (1, 1, "clever")
    assert parse_pad(str(stored), is_stored=True) == stored


@pytest.mark.parametrize("line", HARMLESS)
def test_a_pad_keeps_a_harmless_line(line):
    assert f"\n{line}\n" in str(parse_pad(f"format: 2\npad: 1\n{line}"))


@pytest.mark.parametrize("game", GAMES)
def test_the_bonus_of_round_4_can_be_owed_in_every_game(game):
    start = f"format: 2; game: {game}; start: round 4 turn 1"
    owed, chosen = read(f"{start}; sheet: owed any"), read(f"{start} choice; sheet:")
    assert owed.position.legal_moves() == chosen.position.legal_moves()
    assert parse_record(str(owed)) == owed
    assert owed.play(owed.position.legal_moves()[-1]).position.phase is Phase.THROW


def test_the_bonus_of_round_4_is_owed_only_then_and_in_seat_order():
    table = "format: 2; game: twice; player: Ada; player: Bo; start: round"
    assert read(f"{table} 4 turn 1; sheet:; sheet: owed any").position.mover == 1
    with pytest.raises(RecordError, match=r"^5: .*each later sheet"):
        read(f"{table} 4 turn 1; sheet: owed any; sheet:")
    with pytest.raises(RecordError, match=r"^5: .*the bonus of round 4"):
        read(f"{table} 5 turn 1; sheet: owed any; sheet:")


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
    record = read("format: 1; own-seat: 2 of 2").play(
        Roll([1] * 6, GAMES["clever"]), Platter((2, 0, 1))
    )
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
    for events in (
        [Roll.of(dict.fromkeys(dice, 1))],
        [Roll((1,) * 6, record.rules), Platter(dice)],
    ):
        with pytest.raises(IllegalMoveError, match="another game"):
            record.play(*events)


def test_dice_areas_and_moves_of_different_games_are_not_equal():
    for one, other in permutations(GAMES.values(), 2):
        for members in ("dice", "areas", "bonuses"):
            mine, theirs = getattr(one, members), getattr(other, members)
            assert all(a != b and not a == b for a, b in product(mine, theirs))  # noqa: SIM201
            assert len({*mine, *theirs}) == len(mine) + len(theirs)
        assert Move(Action.RETURN, one.wild) != Move(Action.RETURN, other.wild)


def test_a_throw_is_of_one_game():
    for thrown in ({}, {0: 3}, {Die.GREEN: 3, GAMES["twice"].wild: 3}):
        with pytest.raises(ValueError, match="same game"):
            Roll.of(thrown)


def test_a_line_of_text_is_not_an_event():
    with pytest.raises(TypeError, match="Move, a Roll, a Platter or Fields"):
        Position.start().play(ROLL)
