"""The hint, the forecast, an aim's chance, the review and the computers agree about a position."""

import random
from functools import reduce
from pathlib import Path
from statistics import fmean

import pytest

from outfox_engine import GAMES, Position, Table, parse_event, parse_record, seeded_event
from outfox_engine.views import View
from outfox_solver import adviser
from outfox_solver.adviser import FIRST_GUESS, advice_in_steps, advise, advise_from, expected_total
from outfox_solver.coach.review import judge
from outfox_solver.forecast.forecaster import forecast
from outfox_solver.forecast.quantities import bounds_of_total
from outfox_solver.games import require_adviser
from outfox_solver.odd_sheets import is_odd
from outfox_solver.opponents import Level, choose

FULL_SEARCH = True
DATA = Path(__file__).parents[1] / "data"
ODD_SHEETS = {
    "clever": (
        "green 3",
        "orange 6 6 6 12 6 6 12 6 12 6, green 11",
        "purple 1 2 3 4 5 6 1, extras 2",
    ),
    "twice": ("pink 1", "green 2 12 2 6 3 18 3 12 3 6 4 6", "blue 12 11 10 9 8 7 6 5, returns 3"),
    "cubed": ("brown 1", "brown 1 4 12, pink 1 1 2 2 1 2 2 1 3", "blue left 6 5 4, rerolls 4"),
}


def stored(name):
    return parse_record((DATA / f"{name}.outfox").read_bytes())


def copied(game, sheet, moment):
    return parse_record(f"format: 2\ngame: {game}\nstart: {moment}\nsheet: {sheet}").position


def played_on(position, seed, choice):
    while not position.over:
        yield position
        moves = position.legal_moves()
        position = position.after(choice(position) if moves else seeded_event(seed, position))
    yield position


def by_first_guess(position):
    return advise(position, FIRST_GUESS).options[0].move


def assert_agreement(position):
    advice, held = advise(position), position.sheet.score().total
    best = advice.options[0]
    least, most = bounds_of_total(position.sheet)
    assert all(least <= option.expected <= most for option in advice.options)
    assert least == held or position.rules.key == "twice"
    assert forecast(position).total == pytest.approx(best.expected, abs=0.01)
    assert expected_total(position, 0) == best.expected
    assert choose(position, Level.FULL) == best.move
    if least > 0:
        met = advise_from(View(position), least).options
        assert [(each.move, each.expected, each.chance) for each in met] == [
            (each.move, each.expected, 1) for each in advice.options
        ]
    if position.is_last_turn:
        assert advice.exact
        assert reduce(Position.play, advice.line, position).sheet.score().total == best.expected


@pytest.mark.parametrize("game", GAMES)
def test_all_figures_agree_in_weak_play_and_on_odd_sheets(game):
    rng = random.Random(game)
    starts = [copied(game, sheet, "round 5 turn 2") for sheet in ODD_SHEETS[game]]
    for start in (Position.start(Table(rules=GAMES[game])), *starts):
        game_played = played_on(start, "weak", lambda each: rng.choice(each.legal_moves()))
        for position in [each for each in game_played if each.legal_moves()][::-3]:
            assert_agreement(position)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_expected_total_of_an_odd_sheet_comes_true(game):
    for sheet in ODD_SHEETS[game]:
        start = copied(game, sheet, "round 6 turn 1")
        ends = ([*played_on(start, str(seed), by_first_guess)][-1] for seed in range(60))
        mean = fmean(end.sheet.score().total for end in ends)
        gain = require_adviser(start.rules).odd_gain[0]  # The hints themselves take too long.
        assert expected_total(start, 0) == pytest.approx(mean + gain, abs=5)


@pytest.mark.parametrize("game", GAMES)
def test_copied_sheets_are_odd_and_those_of_strong_play_hardly_ever(game):
    assert all(is_odd(copied(game, sheet, "round 5 turn 1"), 0) for sheet in ODD_SHEETS[game])
    games = (
        played_on(Position.start(Table(rules=GAMES[game])), seed, by_first_guess) for seed in "ab"
    )
    assert fmean(is_odd(position, 0) for each in games for position in each) < 0.02


def test_a_wide_last_turn_is_exact_for_the_hint_the_forecast_and_the_review():
    position = stored("cubed-proven-500").position
    assert advise(position).options[0].expected == 500
    assert_agreement(position)
    record = stored("cubed-reviewed-426")
    last_turn = [
        judge(each, advise(each), move, 0).lost
        for each, move in zip(record.positions(), record.events, strict=False)
        if each.is_last_turn and each.legal_moves()
    ]
    assert sum(last_turn) == 500 - 426


def test_the_forecast_follows_the_hint_and_a_met_aim_is_certain():
    assert_agreement(stored("twice-forecast").position)
    assert advise_from(View(stored("cubed-aim-69").position), 69).options[0].chance == 1


def test_moves_that_lead_to_the_same_position_get_the_same_figure():
    position = copied("cubed", "turquoise r1c1, extras 3, jokers three four", "round 5 turn 2")
    for line in ("roll y5 t2 b1 n6 p6 w2", "platter t b w", "fields y n p"):
        position = position.play(parse_event(line, position.rules))
    figures = {}
    for option in advise(position).options:
        assert figures.setdefault(position.after(option.move), option.expected) == option.expected
    assert len(figures) < len(position.legal_moves())


def test_advice_does_not_depend_on_what_was_asked_before_or_in_between():
    game = played_on(Position.start(Table(rules=GAMES["twice"])), "turns", by_first_guess)
    positions = [each for each in game if len(each.legal_moves()) > 3][-12:]
    alone = [advise(position) for position in positions]
    adviser._kept.clear()
    searches = {at: advice_in_steps(View(each), "points") for at, each in enumerate(positions)}
    while searches:
        for at, search in list(searches.items())[::-1]:
            if (advice := next(search)) and advice.final:
                assert advice == alone[at]
                del searches[at]
