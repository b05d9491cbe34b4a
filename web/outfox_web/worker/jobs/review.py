"""Reviews one seat: `{"record", "seat"}` gives `{"start"}`, each `{"verdict"}`, then `{"end"}`."""

from collections.abc import AsyncIterator
from typing import Any

from outfox_engine import parse_record
from outfox_solver.coach.review import review_in_steps
from outfox_web.worker.context import Context


async def run(request: dict[str, Any], _context: Context) -> AsyncIterator[dict[str, Any] | None]:
    steps = review_in_steps(parse_record(request["record"]), request["seat"])
    yield {"start": next(steps).start}
    sent = 0
    for review in steps:
        if review.end is not None:
            yield {"end": review.end}
        elif len(review.verdicts) > sent:
            yield {"verdict": review.verdicts[sent].to_json()}
            sent += 1
        else:
            yield None
