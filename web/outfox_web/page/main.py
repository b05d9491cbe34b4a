"""Starts the page: opens the store, installs the features, and puts the last game on the table."""

import importlib
import pkgutil

from js import document

from outfox_web.page import dom, features, menu
from outfox_web.page.app import App
from outfox_web.page.board.touch import DoubleTouchGuard
from outfox_web.page.dom import Node
from outfox_web.page.extensions import call_each
from outfox_web.page.play import PlayScreen
from outfox_web.page.settings import Settings
from outfox_web.page.solver_client import SolverClient
from outfox_web.storage.browser import open_store


async def main() -> None:
    store = await open_store()
    app = App(store, SolverClient(), await Settings.load(store, dom.spawn), await store.resume())
    _drop_repeats()
    PlayScreen(app)
    menu.install(app)
    for feature in pkgutil.iter_modules(features.__path__, f"{features.__name__}."):
        importlib.import_module(feature.name).install(app)
    app.refresh()
    for result in call_each(app.on_ready):
        dom.finish(result)
    dom.later(0, app.solver.start)


def _drop_repeats() -> None:
    """Neither a double touch nor a key held down may make a second move."""
    guard = DoubleTouchGuard()

    def clicked(event: Node) -> None:
        by_pointer = event.detail > 0
        repeat = by_pointer and guard.is_repeat(
            event.timeStamp / 1000, event.clientX, event.clientY
        )
        if repeat and event.target.closest("[data-commits]"):
            event.stopPropagation()

    def key_pressed(event: Node) -> None:
        if event.repeat and event.key == "Enter":
            event.preventDefault()

    dom.on(document, "click", clicked, capture=True)
    dom.on(document, "keydown", key_pressed, capture=True)
