"""The strip that says what Undo took back, and offers to play it again."""

from outfox_engine import Move
from outfox_engine.language import _
from outfox_web.page.kit import dom
from outfox_web.page.kit.dom import button, el
from outfox_web.page.model.words import recount
from outfox_web.page.parts.app import App


class TakenBack:
    def __init__(self, app: App) -> None:
        self._app = app
        self._text = el("p")
        redo = button(_("Redo"), app.redo, "small", "undo", id="redo", data_commits=True)
        self.element = el("div.taken-back", self._text, redo, id="taken-back", hidden=True)

    @property
    def text(self) -> str:
        return str(self._text.textContent)

    def show(self) -> None:
        game, events = self._app.game, self._app.game.redo_events()
        self.element.hidden = not events
        if events:
            step = events[0]
            what = recount(step, game.position) if isinstance(step, Move) else _("The last throw")
            dom.fill(self._text, el("span.muted", _("Undone:")), " ", what)
