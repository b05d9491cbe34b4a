"""The graph as a control: a touch, a drag or a key picks a moment."""

from collections.abc import Callable, Sequence

from outfox_engine.language import _
from outfox_web.page.kit import dom
from outfox_web.page.kit.dom import Node, button
from outfox_web.page.model.coach.moments import Moment, graph

_SNAP_PIXELS = 8
"""A finger covers several moments, so a touch this near one with a symbol picks that one."""


class Graph:
    def __init__(
        self,
        start: Moment,
        moments: Sequence[Moment],
        rounds: Sequence[int],
        seat: int,
        go_to: Callable[[int], object],
    ) -> None:
        self._moments, self._count, self._go_to = moments, len(rounds), go_to
        self._index = 0
        self.element = dom.html(
            "div.chart.review-graph",
            graph(start, moments, rounds, seat),
            id="review-graph",
            role="slider",
            tabindex=0,
            aria_label=_("The game, move by move"),
            aria_valuemin=1,
            aria_valuemax=self._count,
        )
        self.back = self._stepper(_("Previous move"), "back", -1)
        self.next = self._stepper(_("Next move"), "next", 1)
        dom.on(self.element, "pointerdown", self._touched)
        dom.on(self.element, "pointermove", self._dragged)

    def point_at(self, index: int, description: str) -> None:
        self._index, place = index, f"{100 * (index + 1) / self._count:.2f}%"
        dom.update(self.element, aria_valuenow=index + 1, aria_valuetext=description)
        dom.update(self.back, aria_disabled=index == 0)
        dom.update(self.next, aria_disabled=index == self._count - 1)
        dom.update(self.element.querySelector(".cursor"), x1=place, x2=place)

    def key_pressed(self, event: Node) -> None:
        targets = {"ArrowLeft": self._index - 1, "ArrowRight": self._index + 1}
        if event.target == self.element:
            targets |= {"ArrowDown": self._index - 1, "ArrowUp": self._index + 1}
            targets |= {"Home": 0, "End": self._count - 1}
        if event.key in targets and not (event.altKey or event.target.matches("select")):
            event.preventDefault()
            self._pick(targets[event.key])

    def _stepper(self, label: str, symbol: str, by: int) -> Node:
        def step() -> None:
            self._pick(self._index + by)

        return button(
            "", step, "small", symbol, aria_label=label, id=f"review-{symbol}", data_repeats=True
        )

    def _touched(self, event: Node) -> None:
        self.element.setPointerCapture(event.pointerId)
        self._follow(event, _SNAP_PIXELS)

    def _dragged(self, event: Node) -> None:
        if self.element.hasPointerCapture(event.pointerId):
            self._follow(event, 0)

    def _follow(self, event: Node, snap: float) -> None:
        frame = self.element.firstElementChild.getBoundingClientRect()
        width = frame.width / self._count
        place = (event.clientX - frame.left) / width - 1
        near = [
            index
            for index, moment in enumerate(self._moments)
            if (moment.grade_symbol or moment.luck_symbol) and abs(index - place) * width <= snap
        ]
        self._pick(min(near, key=lambda index: abs(index - place), default=round(place)))

    def _pick(self, index: int) -> None:
        index = max(0, min(index, self._count - 1))
        if index != self._index:
            self._go_to(index)
