"""The analysis board: try any moves and dice from a step of the review, with the adviser on."""

from outfox_engine import AnyDie, Move, Position
from outfox_engine.language import _
from outfox_web.page.board.view import Board
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import button, el
from outfox_web.page.kit.keypad import ask_faces
from outfox_web.page.model import aims
from outfox_web.page.model.coach.study import Study
from outfox_web.page.model.coach.variation import Variation
from outfox_web.page.model.consultation import Consultation
from outfox_web.page.model.face_entry import FaceEntry
from outfox_web.page.model.game import speaker_in
from outfox_web.page.model.line import awaits_dice
from outfox_web.page.model.query import Query
from outfox_web.page.model.words import recount
from outfox_web.page.parts.app import App
from outfox_web.page.parts.hints.forecast import ForecastView
from outfox_web.page.parts.hints.move_list import MoveList, list_title


class AnalysisBoard:
    """It opens at this event of a reviewed game."""

    def __init__(self, app: App, study: Study, event: int) -> None:
        self._app, self._study = app, study
        queries, played = Query(app.solver), study.game.record
        self._query = queries.follow_up()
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
        self._moves.head.append(self._title, self._forecast.button)
        self._in_game = el("p.analysis-note", id="analysis-note")
        board.actions.prepend(self._undo, self._dice)
        board.panel.append(self._moves.element, self._in_game)
        screen = overlays.screen(
            _("Analysis board"), board.element, key="analysis", wide=True, on_close=queries.cancel
        )
        self._element = screen.element
        screen.head.append(self._return)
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
            aim = self._study.aim
            self._consultation = Consultation(self._query, line.record, aim, self._draw_advice)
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
            self._app.note_help(self._study.saved)

    def _draw_advice(self) -> None:
        consultation = self._consultation
        dom.update(self._moves.element, data_idle=consultation is None, data_settled=False)
        if consultation is None:
            self._title.textContent = aims.figure_name(self._study.aim)
            return
        self._title.textContent = list_title(consultation)
        self._moves.show(consultation)
        self._board.highlight(self._moves.highlights())
