"""Games end alike on all devices, whatever the line does. OUTFOX_LIVE_GAMES says how many."""

import os
from collections import Counter

import pytest
from live_tables import BadLine

from outfox_engine import parse_record

GAMES = int(os.environ.get("OUTFOX_LIVE_GAMES", "20"))
BATCH = 50
MISHAPS = {"undo", "withdrawal", "take-over", "seat", "reload", "away", "stale", "race"}


@pytest.mark.parametrize("first", range(0, GAMES, BATCH))
def test_games_end_alike_on_all_devices(first):
    seen = Counter()
    for seed in range(first, min(first + BATCH, GAMES)):
        table = BadLine(seed).play()
        ends = {(str(each.record), each.stage.seats) for each in table.sessions.values()}
        assert len(ends) == 1, f"seed {seed}"
        record = parse_record(ends.pop()[0])
        assert (record.position.over, record.seed) == (True, None)
        seen += table.seen
    assert set(+seen) == MISHAPS
