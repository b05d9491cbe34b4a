"""Games end alike on all devices, whatever the line does. OUTFOX_LIVE_GAMES says how many."""

import os
from collections import Counter

import pytest
from bad_line import ACCIDENTS, BadLine
from simulated_time import simulate

from outfox_engine import parse_record

GAMES = int(os.environ.get("OUTFOX_LIVE_GAMES", "8"))
BATCH = 25
MISHAPS = {"undo", "withdrawal", "take-over", "race", "rejoin", "rival", *ACCIDENTS}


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
