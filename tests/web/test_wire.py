"""Moves and games cross to the worker and back as members of their own game."""

import json

import pytest
from sample_games import random_game

from outfox_engine import GAMES, Move, Table
from outfox_engine.rules import Rules
from outfox_web.jobs import wire


def there_and_back(kind, value):
    return wire.decode(kind, json.loads(json.dumps(wire.encode(value))))


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_every_legal_move_comes_back_the_same(rules):
    assert there_and_back(Rules, rules) is rules
    for position in random_game(table=Table(rules=rules)).positions():
        moves = position.legal_moves()
        # Dice and areas of different games are equal if their numbers are, so `==` would not do.
        back = there_and_back(tuple[Move, ...], moves)
        assert [(str(move), type(move.die), type(move.area)) for move in back] == [
            (str(move), type(move.die), type(move.area)) for move in moves
        ]
