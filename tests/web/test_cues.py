from outfox_engine import parse_event, parse_record
from outfox_web.page.model.cues import DICE, FOX, MARK, cues_of, vibration


def cues(sheet, move):
    text = f"format: 2\nstart: round 5 turn 1\nsheet: {sheet}\nroll y6 b6 g6 o6 p6 w6"
    return cues_of(parse_record(text).position.marks(parse_event(move)))


def test_a_fox_has_a_cue_of_its_own():
    assert cues("green 6", "take g green") == [MARK, FOX]


def test_a_chain_rises_with_each_bonus():
    mark, first, second = cues("green 8, purple 1 2", "take g green")
    assert mark == MARK
    assert first.tones[0].hertz < second.tones[0].hertz


def test_each_cue_vibrates_on_time():
    pattern = vibration([DICE, MARK, FOX], 0.6)
    assert sum(pattern[:6]) == 600
    assert (pattern[6:8], pattern[8:]) == ([12, 588], list(FOX.pulses))
