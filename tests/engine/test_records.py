import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from outfox_engine import NewerFormatError, Record, RecordError, RecordReader, Table, parse_record

TEXT = """format: 1
player: Ada Löwe
seed: 2026-12-25
place: on the 7:40 train

roll y3 b1 g1 o1 p1 w4
take b blue
roll y3 g4 o3 p5 w3
reroll
roll y3 g4 o6 p2 w3
take w yellow r1c1
roll y6 g6 o6
take o orange
done
roll y4 b2 g1 o6 p3 w6
platter b g p
take g green
done
"""


def test_a_record_is_written_as_it_was_read():
    assert str(parse_record(TEXT)) == TEXT


@pytest.mark.parametrize(
    "untidy",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        ("\ufeff" + TEXT).encode("utf-16-be"),
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.replace("\n", " \n\n  # note: fine\n"),
        TEXT.replace(" ", "\t\xa0 "),
        TEXT.replace("take w yellow r1c1", "TAKE W Yellow R1C1").replace("seed:", "Seed :"),
        TEXT.replace("y6 g6 o6", "o6 y6 g6").replace("b g p", "p b g"),
        TEXT.rstrip(),
    ],
    ids=range(10),
)
def test_untidiness_changes_nothing(untidy):
    assert parse_record(untidy) == parse_record(TEXT)


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        (TEXT, "", 1, "empty"),
        ("format: 1\n", "", 1, "starts with"),
        ("format: 1", "format: one", 1, "not a format number"),
        ("player: Ada Löwe", "player:", 2, "needs a name"),
        ("player: Ada Löwe", "player: A\n" * 5, 6, "At most four"),
        ("place:", "seed:", 4, "only once"),
        ("place: on the 7:40 train", "own-seat: 3 of 2", 4, "size of the table"),
        ("reroll", "player: Bo", 9, "before the first roll"),
        ("y3 b1", "y7 b1", 6, "1 to 6"),
        ("y3 b1", "y٣ b1", 6, "1 to 6"),
        ("y3 b1", "y3 y1", 6, "Yellow is listed twice"),
        ("y3 b1", "y3", 6, "dice to throw"),
        ("take b blue", "grab b", 7, "not a move"),
        ("take b blue", "take b blue 5", 7, "Nothing may follow"),
        ("yellow r1c1", "yellow", 11, "row and column"),
        ("platter b g p", "take g green", 16, "platter must be laid out"),
    ],
    ids=range(16),
)
def test_a_fault_is_refused_with_its_line(old, new, line, words):
    with pytest.raises(RecordError, match=words) as refusal:
        parse_record(TEXT.replace(old, new))
    assert refusal.value.line == line


def test_other_encodings_are_refused_at_their_line():
    with pytest.raises(RecordError, match=r"^2: .*UTF-8"):
        parse_record(TEXT.encode("latin-1"))


@pytest.mark.parametrize("version", ["3", "9" * 5000], ids=["next", "huge"])
def test_a_newer_format_is_refused_as_newer(version):
    with pytest.raises(NewerFormatError, match="newer"):
        parse_record(f"format: {version}\nwhatever it holds")


def test_a_record_over_a_megabyte_is_refused():
    with pytest.raises(RecordError, match="over 1 MB"):
        parse_record(TEXT + "#" * 1_000_000)


def test_events_know_their_lines():
    assert RecordReader.of(TEXT).event_lines == list(range(6, 19))


def test_an_own_seat_record_reads_back():
    record = Record.new(["Ada"], table=Table(3, own_seat=1))
    assert "own-seat: 2 of 3" in str(record)
    assert parse_record(str(record)) == record


TRICKY = "".join(filter(str.isspace, map(chr, range(0x3001)))) + "\x00\ufeff\u200b#:?a1ßİ🦊"
"""Every blank and line end, and the other characters that a reader could trip over."""
seeded = settings(derandomize=True, deadline=None, database=None)


@seeded
@given(st.text(TRICKY), st.text(TRICKY))
def test_no_name_or_seed_can_break_a_record(name, seed):
    record = Record.new([f"x{name}\nroll y1"], seed)
    assert parse_record(str(record)) == record


@seeded
@given(st.integers(0, len(TEXT)), st.integers(0, 8), st.binary(max_size=4))
def test_damage_is_read_or_refused_and_nothing_else(start, length, noise):
    data = TEXT.encode()
    try:
        record = parse_record(data[:start] + noise + data[start + length :])
    except RecordError as error:
        refusal = error
    else:
        assert parse_record(str(record)) == record
        return
    assert refusal.line >= 1
    assert refusal.reason.isprintable()
