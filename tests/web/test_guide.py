"""What the guide says, in each game and with any moves at all."""

import random
from functools import cache

import pytest

from outfox_engine import (
    GAMES,
    PASS,
    REROLL,
    Action,
    Phase,
    Position,
    Table,
    parse_record,
    seeded_event,
)
from outfox_web.page.model.board.markup import controls, sheet
from outfox_web.page.model.line import is_formality
from outfox_web.page.model.train.tips import tips_for

LONGEST_TIP = 85
"""Three lines on a small phone."""
SEEDS = range(8)
each_game = pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)


@cache
def careless_game(rules, seed, only_new=False):
    """Each position at which the page stops, with its news."""
    choose, positions, stops = random.Random(seed).choice, [Position.start(Table(rules=rules))], []
    while not (position := positions[-1]).over:
        moves = position.legal_moves()
        if position.phase is Phase.THROW or (moves and not is_formality(position)):
            tips = tips_for(positions, only_new=only_new)
            stops.append((position, [tip for tip in tips if tip.is_news]))
        positions.append(
            position.after(choose(moves) if moves else seeded_event(str(seed), position))
        )
    return stops


def tips_after(*lines):
    return tips_for(list(parse_record("\n".join(lines)).positions()))


def rules_needed_for(position, move):
    """The topics that must have been told before this move is on offer."""
    steps = position.marks(move)
    prizes = [step.prize for step in steps if step.prize and not step.lost]
    is_several = sum(not step.prize for step in steps) > 1 or position.after(move).further_crosses
    needs = {
        "reroll": move == REROLL,
        "extra-die": move.action is Action.EXTRA and not position.is_last_turn,
        "return": move.action is Action.RETURN,
        "joker": move.joker,
        "further-cross": move.action is Action.CROSS,
        "free-mark": move.action is Action.BONUS and position.phase is Phase.CROSS,
        "choice": position.phase is Phase.CHOICE,
        "wild": move.die is position.rules.wild,
        "several-crosses": is_several and move.die is not None and not move.joker,
        "bonus": any(not prize.bonus.is_fox for prize in prizes[:1]),
        "fox": any(prize.bonus.is_fox for prize in prizes[:1]),
    }
    areas = set() if move.area is None else {move.area.key}
    return areas | {topic for topic, is_needed in needs.items() if is_needed}


@pytest.mark.slow
@each_game
def test_each_rule_is_told_once_and_before_it_is_needed(rules):
    for seed in SEEDS:
        told = set()
        for position, tips in careless_game(rules, seed):
            assert told.isdisjoint(tip.topic for tip in tips)
            told |= {tip.topic for tip in tips}
            for move in position.legal_moves():
                assert rules_needed_for(position, move) <= told, (seed, move)
        assert {"pick", "passive-turn", "round-bonus", "last-round"} <= told


def can_be_followed(position, tip):
    moves = position.legal_moves()
    takes = [move for move in moves if move.die is not None and not move.joker]
    match tip.topic:
        case "pick":
            return takes
        case "no-fit":
            return not takes
        case "reroll":
            return REROLL in moves
        case "declining":
            return takes and PASS in moves
        case "passive-pick":
            return any(move.die in position.platter for move in takes)
        case "extra-die" | "return":
            return len(moves) > 1
        case "joker":
            return any(move.joker for move in moves)
        case "begin" | "platter" | "passive-turn":
            return position.phase is Phase.THROW
        case "early-end":
            warned = [move for move in takes if tip.about == f"die-{move.die.letter}"]
            ends = position.ends_picks_early
            return warned and all(map(ends, warned)) and not all(map(ends, takes))
    return True


@pytest.mark.slow
@each_game
def test_a_tip_is_short_can_be_followed_and_points_at_a_part_of_the_board(rules):
    board = sheet(rules) + controls(rules)
    for position, tips in (stop for seed in SEEDS for stop in careless_game(rules, seed)):
        for tip in tips:
            assert len(tip.text) <= LONGEST_TIP, tip.text
            assert can_be_followed(position, tip), tip
            assert tip.about is None or f'data-key="{tip.about}"' in board


@pytest.mark.parametrize(("key", "action"), [("twice", "return"), ("cubed", "joker")])
def test_someone_who_knows_the_first_game_hears_only_what_is_new(key, action):
    rules = GAMES[key]
    games = (careless_game(rules, seed, only_new=True) for seed in range(2))
    told = {tip.topic for stops in games for _position, tips in stops for tip in tips}
    assert {action, "several-crosses", "free-mark", *(area.key for area in rules.areas)} <= told
    assert told.isdisjoint({"pick", "wild", "reroll", "passive-turn", "extra-die", "fox", "undo"})


def test_a_pick_that_would_end_the_turn_is_warned_of():
    tip = tips_after("format: 1", "roll y3 b1 g4 o6 p2 w5")[-1]
    assert tip.text == "Careful: the orange 6 would leave no dice, and end your turn early."
    assert tip.about == "die-o"


def test_a_sweep_is_told_when_one_is_on_offer():
    tips = tips_after("format: 2", "game: twice", "roll s4 y1 b3 g4 p6 w1")
    assert tips[-1].text == "In silver, the silver 4 sweeps: each lower die is crossed there too."
