"""Holds the compiled simulator to the engine, and the trainer's values to the shipped adviser's.

These share one file, and so one process, because compiling takes half a minute.
"""

import random
from dataclasses import replace

import numpy as np
import pytest

from outfox_cli.main import main
from outfox_engine import DONE, Move, Record, Table, seeded_event
from outfox_solver import features
from outfox_solver.adviser import advise
from outfox_solver.network import POINT, Network, shipped_weights, weights_name
from outfox_solver.opponents import FORESIGHT, Level
from outfox_solver.selfplay import play_game
from outfox_solver.training import games, player, recipe, simulator
from outfox_solver.training.learner import Learner
from outfox_solver.weights_file import WeightsError, format_weights, parse_weights


def compiled_games(seeds, players, **style):
    styles = np.zeros((len(seeds), players), games.STYLE)
    for name, value in style.items():
        styles[name] = value
    networks = player.load_networks(shipped_weights(weights_name(players)))
    dice = games.seeded_dice(seeds, Table(players))
    trace = games.play_games(networks, dice, styles, thorough=True)
    return [trace[(trace["game"] == game) & (trace["move"] >= 0)] for game in range(len(seeds))]


def decisions(record):
    for position, event in zip(record.positions(), record.events, strict=False):
        if isinstance(event, Move) and (position.legal_moves() != (DONE,) or position.sheet.extras):
            yield position, event


@pytest.mark.parametrize(("players", "count"), [(1, 20), (2, 3), (3, 2), (4, 2)])
def test_the_compiled_adviser_chooses_the_same_moves_with_the_same_values(players, count):
    seeds = [f"twin-{number}" for number in range(count)]
    for seed, trace in zip(seeds, compiled_games(seeds, players), strict=True):
        played = list(decisions(play_game(seed, [Level.FULL] * players)))
        assert [move for _, move in played] == [simulator.MOVES[move] for move in trace["move"]]
        expected = [advise(position).options[0].expected for position, _ in played]
        assert expected == list(trace["best"] / POINT)


@pytest.mark.parametrize("level", [Level.BEGINNER, Level.GOOD])
def test_the_compiled_levels_choose_the_same_moves(level):
    seeds = [f"twin-{number}" for number in range(4)]
    traces = compiled_games(seeds, 1, foresight=FORESIGHT[level], short_sighted_until=99)
    for seed, trace in zip(seeds, traces, strict=True):
        played = [move for _, move in decisions(play_game(seed, [level]))]
        assert played == [simulator.MOVES[move] for move in trace["move"]]


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_random_compiled_games_are_legal_and_score_the_same_in_the_engine(players):
    seeds = [f"random-{number}" for number in range(40 // players)]
    for seed, trace in zip(seeds, compiled_games(seeds, players, random_until=99), strict=True):
        record, entries = Record.new("ABCD"[:players]), iter(trace)
        while not (position := record.position).over:
            if not position.legal_moves():
                record = record.play(seeded_event(seed, position))
            elif position.legal_moves() == (DONE,) and not position.sheet.extras:
                record = record.play(DONE)
            else:
                entry = next(entries)
                record = record.play(simulator.MOVES[entry["move"]])
                assert record.position.sheets[entry["place"]].score().total == entry["total"]
        assert next(entries, None) is None


def test_a_short_training_learns_resumes_and_rounds_faithfully(tmp_path, monkeypatch):
    short = {name: (replace(courses[0], games=1),) for name, courses in recipe.RECIPE.items()}
    short["base"] = (replace(short["base"][0], games=4000),)
    monkeypatch.setattr(recipe, "RECIPE", short)
    assert main(["train", "--checkpoints", str(tmp_path), "--scale", "0.5"]) == 0
    assert (tmp_path / "table.bin").exists()
    progress = list(recipe.follow(short, tmp_path, tmp_path, seed=1))
    assert progress[0].games > 2000
    assert progress[-1].mean > 105  # What taking the most points now averages.

    learner = Learner(np.random.default_rng(0))
    learner.load(tmp_path / "solo-from-4032.npz")
    assert (tmp_path / "solo.bin").read_bytes() == format_weights(learner.weights())
    network = Network(parse_weights((tmp_path / "solo.bin").read_bytes()))
    [trace] = compiled_games(["rounding"], 1)
    rows = trace["rows"][~trace["is_over"]]
    rows = np.ascontiguousarray(rows[learner.seen[rows[:, :35]].sum(axis=1) >= 32])
    empty = list(features.yellow_rows(0) + features.blue_rows(0))
    rows[:, : len(empty)] = empty
    rounded = [network.to_come(0, 0, sample[len(empty) :].tolist()) / POINT for sample in rows]
    assert len(rounded) > 10
    assert np.abs(learner.predict(rows) - rounded).max() < 0.5


def test_reviving_an_idle_unit_changes_no_value_and_lets_it_learn_again():
    rng = np.random.default_rng(0)
    learner = Learner(rng)
    learner.layers["second_bias"][0] = 1
    learner.layers["second_bias"][0, 5] = -1000
    [trace] = compiled_games(["idle"], 1)
    rows = np.ascontiguousarray(trace["rows"][~trace["is_over"]])
    before = learner.predict(rows)
    assert learner.revive(rows, rng) == 1
    assert learner.predict(rows) == pytest.approx(before)
    learner.learn(rows, before + 10, rate=1e-3)
    assert learner.layers["third"][0, 5] > 0


def test_a_damaged_checkpoint_is_a_clear_error(tmp_path):
    (path := tmp_path / "base-from-0.npz").write_bytes(random.Random(1).randbytes(99))
    with pytest.raises(WeightsError, match="damaged"):
        Learner(np.random.default_rng(0)).load(path)
