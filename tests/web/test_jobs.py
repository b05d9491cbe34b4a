"""The worker's jobs from request to result, with native CP-SAT in place of the browser's."""

import asyncio
import json

import pytest
from ortools.sat.cp_model_pb2 import CpModelProto
from ortools.sat.sat_parameters_pb2 import SatParameters
from sample_games import SURE_WIN

from outfox_engine import Move, Phase, Track
from outfox_engine.games import FIRST_GAME
from outfox_engine.simultaneous import SimultaneousPlay
from outfox_solver import shipped
from outfox_solver.adviser import advise
from outfox_solver.coach.reasons import explain, reason
from outfox_solver.coach.review import review_seat
from outfox_solver.forecast.forecaster import forecast
from outfox_solver.opponents import Level, choose
from outfox_solver.planner.lines import sheet_after, throw_remains
from outfox_solver.planner.native import solve
from outfox_solver.selfplay import play_game, play_in_steps
from outfox_web import on_demand
from outfox_web.jobs import wire
from outfox_web.jobs.advice import (
    ADVICE,
    ADVISER_GAME,
    OPPONENT,
    REASONS,
    AdviceRequest,
    AdviserGameRequest,
    OpponentRequest,
    ReasonsRequest,
)
from outfox_web.jobs.chances import FETCH_AIM, STANDINGS, StandingsRequest
from outfox_web.jobs.forecast import FORECAST, ForecastRequest
from outfox_web.jobs.planning import (
    PLAN,
    PLAN_GOAL,
    PLAN_TURN,
    GoalRequest,
    PlanRequest,
    TurnRequest,
)
from outfox_web.jobs.review import JUDGE, REVIEW, JudgeRequest, ReviewRequest
from outfox_web.on_demand import NotFetchedError
from outfox_web.worker import weights
from outfox_web.worker.context import CpSatError
from outfox_web.worker.dispatcher import find_job


class Native:
    async def cp_sat(self, model, parameters):
        response = solve(CpModelProto.FromString(model), SatParameters.FromString(parameters))
        return response.SerializeToString()


class Missing:
    async def cp_sat(self, model, parameters):
        raise CpSatError("not found")


def ask(job, request, context=None):
    """The results, after the same way through JSON as between page and worker."""

    async def results():
        run = find_job(job.name)(json.loads(json.dumps(wire.encode(request))), context)
        return [json.dumps(each) async for each in run if each is not None]

    return [wire.decode(job.result, json.loads(text)) for text in asyncio.run(results())]


@pytest.fixture(scope="module")
def decisions():
    game = play_in_steps("planning", [Level.GOOD] * 3, FIRST_GAME)
    return [record for record in game if len(record.position.legal_moves()) > 1]


def test_advice_comes_first_and_its_reasons_after(decisions):
    record = decisions[0]
    advice = advise(record.position)
    *guesses, first, second = ask(ADVICE, AdviceRequest(record))
    assert [each.final for each in (*guesses, first)] == [False] * len(guesses) + [True]
    assert [option[:2] for option in first.options] == [option[:2] for option in advice.options]
    assert (first.line, first.reasons) == (advice.line, ())
    pointers = tuple(
        reason(record.position, advice, each.move).pointer for each in advice.options[:3]
    )
    assert second == first._replace(
        reasons=tuple(explain(record.position, advice)), pointers=pointers
    )


def test_any_move_has_the_reason_that_a_hint_would_give(decisions):
    record = decisions[0]
    advice = advise(record.position)
    moves = tuple(option.move for option in advice.options)
    texts = explain(record.position, advice, len(moves))
    assert len(moves) > 3
    reasons = ask(REASONS, ReasonsRequest(record, moves))
    assert [each[:2] for each in reasons] == list(zip(moves, texts, strict=True))


def test_advice_for_the_win_has_chances_and_reasons_that_agree_with_its_ties(decisions):
    results = [ask(ADVICE, AdviceRequest(record, "win"))[-1] for record in decisions[::6]]
    for record, result in zip(decisions[::6], results, strict=True):
        assert result.aim == "win"
        for option, text in list(zip(result.options, result.reasons, strict=False))[1:]:
            assert option.standings[record.position.mover] == (option.expected, option.chance)
            assert option.tied == ("as good as" in text or "same total" in text)
    assert any("gives Computer" in text for result in results for text in result.reasons)


def test_the_forecast_is_for_the_seat_that_was_asked_for(decisions):
    record = decisions[20]
    headings = [ask(FORECAST, ForecastRequest(record, seat))[0] for seat in range(3)]
    assert headings == [forecast(record.position, seat) for seat in range(3)]
    assert len(set(headings)) == 3


def test_computers_play_as_they_do_natively(decisions):
    record = decisions[5]
    assert ask(OPPONENT, OpponentRequest(record, "good")) == [choose(record.position, Level.GOOD)]
    events = play_game("daily", [Level.FULL], FIRST_GAME).events
    moves = [event for event in events if isinstance(event, Move)]
    assert ask(ADVISER_GAME, AdviserGameRequest("daily", record.rules)) == moves


def test_without_its_weights_the_win_gives_way_to_points_until_they_come(monkeypatch):
    async def offline(name):
        raise NotFetchedError(name)

    def answers():
        advice = ask(ADVICE, AdviceRequest(SURE_WIN, "win"))[-1]
        (move,) = ask(OPPONENT, OpponentRequest(SURE_WIN, "win"))
        return advice.aim, str(advice.options[0].move), str(move)

    monkeypatch.setattr(shipped, "_supplied", {})
    monkeypatch.setattr(weights, "_fetches", {})
    monkeypatch.setattr(weights, "_awaited", set())
    with monkeypatch.context() as tunnel:
        tunnel.setattr(on_demand, "read", offline)
        assert answers() == ("points", "take o orange", "take o orange")
        with pytest.raises(NotFetchedError):
            ask(FETCH_AIM, AdviceRequest(SURE_WIN, "win"))
    assert ask(FETCH_AIM, AdviceRequest(SURE_WIN, "win")) == ["win"]
    assert answers() == ("win", "take p purple", "take p purple")


def test_standings_come_for_each_point_that_is_asked_for():
    last = len(SURE_WIN.events)
    start, end = ask(STANDINGS, StandingsRequest(SURE_WIN, "win", (0, last)))
    assert (start.event, start.exact) == (0, False)
    assert sum(seat.chance for seat in start.seats) == pytest.approx(1)
    assert end == (last, ((302, 0), (303, 1)), True)


def test_a_seat_that_is_ahead_of_the_record_gets_the_advice_it_would_get_in_turn(decisions):
    first = next(each for each in decisions if each.position.phase is Phase.PASSIVE_PICK)
    ahead, in_turn = SimultaneousPlay.of(first).record_for(2), first
    while in_turn.position.mover != 2:
        in_turn = in_turn.play(advise(in_turn.position).options[0].move)
    assert ahead.position.sheets != in_turn.position.sheets
    early, late = (ask(ADVICE, AdviceRequest(each, "win"))[-1] for each in (ahead, in_turn))
    assert early == late


def test_the_parts_of_a_review_add_up_to_it(decisions):
    record = decisions[20]
    review, parts = review_seat(record, 1), ask(REVIEW, ReviewRequest(record, 1))
    assert [verdict for part in parts for verdict in part.verdicts] == review.verdicts
    assert [part.end for part in parts] == [None] * len(review.verdicts) + [review.end]
    assert parts[-1].summary == review.summary != ""
    (judged,) = ask(JUDGE, JudgeRequest(record, (review.verdicts[1].event,)))
    assert judged == (review.verdicts[1],)
    assert judged[0].grade is review.verdicts[1].grade


def test_no_advice_scores_more_in_the_turn_than_the_proven_line(decisions):
    last_turns = 0
    for record in (each for each in decisions if not throw_remains(each.position)):
        position, advice = record.position, advise(record.position)
        ((plan, worth),) = ask(PLAN_TURN, TurnRequest(record), Native())
        assert plan.proven
        assert plan.total >= sheet_after(position, advice.line).score().total
        if position.is_last_turn:
            last_turns += 1
            assert advice.exact
            assert advice.options[0].expected == worth.expected == plan.total
            (unproven,) = ask(PLAN, PlanRequest(record), Missing())
            assert (unproven.total, unproven.proven) == (plan.total, False)
    assert last_turns >= 3


@pytest.mark.parametrize("context", [Native(), Missing()], ids=["loaded", "missing"])
def test_a_goals_line_ends_on_the_move_that_earns_it(decisions, context):
    found = 0
    for record in decisions[::2]:
        start, (result,) = record.position, ask(PLAN_GOAL, GoalRequest(record, "reroll"), context)
        assert result.proven == isinstance(context, Native)
        if result.way:
            found += 1
            line = result.way.line
            before, after = (
                sheet_after(start, part).earned[Track.REROLL] for part in (line[:-1], line)
            )
            assert start.sheet.earned[Track.REROLL] == before < after
            assert result.way.worth.expected >= start.sheet.score().total
    assert found
