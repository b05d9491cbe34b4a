"""The hint panel. Advice is asked for as soon as a decision opens, so Hint need not wait."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from js import window

from outfox_engine import Position
from outfox_engine.language import _
from outfox_solver.aims.aim import POINTS, Aim
from outfox_web.jobs.advice import AdviceRequest
from outfox_web.jobs.chances import FETCH_AIM
from outfox_web.page.board.view import Board
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model import aims
from outfox_web.page.model.board.scene import Highlight
from outfox_web.page.model.consultation import Consultation
from outfox_web.page.model.game import Game
from outfox_web.page.model.hindsight import has_asked, needs_warning
from outfox_web.page.model.query import Query
from outfox_web.page.model.referee import Referee, call_each
from outfox_web.page.model.words import describe
from outfox_web.page.parts.hints.forecast import ForecastView
from outfox_web.page.parts.hints.hint import Hint
from outfox_web.page.parts.hints.move_list import MoveList, list_title
from outfox_web.page.parts.hints.outlooks import SeatOutlooks

HINT_MODE, _FORECAST_ON = "hint_mode", "forecast"


class _Subject(NamedTuple):
    game: Game
    position: Position
    aim: Aim


class Hints:
    def __init__(self, app: Referee, board: Board) -> None:
        self.sections: list[Callable[[Hint], object]] = []
        self._app = app
        self._board = board
        self._query = Query(app.solver)
        self._outlooks = SeatOutlooks(Query(app.solver))
        self._subject: _Subject | None = None
        self._consultation: Consultation | None = None
        self._hint: Hint | None = None
        self._asked = False
        self._announced: object = None
        self._fetched_for: tuple[Game, Aim] | None = None

        self.button = button(_("Hint"), self._toggle, "tool", "hint", id="hint")
        self.forecast = ForecastView(Query(app.solver), board, self._switch_forecast)
        self._aim = button(" ", self._choose_aim, "small quiet hint-aim", "next", id="hint-aim")
        self._aim.setAttribute("aria-haspopup", "dialog")
        self._mode = el("input", type="checkbox", id="hint-mode")
        self._moves = MoveList(board, app.play, self._draw)
        self._moves.head.append(el("h2", self._aim), self.forecast.button)
        self._moves.foot.append(el("label", self._mode, _("Keep on")))
        self.element = self._moves.element
        dom.update(self.element, id="hints", aria_label=_("Hint"), hidden=True)
        dom.on(self.forecast.hide, "click", lambda _event: dom.focus(self.button))
        board.on_select = self._draw_if_showing
        dom.on(self._mode, "change", self._mode_switched)
        dom.on(window, "online", lambda _event: self._back_online())

    @property
    def _is_wanted(self) -> bool:
        return self._asked or self._is_kept_on

    @property
    def _is_kept_on(self) -> bool:
        return bool(self._app.settings.get(HINT_MODE, False)) and has_asked(self._app.game)

    @property
    def _showing(self) -> bool:
        return self._subject is not None and self._is_wanted

    def show(self, aim: Aim | None = None) -> None:
        """Show the hint for the open decision, this once for another aim if one is given."""
        if self._subject and aim is not None and aim != self._subject.aim:
            self._consult(aim)
        if self._consultation is None:
            self._board.say(self._why_none(), refusal=True)
        elif needs_warning(self._app.game) and not self._asked:
            self._warn()
        else:
            self._open()

    def follow(self, game: Game) -> None:
        """Drop the work for a position that is gone, and start on the new one."""
        deciding = game.allows_advice and game.awaits_person and game.position.legal_moves()
        aim = aims.hint_aim(game, self._app.settings)
        subject = _Subject(game, game.position, aim) if deciding else None
        if subject != self._subject:
            self._subject, self._asked = subject, False
            self._consult(aim)
        self._fetch_weights(game)
        self._draw()

    def follow_forecast(self) -> None:
        """Keep up with the game and with the sheet that is in view."""
        game, is_wanted = self._app.game, self._app.settings.get(_FORECAST_ON, False)
        self.forecast.follow(
            game.record, is_on=is_wanted and game.allows_advice and has_asked(game)
        )

    def _switch_forecast(self, is_on: bool) -> None:
        self._app.settings.set(_FORECAST_ON, is_on)
        if is_on:
            self._app.note_help()
        self.follow_forecast()

    def highlights_for(self, position: Position) -> list[Highlight]:
        # While the panel is hidden, its list still holds the moves of an earlier decision.
        if self.element.hidden or self._subject is None or self._subject.position != position:
            return []
        if self._hint and self._hint.highlights is not None:
            return self._hint.highlights
        return self._moves.highlights()

    def _open(self) -> None:
        if self._consultation:
            self._asked = True
            self._consultation.retry()
            self._draw()
            dom.reveal(self._board.panel)

    def _warn(self) -> None:
        def agree() -> None:
            overlays.close_all()
            self._open()

        decline = button(_("Play on without"), overlays.close_all, "primary", id="hint-decline")
        text = _("Others play these dice too. Your result will say that you used hints.")
        overlays.dialog(
            _("Use a hint?"),
            el("p", text),
            key="hint-warning",
            buttons=[button(_("Show the hint"), agree, id="hint-agree"), decline],
        )

    def _why_none(self) -> str:
        game = self._app.game
        if game.position.over:
            return _("The game is over")
        if not game.allows_advice:
            return _("This table plays without hints")
        if game.awaits_person:
            return _("There is nothing to decide until the dice have fallen")
        return _("Hints come when it is your move")

    def _consult(self, aim: Aim) -> None:
        self._query.cancel()
        self._consultation = None
        self._close_hint()
        self._board.panel.scrollTop = 0
        if subject := self._subject:
            self._consultation = Consultation(
                self._query, subject.game.record, aim, self._draw_if_showing
            )

    def _fetch_weights(self, game: Game) -> None:
        """The review needs them even where the hints do not, and may have no connection."""
        aim = aims.aim_of(game)
        if aim != POINTS and (game, aim) != self._fetched_for:
            self._fetched_for = game, aim
            request = AdviceRequest(game.record, str(aim))
            Query(self._app.solver).ask(FETCH_AIM, request, background=True)

    def _back_online(self) -> None:
        self._fetched_for = None
        self._fetch_weights(self._app.game)
        if self._consultation:
            self._consultation.retry()

    def _choose_aim(self) -> Awaitable[None]:
        from outfox_web.page.parts.hints.aim_dialog import choose_aim

        def chosen() -> None:
            self._subject = None
            self.follow(self._app.game)
            self.show()

        return choose_aim(self._app, chosen)

    def _toggle(self) -> None:
        if self._showing and not (self._consultation and self._consultation.error):
            self._asked = False
            if self._app.settings.get(HINT_MODE, False):
                self._app.settings.set(HINT_MODE, False)
            self._draw()
        else:
            self.show()

    def _mode_switched(self, event: Node) -> None:
        self._asked = True
        self._app.settings.set(HINT_MODE, bool(event.target.checked))
        self._draw()

    def _close_hint(self) -> None:
        if hint := self._hint:
            self._hint = None
            hint.close()

    def _draw_if_showing(self) -> None:
        if self._showing:
            self._draw()

    def _draw(self) -> None:
        showing, was_showing = self._showing, not self.element.hidden
        self.element.hidden = not showing
        self._mode.checked = self._app.settings.get(HINT_MODE, False)
        dom.set_attribute(self.element, "data-kept-on", self._is_kept_on)
        dom.set_attribute(self.button, "aria-pressed", showing)
        self._outlooks.follow(self._app.game, self._consultation, is_wanted=self._is_wanted)
        if showing and self._subject and self._consultation:
            self._draw_advice(self._subject.game, self._consultation)
            return
        self._close_hint()
        self._announced = None
        if was_showing:
            self._board.highlight(())

    def _draw_advice(self, game: Game, consultation: Consultation) -> None:
        advice = consultation.advice
        if self._hint and self._hint.advice is not advice:
            self._close_hint()
        if advice and consultation.is_settled and self._hint is None:
            self._hint = Hint(game, advice, self._board, self._moves, self._draw)
            call_each(self.sections, self._hint)
        self._aim.lastElementChild.textContent = list_title(consultation)
        caveat = aims.for_points_only() if aims.lacks_sheets(game) else ""
        self._moves.show(consultation, self._hint.lead if self._hint else None, caveat)
        self._board.highlight(self.highlights_for(game.position))
        self._announce(consultation)
        if advice or consultation.first_guess:
            self._app.note_help()  # This comes last, as the board may draw the hint anew.

    def _announce(self, consultation: Consultation) -> None:
        if not self._moves.rows:
            return
        best = self._moves.rows[0]
        if (consultation, best.move) != self._announced:
            self._announced = consultation, best.move
            text = _("Hint: {move}. {figure}: {value}.").format(
                move=describe(best.move, consultation.record.position),
                figure=list_title(consultation),
                value=best.chance or best.score,
            )
            overlays.announce(text)
