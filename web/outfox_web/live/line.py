"""The one connection that a tab keeps to a relay, for all its tables."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from outfox_web.live.courier import Courier
from outfox_web.live.invitation import KIND
from outfox_web.live.reach import Reach, Rests, meaning_of
from outfox_web.live.wire import ANSWER_SECONDS, Listener, RefusalError, SilenceError, Socket, Wire

_QUIET_SECONDS = 8.0
"""After this long without a word the relay is asked for one. A dead connection gives no sign."""
_DOUBTFUL_ANSWER_SECONDS = 3.0
_FIRST_PAUSE_SECONDS = 1.0
_LONGEST_PAUSE_SECONDS = 30.0
_TICK_SECONDS = 1.0
_NO_TABLE = "0" * 64


class Line:
    def __init__(self, address: str, dial: Callable[[str], Socket], rests: Rests) -> None:
        self.couriers: list[Courier] = []
        self._address, self._dial, self._rests = address, dial, rests
        self._stirred = asyncio.Event()
        self._is_in_doubt = False
        self._task = asyncio.ensure_future(self._run())

    def stir(self) -> None:
        """A courier may have work."""
        self._stirred.set()

    def doubt(self) -> None:
        """Make sure of the connection, or dial at once. It may have died while the phone slept."""
        self._is_in_doubt = True
        for courier in self.couriers:
            courier.doubt()
        self.stir()

    def close(self) -> None:
        self._task.cancel()

    async def _run(self) -> None:
        clock, pause = asyncio.get_running_loop().time, 0.0
        while True:
            due = clock() + pause
            while not self._free_couriers() or (clock() < due and not self._is_in_doubt):
                await self._idle()
            began = clock()
            trouble = await self._visit()
            for courier in list(self.couriers):
                courier.set_reach(courier.rest or trouble)
            if trouble is Reach.TRYING:
                pause = 0
            elif clock() - began > _LONGEST_PAUSE_SECONDS:
                pause = _FIRST_PAUSE_SECONDS
            else:
                pause = min(2 * pause or _FIRST_PAUSE_SECONDS, _LONGEST_PAUSE_SECONDS)

    async def _visit(self) -> Reach:
        """Serve the couriers for as long as one connection lasts, and say how it ended."""
        self._is_in_doubt = False
        wire = Wire(self._dial(self._address), self.stir)
        trouble = Reach.UNREACHABLE
        try:
            while wire.is_open:
                await self._step(wire)
        except ConnectionError as error:
            if isinstance(error, SilenceError) and wire.heard_at is not None:
                trouble = Reach.SILENT
        finally:
            wire.close()
            for courier in self.couriers:
                courier.hang_up()
        # That a connection has not outlasted the phone's sleep is nothing to tell the player.
        return Reach.TRYING if self._is_in_doubt and wire.heard_at is not None else trouble

    async def _step(self, wire: Wire) -> None:
        free, now = self._free_couriers(), asyncio.get_running_loop().time()
        if free and self._is_in_doubt:
            await self._probe(wire, _DOUBTFUL_ANSWER_SECONDS)
            self._is_in_doubt = False
        elif courier := next((each for each in free if each.has_work()), None):
            self.couriers.remove(courier)
            self.couriers.append(courier)  # The tables take turns.
            try:
                await courier.work(wire)
            finally:
                if courier not in self.couriers:
                    courier.hang_up()
        elif free and (wire.heard_at is None or now - wire.heard_at >= _QUIET_SECONDS):
            await self._probe(wire, ANSWER_SECONDS)
        else:
            await self._idle()

    async def _probe(self, wire: Wire, seconds: float) -> None:
        """A page cannot send a WebSocket's ping, so it asks for the letters of no table."""
        deaf = Listener(lambda _letter: None, lambda _reason: None)
        try:
            wire.unsubscribe(await wire.subscribe(KIND, _NO_TABLE, deaf, seconds))
        except RefusalError as refusal:
            self._rests.begin(self._address, KIND, meaning_of(str(refusal)))

    def _free_couriers(self) -> list[Courier]:
        """Those that may send. The others show why not, and still hear what the relay says."""
        rests = {courier: courier.rest for courier in self.couriers}
        for courier, rest in rests.items():
            if rest:
                courier.set_reach(rest)
        return [courier for courier in self.couriers if not rests.get(courier)]

    async def _idle(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_TICK_SECONDS):
                await self._stirred.wait()
        self._stirred.clear()
