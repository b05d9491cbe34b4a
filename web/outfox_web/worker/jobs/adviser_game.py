"""The adviser's solo game on a seed.

The seed only throws the dice. Each decision is made on the position alone, as a hint is.
"""

from outfox_engine import Table
from outfox_solver.selfplay import play_in_steps
from outfox_web.jobs.advice import ADVISER_GAME, AdviserGameRequest
from outfox_web.worker.context import Context
from outfox_web.worker.serving import Results, serves
from outfox_web.worker.weights import require_adviser_weights


@serves(ADVISER_GAME)
async def run(request: AdviserGameRequest, _context: Context) -> Results[int]:
    await require_adviser_weights(Table(rules=request.rules))
    for record in play_in_steps(request.seed, rules=request.rules):
        position = record.position
        yield position.sheet.score().total if position.over else None
