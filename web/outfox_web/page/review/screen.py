"""The review screen. It opens on the costliest decision and fills in as verdicts arrive."""

import asyncio
from functools import cache

from outfox_engine.language import _
from outfox_solver.coach.verdicts import SeatReview, Verdict
from outfox_web.page import dom, overlays
from outfox_web.page.app import App
from outfox_web.page.board.view import Board
from outfox_web.page.dom import Node, button, el
from outfox_web.page.game import Game
from outfox_web.page.review import cards, steps
from outfox_web.page.review.analysis import ask_review
from outfox_web.page.review.digest import JUDGED_UP_TO, PLAYED_ON
from outfox_web.page.review.exercise import try_again
from outfox_web.page.review.graph import Graph
from outfox_web.page.solver_client import Ticket
from outfox_web.storage import SavedGame

_REDRAW_SECONDS = 0.15


def open_review(app: App, saved: SavedGame, seat: int | None = None) -> None:
    """Review any game, stored or not. The seat is the first person's unless one is given."""
    review_screen(app).open(saved, seat)


@cache
def review_screen(app: App) -> "ReviewScreen":
    """There is one, as nodes whose handlers lead back to their owner are never freed."""
    return ReviewScreen(app)


class ReviewScreen:
    def __init__(self, app: App) -> None:
        self._app = app
        self._ticket: Ticket | None = None
        self._redraw: asyncio.Handle | None = None
        self._board = Board()
        self._graph = Graph(self._choose)
        self._split = el("dl.review-split", id="review-split")
        self._worst = el("div.review-worst", role="group", aria_label=_("Costliest decisions"))
        self._card = el("div.coach-card", id="review-card", aria_live="polite")
        self._tally = el("div.review-tally")
        self._retry = button(_("Try again"), self._try_again, "small", "target", id="review-retry")
        self._branch = button(_("Play on"), self._play_on, "small", "play", id="review-play-on")
        buttons = el(
            "div.review-buttons", self._graph.back, self._retry, self._branch, self._graph.next
        )
        self._layout = el(
            "div.review",
            el("div.review-top", self._split, self._worst),
            self._board.element,
            self._tally,
            el("div.review-dock", self._card, buttons, self._graph.element),
        )

    def open(self, saved: SavedGame, seat: int | None) -> None:
        # A copy, because the game on the table may move on.
        game = self._game = Game(SavedGame(saved.record, dict(saved.meta)))
        if seat is None:
            seat = next((each for each in game.seats if not game.level(each)), 0)
        overlay = overlays.screen(
            _("Review"), self._layout, key="review", wide=True, on_close=self._stop
        )
        self._element = overlay.element
        if len(game.seats) > 1:
            overlay.element.querySelector(".overlay-head").append(self._seat_choice(seat))
        dom.on(overlay.element, "keydown", self._graph.key_pressed)
        self._start(seat)
        seen = {JUDGED_UP_TO: len(saved.record.events)}
        saved.meta.update(seen)
        dom.spawn(self._app.store.update_meta(saved.id, seen))

    def _seat_choice(self, chosen: int) -> Node:
        game = self._game
        options = (el("option", game.name(s), value=s, selected=s == chosen) for s in game.seats)
        choice = el("select", *options, id="review-seat", aria_label=_("Player"))
        dom.on(choice, "change", lambda event: self._start(int(event.target.value)))
        return choice

    def _start(self, seat: int) -> None:
        self._stop()
        game = self._game
        self._seat = seat
        self._stops = steps.stops(game.record, game.positions, seat)
        self._steps: list[steps.Step] = []
        self._index = 0
        self._has_chosen = False
        self._progress = el("progress", max=len(self._stops), aria_label=_("Reviewing the game"))
        dom.set_attribute(self._element, "data-complete", False)
        dom.fill(self._worst, self._progress)
        dom.fill(self._split)
        dom.fill(self._tally)
        dom.set_attribute(self._card, "data-shown", None)
        self._graph.clear()
        self._show()
        self._ticket = ask_review(self._app, game.record, seat, self._grown, self._failed)

    def _stop(self) -> None:
        for pending in (self._ticket, self._redraw):
            if pending:
                pending.cancel()
        self._ticket = self._redraw = None

    def _failed(self, message: str) -> None:
        self._stop()
        again = button(_("Review again"), lambda: self._start(self._seat), "small")
        dom.fill(self._worst, el("p.error.small", message, role="alert"), again)

    def _grown(self, review: SeatReview) -> None:
        if review.end is not None:
            self._stop()
            self._draw(review)
        elif self._redraw is None:
            self._redraw = dom.later(_REDRAW_SECONDS, lambda: self._draw(review))

    def _draw(self, review: SeatReview) -> None:
        self._redraw = None
        game = self._game
        self._steps = steps.judged_steps(review, self._stops)
        self._progress.value = len(self._steps)
        rounds = [game.positions[event].round for event in self._stops]
        self._graph.draw(review.start, self._steps, rounds)
        dom.fill(self._split, *cards.split(review, is_over=game.position.over))
        if review.end is not None:
            worst = review.costliest()
            praise = _("No decision cost you more than a little.")
            nothing = el("p.muted", praise if review.decisions else _("No decisions yet."))
            tabs = [self._tab(rank, verdict) for rank, verdict in enumerate(worst, 1)]
            dom.fill(self._worst, *tabs or [nothing])
            dom.fill(self._tally, *cards.tally(review))
            dom.set_attribute(self._element, "data-complete", True)
            if not self._has_chosen:
                self._index = self._stops.index(worst[0].event) if worst else len(self._stops) - 1
        self._show()

    def _tab(self, rank: int, verdict: Verdict) -> Node:
        place = _("Round {round}").format(round=self._game.positions[verdict.event].round)
        tab = el(
            "button.button",
            el("b", cards.signed(-verdict.lost)),
            el("span", place),
            type="button",
            id=f"review-worst-{rank}",
            data_event=verdict.event,
            data_grade=verdict.grade,
        )
        dom.on(tab, "click", lambda _event: self._choose(self._stops.index(verdict.event)))
        return tab

    def _choose(self, index: int) -> None:
        self._index, self._has_chosen = index, True
        self._show()

    @property
    def _step(self) -> steps.Step | None:
        return self._steps[self._index] if self._index < len(self._steps) else None

    def _show(self) -> None:
        event, step = self._stops[self._index], self._step
        position = self._game.positions[event]
        verdict = step.verdict if step else None
        marks = cards.highlights(verdict) if verdict else []
        self._board.show(position, self._seat, marks, playable=False, status=" ")

        place = _("Round {round}").format(round=position.round)
        if step is None:
            head, lines = [el("b", place)], [el("p.muted", _("Thinking…"))]
        else:
            luck = cards.luck_badge(step.luck, is_solo=position.table.is_solo)
            head = [el("b", place), luck, cards.grade_badge(verdict) if verdict else None]
            lines = cards.moves(verdict, position) if verdict else [el("p", self._ending(step))]
        shown = (self._seat, event, step is None)
        if self._card.getAttribute("data-shown") != str(shown):  # Or it is read out again.
            dom.set_attribute(self._card, "data-shown", shown)
            dom.fill(self._card, el("div.row", *head), *lines)
        dom.set_attribute(self._card, "data-event", event)

        self._offer(self._retry, bool(verdict and verdict.grade.is_error))
        self._offer(self._branch, not position.over)
        for tab in self._worst.querySelectorAll("[data-event]"):
            dom.set_attribute(tab, "aria-pressed", tab.dataset.event == str(event))
        if step:
            text = _("Round {round}, expected final score {score}")
            place = text.format(round=position.round, score=round(step.after))
        self._graph.point_at(self._index, len(self._stops), place)

    def _offer(self, action: Node, is_open: bool) -> None:
        if not is_open and action.matches(":focus"):
            self._graph.element.focus()  # Or the arrow keys would go nowhere.
        action.hidden = not is_open

    def _ending(self, step: steps.Step) -> str:
        if self._game.position.over:
            return _("The game ended on {score} points.").format(score=round(step.after))
        text = _("The game stands here, with {score} points to expect.")
        return text.format(score=round(step.after))

    def _try_again(self) -> None:
        try_again(self._app, self._game.record, self._stops[self._index])

    def _play_on(self) -> None:
        """A finished game keeps its dice, to show where another move would have led.

        An unfinished one does not, as the copy would give away the throws to come.
        """
        event, meta = self._stops[self._index], self._game.meta
        kept = {key: meta[key] for key in ("computers", "own_sheet") if key in meta}
        record = self._game.record.until(event)
        if not self._game.position.over:
            record = record._replace(seed=None)
        self._app.start(record, kept | {PLAYED_ON: event})
        overlays.notify(_("You are playing on in a copy. The game you reviewed is unchanged."))
