"""What the guide says, in games with any moves at all."""

import random
from functools import cache

import pytest

from outfox_engine import Phase, Record, parse_record, seeded_event
from outfox_engine.games import FIRST_GAME
from outfox_web.page.board.markup import controls, sheet
from outfox_web.page.model.line import is_formality
from outfox_web.page.screens.learning.tips import tip_for

SEEDS = range(6)
LONGEST_TIP = 80
"""Two lines on a small phone."""


@cache
def tips_of_a_game(seed):
    """Each position at which the page stops, with its tip."""
    choose, record = random.Random(seed).choice, Record.new(seed=str(seed))
    positions, tips = [record.position], []
    while not (position := record.position).over:
        if position.phase is not Phase.PLATTER and not is_formality(position):
            tips.append((position, tip_for(positions, record.events)))
        moves = position.legal_moves()
        record = record.play(choose(moves) if moves else seeded_event(record.seed, position))
        positions.append(record.position)
    return tips


def tip_after(*lines):
    record = parse_record("\n".join(["format: 1", *lines]))
    return tip_for(list(record.positions()), record.events)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_game_teaches_the_essentials_once_each(seed):
    topics = [tip.topic for _position, tip in tips_of_a_game(seed) if tip.is_news]
    assert len(topics) == len(set(topics))
    assert topics[:2] == ["aim", "pick"]
    essentials = "wild passive-turn passive-pick round-bonus extra-die choice explain lowest"
    assert {*essentials.split(), "last-round"} <= set(topics)
    last = tips_of_a_game(seed)[-1][0].sheet
    assert {area.key for area in last.rules.areas if last.filled(area)} <= set(topics)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_tip_is_short_and_points_at_a_part_of_the_board(seed):
    board = sheet(FIRST_GAME) + controls(FIRST_GAME)
    for _position, tip in tips_of_a_game(seed):
        assert len(tip.text) <= LONGEST_TIP, tip.text
        assert tip.about is None or f'data-key="{tip.about}"' in board


def test_the_tip_follows_the_pick_that_was_made():
    throw = "roll y3 b1 g4 o6 p2 w5"
    assert tip_after(throw, "take g green").topic == "platter"
    assert tip_after(throw, "take b blue").topic == "blue"
    assert tip_after(throw, "take o orange", "done").topic == "passive-turn"


def test_a_pick_that_would_end_the_turn_is_warned_of():
    tip = tip_after("roll y3 b1 g4 o6 p2 w5", "take b blue", "roll y3 g4 o6 p2 w5")
    assert tip.text == "Careful: the orange 6 would leave no dice, and end your turn early."
    assert tip.about == "die-o"


def test_the_only_die_to_take_is_not_warned_of():
    tip = tip_after("roll y3 b1 g4 o6 p2 w5", "take w orange", "roll o6")
    assert tip.topic != "early-end"


@pytest.mark.parametrize("seed", SEEDS)
def test_a_warning_leaves_a_die_that_keeps_the_turn_going(seed):
    for position, tip in tips_of_a_game(seed):
        if tip.topic == "early-end":
            picks = [move for move in position.legal_moves() if move.die is not None]
            assert any(position.after(move).hand for move in picks)
