"""Chromium throws the dice and gives the advice that CPython does, to the last digit."""

import json

from same_advice import ASK_ALL, as_in_cpython, requests

GAME = """
from outfox_engine import GAMES
from outfox_solver.opponents import Level
from outfox_solver.selfplay import play_game

record = str(play_game("Füchsin 🦊", [Level.GOOD] * 3, GAMES["cubed"]))
record
"""


def test_a_seeded_game(solver):
    solver.ask("fetch_aim", {"record": "format: 2\ngame: cubed\nplayer: A\nplayer: B"})
    here = {}
    exec(GAME, here)
    assert solver.python(GAME) == here["record"]


def test_advice_that_looks_ahead(context, host):
    page = context.new_page()
    page.goto(f"{host.url}empty.html")
    assert json.loads(page.evaluate(ASK_ALL, requests())) == as_in_cpython()
