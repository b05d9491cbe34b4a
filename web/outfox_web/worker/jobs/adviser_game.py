"""The total that the adviser reaches in a solo game on the dice of `request["seed"]`.

The seed only throws the dice. Each decision is made on the position alone, as a hint is.
"""

from collections.abc import AsyncIterator
from typing import Any

from outfox_solver.selfplay import play_in_steps
from outfox_web.worker.context import Context


async def run(request: dict[str, Any], _context: Context) -> AsyncIterator[dict[str, Any] | None]:
    for record in play_in_steps(request["seed"]):
        position = record.position
        yield {"total": position.sheet.score().total} if position.over else None
