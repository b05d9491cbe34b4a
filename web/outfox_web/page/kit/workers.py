"""The solver's worker in a browser."""

from collections.abc import Callable
from typing import Any

from outfox_boot import startSolver
from pyodide.ffi import create_once_callable, create_proxy

from outfox_web.page.model.solver_client import Post


class Workers:
    """Starts real workers, and frees the callbacks of the one before."""

    def __init__(self) -> None:
        self._proxies: list[Any] = []

    def start(self, on_message: Callable[[str], None], on_end: Callable[[str], None]) -> Post:
        for proxy in self._proxies:
            proxy.destroy()
        self._proxies = [create_proxy(on_message)]
        post: Post = startSolver(*self._proxies, create_once_callable(on_end))
        return post
