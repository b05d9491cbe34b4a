"""Holds the compiled games to the engine, and the trainer's values to the shipped adviser's.

These share one file, and so one process, because compiling takes half a minute.
"""

import random
from dataclasses import replace

import numpy as np
import pytest
from twin_games import assert_same_advice, assert_same_chances, compiled_games, decisions, replayed

from outfox_cli.main import main
from outfox_engine import Position, Table
from outfox_engine.games import FIRST_GAME
from outfox_solver import machine, shipped
from outfox_solver.features import features_of
from outfox_solver.forecast.forecaster import forecast, forecast_path
from outfox_solver.forecast.network import ForecastNetwork, parse_forecasts
from outfox_solver.forecast.quantities import ceilings, floors
from outfox_solver.kernel.evaluation import load_networks
from outfox_solver.kernel.tables import tables_of
from outfox_solver.limits import NO_SEARCH
from outfox_solver.opponents import FORESIGHT, Level
from outfox_solver.points import POINT
from outfox_solver.selfplay import play_game
from outfox_solver.training import forecast_recipe, games, recipe
from outfox_solver.training.forecast_games import as_samples
from outfox_solver.training.forecast_learner import floors_of
from outfox_solver.training.learner import Learner
from outfox_solver.weights_file import WeightsError, format_weights, parse_head, parse_weights

pytestmark = pytest.mark.slow
GAME, FEATURES = tables_of(FIRST_GAME), features_of(FIRST_GAME)


@pytest.mark.parametrize(("players", "count"), [(1, 20), (2, 3), (3, 2), (4, 2)])
def test_the_compiled_adviser_chooses_the_same_moves_with_the_same_values(players, count):
    assert_same_advice(Table(players), [f"twin-{number}" for number in range(count)])


@pytest.mark.parametrize(("players", "aim"), [(1, 300), (2, "win"), (3, "win"), (4, "win")])
def test_the_compiled_adviser_follows_an_aim_with_the_same_moves_and_chances(players, aim):
    assert_same_chances(Table(players), aim, ["aim-0", "aim-1"])


@pytest.mark.parametrize("level", [Level.BEGINNER, Level.GOOD])
def test_the_compiled_levels_choose_the_same_moves(level):
    seeds = [f"twin-{number}" for number in range(4)]
    traces = compiled_games(seeds, Table(), foresight=FORESIGHT[level], short_sighted_until=99)
    for seed, trace in zip(seeds, traces, strict=True):
        played = [move for _, move in decisions(play_game(seed, [level], FIRST_GAME))]
        assert played == [GAME.moves[move] for move in trace["move"]]


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_random_compiled_games_are_legal_and_score_the_same_in_the_engine(players):
    seeds = [f"random-{number}" for number in range(40 // players)]
    for seed, trace in zip(
        seeds, compiled_games(seeds, Table(players), random_until=99), strict=True
    ):
        for entry, move, record in replayed(Table(players), seed, trace):
            sheet = record.play(move).position.sheets[entry["place"]]
            assert sheet.score().total == entry["total"]


def test_a_short_training_learns_resumes_and_rounds_faithfully(tmp_path, monkeypatch):
    short = {name: (replace(courses[0], games=1),) for name, courses in recipe.RECIPE.items()}
    short["base"] = (replace(short["base"][0], games=4000),)
    monkeypatch.setattr(recipe, "RECIPE", short)
    monkeypatch.setattr(recipe, "AIMS_RECIPE", recipe.scaled(recipe.AIMS_RECIPE, 1e-9))
    monkeypatch.setattr(forecast_recipe, "RECIPE", forecast_recipe.scaled(1e-4, FIRST_GAME))
    assert main(["train", "--checkpoints", str(tmp_path), "--scale", "0.5"]) == 0
    written = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.bin")}
    for_aims = {f"on_demand/{name}.bin" for name in ("rivals", "rivals-spread", "solo-ladder")}
    assert written == {"solo.bin", "odd.bin", "table.bin", "on_demand/forecast.bin", *for_aims}
    solo = parse_weights((tmp_path / "solo.bin").read_bytes(), FEATURES)
    assert parse_head((tmp_path / "on_demand/solo-ladder.bin").read_bytes(), solo).third
    progress = list(recipe.follow(FIRST_GAME, short, tmp_path, tmp_path, seed=1))
    assert progress[0].games > 2000
    assert progress[-1].mean > 105  # What taking the most points now averages.

    learner = Learner(FEATURES, np.random.default_rng(0))
    learner.load(tmp_path / "solo-from-4032.npz")
    assert (tmp_path / "solo.bin").read_bytes() == format_weights(learner.weights(), FEATURES)
    dice, styles = games.seeded_dice(["rounding"], Table()), np.zeros((1, 1), games.STYLE)
    networks = load_networks(GAME, learner.weights())
    trace = games.play_games(GAME, networks, dice, styles, limits=NO_SEARCH)
    trace = trace[~trace["is_over"] & (learner.seen[trace["rows"]] | (trace["rows"] == 0)).all(1)]
    rounded = (trace["chosen"] - trace["banked"]) / POINT
    assert len(rounded) > 10
    assert np.abs(learner.predict(np.ascontiguousarray(trace["rows"])) - rounded).max() < 0.5


def test_looking_ahead_takes_most_of_the_luck_out_of_a_games_targets():
    seeds = [f"ahead-{number}" for number in range(20)]
    trace = np.concatenate(compiled_games(seeds, Table(), looks_ahead=6))
    before, after = trace[:-1], trace[1:]
    looked = before["ahead"] != 0
    by_one_throw, by_six = (each - before["chosen"] for each in (after["best"], before["ahead"]))
    assert by_six[looked].std() < by_one_throw[looked].std() / 2
    assert abs(by_six[looked].mean()) < POINT / 2


def test_the_forecast_learns_the_advisers_usual_sheet(tmp_path):
    name = shipped.weights_path(FIRST_GAME, shipped.SOLO)
    (tmp_path / name).write_bytes(shipped.read_weights(name))
    short = {shipped.SOLO: forecast_recipe.Course(tables=(1,), games=1500, steps=250)}
    work = sum(forecast_recipe.follow(FIRST_GAME, short, tmp_path, tmp_path, seed=1))
    assert work == forecast_recipe.work_in(short)

    [weights] = parse_forecasts((tmp_path / forecast_path(FIRST_GAME)).read_bytes()).values()
    start = Position.start()
    shares = ForecastNetwork(weights).shares(machine.first_layer(start, 0))
    areas = np.multiply(shares, ceilings(FIRST_GAME))[: len(FIRST_GAME.areas)]
    assert areas == pytest.approx(forecast(start).areas, abs=3)


def test_a_trace_ends_on_the_engines_sheet():
    [trace] = compiled_games(["ending"], Table())
    sheet = play_game("ending", [Level.FULL], FIRST_GAME, effort=0).position.sheet
    assert floors_of(FIRST_GAME, as_samples(FIRST_GAME, trace))[-1].tolist() == floors(
        sheet, is_final=True
    )


def test_reviving_an_idle_unit_changes_no_value_and_lets_it_learn_again():
    rng = np.random.default_rng(0)
    learner = Learner(FEATURES, rng)
    learner.to_come.bias[0] = 1
    learner.to_come.bias[0, 5] = -1000
    [trace] = compiled_games(["idle"], Table())
    rows = np.ascontiguousarray(trace["rows"][~trace["is_over"]])
    before = learner.predict(rows)
    assert learner.revive(rows, rng) == 1
    assert learner.predict(rows) == pytest.approx(before)
    learner.learn(rows, before + 10, rate=1e-3)
    assert learner.to_come.third[0, 5] > 0


def test_a_damaged_checkpoint_is_a_clear_error(tmp_path):
    (path := tmp_path / "base-from-0.npz").write_bytes(random.Random(1).randbytes(99))
    with pytest.raises(WeightsError, match="damaged"):
        Learner(FEATURES, np.random.default_rng(0)).load(path)
