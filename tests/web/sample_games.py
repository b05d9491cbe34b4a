"""Games for the page's tests: seeded ones of random legal moves, and one exact ending."""

import random
from pathlib import Path

from outfox_engine import Record, parse_record, seeded_event

SURE_WIN = parse_record((Path(__file__).parents[1] / "data" / "sure-win.outfox").read_bytes())
"""The second seat is to move. Purple wins for certain, and orange, with more points, loses."""


def random_game(seed="1", players=(), events=10_000, table=None, style=0):
    """Up to `events` events on the dice of `seed`; another `style` makes other choices."""
    choose = random.Random(f"{seed} {style}").choice
    record = Record.new(players, seed, table)
    while not record.position.over and len(record.events) < events:
        position = record.position
        options = position.legal_moves() or (position.legal_platters() if table else ())
        record = record.play(choose(options) if options else seeded_event(seed, position))
    return record
