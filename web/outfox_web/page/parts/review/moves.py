"""A reviewed game move by move: its graph, the board at each step, and the list of moves."""

from functools import partial

from outfox_engine.language import _
from outfox_solver.aims.aim import WIN
from outfox_web.page.board.view import Board
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model import aims, hindsight
from outfox_web.page.model.coach import chances
from outfox_web.page.model.coach.moments import ends_of, judged_moments, moment_events
from outfox_web.page.model.coach.study import Study
from outfox_web.page.parts.app import App
from outfox_web.page.parts.review import cards
from outfox_web.page.parts.review.analysis_board import AnalysisBoard
from outfox_web.page.parts.review.graph import Graph
from outfox_web.page.parts.review.steps import StepList


class MovesScreen:
    """It needs a complete review, and opens on the costliest decision."""

    def __init__(self, app: App, study: Study) -> None:
        self._app, self._study = app, study
        game, review, seat = study.game, study.review, study.seat
        events = self._events = moment_events(game.record, game.positions, seat)
        self._moments = judged_moments(review, events, seat, study.course)
        self._board = Board(game.record.rules)
        start, rounds = (
            ends_of(review, seat, study.course)[0],
            [game.positions[e].round for e in events],
        )
        self._graph = Graph(start, self._moments, rounds, seat, self._show)
        verdicts = [moment.verdict for moment in self._moments if moment.verdict]
        self._steps = StepList(game.positions, verdicts, self._go_to)
        self._card = el("div.coach-card", id="review-card", aria_live="polite")
        self._actions = (
            button(_("Explore"), self._explore, "small", id="review-explore"),
            button(_("Play on"), self._play_on, "small", id="review-play-on"),
        )
        is_viewer = game.is_person(seat) and sum(map(game.is_person, game.seats)) == 1
        tally = el("div.review-tally", *cards.tally(review, None if is_viewer else game.name(seat)))
        layout = el(
            "div.review.coached",
            el("div.review-chart", self._graph.element, self._legend(), self._turning_point()),
            self._board.element,
            el("div.review-buttons", self._graph.back, *self._actions, self._graph.next),
            self._card,
            el("div.review-rest", self._steps.element, tally),
        )
        screen = overlays.screen(_("All moves"), layout, key="review-moves", wide=True)
        dom.on(screen.element, "keydown", self._graph.key_pressed)
        self._show(events.index(study.errors[0].event) if study.errors else len(events) - 1)

    def _legend(self) -> Node:
        study, game = self._study, self._study.game
        names = [game.name(seat) for seat in game.seats] if study.aim == WIN else []
        lines = (
            el("li.line-key", dom.name(name), data_seat="own" if seat == study.seat else seat)
            for seat, name in enumerate(names)
        )
        return el("ul.chart-legend", el("li", el("b", aims.figure_name(study.aim))), *lines)

    def _turning_point(self) -> Node:
        """It leads to the step in or after that turn at which the player's chance moved most."""
        study = self._study
        if not (study.course and (point := chances.turning_point(study.course))):
            return None
        later = [event for event in self._events if event >= point.before.event]
        steps = [event for event in later if event < point.after.event] or later[:1]
        moments = dict(zip(self._events, self._moments, strict=True))
        step = max(steps, key=lambda event: moments[event].swing)
        words = el("b", _("Turning point:")), " ", chances.tell(point, study.game)
        return dom.pressable(
            "button.review-turn", partial(self._go_to, step), *words, id="review-turn"
        )

    def _go_to(self, event: int) -> None:
        self._show(self._events.index(event))
        # If the screen is too short for both, the card is the one in view.
        dom.reveal(self._board.element.querySelector(".sheet"))
        dom.reveal(self._card)

    def _show(self, index: int) -> None:
        event = self._event = self._events[index]
        seat, position = self._study.seat, self._study.game.positions[event]
        moment = self._moments[index]
        highlights = cards.highlights(moment.verdict) if moment.verdict else []
        self._board.show(position, seat, highlights, playable=False, status=" ")
        dom.fill(self._card, *cards.step(moment, position, seat))
        dom.set_attribute(self._card, "data-event", event)
        for action in self._actions:
            if position.over and action.matches(":focus"):
                self._graph.next.focus()  # The arrow keys work only while the focus is in here.
            action.hidden = position.over
        self._steps.point_at(event)
        self._graph.point_at(index, cards.place(moment, position))

    def _explore(self) -> None:
        AnalysisBoard(self._app, self._study, self._event)

    def _play_on(self) -> None:
        """A finished game keeps its dice, to show where another move would have led.

        An unfinished one does not, as the copy would give away the throws to come.
        """
        game = self._study.game
        record = game.record.until(self._event)
        if not game.position.over:
            record = record.without_seed()
        self._app.start(record, hindsight.meta_of_copy(game, self._event))
        overlays.notify(_("You are playing on in a copy. The game you reviewed is unchanged."))
