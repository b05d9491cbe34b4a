"""A pad's text, tidy and untidy."""

import pytest
from pads import FORMATS, pad_of

from outfox_engine import NewerFormatError, RecordError, parse_record
from outfox_engine.pad import is_pad, parse_pad

EVERY_ENTRY = (FORMATS / "pad-1.outfox").read_text(encoding="utf-8")


def test_every_entry_reads_back():
    assert str(parse_pad(EVERY_ENTRY)) == EVERY_ENTRY


def test_the_example_in_the_docs():
    docs = (FORMATS.parents[2] / "docs" / "records.md").read_text(encoding="utf-8")
    example = next(block for block in docs.split("```") if is_pad(block))
    assert [each.sheet.score().total for each in parse_pad(example).sheets] == [0, 5]


def test_an_untidy_pad_is_the_same_pad():
    untidy = "# mailed\n" + EVERY_ENTRY.replace("mark ", "MARK \t").replace("\n", " \r\n\r\n")
    assert is_pad(untidy.encode("utf-16"))
    assert parse_pad(untidy.encode("utf-16")) == parse_pad(EVERY_ENTRY)


def test_a_pad_and_a_record_are_never_taken_for_each_other():
    with pytest.raises(RecordError, match="score pad"):
        parse_record(str(pad_of()))
    assert not any(map(is_pad, ["format: 1\npad: 1", "format: 2\nplayer: pad", "", b"\xff"]))


@pytest.mark.parametrize("header", ["pad: 2", "pad: 1\ngame: fifth"])
def test_a_newer_pad_is_refused_as_newer(header):
    with pytest.raises(NewerFormatError):
        parse_pad(f"format: 2\n{header}\nanything")


@pytest.mark.parametrize(
    ("lines", "line", "reason"),
    [
        ("roll y1", 5, "not an entry"),
        ("1 mark pink 3", 5, "Name the area"),
        ("1 mark blue 7;1 mark blue 7", 6, "already crossed"),
        ("0 mark blue 7", 5, "no such seat"),
        ("1 mark orange six", 5, "not a number"),
        ("1 erase green 0", 5, "empty"),
        ("round 2;player: Bo", 6, "not an entry"),
        ("Ada: 1 mark blue 7", 5, "alone on its line"),
        ("players: Ada, Bo", 5, "a line of their own"),
        ("seat 3 of 2", 5, "no such seat"),
        ("play;" * 100_000, 3005, "at most 3000"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_wrong_line_is_refused_with_its_number(lines, line, reason):
    with pytest.raises(RecordError, match=reason) as refusal:
        pad_of(lines)
    assert refusal.value.line == line
