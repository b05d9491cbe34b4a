"""The page as the driver sees it."""

from collections.abc import Callable

from js import document

from outfox_engine import Move
from outfox_solver.coach.verdicts import Verdict
from outfox_web.page.kit import dom, overlays
from outfox_web.page.model.board.scene import Highlight
from outfox_web.page.parts.app import App


class PageFront:
    later = staticmethod(dom.later)
    notify = staticmethod(overlays.notify)
    dismiss = staticmethod(overlays.dismiss)

    def __init__(self, app: App) -> None:
        self._app = app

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
        self._app.board.highlight([Highlight(move, "played")])

    def ask_for_dice(self) -> None:
        self._app.actions.enter_dice()

    def warn(self, blunder: Verdict, throw: Callable[[], None]) -> None:
        from outfox_web.page.screens.play.tutor_dialog import warn

        warn(self._app, blunder, throw)
