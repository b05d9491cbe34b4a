"""Every sheet's total and who is ahead: as buttons in the pad's bar, and as a table."""

from collections.abc import Callable
from functools import partial

from outfox_engine.language import _
from outfox_web.page.kit import dom
from outfox_web.page.kit.dom import Node, el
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
            dom.update(node, aria_pressed=seat == session.seat, data_leads=seat in leaders)
            owed = _("A bonus is still to enter") if pad.sheets[seat].owed else None
            dom.update(node, data_owed=bool(owed), title=owed)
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
        name = dom.cut_name(names[seat], names)
        return dom.pressable("button.seat", partial(self._look_at, seat), name, total)
