"""The page's side of the worker, with a worker that the test plays."""

import json

import pytest

from outfox_engine import PASS, Record
from outfox_web.jobs.advice import OPPONENT, OpponentRequest
from outfox_web.page.model.query import Query
from outfox_web.page.model.solver_client import SolverClient


class Worker:
    def __init__(self, on_message, on_end):
        self.received = []
        self.send = lambda **message: on_message(json.dumps(message))
        self.die = lambda cause="out of memory": on_end(cause)


@pytest.fixture
def workers():
    return []


@pytest.fixture
def heard():
    return []


@pytest.fixture
def ask(workers, heard):
    def start(on_message, on_end):
        workers.append(worker := Worker(on_message, on_end))
        return lambda text: worker.received.append(json.loads(text))

    client = SolverClient(start)
    request = OpponentRequest(Record.new(seed="secret"), "good")

    def ask(on_error=lambda _why: heard.append("error"), query=None):
        query = query or Query(client)
        query.ask(OPPONENT, request, heard.append, on_error, lambda: heard.append("done"))
        return query

    return ask


def test_one_worker_serves_every_request(ask, workers, heard):
    assert not workers
    ask(), ask()
    (worker,) = workers
    worker.send(id=2, result="pass")
    worker.send(id=2, done=True)
    assert heard == [PASS, "done"]


def test_a_cancelled_request_is_never_heard_of_again(ask, workers, heard):
    ask().cancel()
    assert workers[0].received[-1] == {"cancel": 1}
    workers[0].send(id=1, result="pass")
    workers[0].die()
    assert (heard, len(workers)) == ([], 1)


def test_a_new_request_cancels_the_last_and_its_follow_ups(ask, workers, heard):
    query = ask()
    ask(query=query.follow_up())
    ask(query=query)
    for number in (1, 2, 3):
        workers[0].send(id=number, done=True)
    assert [each["cancel"] for each in workers[0].received if "cancel" in each] == [1, 2]
    assert heard == ["done"]


def test_an_unanswered_request_is_repeated_once(ask, workers, heard):
    ask()
    workers[0].die()
    assert (heard, workers[1].received) == ([], workers[0].received)
    workers[1].die()
    assert (heard, len(workers)) == (["error"], 2)
    ask()
    workers[2].send(id=2, done=True)
    assert heard == ["error", "done"]


def test_the_worker_never_gets_the_seed(ask, workers):
    ask()
    assert "secret" not in json.dumps(workers[0].received)


def test_a_missing_network_is_named_as_the_cause(ask, workers, heard):
    ask(heard.append)
    workers[0].die("network")
    workers[1].die("network")
    assert heard == ["The adviser is not on this device yet. It needs a connection to load."]


def test_a_file_that_a_job_lacks_is_put_down_to_the_network(ask, workers, heard):
    ask(heard.append)
    workers[0].send(id=1, not_fetched="fox.bin")
    assert heard == ["The adviser is not on this device yet. It needs a connection to load."]


def test_a_request_that_overran_is_not_repeated(ask, workers, heard):
    ask(heard.append)
    workers[0].die("overrun")
    assert (heard, len(workers)) == (["The adviser took too long over this."], 1)


def test_results_are_never_delivered_twice(ask, workers, heard):
    ask()
    workers[0].send(id=1, result="pass")
    workers[0].die()
    assert (heard, len(workers)) == ([PASS, "error"], 1)


def test_a_failed_job_reaches_the_caller_and_the_console(ask, workers, heard):
    ask()
    with pytest.raises(RuntimeError, match="the traceback"):
        workers[0].send(id=1, error="oops", trace="the traceback")
    assert heard == ["error"]
