"""The models of the sequels against exhaustive search by the engine."""

import random
from collections import Counter

import pytest
from planner_cases import TooWideError, final_sheets
from sequel_cases import marked_sheet, random_decision

from outfox_engine import GAMES, Action, Phase, Position, Table, Track, parse_event
from outfox_engine.bonuses import TrackPrize
from outfox_solver.planner.goals import goals_of
from outfox_solver.planner.lines import extras_in, replay, sheet_after
from outfox_solver.planner.native import best_line, goal_line

pytestmark = pytest.mark.slow

ROOMS = (0, 1, 1, 2, 2, 3, 4, 6, 9)
"""The room that is left in an area. Crowded sheets have the special cases, and can be searched."""
WIDEST_SEARCH = 400
PHASES = {Phase.PICK, Phase.PASSIVE_PICK, Phase.CROSS, Phase.EXTRAS, Phase.CHOICE}
IN_BOTH = {*PHASES, "pass", "cross", "track bonus", "lost"}
TO_BE_SEEN = {
    "twice": {*IN_BOTH, Phase.RETURN, "ready", "sweep", "negative fox"},
    "cubed": {*IN_BOTH, "joker", "new joker", "black"},
}
FURTHER_CROSSES = {
    "twice": ("silver", 0, ["roll s5 y1 b2 g3 p1 w4"]),
    "cubed": ("turquoise", 1, ["roll y3 t3 b6 n6 p3 w6", "platter y t p", "fields b n w"]),
}
"""An area, a turn and its dice. Random dice seldom offer these crosses on a crowded sheet."""


def searched_positions(game, count, seed):
    """Random decisions that are small enough, each with the sheets that all its lines leave."""
    rng = random.Random(seed)
    while count:
        position = random_decision(rng, GAMES[game], ROOMS)
        try:
            sheets = final_sheets(position, most_positions=WIDEST_SEARCH)
        except TooWideError:
            continue
        yield position, sheets
        count -= 1


def with_further_crosses(game):
    rng, rules, (colour, turn, lines) = random.Random(3), GAMES[game], FURTHER_CROSSES[game]
    for _ in range(4):
        crowded, roomy = (marked_sheet(rng, rules, rooms, 0) for rooms in ((0, 1), (18,)))
        marks = ((roomy if area.key == colour else crowded).marks[area] for area in rules.areas)
        sheet = crowded._replace(marks=tuple(marks))
        position = Position.at_turn(Table(rules=rules), (sheet,), 3, turn)
        for line in lines:
            position = position.play(parse_event(line, rules))
        yield position, final_sheets(position)


def spent(sheet):
    return sheet.spent[Track.EXTRA_DIE], sheet.spent[Track.JOKER]


def assert_best(position, sheets=None):
    plan = best_line(position)
    best = min((-each.score().total, spent(each)) for each in sheets or final_sheets(position))
    sheet = sheet_after(position, plan.line)
    assert (-sheet.score().total, spent(sheet)) == best, position
    assert (plan.total, plan.bound, plan.proven) == (-best[0], -best[0], True)
    return plan


def special_cases(position, line):
    yield position.phase
    for before, move in zip(replay(position, line), line, strict=False):
        steps = before.marks(move)
        if move.action in {Action.PASS, Action.READY, Action.CROSS}:
            yield move.action.value
        cases = {
            "sweep": sum(step.box is not None for step in steps) > 1,
            "track bonus": any(isinstance(step.prize, TrackPrize) for step in steps),
            "lost": any(step.lost for step in steps),
            "negative fox": before.sheet.score().fox_points < 0,
            "joker": move.joker,
            "new joker": move.joker and not position.sheet.jokers,
            "black": before.sheet.owed[position.rules.wild],
        }
        yield from (name for name, is_met in cases.items() if is_met)


@pytest.mark.parametrize("game", TO_BE_SEEN)
def test_best_line_agrees_with_exhaustive_search(game):
    seen = set()
    for position, sheets in (*searched_positions(game, 50, seed=1), *with_further_crosses(game)):
        seen.update(special_cases(position, assert_best(position, sheets).line))
    assert seen == TO_BE_SEEN[game]


@pytest.mark.parametrize("game", TO_BE_SEEN)
def test_goals_agree_with_exhaustive_search(game):
    rng, outcomes, goals = random.Random(2), Counter(), goals_of(GAMES[game]).values()
    for position, sheets in searched_positions(game, 24, seed=2):
        start = position.sheet
        open_goals = [goal for goal in goals if goal.open_ways(start)]
        earning = {g: [each for each in sheets if g.is_earned(start, each)] for g in open_goals}
        within_reach = [goal for goal in open_goals if earning[goal]]
        for goal in (rng.choice(some) for some in (open_goals, within_reach) if some):
            plan = goal_line(position, goal)
            assert plan.proven
            if not earning[goal]:
                assert plan.line is None
                outcomes[None] += 1
                continue
            sheet = sheet_after(position, plan.line)
            best = min((spent(each), -each.score().total) for each in earning[goal])
            assert (spent(sheet), -sheet.score().total) == best, (position, goal)
            assert plan.bound == extras_in(position, plan.line)
            outcomes[plan.bound] += 1
    assert {None, 0, 1} <= outcomes.keys()
