"""Open dice as text and as a benchmark; and the answers when there is no proof."""

import sys

import pytest
from planner_cases import read_cases

from outfox_engine import PASS, NotationError, parse_record, seeded_event
from outfox_engine.games import FIRST_GAME
from outfox_solver.opponents import Level
from outfox_solver.planner import native
from outfox_solver.planner.goals import goals_of
from outfox_solver.planner.lines import Limit, PlanError, replay, sheet_after
from outfox_solver.planner.questions import BestLine
from outfox_solver.planner.throws import Throws, seeded_last_round
from outfox_solver.planner.turn_model import TurnModel
from outfox_solver.selfplay import play_game

GOALS = goals_of(FIRST_GAME)
OPEN_DICE = read_cases("open-dice.jsonl")
FINISH = read_cases("finishes.jsonl")[2]


def opened(case):
    record = parse_record(case["record"])
    return record.position, Throws.noted_in(record)


@pytest.mark.parametrize("case", OPEN_DICE[:3], ids=lambda case: case["seed"])
def test_an_open_round_plays_out_on_its_seeds_dice(case):
    position, throws = opened(case)
    plan = native.best_line(position, throws)
    assert (plan.total, plan.proven) == (case["best_total"], True)
    for move in plan.line:
        while not position.legal_moves():
            position = position.play(seeded_event(case["seed"], position))
        position = position.play(move)
    assert (position.over, position.sheet.score().total) == (True, plan.total)


def test_planning_again_along_the_best_line_keeps_its_total():
    start, throws = opened(OPEN_DICE[1])
    plan = native.best_line(start, throws)
    totals = {
        native.best_line(each, throws).total for each in replay(start, plan.line, throws)[2:-1]
    }
    assert totals == {plan.total}


@pytest.mark.parametrize("work", [0, 0.02, 0.05])
def test_a_limit_gives_a_line_and_a_true_bound(work):
    case = OPEN_DICE[23]
    position, throws = opened(case)
    plan = native.best_line(position, throws, Limit(work=work))
    assert not (plan.proven and work == 0)
    assert sheet_after(position, plan.line, throws).score().total == plan.total
    assert plan.total <= case["best_total"] <= plan.bound


def test_without_or_tools_the_line_comes_from_search(monkeypatch):
    monkeypatch.setitem(sys.modules, "ortools.sat.python", None)
    position = parse_record(FINISH["record"]).position
    plan = native.best_line(position)
    assert (plan.total, plan.proven) == (FINISH["best_total"], False)
    assert native.goal_line(position, GOALS["fox"]) == (plan.line, 0, False)
    assert native.goal_line(position, GOALS["orange-3"]) == (None, 0, False)


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda line: line[::-1], "fails"),
        (lambda line: line[:-1], "stops short"),
        (lambda line: (PASS, line[-1]), "scores"),
    ],
)
def test_a_line_that_the_engine_does_not_confirm_is_never_returned(monkeypatch, spoil, reason):
    true_line = TurnModel.line
    monkeypatch.setattr(TurnModel, "line", lambda self, solution: spoil(true_line(self, solution)))
    with pytest.raises(PlanError, match=reason):
        native.best_line(parse_record(FINISH["record"]).position)


def test_the_same_position_gives_the_same_model():
    assert BestLine(*opened(OPEN_DICE[0])).model == BestLine(*opened(OPEN_DICE[0])).model


def test_a_games_last_round_opens_only_with_the_seed_that_threw_it():
    game = play_game("looking back", [Level.BEGINNER], FIRST_GAME)
    start = seeded_last_round(game)
    assert start.seed is None
    assert parse_record(str(start)) == start
    best = native.best_line(start.position, Throws.noted_in(start))
    assert best.total >= game.position.sheet.score().total
    for other in (game._replace(seed="another"), game._replace(seed=None), game.until(20)):
        assert seeded_last_round(other) is None


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"throws-2": None}, "lack the line throws-2"),
        ({"throws-1": "y1 b2"}, "all six dice"),
        ({"throws-1": "y7 b1 g1 o1 p1 w1"}, "not a thrown die"),
        ({"throws-3": "y1 b1 g1 o1 p1 w1"}, "every reroll"),
        ({"throws-platter": "y b g o"}, "three lowest"),
    ],
)
def test_bad_throws_are_refused(change, reason):
    records = (parse_record(case["record"]) for case in OPEN_DICE)
    record = next(record for record in records if record.position.sheet.rerolls)
    headers = tuple((key, text) for key, text in (dict(record.headers) | change).items() if text)
    with pytest.raises(NotationError, match=reason):
        Throws.noted_in(record._replace(headers=headers))
