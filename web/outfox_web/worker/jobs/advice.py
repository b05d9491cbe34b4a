"""Advice for the end of `record`: each better answer as it is found, then its reasons."""

from collections.abc import AsyncIterator
from typing import Any

from outfox_engine import parse_record
from outfox_solver.adviser import NEAR_TIE, advise_in_steps
from outfox_solver.coach.reasons import explain
from outfox_web.worker.context import Context


async def run(request: dict[str, Any], _context: Context) -> AsyncIterator[dict[str, Any] | None]:
    position = parse_record(request["record"]).position
    for advice in advise_in_steps(position):
        if advice is None:
            yield None
            continue
        yield {
            "options": [[str(move), expected] for move, expected in advice.options],
            "exact": advice.exact,
            "line": [str(move) for move in advice.line],
            "near_tie": NEAR_TIE,
        }
        moves = (str(option.move) for option in advice.options)
        yield {"reasons": dict(zip(moves, explain(position, advice), strict=False))}
