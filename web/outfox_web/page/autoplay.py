"""Makes the moves that no person has to: the computers', the end of a spent turn, and throws."""

from collections.abc import Callable

from outfox_engine import DONE, Event, Move, Phase, Position, Record
from outfox_engine.language import N_, _
from outfox_web.jobs.advice import OPPONENT, OpponentRequest
from outfox_web.meta import Computer
from outfox_web.page import dom, overlays
from outfox_web.page.app import App
from outfox_web.page.board.motion import STEP_SECONDS
from outfox_web.page.board.scene import Highlight
from outfox_web.page.board.view import Board
from outfox_web.page.game import LAYING_OUT, Game, is_formality

PACES = {"calm": (N_("Calm"), 1.0), "brisk": (N_("Brisk"), 0.35), "swift": (N_("Swift"), 0.0)}
"""Each with its label and the share of every pause that it keeps."""

AUTOMATIC_THROWS = "automatic_throws"

_LEAST_THROW_SECONDS = 0.7
"""At any pace, a slip can be seen before the next dice are."""
_LOOK_SECONDS = 0.9
_SOLO_LOOK_SECONDS = 0.35
_RETRY_SECONDS = 4
_OVERLAY_POLL_SECONDS = 0.3


def chosen_pace(app: App) -> str:
    pace: str = app.settings.get("pace", "calm")
    return pace if pace in PACES else "calm"


def time_to_look(app: App) -> float:
    """The seconds that it takes to follow the last event, bonus chain included."""
    game = app.game
    seconds = _LOOK_SECONDS
    if len(game.seats) == 1 and not game.has_computers:
        if not dom.wants_motion():
            return 0
        seconds = _SOLO_LOOK_SECONDS
    if game.record.events and isinstance(move := game.record.events[-1], Move):
        seconds += STEP_SECONDS * len(game.positions[-2].marks(move)[1:])
    return seconds * PACES[chosen_pace(app)][1]


class Autoplay:
    def __init__(self, app: App, board: Board) -> None:
        self._app = app
        self._board = board
        self._cancels: list[Callable[[], object]] = []
        self._just_played: Record | None = None
        app.on_play.append(self._played)

    def throws_next(self, game: Game) -> bool:
        """Whether a person's throw is about to come by itself.

        It does so once, and only straight after a move. So opening a game or undoing a move never
        shows new dice, and a keypad or a tutor that was closed stays closed.
        """
        position = game.position
        is_due = position.phase is Phase.THROW and game.is_person(position.mover)
        if not is_due or game.is_live or game.record is not self._just_played:
            return False
        if source := self._app.dice_source:
            # A keypad would hide Redo, the way back to a score pad, or the sheet from someone who
            # is choosing a die.
            return not (game.undone or game.is_only_a_hint or source.blank_dice(position))
        # What the guide says before a throw must stay long enough to be read.
        return bool(self._app.settings.get(AUTOMATIC_THROWS, False)) and not game.meta.shows_guide

    def follow(self, game: Game) -> None:
        """Drop what was planned for an earlier position, and plan for this one."""
        while self._cancels:
            self._cancels.pop()()
        if game.is_live:
            return  # Its table decides which device makes these moves.
        app, position = self._app, game.position
        controller = None if position.over else game.controller(position.mover)
        computer = controller if isinstance(controller, Computer) else None
        if computer and game.meta.paused:
            return
        if is_formality(position):
            self._after(time_to_look(app), lambda: app.play(DONE))
        elif position.phase in LAYING_OUT and app.dice_source is None:
            self._after(0, app.throw)
        elif computer and position.legal_moves():
            self._ask(game, computer)
        elif computer:
            self._when_watched(time_to_look(app), app.throw)
        elif self.throws_next(game):
            self._when_watched(max(time_to_look(app), _LEAST_THROW_SECONDS), self._throw)

    def _played(self, game: Game, _before: Position, _event: Event) -> None:
        self._just_played = game.record

    def _throw(self) -> None:
        self._just_played = None
        self._app.refresh()  # If the throw is held up, the button has to offer it.
        self._app.throw()

    def _ask(self, game: Game, computer: Computer) -> None:
        request = OpponentRequest(game.record, computer.level)
        ticket = self._app.solver.ask(OPPONENT, request, self._answered, self._failed)
        self._cancels.append(ticket.cancel)

    def _answered(self, move: Move) -> None:
        overlays.dismiss("opponent")
        self._when_watched(time_to_look(self._app), lambda: self._point_at(move))

    def _point_at(self, move: Move) -> None:
        self._board.highlight([Highlight(move, "played")])
        seconds = _LOOK_SECONDS * PACES[chosen_pace(self._app)][1]
        self._when_watched(seconds, lambda: self._app.play(move))

    def _failed(self, _message: str) -> None:
        overlays.notify(_("The computer cannot move just now. It will try again."), key="opponent")
        self._after(_RETRY_SECONDS, lambda: self.follow(self._app.game))

    def _when_watched(self, seconds: float, action: Callable[[], object]) -> None:
        """Computers wait while a menu or another screen hides the board."""

        def act() -> None:
            if overlays.any_open():
                self._after(_OVERLAY_POLL_SECONDS, act)
            else:
                action()

        self._after(seconds, act)

    def _after(self, seconds: float, action: Callable[[], object]) -> None:
        self._cancels.append(dom.later(seconds, action).cancel)
