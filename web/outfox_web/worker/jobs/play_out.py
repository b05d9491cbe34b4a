"""Some moves of a record's open decision, played to the end."""

from outfox_solver.play_out import play_out
from outfox_solver.played_out import PlayedOut
from outfox_web.jobs.advice import PLAY_OUT, PlayOutRequest
from outfox_web.worker.context import Context
from outfox_web.worker.serving import Results, serves
from outfox_web.worker.weights import require_adviser_weights


@serves(PLAY_OUT)
async def run(request: PlayOutRequest, _context: Context) -> Results[tuple[PlayedOut, ...]]:
    await require_adviser_weights(request.record.table)
    for results in play_out(request.record.position, request.moves):
        yield results
