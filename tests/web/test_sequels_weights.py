"""A sequel's networks are not in the worker's archive, so every job has to wait for them."""

import pkgutil

import pytest
from sample_games import random_game
from test_jobs import Missing, ask

from outfox_engine import GAMES, Phase, Table
from outfox_solver import adviser, machine, shipped
from outfox_solver.planner.goals import goals_of
from outfox_web import on_demand
from outfox_web.jobs import advice, chances, forecast, planning, practice, review
from outfox_web.on_demand import NotFetchedError
from outfox_web.worker import jobs, weights


@pytest.fixture
def network(monkeypatch):
    """As in a new worker, a file on demand can only be read once it has been supplied."""

    class Network:
        is_up = True
        fetched = []  # noqa: RUF012

    async def fetch(name, read=on_demand.read):
        if not Network.is_up:
            raise NotFetchedError(name)
        Network.fetched.append(name.rpartition("/")[2])
        return await read(name)

    def read_weights(path, read=shipped.read_weights):
        assert "on_demand/" not in path or shipped.import_path(path) in shipped._supplied
        return read(path)

    monkeypatch.setattr(shipped, "_supplied", {})
    monkeypatch.setattr(shipped, "read_weights", read_weights)
    monkeypatch.setattr(weights, "_fetches", {})
    monkeypatch.setattr(weights, "_awaited", set())
    monkeypatch.setattr(on_demand, "read", fetch)
    machine._machine.cache_clear()
    adviser._kept.clear()
    return Network


def passive_pick(rules, players):
    game = random_game(players=["Ada", "Bo"][:players], table=Table(players, rules=rules))
    phases = [position.phase for position in game.positions()]
    return game.until(phases.index(Phase.PASSIVE_PICK))


def test_without_a_network_every_job_says_that_the_adviser_is_not_here(network):
    rules = GAMES["twice"]
    record = passive_pick(rules, 2)
    requests = {
        advice.ADVICE: advice.AdviceRequest(record),
        advice.OPPONENT: advice.OpponentRequest(record, "beginner"),
        advice.ADVISER_GAME: advice.AdviserGameRequest("1", rules),
        advice.PLAY_OUT: advice.PlayOutRequest(record, record.position.legal_moves()),
        chances.FETCH_AIM: advice.AdviceRequest(record),
        chances.STANDINGS: chances.StandingsRequest(record, "points", (0,)),
        forecast.FORECAST: forecast.ForecastRequest(record, 0),
        advice.REASONS: advice.ReasonsRequest(record, record.position.legal_moves()),
        practice.NEW_ERROR: practice.NewErrorRequest(rules, "1", 0),
        practice.NEW_PUZZLE: practice.NewPuzzleRequest(rules, "1", next(iter(practice.Difficulty))),
        review.REVIEW: review.ReviewRequest(record, 0),
        review.JUDGE: review.JudgeRequest(record, (1,)),
        planning.PLAN: planning.PlanRequest(record),
        planning.PLAN_TURN: planning.TurnRequest(record),
        planning.PLAN_GOAL: planning.GoalRequest(record, next(iter(goals_of(rules)))),
    }
    assert {job.name for job in requests} == {m.name for m in pkgutil.iter_modules(jobs.__path__)}
    network.is_up = False
    for job, request in requests.items():
        with pytest.raises(NotFetchedError):
            ask(job, request, Missing())


@pytest.mark.parametrize("key", ["twice", "cubed"])
def test_four_files_serve_hints_and_computers_offline(key, network):
    rules = GAMES[key]
    for players in (1, 2):
        ask(advice.OPPONENT, advice.OpponentRequest(passive_pick(rules, players), "good"))
    files = ("adviser.wasm", "solo.bin", "odd.bin", "table.bin")
    assert network.fetched == [f"{key}-{file}" for file in files]
    network.is_up = False
    for record in (passive_pick(rules, 1), passive_pick(rules, 2)):
        legal = set(map(str, record.position.legal_moves()))
        result = ask(advice.ADVICE, advice.AdviceRequest(record, "win"))[-1]
        (move,) = ask(advice.OPPONENT, advice.OpponentRequest(record, "win"))
        assert (result.aim, bool(result.reasons)) == ("points", True)
        assert {str(option.move) for option in result.options} <= legal
        assert str(move) in legal
