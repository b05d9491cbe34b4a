"""An event loop whose clock jumps to the next timer, so that an hour takes no time."""

import asyncio
import selectors

_NEW_YEAR_2027 = 1_798_761_600


class _Loop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.seconds = 0.0
        selector = selectors.SelectSelector()
        selector.select = self._jump
        super().__init__(selector)

    def time(self):
        return self.seconds

    def _jump(self, seconds):
        assert seconds is not None, "Everything waits for ever"
        self.seconds += seconds
        return []


def simulate(work):
    """Runs a coroutine. An error in any task that it has started fails it too."""
    errors = []
    with asyncio.Runner(loop_factory=_Loop) as runner:
        runner.get_loop().set_exception_handler(lambda _loop, error: errors.append(error))
        result = runner.run(work)
    assert errors == []
    return result


def now():
    return _NEW_YEAR_2027 + asyncio.get_running_loop().time()


async def until(holds, within=3 * 3600):
    """Returns the seconds that it took."""
    began = now()
    while not holds():
        assert now() - began < within, f"It did not happen within {within} s"
        await asyncio.sleep(0.25)
    return now() - began
