"""The guided game: an ordinary solo game, with a strip that says what matters now."""

from typing import TYPE_CHECKING

from js import document

from outfox_engine import Record, Table
from outfox_engine.games import FIRST_GAME
from outfox_engine.language import _
from outfox_web.meta import GUIDED_MODE, STANDARD_MODE, Meta
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model.game import Game, new_seed
from outfox_web.page.parts.app import App

if TYPE_CHECKING:
    from outfox_web.page.screens.learning.tips import Tip

_TABLE = Table(rules=FIRST_GAME)
"""The guide knows only the first game, played alone."""


class Guide:
    def __init__(self, app: App) -> None:
        self._app = app
        self._first_game = app.game
        """The guide offers itself only if the page opened on a solo game that is still to begin."""
        self._tip: Tip | None = None
        self._pointed: Node = None
        self._text = el("p", id="guide-tip")
        leave = button(
            "", self._leave, "quiet small", "close", aria_label=_("Hide the guide"), id="guide-hide"
        )
        self._strip = el("div.guide", dom.icon("fox"), self._text, leave, id="guide")
        start = button(_("Guided game"), self.start, "small", id="guide-start")
        self._offer = el("div.guide.offered", el("p", _("New to the game?")), start)

    @property
    def can_go_on(self) -> bool:
        game = self._app.game
        return game.mode == GUIDED_MODE and not game.position.over

    def start(self) -> None:
        """Begin a guided game, or bring the guide back to the one on the table."""
        if self.can_go_on:
            overlays.close_all()
            self._set_hidden(False)
        else:
            self._app.start(Record.new(seed=new_seed(), table=_TABLE), Meta(mode=GUIDED_MODE))

    def strip(self, game: Game) -> Node:
        if game.position.over or not game.meta.shows_guide:
            self._show(None)
            is_plain = game.mode == STANDARD_MODE and game.record.table == _TABLE
            is_new = game is self._first_game and not (game.is_begun or game.has_computers)
            return self._offer if is_plain and is_new else None
        from outfox_web.page.screens.learning.tips import tip_for

        self._show(tip_for(game.positions, game.record.events))
        return self._strip

    def _show(self, tip: "Tip | None") -> None:
        if tip == self._tip:
            return
        self._tip = tip
        if self._pointed:
            dom.set_attribute(self._pointed, "data-pointed", False)
        self._pointed = None
        if tip is None:
            return
        self._text.textContent = tip.text
        dom.set_attribute(self._strip, "data-topic", tip.topic)
        if tip.is_news:
            overlays.announce(tip.text)
            dom.later(0, lambda: dom.reveal(self._strip))  # By then it is in the panel.
        if tip.about:
            self._pointed = document.querySelector(f'#play [data-key="{tip.about}"]')
            dom.set_attribute(self._pointed, "data-pointed", True)

    def _leave(self) -> None:
        self._set_hidden(True)
        overlays.notify(_("The guide is hidden. Learn in the menu brings it back."), key="guide")
        dom.focus(dom.by_id("open-menu"))

    def _set_hidden(self, hidden: bool) -> None:
        overlays.dismiss("guide")
        self._app.game.meta.guide_hidden = hidden
        self._app.save()
        self._app.refresh()
