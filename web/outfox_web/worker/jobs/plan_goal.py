"""The way to a goal."""

from outfox_solver.aims.aim import POINTS
from outfox_solver.finish import is_exact
from outfox_solver.planner.fallback import searched_goal
from outfox_solver.planner.goals import goals_of
from outfox_solver.planner.lines import replay, require_decision
from outfox_web.jobs.planning import PLAN_GOAL, SOLVE_SECONDS, GoalRequest, GoalResult, Way
from outfox_web.worker.context import Context, CpSatError
from outfox_web.worker.planning import advised_line, solve, worth_of, worth_of_finish
from outfox_web.worker.serving import Results, serves


@serves(PLAN_GOAL)
async def run(request: GoalRequest, context: Context) -> Results[GoalResult]:
    position, goal = request.record.position, goals_of(request.record.rules)[request.goal]
    require_decision(position)
    try:
        from outfox_solver.planner.questions import GoalLine

        question = GoalLine(position, goal)
        plan = question.answer(await solve(question, SOLVE_SECONDS, context))
    except (ImportError, CpSatError):
        plan = searched_goal(position, goal, await advised_line(position))
    if plan.line is None:
        yield GoalResult(None, plan.proven)
        return
    sheets = [each.sheets[position.mover] for each in replay(position, plan.line)]
    line = plan.line[: [goal.is_earned(position.sheet, sheet) for sheet in sheets].index(True)]
    if request.aim == POINTS and is_exact(position):
        worth = await worth_of_finish(position, line, context)
    else:
        worth = await worth_of(request.record, line, request.aim)
    yield GoalResult(Way(line, worth), plan.proven)
