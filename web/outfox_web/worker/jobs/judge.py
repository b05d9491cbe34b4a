"""The verdicts on single moves of a record."""

from outfox_engine import Move
from outfox_engine.views import views
from outfox_solver.coach.review import judge_in_steps
from outfox_solver.coach.verdicts import Verdict
from outfox_web.jobs.review import JUDGE, JudgeRequest
from outfox_web.worker.context import Context
from outfox_web.worker.serving import Results, serves
from outfox_web.worker.weights import aim_at_hand


@serves(JUDGE)
async def run(request: JudgeRequest, _context: Context) -> Results[tuple[Verdict, ...]]:
    record = request.record
    aim = await aim_at_hand(request.aim, record.table)
    verdicts = []
    for event, (view, move) in enumerate(zip(views(record), record.events, strict=False)):
        if event in request.events and isinstance(move, Move):
            for verdict in judge_in_steps(view, move, event, aim, record.players):
                verdicts += [verdict] if verdict else []
                yield None
    yield tuple(verdicts)
