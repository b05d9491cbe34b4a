"""Holds the compiled files to their sources, and their rules to the engine's."""

import random
from contextlib import suppress
from functools import reduce

import pytest
from planner_cases import TooWideError, final_sheets

from outfox_engine import DONE, GAMES, Position, Table, seeded_event
from outfox_engine.views import View
from outfox_solver import machine, shipped
from outfox_solver.adviser import last_of
from outfox_solver.kernel.sources import stamp
from outfox_solver.limits import TO_THE_END
from outfox_solver.odd_sheets import is_odd
from outfox_solver.points import POINT

each_game = pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)


def decisions(table, seed):
    position, chooser = Position.start(table), random.Random(seed)
    while not position.over:
        if moves := position.legal_moves():
            yield position
            # Marks are preferred, so that the sheets fill up and long chains occur.
            marks = [move for move in moves if move.area is not None]
            position = position.after(chooser.choice(marks if marks and seed % 2 else moves))
        else:
            position = position.after(seeded_event(str(seed), position))


def tables(rules):
    return [*(Table(players, rules=rules) for players in (1, 1, 2, 4)), Table(3, 1, rules)]


@each_game
def test_the_compiled_file_is_not_stale(rules):
    content = shipped.read_weights(shipped.kernel_path(rules))
    assert content.endswith(stamp()), "run: python -m outfox_solver.kernel.compiler"


@each_game
def test_it_has_the_engines_moves_and_they_lead_to_the_engines_positions(rules):
    """The network sees every part of a seat, so a line's figure shows any difference."""
    compared = 0
    for seed, table in enumerate(tables(rules)):
        for position in decisions(table, seed):
            ratings, seat = last_of(machine.rate(View(position), "points")), position.mover
            assert sorted(str(each.line[0]) for each in ratings) == sorted(
                map(str, position.legal_moves())
            )
            for rating in ratings[:: len(ratings) // 4 + 1]:
                end = reduce(Position.play, rating.line, position)
                if rating.ranks:
                    assert end.sheets[seat].score().total * POINT == rating.mean
                elif is_odd(end, seat) == is_odd(position, seat):  # Or another network values it.
                    assert machine.stand(View(end), seat).mean == rating.mean
                    compared += 1
    assert compared > 500


@each_game
def test_its_endings_are_those_of_plain_search(rules):
    compared = 0
    for seed in range(1, 12, 2):
        for position in decisions(Table(seed % 4, rules=rules), seed):
            ratings = (
                last_of(machine.rate(View(position), "points")) if position.is_last_turn else []
            )
            for rating in [each for each in ratings if each.ranks and each.line[0] != DONE][:3]:
                with suppress(TooWideError):
                    sheets = final_sheets(position.after(rating.line[0]), most_positions=300)
                    assert rating.mean == max(each.score().total for each in sheets) * POINT
                    compared += 1
    assert compared > 10


@each_game
def test_a_sample_has_the_same_dice_however_it_is_asked_for(rules):
    playouts = machine.Playouts(Position.start(Table(3, rules=rules)), 1, TO_THE_END)
    whole, part = playouts.after((), range(12)), playouts.after((), range(5, 12))
    assert whole.totals[5:] == part.totals
    assert playouts.after((), range(12)) == whole
    assert len(set(whole.totals)) > 8
    assert all(total % POINT == 0 for total in whole.totals)
