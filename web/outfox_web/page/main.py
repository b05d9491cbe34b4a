"""Starts the page: opens the store, installs the screens, and acts on the page's address."""

from functools import partial

from js import document

from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node
from outfox_web.page.kit.workers import Workers
from outfox_web.page.model.referee import call_each
from outfox_web.page.model.repeats import RepeatGuard, Touch
from outfox_web.page.model.settings import Settings
from outfox_web.page.model.solver_client import SolverClient
from outfox_web.page.model.tasks import finish
from outfox_web.page.parts.app import App
from outfox_web.page.screens import (
    daily,
    games,
    home,
    links,
    live,
    pad,
    places,
    progress,
    proofs,
    train,
)
from outfox_web.page.screens.play.screen import PlayScreen
from outfox_web.page.services import awake, backups, language, offline, saving, signals, updates
from outfox_web.storage.browser import open_store

_SCREENS = daily, train, live, pad, games, home, places, progress, proofs
"""Where several add to one place, such as the panel by the dice, they stand in this order."""
_SERVICES = awake, backups, language, offline, saving, signals, updates


async def main() -> None:
    store = await open_store()
    await store.aside()  # This puts back what an older release could not read.
    settings, saved = await Settings.load(store), await store.resume()
    app = App(store, SolverClient(Workers().start), settings, saved)
    _drop_repeats()
    PlayScreen(app)
    for part in (*_SCREENS, *_SERVICES):
        part.install(app)
    app.begin()
    for result in call_each(app.on_ready):
        finish(result)
    overlays.tie_to_history(partial(links.follow, app))
    dom.later(0, app.solver.start)


def _drop_repeats() -> None:
    """Neither a double touch nor a key held down may act twice, anywhere on the page.

    Form fields are exempt, and so is whatever lies within one element with `data-repeats`, for
    as long as that attribute keeps its value.
    """
    guard = RepeatGuard()

    def clicked(event: Node) -> None:
        if event.detail == 0:  # The click came from a key or a screen reader.
            return
        group = event.target.closest("[data-repeats], input, select, textarea, label") or None
        if group is not None and group.matches("label"):
            group = group.control  # The browser passes a label's click on to its field.
        group = group and (group, group.getAttribute("data-repeats") or "")
        if not guard.admits(Touch(event.timeStamp / 1000, event.clientX, event.clientY, group)):
            event.stopPropagation()
            event.preventDefault()

    def key_pressed(event: Node) -> None:
        if event.repeat and event.key == "Enter":
            event.preventDefault()

    dom.on(document, "click", clicked, capture=True)
    dom.on(document, "keydown", key_pressed, capture=True)
