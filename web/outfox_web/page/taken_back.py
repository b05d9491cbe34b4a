"""The strip that says what Undo took back, and offers to play it again."""

from outfox_engine.language import _
from outfox_web.page import dom, story
from outfox_web.page.app import App
from outfox_web.page.dom import button, el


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
        game, events = self._app.game, self._app.redo_events
        self.element.hidden = not events
        if events:
            who = el("b.speaker", dom.name(game.speaker)) if game.speaker else None
            what = story.step_text(events[0], game.position)
            dom.fill(self._text, el("span.muted", _("Taken back:")), " ", who, " ", what)
