"""Games end alike on all devices, whatever the line does. OUTFOX_LIVE_GAMES says how many."""

import os
from collections import Counter

from live_tables import BadLine

from outfox_engine import parse_record

GAMES = int(os.environ.get("OUTFOX_LIVE_GAMES", "20"))


def test_games_end_alike_on_all_devices():
    seen = Counter()
    for seed in range(GAMES):
        table = BadLine(seed).play()
        ends = {(str(each.record), each.stage.seats) for each in table.sessions.values()}
        assert len(ends) == 1, f"seed {seed}"
        record = parse_record(ends.pop()[0])
        assert (record.position.over, record.seed) == (True, None)
        seen += table.seen
    print(dict(seen))
    assert set(seen) == {
        "undo",
        "withdrawal",
        "take-over",
        "seat",
        "reload",
        "away",
        "stale",
        "race",
    }
