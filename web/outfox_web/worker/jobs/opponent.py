"""The move of a computer player."""

from outfox_engine import Move
from outfox_solver.adviser import advise_in_steps
from outfox_solver.opponents import Level, choose
from outfox_web.jobs.advice import OPPONENT, OpponentRequest
from outfox_web.worker.context import Context
from outfox_web.worker.serving import Results, serves


@serves(OPPONENT)
async def run(request: OpponentRequest, _context: Context) -> Results[Move]:
    position = request.record.position
    best = None
    for advice in advise_in_steps(position):
        best = advice or best
        yield None
    yield choose(position, Level(request.level), best)
