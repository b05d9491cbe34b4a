"""Pyodide throws the dice and gives the advice that CPython does, to the last digit."""

import json

import pytest

GAMES = """
from outfox_solver.adviser import advise
from outfox_solver.opponents import Level
from outfox_solver.selfplay import play_game

records = [play_game("Füchsin 🦊", [Level.FULL] * players) for players in (1, 3)]
games = [
    (str(record), [[(str(m), e) for m, e in advise(p).options] for p in record.positions()])
    for record in records
]
games
"""


@pytest.mark.real_start
def test_seeded_games_and_their_advice(solver):
    here = {}
    exec(GAMES, here)
    assert solver.python(GAMES) == json.loads(json.dumps(here["games"]))
