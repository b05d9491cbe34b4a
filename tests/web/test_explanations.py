"""What the sheet says of itself when it is touched, and what How to play says of its pictures."""

import re

import pytest

from outfox_engine import Die, parse_record
from outfox_engine.copied_sheet import parse_sheet
from outfox_engine.games import FIRST_GAME
from outfox_web.page.model import manual
from outfox_web.page.model.board import markup, pictures
from outfox_web.page.model.board.explanations import explanations
from outfox_web.page.model.board.instructions import instruction
from outfox_web.page.model.board.selection import Selection
from outfox_web.page.model.board.sheet_scene import SheetScene
from outfox_web.page.model.editions import EDITIONS, edition_of

EDITION = edition_of(FIRST_GAME)
EXAMPLE = parse_sheet(EDITION.example, FIRST_GAME)
EXPLAINED = {
    key: each for group in explanations(SheetScene(EXAMPLE)) for key, each in group.items()
}
FRAMES_AND_PIECES = re.compile(
    r"sheet|rounds|(field|rerolls|extras|returns|jokers)-\d|(sum|pair|print)-.+"
)
"""The parts that only hold others, or lie within one that is explained."""


each_edition = pytest.mark.parametrize("edition", EDITIONS, ids=lambda edition: edition.rules.key)


@each_edition
def test_every_part_of_the_sheet_is_explained(edition):
    printed = re.findall('data-key="(.+?)"', markup.sheet(edition.rules))
    groups = explanations(SheetScene(parse_sheet(edition.example, edition.rules)))
    explained = {key for group in groups for key in group}
    assert {key for key in printed if not FRAMES_AND_PIECES.fullmatch(key)} == explained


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
    assert ("ends early" in instruction(position, Selection(die))) == ends_early


@each_edition
def test_the_examples_in_the_rules_score_what_they_say(edition):
    example = parse_sheet(edition.example, edition.rules)
    for area, points in zip(edition.rules.areas, example.score().areas, strict=True):
        assert f" {points} points" in edition.example_points[area]
    assert f">{example.score().total}<" in pictures.scores(example)


def test_the_pictures_show_the_marks():
    assert manual.first_markup().count("data-marked") == sum(map(EXAMPLE.filled, FIRST_GAME.areas))
    assert "1 × 10" in pictures.scores(EXAMPLE)


@each_edition
def test_the_rules_hold_nothing_to_touch(edition):
    html = manual.markup(edition.rules)
    assert "<button" not in html
    assert "data-key" not in html
    assert "Wolfgang Warsch" in html
