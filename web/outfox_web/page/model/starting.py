"""Puts a new game on the board."""

from collections.abc import Sequence

from outfox_engine import Record, Table
from outfox_engine.rules import Rules
from outfox_web.meta import STANDARD_MODE, Meta
from outfox_web.page.model.game import new_seed
from outfox_web.page.model.referee import Referee
from outfox_web.page.model.seating import Seat, seat_everyone


def start_game(
    referee: Referee, seats: Sequence[Seat], rules: Rules, mode: str = STANDARD_MODE
) -> None:
    """Only a standard game has dice of its own."""
    names, computers = seat_everyone(seats)
    seed = new_seed() if mode == STANDARD_MODE else None
    record = Record.new(names, seed, Table(len(seats), rules=rules))
    referee.start(record, Meta(mode=mode, computers=computers))
