"""The playing screen: keeps the board, the seats and the buttons in step with the game."""

import asyncio
from collections.abc import Callable
from functools import partial

from js import document

from outfox_engine import Move, Phase, Position
from outfox_engine.games import FIRST_GAME
from outfox_engine.language import _
from outfox_solver.coach.verdicts import Verdict
from outfox_web.page.board.view import Board, Offer
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import button, by_id, el
from outfox_web.page.model import story
from outfox_web.page.model.board.scene import Highlight
from outfox_web.page.model.change import Change, Occasion
from outfox_web.page.model.driver import Driver
from outfox_web.page.model.game import Game
from outfox_web.page.model.inputs import Play
from outfox_web.page.model.next_steps import PACES, chosen_pace, time_to_look
from outfox_web.page.model.real_dice.passive import blank_dice
from outfox_web.page.model.referee import call_each
from outfox_web.page.model.tasks import spawn
from outfox_web.page.model.words import throwing
from outfox_web.page.parts.app import App
from outfox_web.page.parts.hints.panel import Hints
from outfox_web.page.parts.menu import show_menu
from outfox_web.page.screens.play import real_dice
from outfox_web.page.screens.play.feed import Feed
from outfox_web.page.screens.play.menu import add_entries
from outfox_web.page.screens.play.seats import Seats
from outfox_web.page.screens.play.taken_back import TakenBack

_FIRST_CHOICE = '[data-lit], [data-usable], [data-key="primary"]:not([hidden])'


class PlayScreen:
    """It is also the driver's `Front`."""

    later = staticmethod(dom.later)
    notify = staticmethod(overlays.notify)
    dismiss = staticmethod(overlays.dismiss)

    def __init__(self, app: App) -> None:
        self._app = app
        self._main = by_id("play")
        self._driver = Driver(app, self)
        arrived = self._main.querySelector(".board")  # The page comes with the first game's sheet.
        board = self._board = app.board = Board(FIRST_GAME, self._driver.move, arrived)
        app.hints = Hints(app, board)
        self._feed = Feed()
        self._taken_back = TakenBack(app)
        self._seats = Seats(self._look_at)
        self._chosen_seat: int | None = None
        self._linger: asyncio.Handle | None = None

        self._undo = button(_("Undo"), self._take_back, "tool", "undo", id="undo")
        self._strips = el("div.strips")
        self._pause = button(" ", self._toggle_pause, "small", "pause", id="pause")
        self._pace = button(" ", self._next_pace, "small", "fast", id="pace", data_repeats=True)
        self._pace_bar = el("div.pace-bar", self._pause, self._pace)
        rules = button(_("How to play"), partial(app.go, "rules"), "quiet small", "help")
        self._welcome = el("div.welcome", rules)
        board.actions.prepend(self._undo, app.hints.button)
        board.panel.append(
            self._taken_back.element,
            self._strips,
            app.hints.element,
            app.hints.forecast.strip,
            self._pace_bar,
            self._welcome,
            self._feed.element,
        )
        board.panel.after(self._seats.miniatures)
        # A touch on the board may turn it back to the mover's sheet.
        dom.on(board.element, "click", lambda _event: self._draw_seats())
        by_id("go-home").disabled = by_id("open-menu").disabled = False
        dom.on(by_id("go-home"), "click", lambda _event: app.go("home"))
        dom.on(by_id("open-menu"), "click", lambda _event: show_menu(_("Menu"), "menu", app.menu))
        add_entries(app)
        real_dice.install(app)
        app.watchers.append(self._changed)
        overlays.on_change.append(self._driver.follow)
        dom.on(document, "visibilitychange", lambda _event: self._driver.follow())

    @property
    def is_covered(self) -> bool:
        return not overlays.is_board_in_view()

    @property
    def is_hidden(self) -> bool:
        return bool(document.hidden)

    @property
    def wants_motion(self) -> bool:
        return dom.wants_motion()

    def point_at(self, move: Move) -> None:
        self._board.highlight([Highlight(move, "played")])

    def ask_for_dice(self) -> None:
        real_dice.desk_of(self._app).enter()

    def warn(self, blunder: Verdict, throw: Callable[[], None]) -> None:
        from outfox_web.page.screens.play.tutor_dialog import warn

        warn(self._app, blunder, throw)

    def _changed(self, change: Change) -> None:
        game = change.game
        if change.is_asked_for:
            overlays.close_all()
            overlays.show_board()
        if change.cause is Occasion.OPENED or (
            game.awaits_person and change.first_new != len(change.after.events)
        ):
            self._chosen_seat = None
        self._tell(change)
        played = _move_to_play_out(change)
        if self._linger:
            self._linger.cancel()
            self._linger = None
        if played and played[1].area is not None and played[0].mover != game.position.mover:
            # The bonus of round 4 ends a player's part at once: let its chain be seen first.
            seconds = time_to_look(game, self._driver.surroundings)
            self._linger = dom.later(seconds, self._app.refresh)
        self._draw(played)
        self._draw_panel(game)
        self._app.hints.follow(game)
        if change.is_asked_for and (choice := self._main.querySelector(_FIRST_CHOICE)):
            dom.focus(choice)
        if change.finishes:
            from outfox_web.page.model.coach.analysis import store_digest

            self._show_result()
            spawn(store_digest(self._app, game.saved))

    def _show_result(self) -> None:
        from outfox_web.page.parts.result import open_result

        open_result(self._app)

    def _tell(self, change: Change) -> None:
        line, start = change.after, change.first_new
        self._feed.show(line, start)
        if start is not None and (news := " ".join(story.spoken(line, start))):
            overlays.announce(news)
        if change.is_copy:
            overlays.notify(_("You are playing on in a copy. The finished game is unchanged."))

    def _draw(self, played: tuple[Position, Move] | None = None) -> None:
        app = self._app
        game, position = app.game, app.game.position
        waiting = game.awaits_person and not (self._linger or self._driver.throws_next)
        seat = self._chosen_seat
        if seat is None:
            seat = played[0].mover if played and self._linger else game.seat_in_view
        self._board.show(
            position.with_sheet(seat, game.sheets[seat]),
            seat,
            app.hints.highlights_for(position),
            playable=waiting,
            status=self._status(game),
            played=played,
            speaker=game.speaker,
            offer=self._offer(position, waiting),
            blank=blank_dice(position) if game.has_real_dice and waiting else (),
        )
        self._draw_seats()
        dom.update(self._undo, aria_disabled=game.undo_point() is None)
        dom.update(self._main, data_busy=not (waiting or position.over))
        dom.update(
            self._main, data_phase=position.phase.name.lower(), data_events=len(game.shared.events)
        )

    def _status(self, game: Game) -> str | None:
        position = game.position
        if position.over or game.waiting:
            return game.waiting
        if not game.is_person(position.mover):
            return _("Paused.") if game.meta.paused else _("The computer is playing.")
        if game.has_real_dice and position.phase is Phase.THROW:
            return throwing(position, real_dice=True)
        return _("The dice are coming…") if self._driver.throws_next else None

    def _offer(self, position: Position, waiting: bool) -> Offer:
        app = self._app
        if position.over:
            return _("Final score"), self._show_result
        offer: Offer | None = next(filter(None, call_each(app.offers, app.game)), None)
        if offer:
            return offer
        label = _("Enter the dice") if app.game.enters_dice else _("Throw")
        return label, self._driver.throw if waiting and not position.legal_moves() else None

    def _draw_panel(self, game: Game) -> None:
        self._taken_back.show()
        dom.fill(self._strips, *call_each(self._app.panel_sections, game))
        self._welcome.hidden = game.is_begun or game.has_computers or not game.record.table.is_solo
        self._pace_bar.hidden = not game.has_computers or game.position.over or game.is_live
        if game.has_computers:
            paused = game.meta.paused
            label = _("Go on") if paused else _("Pause")
            dom.fill(self._pause, dom.icon("play" if paused else "pause"), label)
            pace = _(PACES[chosen_pace(self._app.settings)][0])
            dom.fill(self._pace, dom.icon("fast"), _("Pace: {pace}").format(pace=pace))

    def _draw_seats(self) -> None:
        self._seats.show(self._app.game, self._board.seat)
        self._app.hints.follow_forecast()

    def _look_at(self, seat: int) -> None:
        game = self._app.game
        self._chosen_seat = None if seat == game.seat_in_view and game.movers else seat
        self._draw()

    def _take_back(self) -> None:
        if self._app.game.undo_point() is None:
            self._board.say(_("There is no move of yours to take back"), refusal=True)
        else:
            self._app.undo()
            overlays.announce(self._taken_back.text)

    def _toggle_pause(self) -> None:
        with self._app.amending() as meta:
            meta.paused = not meta.paused

    def _next_pace(self) -> None:
        settings, paces = self._app.settings, list(PACES)
        settings.set("pace", paces[(paces.index(chosen_pace(settings)) + 1) % len(paces)])
        self._app.refresh()


def _move_to_play_out(change: Change) -> tuple[Position, Move] | None:
    """Several events at once, as Redo plays them, are only shown."""
    is_several = isinstance(change.cause, Play) and len(change.cause.events) > 1
    match change.played:
        case before, Move() as move if not is_several:
            return before, move
    return None
