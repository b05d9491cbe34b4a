"""How the worker shares its one interpreter between jobs."""

import asyncio

from outfox_web.on_demand import NotFetchedError
from outfox_web.worker.dispatcher import Dispatcher


async def count(request, _context):
    for number in range(request["to"]):
        yield None
        yield {"number": number}


async def prove(_request, context):
    yield {"response": (await context.cp_sat(b"model", b"parameters")).decode()}


async def stumble(_request, _context):
    yield {"number": 0}
    raise ValueError("no such die")


async def weigh(_request, _context):
    yield None
    raise NotFetchedError("fox.bin")


class Bench:
    def __init__(self):
        self.sent = []
        self.solution = asyncio.Future()
        jobs = {job.__name__: job for job in (count, prove, stumble, weigh)}
        self.dispatcher = Dispatcher(self.sent.append, lambda *_: self.solution, jobs.__getitem__)

    def ask(self, ticket, job, background=False, **request):
        message = {"id": ticket, "job": job, "request": request, "background": background}
        self.dispatcher.receive(message)

    async def run(self, slices=100):
        for _ in range(slices):
            await asyncio.sleep(0)

    def order(self):
        return [message["id"] for message in self.sent]


def on_a_bench(test):
    async def run():
        await test(Bench())

    return lambda: asyncio.run(run())


@on_a_bench
async def test_results_come_in_order_and_then_done(bench):
    bench.ask(1, "count", to=2)
    await bench.run()
    assert bench.sent == [
        {"id": 1, "result": {"number": 0}},
        {"id": 1, "result": {"number": 1}},
        {"id": 1, "done": True},
    ]


@on_a_bench
async def test_foreground_jobs_take_turns_and_background_jobs_wait(bench):
    bench.ask(1, "count", to=1, background=True)
    bench.ask(2, "count", to=2)
    bench.ask(3, "count", to=2)
    await bench.run()
    assert bench.order() == [2, 3, 2, 3, 2, 3, 1, 1]


@on_a_bench
async def test_background_jobs_run_while_cp_sat_solves(bench):
    bench.ask(1, "prove")
    bench.ask(2, "count", to=1, background=True)
    await bench.run()
    assert bench.order() == [2, 2]
    bench.solution.set_result(b"optimal")
    await bench.run()
    assert bench.sent[2] == {"id": 1, "result": {"response": "optimal"}}


@on_a_bench
async def test_cancelling_stops_a_job_at_any_stage_and_frees_the_others(bench):
    bench.ask(1, "count", to=1000)
    bench.ask(2, "prove")
    bench.ask(3, "count", to=1, background=True)
    await bench.run(10)
    bench.ask(4, "count", to=1)
    bench.sent.clear()
    for ticket in (1, 2, 4, 99):
        bench.dispatcher.receive({"cancel": ticket})
    await bench.run()
    assert bench.order() == [3, 3]
    assert bench.solution.cancelled()


@on_a_bench
async def test_a_file_that_the_network_did_not_deliver_is_no_failure_of_the_job(bench):
    bench.ask(1, "weigh")
    await bench.run()
    assert bench.sent == [{"id": 1, "not_fetched": "fox.bin"}]


@on_a_bench
async def test_a_failing_or_unknown_job_is_reported_and_harms_no_other(bench):
    bench.ask(1, "stumble")
    bench.ask(2, "unknown")
    bench.ask(3, "count", to=1, background=True)
    await bench.run()
    errors = {message["id"]: message["trace"] for message in bench.sent if "error" in message}
    assert errors.keys() == {1, 2}
    assert "no such die" in errors[1]
    assert bench.sent[-1] == {"id": 3, "done": True}
