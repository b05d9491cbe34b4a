"""Pads and games for the tests."""

import random
from pathlib import Path

from outfox_engine import GAMES, Record, Table, seeded_event
from outfox_engine.games import FIRST_GAME
from outfox_engine.pad import parse_pad

FORMATS = Path(__file__).parents[1] / "data" / "formats"
NAMES = "Ada", "Bo", "Cy", "Di"
TWICE, CUBED = GAMES["twice"], GAMES["cubed"]


def pad_of(lines="", players=1, rules=FIRST_GAME):
    """Entries are separated by semicolons."""
    header = "".join(f"player: {name}\n" for name in NAMES[:players])
    header += "" if rules is FIRST_GAME else f"game: {rules.key}\n"
    return parse_pad(f"format: 2\npad: 1\n{header}\n" + lines.replace(";", "\n"))


def marks(colour, choices, seat=1):
    return "".join(f"{seat} mark {colour} {choice};" for choice in choices.split())


def random_game(seed, players=1, rules=FIRST_GAME):
    """Its players mark a die whenever they can, so the sheets fill up."""
    chance = random.Random(seed)
    record = Record.new(NAMES[:players], str(seed), Table(players, rules=rules))
    while not (position := record.position).over:
        moves = position.legal_moves()
        marking = [move for move in moves if move.area is not None or move.action.value == "reroll"]
        event = chance.choice(marking or moves) if moves else seeded_event(record.seed, position)
        record = record.play(event)
    return record
