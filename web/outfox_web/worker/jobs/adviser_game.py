"""The adviser's solo game on a seed.

The seed only throws the dice. Each decision is made on the position alone, as a hint is.
"""

from outfox_engine import Move, Position, Table, seeded_event
from outfox_engine.views import View
from outfox_solver.opponents import Level, move_in_steps
from outfox_web.jobs.advice import ADVISER_GAME, AdviserGameRequest
from outfox_web.worker.context import Context
from outfox_web.worker.serving import Results, serves
from outfox_web.worker.weights import require_adviser_weights


@serves(ADVISER_GAME)
async def run(request: AdviserGameRequest, _context: Context) -> Results[Move]:
    await require_adviser_weights(Table(rules=request.rules))
    position = Position.start(Table(rules=request.rules))
    while not position.over:
        if position.legal_moves():
            for move in move_in_steps(View(position), Level.FULL):
                position = position.after(move) if move else position
                yield move
        else:
            position = position.after(seeded_event(request.seed, position))
