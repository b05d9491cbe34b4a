"""Judges single moves: `{"record", "events"}` gives `{"verdicts"}` for those indexes."""

from collections.abc import AsyncIterator
from typing import Any

from outfox_engine import Move, parse_record
from outfox_solver.coach.review import judge_in_steps
from outfox_web.worker.context import Context


async def run(request: dict[str, Any], _context: Context) -> AsyncIterator[dict[str, Any] | None]:
    record = parse_record(request["record"])
    verdicts = []
    for event, (position, move) in enumerate(zip(record.positions(), record.events, strict=False)):
        if event in request["events"] and isinstance(move, Move):
            for verdict in judge_in_steps(position, move, event):
                verdicts += [verdict.to_json()] if verdict else []
                yield None
    yield {"verdicts": verdicts}
