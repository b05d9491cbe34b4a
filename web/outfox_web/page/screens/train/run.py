"""The screen on which exercises follow one another: drills, own mistakes and new positions."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from functools import cache
from itertools import islice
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
        self._heading = self.screen.element.querySelector("h2")
        self._heading.after(self._count)

    def lead(self, steps: Coroutine[Any, Any, None]) -> None:
        self.wait()
        self._leader = asyncio.ensure_future(steps)
        spawn(self._leader)

    def count(self, text: str) -> None:
        self._count.textContent, self._count.hidden = text, not text

    def supply(
        self, job: Job[Request, Result], requests: Iterator[Request]
    ) -> Callable[[], Awaitable[Result]]:
        """The worker keeps one result ahead of the player, from now on. This gives the taker."""
        orders = ((request, self._order(job, request)) for request in requests)
        ahead = deque(islice(orders, 1))

        async def take() -> Result:
            request, made = ahead.popleft()
            while isinstance(result := await self._awaited(made), str):
                await self._pause(result, _("Try again"))
                made = self._order(job, request)
            ahead.extend(islice(orders, 1))
            return result

        return take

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
            record, event = Game(saved).line.whole, card.event
            if event in range(len(record.events)) and isinstance(record.events[event], Move):
                dom.set_attribute(self.screen.element, "data-card", card.key)
                await self._pose(record, event, None, note, card.aim)
                dom.set_attribute(self.screen.element, "data-card", None)

    def wait(self) -> None:
        text = _("Looking for a position")
        self._show_message(dom.icon("fox"), el("p.muted", text), el("progress", aria_label=text))

    def finish(self, title: str, *content: Node) -> None:
        self.count("")
        self._show_message(dom.icon("fox"), el("h3", title), *content)
        overlays.announce(self.screen.body.innerText)

    def _order(self, job: Job[Request, Result], request: Request) -> asyncio.Future[Result | str]:
        """A text in place of the result says what went wrong."""
        made: asyncio.Future[Result | str] = asyncio.Future()
        self._query.follow_up().ask(job, request, made.set_result, made.set_result, background=True)
        return made

    async def _awaited(self, made: asyncio.Future[Result | str]) -> Result | str:
        if not made.done():
            self.wait()
        return await asyncio.shield(made)

    async def _pause(self, text: str, label: str) -> None:
        touched = asyncio.Event()
        onward = button(label, touched.set, "primary", id="run-onward")
        self._show_message(dom.icon("fox"), el("p", text), onward)
        dom.focus(onward)
        await touched.wait()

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
        dom.focus(self._heading)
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
        dom.focus(self._heading)

    def _closed(self) -> None:
        self._query.cancel()
        if self._leader:
            self._leader.cancel()
        if self._exercise:
            self._exercise.stop()
        self.on_close()


def place_in(done: int, count: int) -> str:
    return _("{number} of {count}").format(number=done + 1, count=count)


def first_tries(right: int, count: int) -> str:
    return _("{right} of {count} right at the first try").format(right=right, count=count)
