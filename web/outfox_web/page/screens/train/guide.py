"""The guided game: an ordinary solo game, with a strip that says what matters now."""

from typing import TYPE_CHECKING

from js import document

from outfox_engine import Move, Position, Record, Table
from outfox_engine.games import FIRST_GAME
from outfox_engine.language import _
from outfox_engine.rules import Rules
from outfox_web.meta import GUIDED_MODE, Meta
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model.game import Game, new_seed
from outfox_web.page.parts.app import App

if TYPE_CHECKING:
    from outfox_web.page.model.train.tips import Tip

_ONLY_NEW = "guide_only_new"


class Guide:
    def __init__(self, app: App) -> None:
        self._app = app
        self._told_of: tuple[Game, Position, bool] | None = None
        self._tips: list[Tip] = []
        """The one that is shown, and those that wait behind it."""
        self._pointed: Node = None
        self._text = el("p", id="guide-tip")
        self._more = button(_("Next"), self._turn, "small", id="guide-next", data_repeats=True)
        self._hide = button(
            "", self._leave, "quiet small", "close", aria_label=_("Hide the guide"), id="guide-hide"
        )
        self._strip = el(
            "div.guide", dom.icon("fox"), self._text, self._more, self._hide, id="guide"
        )

    def can_go_on(self, rules: Rules) -> bool:
        game = self._app.game
        return game.mode == GUIDED_MODE and game.record.rules is rules and not game.position.over

    def start(self, rules: Rules, *, only_new: bool = False) -> None:
        """Begin a guided game, or bring the guide back to the one on the table."""
        self._app.settings.set(_ONLY_NEW, only_new)
        if self.can_go_on(rules):
            overlays.close_all()
            overlays.show_board()
            self._set_hidden(False)
        else:
            record = Record.new(seed=new_seed(), table=Table(rules=rules))
            self._app.start(record, Meta(mode=GUIDED_MODE))

    def strip(self, game: Game) -> Node:
        if game.position.over or not game.meta.shows_guide:
            self._told_of = None
            self._show([])
            return None
        only_new = game.record.rules is not FIRST_GAME and self._app.settings.get(_ONLY_NEW, False)
        if (game, game.position, only_new) != self._told_of:
            self._show(self._due(game, only_new=only_new))
            self._told_of = game, game.position, only_new
        return self._strip

    def _due(self, game: Game, *, only_new: bool) -> "list[Tip]":
        """What is still unread stays in front if the dice were only thrown."""
        from outfox_web.page.model.train.tips import BEGIN, NOTHING_NEW, tips_for

        due, events = tips_for(game.positions, only_new=only_new), game.record.events
        was_thrown = bool(events) and not isinstance(events[-1], Move)
        if not was_thrown or self._told_of != (game, game.positions[-2], only_new):
            return due
        unread = [tip for tip in self._tips[1:] if tip.topic != BEGIN and tip not in due]
        return unread + [tip for tip in due if not unread or tip.topic != NOTHING_NEW]

    def _turn(self) -> None:
        self._show(self._tips[1:])
        if self._more.hidden:
            dom.focus(self._hide)

    def _show(self, tips: "list[Tip]") -> None:
        is_same, self._tips = tips[:1] == self._tips[:1], tips
        # One button at a time leaves the sentence its room on a small phone.
        self._more.hidden, self._hide.hidden = len(tips) <= 1, len(tips) > 1
        if is_same:
            return
        if self._pointed:
            dom.set_attribute(self._pointed, "data-pointed", False)
        self._pointed = None
        if tips:
            self._tell(tips[0])

    def _tell(self, tip: "Tip") -> None:
        self._text.textContent = tip.text
        dom.set_attribute(self._strip, "data-topic", tip.topic)
        if tip.is_news:
            overlays.announce(tip.text)
            dom.later(0, lambda: dom.reveal(self._strip))  # By then it is in the panel.
        if tip.about and (part := document.querySelector(f'#play [data-key="{tip.about}"]')):
            self._pointed = part
            dom.set_attribute(part, "data-pointed", True)

    def _leave(self) -> None:
        self._set_hidden(True)
        overlays.notify(_("The guide is hidden. Train brings it back."), key="guide")
        dom.focus(dom.by_id("open-menu"))

    def _set_hidden(self, hidden: bool) -> None:
        overlays.dismiss("guide")
        with self._app.amending() as meta:
            meta.guide_hidden = hidden
