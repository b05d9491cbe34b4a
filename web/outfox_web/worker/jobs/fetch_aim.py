"""Fetches the weights of an aim ahead of their use."""

from outfox_web.jobs.advice import AdviceRequest
from outfox_web.jobs.chances import FETCH_AIM
from outfox_web.worker.context import Context
from outfox_web.worker.serving import Results, serves
from outfox_web.worker.weights import prepared_aim


@serves(FETCH_AIM)
async def run(request: AdviceRequest, _context: Context) -> Results[str]:
    yield str(await prepared_aim(request.aim, request.record.table))
