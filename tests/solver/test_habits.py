"""A game's errors are added up into habits."""

import pytest
from planted_habits import PLANTS, game_with, verdicts_of

from outfox_engine import DONE, GAMES
from outfox_engine.games import FIRST_GAME
from outfox_solver.coach.grades import Grade, Kind
from outfox_solver.coach.tally import findings, summary
from outfox_solver.coach.verdicts import ToldCause, Verdict


def error(event, lost, causes=(), leanings=()):
    verdict = Verdict(event, DONE, DONE, 300, lost, Grade.of(lost), Kind.CROSS, "Because.")
    return verdict._replace(
        causes=tuple(ToldCause(key, f"Because of {key}.") for key in causes), leanings=leanings
    )


def found(*errors):
    return [(each.habit.key, each.lost, each.events) for each in findings(errors, FIRST_GAME)]


def test_each_error_is_charged_once_and_the_costliest_habit_comes_first():
    errors = error(1, 4, ("plan",)), error(2, 6, ("keep-dice", "plan")), error(3, 5, ("rising",))
    assert found(*errors) == [("plan", 10, (2, 1)), ("rising", 5, (3,))]
    assert summary(errors, FIRST_GAME).startswith(
        "Yellow crosses outside the plan cost about 10 points: In yellow, cross only"
    )


def test_a_leaning_is_a_habit_only_once_it_repeats():
    errors = [error(event, 5, leanings=("more-green",)) for event in range(3)]
    assert found(*errors[:2], error(9, 6, ("plan",))) == [("plan", 6, (9,))]
    assert found(*errors) == [("more-green", 15, (0, 1, 2))]


def test_under_a_habit_a_move_is_told_by_that_habits_cause():
    verdict = error(1, 6, ("keep-dice", "plan"), ("less-yellow",))
    assert verdict.as_case_of("plan").reason == "Because of plan."
    assert verdict.as_case_of("less-yellow") == verdict


def test_a_trifle_is_no_habit():
    assert found(error(1, 2.5, ("plan",))) == []


@pytest.mark.parametrize("game", GAMES)
def test_a_game_of_best_moves_has_no_habit(game):
    verdicts = verdicts_of(game_with(lambda _position, moves: moves, "best", GAMES[game]))
    assert findings(verdicts, GAMES[game]) == []
    assert summary(verdicts, GAMES[game]) == "No decision cost more than a little."


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_planted_habits_come_first(game):
    rules, hits = GAMES[game], 0
    for plant in PLANTS[:3]:
        habits = findings(verdicts_of(game_with(plant.allows, "planted", rules)), rules)
        hits += any(each.habit.key in plant.keys for each in habits[:1])
    assert hits >= 2
