"""The move of a computer player."""

from outfox_engine import Move
from outfox_engine.views import view_of
from outfox_solver.aims.aim import WIN
from outfox_solver.opponents import Level, move_in_steps
from outfox_web.jobs.advice import OPPONENT, OpponentRequest
from outfox_web.worker.context import Context
from outfox_web.worker.serving import Results, serves
from outfox_web.worker.weights import aim_at_hand, require_adviser_weights


@serves(OPPONENT)
async def run(request: OpponentRequest, _context: Context) -> Results[Move]:
    """A computer that cannot play for the win yet plays at full strength for points."""
    record, level = request.record, Level(request.level)
    if level is Level.WIN and await aim_at_hand(WIN, record.table) != WIN:
        level = Level.FULL
    await require_adviser_weights(record.table)
    for step in move_in_steps(view_of(record), level):
        yield step
