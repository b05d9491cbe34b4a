"""The analysis board: try any moves and dice from a step of the review, with the adviser on."""

from collections.abc import Callable

from outfox_engine import AnyDie, Move, Position, Record
from outfox_engine.language import _
from outfox_solver.aims.aim import Aim
from outfox_web.page.board.view import Board
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import button, el
from outfox_web.page.kit.keypad import ask_faces
from outfox_web.page.model import aims, hindsight
from outfox_web.page.model.coach.study import Study
from outfox_web.page.model.coach.variation import Variation
from outfox_web.page.model.consultation import Consultation
from outfox_web.page.model.face_entry import FaceEntry
from outfox_web.page.model.game import Game, speaker_in
from outfox_web.page.model.line import awaits_dice
from outfox_web.page.model.query import Query
from outfox_web.page.model.solver_client import SolverClient
from outfox_web.page.model.words import recount
from outfox_web.page.parts.app import App
from outfox_web.page.parts.hints.forecast import ForecastView
from outfox_web.page.parts.hints.move_list import MoveList, list_title


def explore(app: App, study: Study, event: int) -> None:
    """Opens the board at this event of a reviewed game."""

    def note_help() -> None:
        game = app.game if app.game.id == study.saved.id else Game(study.saved)
        if hindsight.note_hint(game):
            app.save(game.saved)

    AnalysisBoard(app.solver, study.game.record, event, study.aim, note_help)


class AnalysisBoard:
    """`on_help` is called when it advises on the decision at which an unfinished game stands."""

    def __init__(
        self,
        solver: SolverClient,
        played: Record,
        event: int,
        aim: Aim,
        on_help: Callable[[], object],
    ) -> None:
        queries = Query(solver)
        self._query = queries.follow_up()
        self._aim = aim
        self._on_help = on_help
        self._line = Variation(played, event)
        self._consultation: Consultation | None = None
        self._shows_forecast = False
        board = self._board = Board(played.rules, self._play)
        board.on_select = self._draw_advice
        self._moves = MoveList(board, self._play, self._draw_advice)
        self._forecast = ForecastView(queries.follow_up(), board, self._switch_forecast)
        self._undo = button(_("Undo"), self._take_back, "tool", "undo", id="analysis-undo")
        self._dice = button(_("Set dice"), self._choose_dice, "tool", "dice", id="analysis-dice")
        self._return = button(_("To the game"), self._return_to_game, "small", id="analysis-return")
        self._title = el("h3")
        self._caveat = el("p.hint-caveat")
        self._advice = el(
            "section.hints",
            el("div.hint-head", self._title, self._forecast.button),
            self._caveat,
            self._moves.element,
            self._moves.note,
            el("div.hint-foot", self._moves.more),
        )
        self._in_game = el("p.analysis-note", id="analysis-note")
        board.actions.prepend(self._undo, self._dice)
        board.panel.append(self._advice, self._in_game)
        screen = overlays.screen(
            _("Analysis board"), board.element, key="analysis", wide=True, on_close=queries.cancel
        )
        self._element = screen.element
        self._element.querySelector(".overlay-head").append(self._return)
        self._draw()

    def _play(self, move: Move) -> None:
        before = self._line.position
        self._line.play(move)
        self._draw((before, move))

    def _throw(self) -> None:
        self._line.throw()
        self._draw()

    def _take_back(self) -> None:
        if self._line.can_undo:
            self._line.undo()
            self._draw()

    def _return_to_game(self) -> None:
        self._line.return_to_game()
        self._undo.focus()  # The button that had the focus is about to be hidden.
        self._draw()

    def _choose_dice(self) -> None:
        def chosen(values: dict[AnyDie, int]) -> None:
            self._line.set_dice(values)
            self._draw()

        if faces := self._line.faces():
            ask_faces(_("Try other dice"), FaceEntry(tuple(faces), faces), chosen, "other-dice")

    def _switch_forecast(self, is_on: bool) -> None:
        self._shows_forecast = is_on
        self._forecast.follow(self._line.record, is_on=is_on)

    def _draw(self, played: tuple[Position, Move] | None = None) -> None:
        line, position = self._line, self._line.position
        self._query.cancel()
        self._consultation = None
        if position.legal_moves():
            self._consultation = Consultation(
                self._query, line.record, self._aim, self._draw_advice
            )
        self._board.show(
            position,
            played=played,
            speaker=speaker_in(line.record),
            status=line.result(),
            offer=(_("Throw"), self._throw if awaits_dice(position) else None),
        )
        self._board.panel.scrollTop = 0
        self._return.hidden = line.follows_game
        dom.set_attribute(self._undo, "aria-disabled", not line.can_undo)
        dom.set_attribute(self._dice, "aria-disabled", not line.faces())
        move = line.move_in_game
        text = _("In the game: {move}").format(move=recount(move, position)) if move else ""
        self._in_game.textContent = text
        dom.set_attribute(self._element, "data-events", len(line.record.events))
        self._forecast.follow(line.record, is_on=self._shows_forecast)
        self._draw_advice()
        if line.is_open_decision:
            self._on_help()

    def _draw_advice(self) -> None:
        consultation = self._consultation
        dom.set_attribute(self._advice, "data-idle", consultation is None)
        dom.set_attribute(self._advice, "data-settled", consultation and consultation.is_settled)
        if consultation is None:
            self._title.textContent = aims.figure_name(self._aim)
            return
        self._title.textContent = list_title(consultation)
        self._caveat.textContent = aims.not_loaded() if consultation.lacks_weights else ""
        self._moves.show(consultation)
        self._board.highlight(self._moves.highlights())
