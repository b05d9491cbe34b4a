"""Plays the same seeds in training's own loop and with the adviser that ships."""

import numpy as np
import pytest

from outfox_engine import DONE, Move, Record, seeded_event
from outfox_engine.views import view_of
from outfox_solver import shipped
from outfox_solver.adviser import FIRST_GUESS, advise, advise_from
from outfox_solver.kernel.evaluation import load_networks
from outfox_solver.kernel.tables import tables_of
from outfox_solver.limits import ADVICE_LIMITS, FINISH_SLICE
from outfox_solver.machine.layouts import TO_WIN
from outfox_solver.points import POINT
from outfox_solver.training import games

LIMITS = ADVICE_LIMITS._replace(finish_limit=FINISH_SLICE)


def compiled_games(seeds, table, **style):
    rules, styles = table.rules, np.zeros((len(seeds), table.players), games.STYLE)
    for name, value in style.items():
        styles[name] = value
    if "aim" in style:
        name = shipped.network_for_chances(table)
        weights = shipped.shipped_weights(rules, name)
        network = weights, shipped.shipped_head(rules, name, weights)
    else:
        network = shipped.shipped_weights(rules, shipped.network_for_points(table))
    game, dice = tables_of(rules), games.seeded_dice(seeds, table)
    trace = games.play_games(game, load_networks(game, network), dice, styles, limits=LIMITS)
    return [trace[(trace["game"] == game) & (trace["move"] >= 0)] for game in range(len(seeds))]


def is_forced_done(position):
    return position.legal_moves() == (DONE,) and not position.sheet.extras


def decisions(record):
    for position, event in zip(record.positions(), record.events, strict=False):
        if isinstance(event, Move) and not is_forced_done(position):
            yield position, event


def replayed(table, seed, trace):
    """Each entry of the trace, with its move and the record before it."""
    record, entries = Record.new("ABCD"[: table.players], table=table), iter(trace)
    while not (position := record.position).over:
        if not position.legal_moves():
            event = seeded_event(seed, position)
        elif is_forced_done(position):
            event = DONE
        else:
            entry = next(entries)
            event = tables_of(table.rules).moves[entry["move"]]
            yield entry, event, record
        record = record.play(event)
    assert next(entries, None) is None


def assert_same_advice(table, seeds):
    for seed, trace in zip(seeds, compiled_games(seeds, table), strict=True):
        for entry, move, record in replayed(table, seed, trace):
            expected = {
                each.move: each.expected for each in advise(record.position, FIRST_GUESS).options
            }
            assert expected[move] == max(expected.values()) == entry["best"] / POINT


def assert_same_chances(table, aim, seeds):
    traces = compiled_games(seeds, table, aim=TO_WIN if aim == "win" else aim)
    for seed, trace in zip(seeds, traces, strict=True):
        for entry, move, record in replayed(table, seed, trace):
            best = advise_from(view_of(record), aim, FIRST_GUESS).options[0]
            if not (aim != "win" and best.chance == 1):  # Only the hints know a total to be safe.
                assert (best.move, best.expected * POINT) == (move, entry["best"])
                assert best.chance == pytest.approx(entry["chance"], abs=1e-6)
