"""Whole games of the first sheet, with the advice at every decision.

Run this file to record them again after an intended change, and read the difference in git.
"""

import random
from pathlib import Path

from outfox_engine import Record, Table, seeded_event
from outfox_solver.adviser import FIRST_GUESS, advise

FOLDER = Path(__file__).parent
TABLES = {
    "solo": Table(1),
    "two-players": Table(2),
    "three-players": Table(3),
    "four-players": Table(4),
    "second-of-three": Table(3, own_seat=1),
}
SHARE_OF_RANDOM_MOVES = 0.15
"""Some moves are random, so that the games also reach sheets that the hints avoid."""


def playthrough(name):
    """The game's record. A comment above each move holds every option with its figure."""
    table, dice = TABLES[name], random.Random(name)
    record = Record.new("ABCD"[: table.sheets], f"golden {name}", table)
    lines = str(record).splitlines()
    while not (position := record.position).over:
        advice = advise(position, FIRST_GUESS)
        if advice.options:
            options = ", ".join(f"{each.move} {each.expected:.3f}" for each in advice.options)
            lines.append(f"# {'exact' if advice.exact else 'expected'}: {options}")
            lines.append(f"# line: {', '.join(map(str, advice.line))}")
            rank = int(dice.random() * len(advice.options))
            event = advice.options[rank if dice.random() < SHARE_OF_RANDOM_MOVES else 0].move
        else:
            event = seeded_event(record.seed, position)
        lines.append(str(event))
        record = record.play(event)
    lines += [f"# {sheet.score()._asdict()}" for sheet in record.position.sheets]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    for name in TABLES:
        (FOLDER / f"{name}.outfox").write_text(playthrough(name), encoding="utf-8")
