"""The screen on which exercises follow one another: drills, own mistakes and new positions."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from functools import cache
from typing import Any

from outfox_engine import Move, Record
from outfox_engine.language import N_, _
from outfox_solver.aims.aim import POINTS, Aim
from outfox_web.jobs import Job, Request, Result
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model.coach import deck
from outfox_web.page.model.coach.deck import Card
from outfox_web.page.model.game import Game
from outfox_web.page.model.query import Query
from outfox_web.page.model.tasks import spawn
from outfox_web.page.parts.app import App
from outfox_web.page.parts.review.exercise import Exercise, Wording
from outfox_web.storage import Json

Answered = Callable[[bool], object]
"""It is told at once whether the first try was right, as the player may leave before "Next"."""

_TEMPTING, _REVEALED = N_("Tempting: {move}"), N_("A tempting move, and the better one:")
DRILL = Wording(
    N_("This is from one of the adviser's games. Think of the lesson."), _TEMPTING, _REVEALED
)
NEW_POSITION = Wording(N_("One move here is tempting, and wrong."), _TEMPTING, _REVEALED)


class Run:
    """One coroutine leads through the exercises, and is cancelled when the screen closes."""

    def __init__(self, app: App, title: str, key: str) -> None:
        self.on_close: Callable[[], object] = lambda: None
        self._app = app
        self._query = Query(app.solver)
        self._exercise: Exercise | None = None
        self._exercise_for = cache(self._new_exercise)
        self._leader: asyncio.Future[None] | None = None
        self._count = el("span.badge", id=f"{key}-count", hidden=True)
        self.screen = overlays.screen(title, key=key, wide=True, on_close=self._closed)
        self.screen.element.querySelector(".overlay-head").append(self._count)
        self.wait()

    def lead(self, steps: Coroutine[Any, Any, None]) -> None:
        self._leader = asyncio.ensure_future(steps)
        spawn(self._leader)
        if not self.screen.is_open:
            self._leader.cancel()

    def count(self, text: str | None) -> None:
        self._count.textContent, self._count.hidden = text or "", text is None

    def order(self, job: Job[Request, Result], request: Request) -> "asyncio.Future[Result | str]":
        """The worker makes it while the player thinks. A text in its place says what went wrong."""
        made: asyncio.Future[Result | str] = asyncio.Future()
        self._query.follow_up().ask(job, request, made.set_result, made.set_result, background=True)
        return made

    async def collect(
        self, job: Job[Request, Result], request: Request, ordered: "asyncio.Future[Result | str]"
    ) -> Result:
        """What was ordered. If that failed, the player may have it tried again."""
        while True:
            if not ordered.done():
                self.wait()
            if not isinstance(result := await asyncio.shield(ordered), str):
                return result
            await self.pause(result, _("Try again"))
            ordered = self.order(job, request)

    async def pose_error(self, record: Record, wording: Wording, answered: Answered) -> None:
        """Asks for a better move than the record's last."""
        await self._pose(record, len(record.events) - 1, wording, answered)

    async def pose_card(self, card: Card, answered: Answered) -> None:
        """The answer goes in the deck too. A card whose game or move is gone is passed over."""

        def note(right: bool) -> None:
            def change(answers: Json) -> None:
                deck.note_answer(answers, card, right=right, now=now)

            now = time.time()
            spawn(self._app.store.update_document(deck.DOCUMENT, change))
            answered(right)

        if saved := await self._app.store.load(card.game):
            record = Game(saved).line.whole
            if card.event in range(len(record.events)) and isinstance(
                record.events[card.event], Move
            ):
                dom.set_attribute(self.screen.element, "data-card", card.key)
                await self._pose(record, card.event, None, note, card.aim)
                dom.set_attribute(self.screen.element, "data-card", None)

    def wait(self) -> None:
        self._show_message(el("progress", aria_label=_("Looking for a position")))

    async def pause(self, text: str, label: str) -> None:
        """Shows the text until the player touches the one button under it."""
        touched = asyncio.Event()
        onward = button(label, touched.set, "primary", id="run-onward")
        self._show_message(dom.icon("fox"), el("p", text), onward)
        dom.focus(onward)
        await touched.wait()

    def finish(self, title: str, *content: Node) -> None:
        self.count(None)
        self._show_message(dom.icon("fox"), el("h3", title), *content)
        overlays.announce(self.screen.body.innerText)

    async def _pose(
        self,
        record: Record,
        event: int,
        wording: Wording | None,
        answered: Answered,
        aim: Aim = POINTS,
    ) -> None:
        self._exercise = exercise = self._exercise_for(wording)
        if not exercise.element.isConnected:
            dom.fill(self.screen.body, exercise.element)
        self.screen.body.scrollTop = 0
        dom.focus(self.screen.body)
        touched = asyncio.Event()
        exercise.pose(record, event, (_("Next"), touched.set), on_first_try=answered, aim=aim)
        await touched.wait()

    def _new_exercise(self, wording: Wording | None) -> Exercise:
        """Without a wording, it speaks of the player's own mistake."""
        exercise = Exercise(self._app, wording) if wording else Exercise(self._app)
        self.screen.own(exercise.element)
        return exercise

    def _show_message(self, *content: Node) -> None:
        message = el("div.coach-message", *content)
        self.screen.own(message)
        dom.fill(self.screen.body, message)
        dom.focus(self.screen.body)

    def _closed(self) -> None:
        self._query.cancel()
        if self._leader:
            self._leader.cancel()
        if self._exercise:
            self._exercise.stop()
        self.on_close()


def place_in(done: int, count: int) -> str:
    return _("{number} of {count}").format(number=done + 1, count=count)


def first_tries(answers: list[bool]) -> str:
    text = _("{right} of {count} right at the first try")
    return text.format(right=sum(answers), count=len(answers))
