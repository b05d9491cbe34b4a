"""A new puzzle, for a player who has been through the pack."""

from outfox_engine import Record, Table
from outfox_solver.puzzles.sieve import search_for_puzzle
from outfox_web.jobs.practice import NEW_PUZZLE, NewPuzzleRequest
from outfox_web.worker.context import Context
from outfox_web.worker.serving import Results, serves
from outfox_web.worker.weights import require_adviser_weights


@serves(NEW_PUZZLE)
async def run(request: NewPuzzleRequest, _context: Context) -> Results[Record]:
    await require_adviser_weights(Table(rules=request.rules))
    for record in search_for_puzzle(*request):
        yield record
