"""The last few moves with their bonus chains, newest first."""

from outfox_engine import Step
from outfox_web.page.kit import dom
from outfox_web.page.kit.dom import Node, el
from outfox_web.page.model.board.pieces import bonus_chip
from outfox_web.page.model.line import Line
from outfox_web.page.model.story import Deed, deed
from outfox_web.page.model.words import chain_link

_LENGTH = 14


class Feed:
    def __init__(self) -> None:
        self.element = el("ol.feed", reversed=True)

    def show(self, line: Line, start: int | None) -> None:
        """Add the events from `start` on or, given None, begin afresh."""
        count = len(line.events)
        if start is None:
            dom.fill(self.element)
            start = max(0, count - 2 * _LENGTH)
        for index in range(start, count):
            if told := deed(line, index):
                self.element.prepend(_item(told))
        while self.element.childElementCount > _LENGTH:
            self.element.lastElementChild.remove()


def _item(told: Deed) -> Node:
    speaker = el("b.speaker", dom.name(told.name)) if told.name else None
    return el("li", speaker, el("span", told.text), *map(_link, told.bonuses))


def _link(step: Step) -> Node:
    link = el("span.link", chain_link(step))
    if step.prize is not None:
        link.insertAdjacentHTML("afterbegin", bonus_chip(step.prize.bonus))
    return link
