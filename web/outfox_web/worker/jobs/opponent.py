"""The move of a computer player."""

from outfox_engine import Move
from outfox_engine.views import view_of
from outfox_solver.aims.advice import aim_in_steps
from outfox_solver.aims.aim import POINTS, WIN
from outfox_solver.opponents import Level, choose
from outfox_web.jobs.advice import OPPONENT, OpponentRequest
from outfox_web.worker.context import Context
from outfox_web.worker.serving import Results, serves
from outfox_web.worker.weights import aim_at_hand


@serves(OPPONENT)
async def run(request: OpponentRequest, _context: Context) -> Results[Move]:
    """A computer that cannot play for the win yet plays at full strength for points."""
    record, level = request.record, Level(request.level)
    aim = await aim_at_hand(WIN if level is Level.WIN else POINTS, record.table)
    for step in aim_in_steps(view_of(record), aim):
        if step:
            advice = step
        yield None
    if aim == WIN:
        yield advice.options[0].move
    else:
        level = Level.FULL if level is Level.WIN else level
        yield choose(record.position, level, advice.without_chances())
