"""The planner's jobs through a whole game for three, with native CP-SAT for the browser's."""

import asyncio

import pytest
from ortools.sat.cp_model_pb2 import CpModelProto
from ortools.sat.sat_parameters_pb2 import SatParameters

from outfox_solver.adviser import advise
from outfox_solver.opponents import Level
from outfox_solver.planner.lines import parse_line, sheet_after, throw_remains
from outfox_solver.planner.native import solve
from outfox_solver.selfplay import play_in_steps
from outfox_web.worker.context import CpSatError
from outfox_web.worker.jobs import plan, plan_goal


class Native:
    async def cp_sat(self, model, parameters):
        response = solve(CpModelProto.FromString(model), SatParameters.FromString(parameters))
        return response.SerializeToString()


class Missing:
    async def cp_sat(self, model, parameters):
        raise CpSatError("not found")


def ask(job, context, record, **request):
    async def results():
        return [each async for each in job.run({"record": str(record), **request}, context) if each]

    (result,) = asyncio.run(results())
    return result


@pytest.fixture(scope="module")
def decisions():
    game = play_in_steps("planning", [Level.GOOD] * 3)
    return [record for record in game if len(record.position.legal_moves()) > 1]


def test_no_advice_scores_more_in_the_turn_than_the_proven_line(decisions):
    last_turns = 0
    for record in (each for each in decisions if not throw_remains(each.position)):
        position, advice = record.position, advise(record.position)
        result = ask(plan, Native(), record)
        assert result["proven"]
        assert result["total"] >= sheet_after(position, advice.line).score().total
        assert ("expected" in result) != position.is_last_turn
        if position.is_last_turn:
            last_turns += 1
            assert (advice.exact, advice.options[0].expected) == (True, result["total"])
    assert last_turns >= 3


@pytest.mark.parametrize("context", [Native(), Missing()], ids=["loaded", "missing"])
def test_a_goals_line_ends_on_the_move_that_earns_it(decisions, context):
    found = 0
    for record in decisions[::2]:
        start, result = record.position, ask(plan_goal, context, record, goal="reroll")
        assert result["proven"] == isinstance(context, Native)
        if result["line"]:
            found += 1
            line = parse_line(result["line"])
            before, after = (sheet_after(start, part).rerolls_earned for part in (line[:-1], line))
            assert start.sheet.rerolls_earned == before < after
            assert result["expected"] >= start.sheet.score().total
    assert found
