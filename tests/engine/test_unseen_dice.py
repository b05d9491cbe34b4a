"""Another player's throw, of which only the dice that a move needs were noted."""

import pytest

from outfox_engine import Die, RecordError, parse_record

HEAD = "format: 2\nown-seat: 2 of 2\n"
WITH_EXTRAS = f"{HEAD}start: round 3 turn 1\nsheet: extras 1\n"


def legal(text):
    return list(map(str, parse_record(text).position.legal_moves()))


@pytest.mark.parametrize(
    "lines", ["roll y? b? g4 o? p? w?\nplatter g\n", "roll y? b? g? o? p? w?\nplatter ?\npass\n"]
)
def test_it_reads_back_as_format_2(lines):
    record = parse_record(HEAD + lines)
    assert str(record) == f"{HEAD}\n{lines}"
    assert record.until(0).format == 1


def test_only_what_was_seen_can_be_taken():
    thrown = f"{WITH_EXTRAS}roll y? b2 g? o3 p? w5\n"
    assert legal(f"{thrown}platter b") == ["take b blue", "pass"]
    assert legal(f"{thrown}platter ?") == ["pass"]
    position = parse_record(f"{thrown}platter b\ntake b blue").position
    assert position.unseen == (Die.YELLOW, Die.GREEN, Die.PURPLE)
    assert {move.die for move in position.legal_moves()} == {Die.ORANGE, Die.WHITE, None}
    assert parse_record(f"{thrown}platter ?\npass\ndone").position.unseen == ()


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("format: 1\nown-seat: 2 of 2\nroll y? b? g4 o? p? w?", "format: 2"),
        ("format: 2\nroll y? b? g4 o? p? w?", "whose sheet is not kept"),
        ("format: 2\nstart: round 1 turn 2\nsheet:\nroll y? b? g4 o? p? w?", "is not kept"),
        (f"{HEAD}roll g4", "The dice to throw now"),
        (f"{HEAD}roll y? g4", "all six"),
        (f"{HEAD}roll y? y1 b? g4 o? p? w?", "twice"),
        (f"{HEAD}roll y? b? g? o? p? w3", "all or none"),
        (f"{HEAD}roll y1 b1 g1 o1 p1 w1\nplatter ?", "At least three"),
        (f"{HEAD}roll y? b? g4 o? p? w?\nplatter g o", "whose faces are noted"),
        (f"{HEAD}roll y? b? g4 o? p? w?\nplatter g\ntake o orange", "Orange was not noted in"),
        (f"{HEAD}roll y? b? g4 o? p? w?\nplatter ?\ntake g green", "lying on the platter"),
    ],
)
def test_a_refusal_gives_its_reason(text, reason):
    with pytest.raises(RecordError, match=reason):
        parse_record(text)
