"""Seeded games of random legal moves."""

import random

from outfox_engine import Record, seeded_event


def random_game(seed="1", players=(), events=10_000, table=None, style=0):
    """Up to `events` events on the dice of `seed`; another `style` makes other choices."""
    choose = random.Random(f"{seed} {style}").choice
    record = Record.new(players, seed, table)
    while not record.position.over and len(record.events) < events:
        position = record.position
        options = position.legal_moves() or (position.legal_platters() if table else ())
        record = record.play(choose(options) if options else seeded_event(seed, position))
    return record
