"""The move of a computer player of `level` at the end of `record`."""

from collections.abc import AsyncIterator
from typing import Any

from outfox_engine import parse_record
from outfox_solver.adviser import advise_in_steps
from outfox_solver.opponents import Level, choose
from outfox_web.worker.context import Context


async def run(request: dict[str, Any], _context: Context) -> AsyncIterator[dict[str, Any] | None]:
    position = parse_record(request["record"]).position
    best = None
    for advice in advise_in_steps(position):
        best = advice or best
        yield None
    yield {"move": str(choose(position, Level(request["level"]), best))}
