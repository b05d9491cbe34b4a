"""Games end alike on all devices, whatever the line does. OUTFOX_LIVE_GAMES says how many."""

import base64
import os
from collections import Counter
from functools import lru_cache

import pytest
from bad_line import ACCIDENTS, BadLine
from simulated_time import simulate

from outfox_engine import parse_record
from outfox_web.live.stage import Stage

GAMES = int(os.environ.get("OUTFOX_LIVE_GAMES", "12"))
BATCH = 25
MISHAPS = {"undo", "withdrawal", "take-over", "race", "rejoin", "rival", *ACCIDENTS}


def _remembered(method):
    """For a pure method of a stage, whose last argument is the parts."""
    known = lru_cache(2048)(lambda *rest, parts: method(*rest, dict(parts)))
    return lambda *args: known(*args[:-1], parts=tuple((d, (*p,)) for d, p in args[-1].items()))


@pytest.fixture(autouse=True)
def _nothing_is_worked_out_twice(monkeypatch):
    """What one device has worked out from the same entries, the next need not work out again."""
    monkeypatch.setattr(Stage, "first", lru_cache(1)(Stage.first))
    monkeypatch.setattr(Stage, "progress", _remembered(Stage.progress))
    monkeypatch.setattr(Stage, "after", _remembered(Stage.after))
    monkeypatch.setattr(base64, "b85decode", lru_cache(64)(base64.b85decode))


@pytest.mark.slow
@pytest.mark.parametrize("first", range(0, GAMES, BATCH))
def test_games_end_alike_on_all_devices(first):
    seen = Counter()
    for seed in range(first, min(first + BATCH, GAMES)):
        table = simulate(BadLine(seed).play())
        ends = {(str(tab.session.record), tab.session.stage.seats) for tab in table.tabs}
        assert len(ends) == 1, f"seed {seed}"
        record = parse_record(ends.pop()[0])
        assert (record.position.over, record.seed) == (True, None)
        seen += table.seen
    assert set(+seen) == MISHAPS
