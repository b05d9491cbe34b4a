"""Holds the compiled simulator to the engine, for every game, on every move of random games."""

import random

import numpy as np
import pytest

from outfox_engine import DONE, GAMES, Phase, Position, Table, seeded_event
from outfox_solver.training import simulator
from outfox_solver.training.tables import tables_of

SHEET = ["marks", "points", "foxes", "owed", "owes", "left", "earned", "crosses", "cross_value"]
SHEET += ["joker_numbers_spent"]
TURN = ["stage", "hand", "used", "choosing", "returning", "fields"]


def decisions(table, seed):
    position, chooser = Position.start(table), random.Random(seed)
    while not position.over:
        if moves := position.legal_moves():
            yield position
            # Marks are preferred, so that the sheets fill up and long chains occur.
            marks = [move for move in moves if move.area is not None]
            position = position.after(chooser.choice(marks if marks and seed % 4 else moves))
        else:
            position = position.after(seeded_event(str(seed), position))


def facts(seats, names):
    return {name: seats[0][name].tolist() for name in names}


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_the_simulator_has_the_engines_legal_moves_and_results(rules):
    game, moves = tables_of(rules), np.zeros(simulator.MOST_MOVES, np.int64)
    for seed in range(16):
        for position in decisions(Table(seed // 4 + 1, rules=rules), seed):
            seats = simulator.seat_of(position)
            legal = moves[: simulator.legal_moves(game, seats[0], moves)]
            assert sorted(str(game.moves[move]) for move in legal) == sorted(
                map(str, position.legal_moves())
            )
            for move in legal:
                after = position.after(game.moves[move])
                if game.moves[move] == DONE or after.mover != position.mover:
                    continue
                played = seats.copy()
                simulator.play(game, played[0], move)
                is_choice = Phase.CHOICE in (position.phase, position.after_crosses)
                names = SHEET if is_choice else SHEET + TURN
                assert facts(played, names) == facts(simulator.seat_of(after), names)
