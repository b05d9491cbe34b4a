"""Fetches a game's networks ahead of their use."""

from outfox_engine import Table
from outfox_engine.rules import ROUNDS, Rules
from outfox_web.jobs.advice import FETCH_ADVISER
from outfox_web.worker.context import Context
from outfox_web.worker.serving import Results, serves
from outfox_web.worker.weights import require_adviser_weights


@serves(FETCH_ADVISER)
async def run(rules: Rules, _context: Context) -> Results[Rules]:
    await require_adviser_weights(*(Table(players, rules=rules) for players in ROUNDS))
    yield rules
