"""A new position with a tempting error."""

from outfox_engine import Table
from outfox_solver.course.fresh import search_for_error
from outfox_web.jobs.practice import NEW_ERROR, NewError, NewErrorRequest
from outfox_web.worker.context import Context
from outfox_web.worker.serving import Results, serves
from outfox_web.worker.weights import require_adviser_weights


@serves(NEW_ERROR)
async def run(request: NewErrorRequest, _context: Context) -> Results[NewError]:
    await require_adviser_weights(Table(rules=request.rules))
    for found in search_for_error(*request):
        yield found and NewError(*found)
