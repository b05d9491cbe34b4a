"""The CP-SAT model against known finishes and against exhaustive search by the engine."""

import random
from collections import Counter

import pytest
from planner_cases import (
    assert_best,
    extras_spent,
    final_sheets,
    random_open_round,
    random_position,
    read_cases,
)
from sheets import numbers, sheet_of

from outfox_engine import Area, Die, Phase, Position, Table, parse_record
from outfox_engine.bits import mask
from outfox_engine.games import FIRST_GAME
from outfox_engine.rules import CHOICE_ROUND
from outfox_solver.planner.goals import goals_of
from outfox_solver.planner.lines import extras_in, replay, sheet_after
from outfox_solver.planner.native import best_line, goal_line

GOALS = goals_of(FIRST_GAME)
ALL_YELLOW = mask(Area.YELLOW.kind.boxes)
ALL_BLUE = mask(Area.BLUE.kind.boxes)


def passive_pick(dice, platter="ybg", **sheet):
    """The last pick of a solo game."""
    on_platter = tuple(die for die in Die if die.letter in platter)
    position = Position(Table(1), (sheet_of(**sheet),), 6, 1, phase=Phase.PASSIVE_PICK)
    return position._replace(dice=dice, hand=(), platter=on_platter)


@pytest.mark.parametrize("case", read_cases("finishes.jsonl"), ids=lambda case: case["best_total"])
def test_known_finish(case):
    plan = best_line(parse_record(case["record"]).position)
    assert (plan.total, plan.proven) == (case["best_total"], True)


@pytest.mark.slow
def test_best_line_agrees_with_exhaustive_search():
    rng, seen = random.Random(1), Counter()
    for _ in range(150):
        position = random_position(rng)
        line = assert_best(position).line
        seen[position.phase] += 1
        for before, move in zip(replay(position, line), line, strict=False):
            for step in before.marks(move):
                seen["lost to a full area"] += step.lost
                if step.area is Area.ORANGE and step.box is not None and step.prize:
                    seen["multiplied bonus"] += Area.ORANGE.kind.factors[step.box] > 1
    assert len(seen) == 7, "every kind of decision, and both special cases"
    assert min(seen.values()) >= 5, seen


@pytest.mark.slow
def test_open_dice_agree_with_exhaustive_search():
    rng, moves = random.Random(2), set()
    for _ in range(22):
        position, throws = random_open_round(rng)
        moves |= set(map(str, assert_best(position, throws).line))
    assert {"reroll", "pass"} <= moves


@pytest.mark.slow
def test_goals_agree_with_exhaustive_search():
    rng, outcomes = random.Random(3), Counter()
    for _ in range(22):
        position = random_position(rng)
        start, sheets = position.sheet, final_sheets(position)
        earning = {
            goal: [sheet for sheet in sheets if goal.is_earned(start, sheet)]
            for goal in GOALS.values()
        }
        within_reach = [goal for goal in earning if earning[goal]] or [GOALS["reroll"]]
        for goal in (GOALS["fox"], rng.choice(within_reach)):
            plan = goal_line(position, goal)
            assert plan.proven
            if not earning[goal]:
                assert plan.line is None
                outcomes[None] += 1
                continue
            ranks = [(extras_spent(sheet), -sheet.score().total) for sheet in earning[goal]]
            sheet = sheet_after(position, plan.line)
            assert (extras_spent(sheet), -sheet.score().total) == min(ranks)
            assert plan.bound == extras_in(position, plan.line)
            outcomes[plan.bound] += 1
    assert {None, 0, 1, 2} <= outcomes.keys()


@pytest.mark.parametrize(
    "sheet",
    [
        # Green 9 gives a purple 6, and purple 9 a green cross: neither may start the other.
        {"green": 8, "purple": (1, 2, 3, 4, 5, 6, 4, 5)},
        # The same between orange 10 and purple 10.
        {"orange": (1,) * 9, "purple": (1, 2, 3, 4, 5, 6, 3, 4, 5), "green": 4},
        # Yellow's first row gives a blue cross, and blue's second row a yellow one.
        {"yellow": mask((0, 1)), "blue": mask((5, 6, 7)), "green": 4},
    ],
)
def test_a_chain_cannot_start_itself(sheet):
    position = passive_pick((1, 1, 1, 6, 6, 2), **sheet)
    plan = assert_best(position)
    assert len(position.marks(plan.line[0])) == 1


def test_round_4_with_many_crosses_within_reach():
    shared = {"blue": mask((5, 6, 7)), "green": 5, "orange": (1,) * 4}
    sheet = sheet_of(yellow=mask((0, 1)), purple=(1, 2, 3, 4, 5), **shared)
    short_of_both = sheet_of(yellow=mask((0, 1, 8, 10)), purple=(1, 2, 3), **shared)
    for each in (sheet, short_of_both):
        assert_best(Position(Table(1), (each,), CHOICE_ROUND, phase=Phase.CHOICE, hand=tuple(Die)))


def test_an_extra_die_cannot_pay_for_itself():
    position = passive_pick((1, 1, 1, 6, 6, 6), orange=(1,) * 5)._replace(phase=Phase.EXTRAS)
    assert list(map(str, assert_best(position).line)) == ["done"]


def test_a_rows_bonus_comes_before_the_columns_chain():
    # Blue 3 gives orange 5, then purple 6, which gives orange 6. Only one fits: the 5, tripled.
    position = passive_pick(
        (1, 1, 1, 6, 6, 2),
        blue=mask((2, 4, 7, 11)),
        orange=(1,) * 10,
        purple=(1, 2, 3, 4, 5, 6, 1, 2, 3),
    )
    assert numbers(sheet_after(position, assert_best(position).line), "orange")[-1] == 15


def test_purple_dice_go_in_rising_order():
    full = {"yellow": ALL_YELLOW, "blue": ALL_BLUE, "green": 11, "orange": (1,) * 11}
    position = passive_pick((1, 1, 1, 1, 5, 4), extras_earned=1, **full)
    assert numbers(sheet_after(position, assert_best(position).line), "purple") == (4, 5)


def test_a_die_beyond_the_platter_needs_a_platter_that_does_not_fit():
    blocked = {"yellow": ALL_YELLOW, "blue": ALL_BLUE}
    for green, move in ((0, "take g green"), (1, "take o orange")):
        position = passive_pick((1, 1, 1, 6, 2, 2), green=green, **blocked)
        assert str(assert_best(position).line[0]) == move
