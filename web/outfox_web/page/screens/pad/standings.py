"""Every sheet's total and who is ahead: as buttons in the pad's bar, and as a table."""

from collections.abc import Callable

from outfox_engine.language import _
from outfox_web.page.kit import dom
from outfox_web.page.kit.dom import Node, el
from outfox_web.page.kit.names import cut_among
from outfox_web.page.model.pad import wording
from outfox_web.page.model.pad.session import Session
from outfox_web.page.parts.score_cards import breakdown


class Standings:
    def __init__(self, session: Session, look_at: Callable[[int], object]) -> None:
        self._session, self._look_at = session, look_at
        names = session.names
        self._buttons = [self._button(seat) for seat in range(len(names))] if names[1:] else []
        self.seats = el("div.seats", *self._buttons, role="group", aria_label=_("Score sheets"))
        self.panel = el("div.pad-standings")
        self._drawn: object = None

    def show(self) -> None:
        session, pad = self._session, self._session.pad
        scores = [each.sheet.score() for each in pad.sheets]
        leaders = pad.leaders() if any(score.total for score in scores) else ()
        for seat, node in enumerate(self._buttons):
            node.querySelector("b").textContent = str(scores[seat].total)
            dom.set_attribute(node, "aria-pressed", seat == session.seat)
            dom.set_attribute(node, "data-leads", seat in leaders)
            is_owed = bool(pad.sheets[seat].owed)
            dom.set_attribute(node, "data-owed", is_owed)
            dom.set_attribute(node, "title", _("A bonus is still to enter") if is_owed else None)
        if (scores, pad.is_finished) != self._drawn:
            self._drawn = scores, pad.is_finished
            line = self._line() if self._buttons and leaders else None
            dom.fill(self.panel, line, breakdown(pad.table, session.names, scores))

    def _line(self) -> Node:
        name, text = wording.standing(self._session.pad, self._session.names)
        return el(
            "p", dom.icon("fox"), name and dom.name(name), " ", el("span", text), id="pad-leader"
        )

    def _button(self, seat: int) -> Node:
        names = self._session.names
        total = el("span", dom.icon("fox"), el("b"))
        node = el("button.seat", cut_among(names[seat], names), total, type="button")
        dom.on(node, "click", lambda _event: self._look_at(seat))
        return node
