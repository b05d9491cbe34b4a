"""The list of a player's moves in a review, round by round."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from outfox_engine import Position
from outfox_engine.language import _
from outfox_solver.coach.verdicts import Verdict
from outfox_web.page.kit import dom
from outfox_web.page.kit.dom import el
from outfox_web.page.model.coach.moments import GRADE_SYMBOLS
from outfox_web.page.model.words import recount
from outfox_web.page.parts.review import cards


class StepList:
    """Only the current move is a tab stop, since the arrow keys step through the review."""

    def __init__(
        self,
        positions: Sequence[Position],
        verdicts: Sequence[Verdict],
        go_to: Callable[[int], object],
    ) -> None:
        self.element = el("ol.review-steps", id="review-steps", aria_label=_("The moves"))
        self.element.hidden = not verdicts
        for number, played in groupby(verdicts, lambda verdict: positions[verdict.event].round):
            title = el("b", _("Round {round}").format(round=number))
            for verdict in played:
                text = el("span", recount(verdict.played, positions[verdict.event]))
                badge = cards.grade_badge(verdict) if verdict.grade in GRADE_SYMBOLS else None
                choose = partial(go_to, verdict.event)
                step = dom.pressable(
                    "button", choose, text, badge, tabindex=-1, data_event=verdict.event
                )
                self.element.append(el("li", title, step))
                title = None

    def point_at(self, event: int) -> None:
        """The end of the game has no row, so there the last row stays the tab stop."""
        element = self.element
        current = element.querySelector(f'[data-event="{event}"]')
        if not (stop := current or element.querySelector("li:last-child button")):
            return
        if earlier := element.querySelector('[tabindex="0"]'):
            earlier.tabIndex = -1
            earlier.removeAttribute("aria-current")
        stop.tabIndex = 0
        dom.set_attribute(stop, "aria-current", "step" if current else None)
        if element.matches(":focus-within"):
            dom.focus(stop)
        # Only the list scrolls, and only if it must: the board has to stay where it is.
        lowest = stop.offsetTop + stop.offsetHeight - element.clientHeight
        element.scrollTop = min(max(element.scrollTop, lowest), stop.offsetTop)
