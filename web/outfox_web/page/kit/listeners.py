"""Event listeners, and how they are freed.

A node keeps its handlers alive, and a handler usually keeps the node alive through the object that
it belongs to. Neither Python nor JavaScript can collect such a cycle, because each sees only half
of it. So every screen and dialog owns the listeners inside it, and calls `release` when it closes.
"""

from collections.abc import Callable
from itertools import count
from typing import Any
from weakref import WeakValueDictionary

from pyodide.ffi import create_proxy

_NUMBERS = "data-listeners"


class _Listener:
    def __init__(self, handler: Callable[[Any], object]) -> None:
        self.handler: Callable[[Any], object] | None = handler

    def __call__(self, event: Any) -> None:
        if self.handler is not None:
            self.handler(event)


# Only its node keeps a listener alive, so one that is in no cycle goes when the node does.
_listeners: WeakValueDictionary[str, _Listener] = WeakValueDictionary()
_serial = count()


def listen(target: Any, event: str, handler: Callable[[Any], object], capture: bool) -> None:
    """A listener on the window or the document lasts as long as the page."""
    listener = _Listener(handler)
    target.addEventListener(event, create_proxy(listener), capture)
    if hasattr(target, "setAttribute"):
        number = str(next(_serial))
        _listeners[number] = listener
        target.setAttribute(_NUMBERS, f"{target.getAttribute(_NUMBERS) or ''} {number}")


def release(root: Any) -> None:
    """Let go of the handlers of this element and of all inside it. None is called again."""
    for node in (root, *root.querySelectorAll(f"[{_NUMBERS}]")):
        for number in (node.getAttribute(_NUMBERS) or "").split():
            if listener := _listeners.pop(number, None):
                listener.handler = None
