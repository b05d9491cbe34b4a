"""A player's strength, and their place on the ladder of computer opponents."""

import random
from itertools import pairwise
from statistics import fmean

import pytest

from outfox_engine import GAMES, Record, Table
from outfox_engine.games import FIRST_GAME
from outfox_solver.adviser import FIRST_GUESS, advise, expected_total
from outfox_solver.opponents import Level
from outfox_solver.selfplay import play_game
from outfox_web.page.model import ladder
from outfox_web.page.model.coach import strength
from outfox_web.page.model.coach.digest import SeatDigest
from outfox_web.page.model.coach.history import results_of
from outfox_web.storage import SavedGame


def result(*totals, luck=None, rules=FIRST_GAME, **meta):
    record = Record.new("ABCD"[: len(totals)], table=Table(len(totals), rules=rules))
    summary = SavedGame(record, meta).summary()._replace(over=True, totals=list(totals))
    review = None if luck is None else SeatDigest(luck, 50, 40, {}, [0] * 6, [])
    return results_of(summary)[0]._replace(review=review)


def test_only_reviewed_games_without_help_count_and_their_luck_does_not():
    games = [result(280, luck=40), result(200, luck=-30), result(300), result(1, luck=0, hinted=1)]
    assert strength.without_luck(games) == [242, 232]  # The usual luck is no luck.
    assert strength.strength_of([240, 230]) is None
    assert strength.best_guess(games) == 237
    assert strength.without_luck([result(400, luck=11, rules=GAMES["cubed"])]) == [400]
    assert strength.best_guess(games[2:]) == 300
    assert strength.best_guess(games[3:]) is None


@pytest.mark.parametrize("games", [3, 5, 10, 20])
def test_the_range_holds_the_true_mean_nine_times_in_ten(games):
    rng = random.Random(games)
    found = [strength.strength_of([rng.gauss(240, 22) for _ in range(games)]) for _ in range(2000)]
    assert 0.88 < fmean(abs(each.points - 240) <= each.margin for each in found) < 0.95


def test_the_strength_follows_the_latest_games_and_is_drawn_with_few_points():
    course = strength.over_time([200] * 4980 + [260] * 20, 60)
    assert 50 < len(course) <= 60
    assert (course[0][1].points, course[-1][0], course[-1][1].points) == (200, 4999, 260)
    assert [index for index, _strength in strength.over_time([200] * 4, 60)] == [2, 3]


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_no_step_of_the_ladder_is_wider_than_35_points_in_304(rules):
    averages = list(ladder.averages(rules).values())
    assert len(averages) == len(Level) - 1
    assert all(0 < high - low <= 35 / 304 * averages[-1] for low, high in pairwise(averages))


@pytest.mark.slow
@pytest.mark.parametrize("level", [Level.NOVICE, Level.STRONG])
def test_a_level_plays_as_well_as_the_ladder_says(level):
    def without_luck(record):
        positions = list(record.positions())
        points = expected_total(positions[0], 0, FIRST_GUESS)
        for position, event in zip(positions, record.events, strict=False):
            if options := advise(position, FIRST_GUESS).options:
                points -= options[0].expected - next(o.expected for o in options if o.move == event)
        return points

    mean = fmean(without_luck(play_game(f"rung-{n}", [level], FIRST_GAME)) for n in range(20))
    assert mean == pytest.approx(ladder.averages(FIRST_GAME)[level.value], abs=15)


def test_a_fox_is_beaten_by_finishing_ahead_of_it_without_help():
    games = [
        result(250, 240, 260, computers=[None, "good", "full"]),
        result(250, 250, computers=[None, "strong"]),
        result(300, 240, computers=[None, "expert"], hinted=[0]),
        result(300, 100),
    ]
    assert ladder.beaten(games) == {"good"}


@pytest.mark.parametrize(
    ("points", "beaten", "level"),
    [
        (None, [], "beginner"),
        (None, ["beginner", "good"], "strong"),
        (None, ["win"], "win"),
        (100, [], "beginner"),
        (238, ["full"], "good"),
        (238, ["good"], "strong"),
        (320, ["win"], "win"),
    ],
)
def test_the_fox_just_above_the_player_is_suggested(points, beaten, level):
    assert ladder.suggestion(FIRST_GAME, points, beaten) == level
