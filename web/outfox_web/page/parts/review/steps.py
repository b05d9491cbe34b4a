"""The list of a player's moves in a review, round by round."""

from collections.abc import Callable, Sequence

from outfox_engine import Position
from outfox_engine.language import _
from outfox_solver.coach.verdicts import Verdict
from outfox_web.page.kit import dom
from outfox_web.page.kit.dom import Node, el
from outfox_web.page.model.words import recount
from outfox_web.page.parts.review import cards


class StepList:
    """Only the current move is a tab stop, since the arrow keys step through the review."""

    def __init__(self, positions: Sequence[Position], go_to: Callable[[int], object]) -> None:
        self.element = el("ol.review-steps", id="review-steps", aria_label=_("The moves"))
        self._positions = positions
        self._go_to = go_to
        dom.on(self.element, "click", self._touched)

    def show(self, verdicts: Sequence[Verdict]) -> None:
        rounds = [self._positions[verdict.event].round for verdict in verdicts]
        items = (
            self._item(verdict, opens_round=number != earlier)
            for verdict, number, earlier in zip(verdicts, rounds, [0, *rounds], strict=False)
        )
        dom.fill(self.element, *items)
        self.element.hidden = not verdicts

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

    def _item(self, verdict: Verdict, *, opens_round: bool) -> Node:
        position = self._positions[verdict.event]
        title = _("Round {round}").format(round=position.round)
        step = el(
            "button",
            el("span", recount(verdict.played, position)),
            cards.grade_badge(verdict) if cards.stands_out(verdict) else None,
            type="button",
            tabindex=-1,
            data_event=verdict.event,
        )
        return el("li", el("b", title) if opens_round else None, step)

    def _touched(self, event: Node) -> None:
        if step := event.target.closest("[data-event]"):
            self._go_to(int(step.dataset.event))
