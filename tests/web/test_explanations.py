"""What the sheet says of itself when it is touched, and what How to play says of its pictures."""

import re

import pytest

from outfox_engine import Die, parse_record
from outfox_engine.copied_sheet import parse_sheet
from outfox_engine.games import FIRST_GAME
from outfox_web.page.board import markup, pictures
from outfox_web.page.board.explanations import explanations
from outfox_web.page.board.sheet_scene import SheetScene
from outfox_web.page.games import edition_of
from outfox_web.page.screens import rules
from outfox_web.page.words import instruction

EDITION = edition_of(FIRST_GAME)
EXAMPLE = parse_sheet(EDITION.example, FIRST_GAME)
EXPLAINED = {
    key: each for group in explanations(SheetScene(EXAMPLE)) for key, each in group.items()
}
FRAMES_AND_PIECES = re.compile(r"sheet|rounds|(field|rerolls|extras)-\d|sum-\w+")
"""The parts that only hold others, or lie within one that is explained."""


def test_every_part_of_the_sheet_is_explained():
    printed = re.findall('data-key="(.+?)"', markup.sheet())
    assert {key for key in printed if not FRAMES_AND_PIECES.fullmatch(key)} == set(EXPLAINED)


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("yellow-r1c1", "counts towards: blue cross, extra die."),
        ("purple-7", "This box earns: fox."),
        ("bonus-yellow-row-1", "any free box in blue at once. 1 box is still missing."),
        ("bonus-blue-row-1", "writes a 5 in the next box in orange"),
        ("bonus-green-7", "(earned)"),
        ("points-yellow-2", "Yellow column 2: 14 points"),
        ("scale-blue-9", "9 crosses: 37 points"),
        ("round-2", "receives one extra die"),
        ("round-4", "chooses a free mark"),
        ("round-5", "without a bonus"),
        ("score-foxes", "now yellow with 10"),
    ],
)
def test_an_explanation_fits_its_part(key, words):
    assert words in f"{EXPLAINED[key].title} {EXPLAINED[key].text}"


def test_a_reward_outlines_the_boxes_that_it_still_needs():
    assert EXPLAINED["bonus-blue-row-3"].outlined == ("blue-10", "blue-12")
    assert EXPLAINED["points-yellow-1"].outlined == ()


@pytest.mark.parametrize(
    ("lines", "die", "ends_early"),
    [
        ("roll y3 b1 g4 o6 p2 w5", Die.ORANGE, True),
        ("roll y3 b1 g4 o6 p2 w6", Die.ORANGE, False),
        ("roll y3 b1 g4 o6 p2 w5/take w green/roll o1", Die.ORANGE, True),
        ("roll y1 b1 g1 o6 p6 w6/take w green/roll o1 p1/take o orange/roll p1", Die.PURPLE, False),
    ],
)
def test_a_die_that_ends_the_turn_early_says_so(lines, die, ends_early):
    position = parse_record("format: 1\n" + lines.replace("/", "\n")).position
    assert ("ends early" in instruction(position, die)) == ends_early


def test_the_examples_in_the_rules_score_what_they_say():
    for area, points in zip(FIRST_GAME.areas, EXAMPLE.score().areas, strict=True):
        assert f" {points} points" in EDITION.example_points[area]
    assert "1 × 10" in pictures.scores(EXAMPLE)
    assert ">97<" in pictures.scores(EXAMPLE)


def test_the_pictures_show_the_marks_and_hold_nothing_to_touch():
    html = rules.markup()
    assert html.count("data-marked") == sum(map(EXAMPLE.filled, FIRST_GAME.areas))
    assert "button" not in html
    assert "data-key" not in html
