"""The review screen. It opens on the costliest decision and fills in as verdicts arrive."""

import asyncio

from outfox_engine.language import _
from outfox_solver.coach.verdicts import SeatReview, Verdict
from outfox_web.meta import Meta
from outfox_web.page import dom, overlays
from outfox_web.page.app import App
from outfox_web.page.board.view import Board
from outfox_web.page.dom import Node, button, el
from outfox_web.page.game import Game
from outfox_web.page.review import cards, hindsight
from outfox_web.page.review.analysis import ask_review
from outfox_web.page.review.exercise import try_again
from outfox_web.page.review.graph import Graph
from outfox_web.page.review.moments import Moment, judged_moments, moment_events
from outfox_web.page.solver_client import Ticket
from outfox_web.storage import SavedGame

_REDRAW_SECONDS = 0.15
"""Verdicts arrive faster than the graph is worth drawing."""


class ReviewScreen:
    """Reviews any game, stored or not. The seat is the first person's unless one is given.

    At an error the better move stays hidden until the player has tried again or asked for it.
    """

    def __init__(self, app: App, saved: SavedGame, seat: int | None) -> None:
        self._app = app
        game = self._game = _snapshot(saved)
        self._ticket: Ticket | None = None
        self._redraw: asyncio.Handle | None = None
        self._revealed: set[int] = set()
        self._board = Board()
        self._graph = Graph(self._choose)
        self._split = el("dl.review-split", id="review-split")
        self._worst = el("div.review-worst", role="group", aria_label=_("Costliest decisions"))
        self._card = el("div.coach-card", id="review-card", aria_live="polite")
        self._tally = el("div.review-tally")
        self._retry = button(_("Try again"), self._try_again, "small primary", id="review-retry")
        self._answer = button(_("Answer"), self._reveal, "small", id="review-answer")
        self._branch = button(_("Play on"), self._play_on, "small", "play", id="review-play-on")
        buttons = self._graph.back, self._retry, self._answer, self._branch, self._graph.next
        layout = el(
            "div.review",
            el("div.review-top", self._split, self._worst),
            self._board.element,
            el("div.review-buttons", *buttons),
            self._card,
            self._graph.element,
            self._tally,
        )
        overlay = overlays.screen(_("Review"), layout, key="review", wide=True, on_close=self._stop)
        self._element = overlay.element
        if seat is None:
            seat = next(filter(game.is_person, game.seats), 0)
        if len(game.seats) > 1:
            self._element.querySelector(".overlay-head").append(self._seat_choice(seat))
        dom.on(self._element, "keydown", self._graph.key_pressed)
        self._start(seat)

        meta = Game(saved).meta
        hindsight.note_verdicts(meta, game.record)
        dom.spawn(app.store.update_meta(saved.id, Meta(reviewed=meta.reviewed)))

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
        self._events = moment_events(game.record, game.positions, seat)
        self._moments: list[Moment] = []
        self._index = 0
        self._has_chosen = False
        self._progress = el("progress", max=len(self._events), aria_label=_("Reviewing the game"))
        dom.set_attribute(self._element, "data-complete", False)
        dom.fill(self._worst, self._progress)
        dom.fill(self._split)
        dom.fill(self._tally)
        self._on_card: object = None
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
        game, events = self._game, self._events
        self._moments = judged_moments(review, events)
        self._progress.value = len(self._moments)
        self._graph.draw(review.start, self._moments, [game.positions[e].round for e in events])
        dom.fill(self._split, *cards.split(review, is_over=game.position.over))
        if review.end is not None:
            worst = review.costliest()
            praise = _("No decision cost more than a little.")
            nothing = el("p.muted", praise if review.decisions else _("No decisions yet."))
            tabs = [self._tab(rank, verdict) for rank, verdict in enumerate(worst, 1)]
            dom.fill(self._worst, *tabs or [nothing])
            is_viewer = game.is_person(self._seat) and sum(map(game.is_person, game.seats)) == 1
            name = None if is_viewer else game.name(self._seat)
            dom.fill(self._tally, *cards.tally(review, name))
            dom.set_attribute(self._element, "data-complete", True)
            if not self._has_chosen:
                self._index = events.index(worst[0].event) if worst else len(events) - 1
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
        dom.on(tab, "click", lambda _event: self._choose(self._events.index(verdict.event)))
        return tab

    def _choose(self, index: int) -> None:
        self._index, self._has_chosen = index, True
        self._show()

    @property
    def _event(self) -> int:
        return self._events[self._index]

    def _show(self) -> None:
        event, position = self._event, self._game.positions[self._event]
        moment = self._moments[self._index] if self._index < len(self._moments) else None
        verdict = moment.verdict if moment else None
        conceal = bool(verdict and verdict.grade.is_error and event not in self._revealed)
        highlights = cards.highlights(verdict, conceal=conceal) if verdict else []
        self._board.show(position, self._seat, highlights, playable=False, status=" ")

        place = _("Round {round}").format(round=position.round)
        if moment is None:
            head, lines = [el("b", place)], [el("p.muted", _("Thinking…"))]
        else:
            luck = cards.luck_badge(moment.luck, is_solo=position.table.is_solo)
            head = [el("b", place), luck, cards.grade_badge(verdict) if verdict else None]
            if verdict:
                lines = cards.moves(verdict, position, conceal=conceal)
            else:
                lines = [el("p", self._ending(moment))]
            text = _("Round {round}, expected final score {score}")
            place = text.format(round=position.round, score=round(moment.after))
        # A screen reader would read the card out again each time that it is filled.
        if (content := (event, moment, conceal)) != self._on_card:
            self._on_card = content
            dom.fill(self._card, el("div.row", *head), *lines)
        dom.set_attribute(self._card, "data-event", event)

        self._offer(self._retry, conceal)
        self._offer(self._answer, conceal)
        self._offer(self._branch, not (conceal or position.over))
        for tab in self._worst.querySelectorAll("[data-event]"):
            dom.set_attribute(tab, "aria-pressed", tab.dataset.event == str(event))
        self._graph.point_at(self._index, len(self._events), place)

    def _offer(self, action: Node, is_open: bool) -> None:
        if not is_open and action.matches(":focus"):
            self._graph.next.focus()  # The arrow keys work only while the focus is on this screen.
        action.hidden = not is_open

    def _ending(self, moment: Moment) -> str:
        if self._game.position.over:
            return _("The game ended on {score} points.").format(score=round(moment.after))
        text = _("The game stands here, with {score} points to expect.")
        return text.format(score=round(moment.after))

    def _reveal(self) -> None:
        self._revealed.add(self._event)
        self._choose(self._index)

    def _try_again(self) -> None:
        self._has_chosen = True
        try_again(self._app, self._game.record, self._event, on_answer=self._reveal)

    def _play_on(self) -> None:
        """A finished game keeps its dice, to show where another move would have led.

        An unfinished one does not, as the copy would give away the throws to come.
        """
        game = self._game
        record = game.record.until(self._event)
        if not game.position.over:
            record = record.without_seed()
        self._app.start(record, hindsight.meta_of_copy(game, self._event))
        overlays.notify(_("You are playing on in a copy. The game you reviewed is unchanged."))


def _snapshot(saved: SavedGame) -> Game:
    """The game on the table may move on. One that was finished and taken back is shown whole."""
    whole = hindsight.whole_record(Game(saved))
    meta = Meta.of(saved.meta)
    meta.undone = []
    return Game(SavedGame(whole if whole.position.over else saved.record, meta))
