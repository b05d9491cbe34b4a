"""A line in the hint panel: its steps in words, and a button that shows them on the sheet."""

from string import ascii_uppercase

from outfox_engine import DONE, Move, Position
from outfox_engine.language import _
from outfox_solver.planner.lines import Line, replay
from outfox_web.page.kit import dom
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model.board.scene import Highlight
from outfox_web.page.model.words import chain_link, describe
from outfox_web.page.parts.hints.hint import Hint
from outfox_web.page.parts.proof_badges import proof_badge

_LETTERS = (*ascii_uppercase, *(f"A{letter}" for letter in ascii_uppercase))
"""As the browser counts the list of steps. A chain of bonuses can outrun the alphabet."""


class LineDisplay:
    """Shows one line at a time on the sheet, in place of the hint's own moves."""

    def __init__(self, hint: Hint) -> None:
        self._hint = hint
        self.shown: str | None = None

    def button(self, key: str, line: Line) -> Node:
        def toggle() -> None:
            self.show(None if self.shown == key else key, line)

        return button(_("Show on the sheet"), toggle, "small", id=f"{key}-show", aria_pressed=False)

    def show(self, key: str | None, line: Line = ()) -> None:
        for each in filter(None, (self.shown, key)):
            if node := dom.by_id(f"{each}-show"):
                dom.set_attribute(node, "aria-pressed", each == key)
        self.shown = key
        self._hint.highlight(_lettered(self._hint.position, line) if key else None)


def _lettered(position: Position, line: Line) -> list[Highlight]:
    """The steps of a line have letters, because the numbers on the sheet are the hint's ranks."""
    played = zip(worth_showing(line), _LETTERS, replay(position, line), strict=False)
    return [Highlight(move, "best", letter, before) for move, letter, before in played]


def heading(title: str, proven: bool | None = None) -> Node:
    return el("div.spread", el("h3", title), None if proven is None else proof_badge(proven))


def first_line(content: Node, card: Node) -> Node:
    """With a button that brings up the rest of the card, where the panel is too short for it."""
    more = button(
        None, lambda: scroll_to(card), "small quiet", "next", aria_label=_("Show the whole line")
    )
    return el("div.line-first", content, more)


def steps(position: Position, line: Line) -> Node:
    played = zip(replay(position, line), worth_showing(line), strict=False)
    return el("ol.line-steps", *(_step(before, move) for before, move in played))


def worth_showing(line: Line) -> Line:
    return line[:-1] if len(line) > 1 and line[-1] == DONE else line


def _step(position: Position, move: Move) -> Node:
    chain = "".join(f" → {link}" for link in map(chain_link, position.marks(move)) if link)
    return el("li", describe(move, position), el("span.muted", chain), data_move=move)


def scroll_to(card: Node) -> None:
    """Scroll the panel alone: the sheet, where the line is marked, must stay in view."""
    if panel := card.closest(".panel"):
        panel.scrollTop += card.getBoundingClientRect().top - panel.getBoundingClientRect().top
