"""What a feature may add to the hint that is showing."""

from collections.abc import Callable, Iterable

from outfox_engine import Move
from outfox_web.jobs.advice import AdviceResult, RatedMove
from outfox_web.page.board.view import Board
from outfox_web.page.kit.dom import el
from outfox_web.page.kit.listeners import release
from outfox_web.page.model.board.scene import Highlight
from outfox_web.page.model.game import Game
from outfox_web.page.parts.hints.move_list import MoveList
from outfox_web.page.parts.hints.rows import Lead


class Hint:
    """One showing of settled advice, as the panel's further sections see it."""

    def __init__(
        self,
        game: Game,
        advice: AdviceResult,
        board: Board,
        moves: MoveList,
        redraw: Callable[[], None],
    ) -> None:
        self.game = game
        self.position = game.position
        self.advice = advice
        self.lead: Lead | None = None
        self.highlights: list[Highlight] | None = None
        self.redraw = redraw
        self._board = board
        self._slots = [el(f"div.hint-{name}") for name in ("tools", "sections", "links")]
        tools, sections, links = self._slots
        self.add_tool, self.add, self.add_link = tools.append, sections.append, links.append
        """They take a button for the panel's head, a section, and a button for its foot."""
        moves.head.append(tools)
        moves.foot.before(sections)
        moves.foot.lastElementChild.before(links)
        self._closers: list[Callable[[], object]] = []
        self._open = True

    def on_close(self, action: Callable[[], object]) -> None:
        self._closers.append(action)

    @property
    def best(self) -> AdviceResult:
        """The advice to measure other lines against. A proof overrules the adviser's estimates."""
        if self.lead is None or self.advice.exact:
            return self.advice
        options = (RatedMove(self.lead.move, self.lead.total),)
        return self.advice._replace(options=options, exact=True, line=self.lead.line)

    def lead_with(self, line: tuple[Move, ...], label: str, total: int) -> None:
        """Make this line's first move the hint, with a label that says on what grounds."""
        if self._open:
            self.lead = Lead(line, label, total)
            self.redraw()

    def highlight(self, highlights: Iterable[Highlight] | None) -> None:
        """Mark these moves in place of the best three; None brings those back."""
        if self._open:
            self.highlights = None if highlights is None else list(highlights)
            self.redraw()

    def pick_target(
        self, prompt: str, keys: Iterable[str], on_pick: Callable[[str], object]
    ) -> None:
        self._board.pick_target(prompt, keys, on_pick)

    def close(self) -> None:
        self._open = False
        self._board.stop_picking()
        for slot in self._slots:
            release(slot)
            slot.remove()
        while self._closers:
            self._closers.pop()()
