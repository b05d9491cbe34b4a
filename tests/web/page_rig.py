"""The page's logic with no browser: a front that keeps notes, a clock and a worker to order."""

import asyncio
import functools
import heapq
import itertools
import random

from outfox_engine import Record
from outfox_solver.coach.grades import Grade, Kind
from outfox_solver.coach.verdicts import Verdict
from outfox_web.jobs.advice import OPPONENT
from outfox_web.page.model.driver import Driver
from outfox_web.page.model.referee import Referee
from outfox_web.page.model.settings import Settings
from outfox_web.storage import MemoryBackend, Store


def run(test):
    """Runs an async test. The store writes in the background, so it needs an event loop."""

    @functools.wraps(test)
    def wrapper(*arguments, **keywords):
        asyncio.run(test(*arguments, **keywords))

    return wrapper


class Timer:
    def __init__(self, action):
        self.action = action

    def cancel(self):
        self.action = None


class Tab:
    """One visit to the page. It is the driver's front, and also a worker that plays at random."""

    wants_motion, is_hidden = True, False

    def __init__(self, store, settings, saved):
        self.now, self.dialog, self.notices, self.changes = 0, None, {}, []
        self.blunders = False
        """Whether the worker calls every move a blunder."""
        self.worker_fails = False
        self._jobs = []
        self._timers, self._order, self._chance = [], itertools.count(), random.Random(0)
        self.referee = Referee(store, self, settings, saved)
        self.driver = Driver(self.referee, self)
        self.referee.watchers.append(self.changes.append)
        self.referee.begin()

    @classmethod
    async def open(cls, backend=None, journal=None, **settings):
        store = Store(backend or MemoryBackend(), journal=journal)
        store.recover()
        return cls(store, Settings(store, settings), await store.resume())

    @classmethod
    async def playing(cls, players=(), seed="seed", table=None, settings=(), **meta):
        tab = await cls.open(**dict(settings))
        tab.referee.start(Record.new(players, seed, table), meta)
        return tab

    @property
    def game(self):
        return self.referee.game

    @property
    def is_covered(self):
        return self.dialog is not None

    def later(self, seconds, action):
        timer = Timer(action)
        heapq.heappush(self._timers, (self.now + seconds, next(self._order), timer))
        return timer

    def notify(self, text, key, action=None):
        self.notices[key] = text, action

    def dismiss(self, key):
        self.notices.pop(key, None)

    def point_at(self, move):
        assert move in self.game.record.position.legal_moves()

    def ask_for_dice(self):
        self.show("keypad")

    def warn(self, blunder, throw):
        self.blunder, self.throw_anyway = blunder, throw
        self.show("tutor")

    def show(self, dialog):
        """Open a dialog or, given None, close it as Back would."""
        if dialog != self.dialog:
            self.dialog = dialog
            self.driver.follow()

    def wait(self, seconds=600):
        end = self.now + seconds
        while self._timers and self._timers[0][0] <= end:
            self.now, _order, timer = heapq.heappop(self._timers)
            if timer.action:
                timer.action()
        self.now = end

    def play_until(self, done):
        """Throw and take the first legal move, for every seat, with no time passing."""
        while not done(self.game.position):
            if moves := self.game.position.legal_moves():
                self.referee.play(moves[0])
            else:
                self.driver.throw()

    def submit(self, job, request, on_result, on_error, _on_done, _background):
        def answer():
            on_error("No worker") if self.worker_fails else on_result(self._work(job, request))

        self._jobs.append(self.later(self._chance.choice((0.1, 2)), answer))
        return len(self._jobs)

    def cancel(self, number):
        self._jobs[number - 1].cancel()

    def _work(self, job, request):
        if job is OPPONENT:
            return self._chance.choice(request.record.position.legal_moves())
        event = request.events[0]
        move, lost = request.record.events[event], 20.0 * self.blunders
        return (Verdict(event, move, move, 200.0, lost, Grade.of(lost), Kind.CROSS, "Why"),)
