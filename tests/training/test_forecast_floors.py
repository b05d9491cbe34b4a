"""The forecast is trained and used on the same floors, in every game."""

import random

import numpy as np
import pytest

from outfox_engine import GAMES, Position, Table, parse_record, seeded_event
from outfox_solver.forecast.quantities import floors
from outfox_solver.training.forecast_games import as_samples
from outfox_solver.training.forecast_learner import floors_of
from outfox_solver.training.games import DECISION

FULL_TRACK = "format: 2\ngame: twice\nstart: round 5 turn 1\nsheet: green 2 12, rerolls 6"


def random_sheets(rules):
    rng, position = random.Random(rules.key), Position.start(Table(rules=rules))
    while not position.over:
        moves = position.legal_moves()
        position = position.after(rng.choice(moves) if moves else seeded_event("any", position))
        yield position.sheet


def trace_of(sheets, *, is_over):
    trace = np.zeros(len(sheets), DECISION)
    for name in ("marks", "earned", "foxes"):
        trace[name] = [getattr(sheet, name) for sheet in sheets]
    trace["points"], trace["is_over"] = [sheet.score().areas for sheet in sheets], is_over
    return trace


@pytest.mark.parametrize("is_over", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_the_trainers_floors_are_the_forecasters(game, is_over):
    rules, full_track = GAMES[game], parse_record(FULL_TRACK).position.sheet
    sheets = [sheet for sheet in (*random_sheets(rules), full_track) if sheet.rules is rules]
    compiled = floors_of(rules, as_samples(rules, trace_of(sheets, is_over=is_over)))
    assert compiled.tolist() == [floors(sheet, is_final=is_over) for sheet in sheets]
