"""The review screen. It opens on the costliest decision and fills in as verdicts arrive."""

import asyncio

from outfox_engine.language import _
from outfox_solver.aims.aim import POINTS, WIN, Aim
from outfox_solver.coach.verdicts import SeatReview
from outfox_web.jobs.chances import STANDINGS, Standings, StandingsRequest
from outfox_web.meta import Meta
from outfox_web.page.board.view import Board
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model import aims, hindsight
from outfox_web.page.model.coach import chances
from outfox_web.page.model.coach.analysis import ask_review
from outfox_web.page.model.game import Game
from outfox_web.page.model.query import Query
from outfox_web.page.model.tasks import spawn
from outfox_web.page.parts.app import App
from outfox_web.page.parts.review import cards
from outfox_web.page.parts.review.analysis_board import AnalysisBoard
from outfox_web.page.parts.review.exercise import try_again
from outfox_web.page.parts.review.graph import Graph
from outfox_web.page.parts.review.moments import Moment, ends_of, judged_moments, moment_events
from outfox_web.page.parts.review.overview import Overview
from outfox_web.page.parts.review.steps import StepList
from outfox_web.storage import SavedGame

_REDRAW_SECONDS = 0.15
"""Verdicts arrive faster than the graph is worth drawing."""


class ReviewScreen:
    """Reviews any game, stored or not. The seat is the first person's unless one is given.

    At an error the better move stays hidden until the player has tried again or asked for it.
    """

    def __init__(self, app: App, saved: SavedGame, seat: int | None) -> None:
        self._app = app
        self._saved = saved
        game = self._game = _snapshot(saved)
        self._query = Query(app.solver)
        self._redraw: asyncio.Handle | None = None
        self._revealed: set[int] = set()
        self._board = Board(self._game.record.rules)
        self._graph = Graph(self._choose)
        self._overview = Overview(game, self._go_to)
        self._steps = StepList(game.positions, self._go_to)
        self._legend = el("ul.chart-legend")
        self._switch = button(" ", self._switch_aim, "small quiet", id="review-aim")
        self._card = el("div.coach-card", id="review-card", aria_live="polite")
        self._tally = el("div.review-tally")
        self._retry = button(_("Try again"), self._try_again, "small primary", id="review-retry")
        self._answer = button(_("Answer"), self._reveal, "small", id="review-answer")
        self._explore = button(_("Explore"), self._open_board, "small", id="review-explore")
        self._branch = button(_("Play on"), self._play_on, "small", id="review-play-on")
        actions = self._retry, self._answer, self._explore, self._branch
        caption = el("div.review-caption", self._legend, self._switch)
        layout = el(
            "div.review",
            el("div.review-top", self._overview.story, self._overview.split),
            el("div.review-chart", self._graph.element, caption),
            self._overview.worst,
            self._board.element,
            el("div.review-buttons", self._graph.back, *actions, self._graph.next),
            self._card,
            el("div.review-rest", self._steps.element, self._tally),
        )
        overlay = overlays.screen(_("Review"), layout, key="review", wide=True, on_close=self._stop)
        self._element = overlay.element
        if seat is None:
            seat = next(filter(game.is_person, game.seats), 0)
        if len(game.seats) > 1:
            self._element.querySelector(".overlay-head").append(self._seat_choice(seat))
        dom.on(self._element, "keydown", self._graph.key_pressed)
        self._start(seat, aims.aim_of(game))

        meta = Game(saved).meta
        hindsight.note_verdicts(meta, game.record)
        spawn(app.note(saved.id, Meta(reviewed=meta.reviewed)))

    def _seat_choice(self, chosen: int) -> Node:
        game = self._game
        options = (el("option", game.name(s), value=s, selected=s == chosen) for s in game.seats)
        choice = el("select", *options, id="review-seat", aria_label=_("Player"))
        dom.on(choice, "change", lambda event: self._start(int(event.target.value), self._aim))
        return choice

    def _switch_aim(self) -> None:
        self._start(self._seat, aims.aim_of(self._game) if self._aim == POINTS else POINTS)

    def _start(self, seat: int, aim: Aim, caveat: str = "") -> None:
        """A review for an aim first asks for everyone's chances, and is in points without them."""
        self._stop()
        game = self._game
        self._seat, self._aim, self._caveat = seat, aim, caveat
        self._events = moment_events(game.record, game.positions, seat)
        self._moments: list[Moment] = []
        self._course: list[Standings] = []
        self._index = 0
        self._has_chosen = False
        self._on_card: object = None
        dom.set_attribute(self._element, "data-complete", False)
        dom.set_attribute(self._element, "data-aim", aim)
        dom.fill(self._tally)
        self._overview.wait(len(self._events))
        self._steps.show(())
        self._graph.clear()
        self._draw_caption()
        self._show()
        if aim == POINTS:
            self._ask()
            return
        self._query.ask(
            STANDINGS,
            StandingsRequest(game.record, str(aim), chances.turn_starts(game.positions)),
            self._course.append,
            lambda _message: self._start(seat, POINTS, aims.not_loaded()),
            self._ask,
        )

    def _ask(self) -> None:
        ask_review(self._query, self._game.record, self._seat, self._grown, self._failed, self._aim)

    def _stop(self) -> None:
        self._query.cancel()
        if self._redraw:
            self._redraw.cancel()
        self._redraw = None

    def _failed(self, message: str) -> None:
        self._stop()
        self._overview.fail(message, lambda: self._start(self._seat, self._aim))

    def _grown(self, review: SeatReview) -> None:
        if review.end is not None:
            self._stop()
            self._draw(review)
        elif self._redraw is None:
            self._redraw = dom.later(_REDRAW_SECONDS, lambda: self._draw(review))

    def _draw_caption(self) -> None:
        game, own_aim = self._game, aims.aim_of(self._game)
        names = [game.name(seat) for seat in game.seats] if self._aim == WIN else []
        lines = (
            el("li.line-key", dom.name(name), data_seat="own" if seat == self._seat else seat)
            for seat, name in enumerate(names)
        )
        dom.fill(self._legend, el("li", el("b", aims.figure_name(self._aim))), *lines)
        self._switch.hidden = own_aim == POINTS
        self._switch.textContent = _("Show chances") if self._aim == POINTS else _("Show points")

    def _draw(self, review: SeatReview) -> None:
        self._redraw = None
        game, events, seat = self._game, self._events, self._seat
        self._moments = judged_moments(review, events, seat, self._course)
        start = ends_of(review, seat, self._course)[0]
        self._overview.progress.value = len(self._moments)
        self._graph.draw(start, self._moments, [game.positions[e].round for e in events], seat)
        if self._course:
            split = cards.chance_split(review, start, [start, *self._moments][-1])
        else:
            split = cards.split(review, is_over=game.position.over)
        dom.fill(self._overview.split, *split)
        if review.end is not None:
            self._conclude(review)
        self._show()

    def _conclude(self, review: SeatReview) -> None:
        game, events = self._game, self._events
        turn = None
        if self._course and (point := chances.turning_point(self._course)):
            turn = self._overview.turning_point(point, self._event_within(point))
        caveat = aims.for_points_only() if aims.lacks_sheets(game) else self._caveat
        self._overview.conclude(review, turn, el("p.muted", caveat) if caveat else None)
        self._steps.show([moment.verdict for moment in self._moments if moment.verdict])
        is_viewer = game.is_person(self._seat) and sum(map(game.is_person, game.seats)) == 1
        dom.fill(self._tally, *cards.tally(review, None if is_viewer else game.name(self._seat)))
        dom.set_attribute(self._element, "data-complete", True)
        if not self._has_chosen:
            worst = review.costliest()
            self._index = events.index(worst[0].event) if worst else len(events) - 1

    def _event_within(self, point: chances.TurningPoint) -> int:
        """The step at which the player's own chance moved most, in that turn or right after it."""
        later = [e for e in self._events if e >= point.before.event]
        steps = [e for e in later if e < point.after.event] or later[:1]
        moments = dict(zip(self._events, self._moments, strict=True))
        return max(steps, key=lambda event: moments[event].swing)

    def _go_to(self, event: int) -> None:
        self._choose(self._events.index(event))
        # If the screen is too short for both, the card is the one in view.
        dom.reveal(self._board.element.querySelector(".sheet"))
        dom.reveal(self._card)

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
        # A screen reader would read the card out again each time that it is filled.
        if (content := (event, moment, conceal)) != self._on_card:
            self._on_card = content
            dom.fill(self._card, *cards.step(moment, position, self._seat, conceal=conceal))
        dom.set_attribute(self._card, "data-event", event)
        for action in (self._retry, self._answer):
            self._offer(action, conceal)
        for action in (self._explore, self._branch):
            self._offer(action, not (conceal or position.over))
        self._overview.point_at(event)
        self._steps.point_at(event)
        self._graph.point_at(self._index, len(self._events), cards.place(moment, position))

    def _offer(self, action: Node, is_open: bool) -> None:
        if not is_open and action.matches(":focus"):
            self._graph.next.focus()  # The arrow keys work only while the focus is on this screen.
        action.hidden = not is_open

    def _reveal(self) -> None:
        self._revealed.add(self._event)
        self._choose(self._index)

    def _try_again(self) -> None:
        self._has_chosen = True
        try_again(self._app, self._game.record, self._event, self._aim, on_answer=self._reveal)

    def _open_board(self) -> None:
        self._has_chosen = True
        AnalysisBoard(self._app.solver, self._game.record, self._event, self._aim, self._note_help)

    def _note_help(self) -> None:
        app = self._app
        game = app.game if app.game.id == self._saved.id else Game(self._saved)
        if hindsight.note_hint(game):
            app.save(game.saved)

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
    whole = Game(saved).line.whole
    meta = Meta.of(saved.meta)
    meta.undone = []
    return Game(SavedGame(whole if whole.position.over else saved.record, meta))
