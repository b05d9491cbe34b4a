"""Games end alike on all devices, whatever the line does. OUTFOX_LIVE_GAMES says how many."""

import os
from collections import Counter

import pytest
from bad_line import ACCIDENTS, BadLine
from live_tables import work_nothing_out_twice
from simulated_time import simulate

from outfox_engine import parse_record

GAMES = int(os.environ.get("OUTFOX_LIVE_GAMES", "0"))
BATCH = 25
FEW = 0, 2, 6, 7
"""These seeds have each game, each size and version of a table, and every mishap."""
BATCHES = [range(GAMES)[first : first + BATCH] for first in range(0, GAMES, BATCH)] or [FEW]
MISHAPS = {"undo", "rename", "withdrawal", "take-over", "race", "rejoin", "rival", *ACCIDENTS}


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    work_nothing_out_twice(monkeypatch)


@pytest.mark.slow
@pytest.mark.parametrize("seeds", BATCHES, ids=lambda seeds: str(seeds[0]))
def test_games_end_alike_on_all_devices(seeds):
    seen = Counter()
    for seed in seeds:
        table = simulate(BadLine(seed).play())
        ends = {(str(tab.session.record), tab.session.stage.seats) for tab in table.tabs}
        assert len(ends) == 1, f"seed {seed}"
        record = parse_record(ends.pop()[0])
        assert (record.position.over, record.seed) == (True, None)
        seen += table.seen
    assert set(+seen) == MISHAPS
