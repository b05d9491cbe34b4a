"""The adviser's moves as a list beside a board, with their marks on its sheet."""

from collections.abc import Callable

from outfox_engine import Move, Position
from outfox_engine.language import _
from outfox_solver.aims.aim import POINTS
from outfox_solver.coach.pointer import NOWHERE
from outfox_web.page.board.view import Board
from outfox_web.page.kit import dom
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model.aims import figure_name, not_loaded
from outfox_web.page.model.board.scene import Highlight
from outfox_web.page.model.consultation import Consultation
from outfox_web.page.model.words import describe
from outfox_web.page.parts.hints.rows import SHOWN, Lead, Row, hint_rows

_ARROWS = {"ArrowDown": 1, "ArrowRight": 1, "ArrowUp": -1, "ArrowLeft": -1}
_ROUNDING_PIXELS = 2
"""A text that overflows its box by no more than this is still whole."""


class MoveList:
    """Lists the best moves, all moves, or those of the die that the player has picked up.

    Its owner adds to `head` and `foot`. It calls `redraw` when it wants to be shown anew.
    """

    def __init__(
        self, board: Board, on_move: Callable[[Move], object], redraw: Callable[[], object]
    ) -> None:
        self._list = el("ol.hint-list")
        self._note = el("p.hint-note")
        self._all = button(" ", self._toggle_all, "small quiet hint-more", hidden=True)
        self._play_out = button(_("Play it out"), self._open_play_out, "small quiet hint-play-out")
        self._caveat = el("p.hint-caveat")
        self.head, self.foot = el("div.hint-head"), el("div.hint-foot", self._all, self._play_out)
        parts = self.head, self._caveat, self._list, self._note, self.foot
        self.element = el("section.hints", *parts)
        self.rows: list[Row] = []
        """Those of all moves, listed or not."""
        self._board = board
        self._on_move = on_move
        self._redraw = redraw
        self._consultation: Consultation | None = None
        self._listed: list[Row] = []
        self._lists_all = False
        self._cited: Move | None = None
        dom.on(self._list, "click", self._row_touched)
        dom.on(self._list, "keydown", self._key_pressed)

    def show(self, consultation: Consultation, lead: Lead | None = None, caveat: str = "") -> None:
        self._caveat.textContent = caveat or (not_loaded() if consultation.lacks_weights else "")
        dom.update(self.element, data_settled=consultation.is_settled)
        if consultation is not self._consultation:
            self._consultation, self._lists_all, self._listed = consultation, False, []
            self._cited = None
            dom.fill(self._list)
        position, advice = consultation.record.position, consultation.advice
        self.rows = hint_rows(position, advice, lead) if advice else []
        listed = self._to_list()
        consultation.ask_reasons(row.move for row in listed if not row.reason)
        if [(row.rank, row.move) for row in listed] != [(r.rank, r.move) for r in self._listed]:
            dom.fill(self._list, *(_item(row, position) for row in listed))
        self._listed = listed
        dom.set_attribute(self._list, "data-long", len(listed) > SHOWN)
        for item, row in zip(self._list.children, listed, strict=True):
            _fill_item(item, row, row.reason or consultation.reasons.get(row.move, ""))
        if consultation.error:
            again = button(_("Try again"), consultation.retry, "small")
            dom.fill(self._note, consultation.error, again)
        else:
            dom.fill(self._note, None if advice else _waiting(consultation))
        self._draw_more(is_exact=bool(advice and advice.exact))

    def highlights(self) -> list[Highlight]:
        """The best moves, any that the player is looking into, and a held die's without a joker.

        The board points at what one reason names: that of the row touched last, or else the first.
        """
        is_for_die = self._board.selected is not None
        pointers = self._consultation.pointers if self._consultation else {}
        listed = [row.move for row in self._listed if not row.reason]
        cited = self._cited if self._cited in listed else next(iter(listed), None)
        items = enumerate(zip(self._list.children, self._listed, strict=True))
        return [
            Highlight(
                row.move,
                "best" if row.rank == 1 else "other",
                str(row.rank),
                pointer=pointers.get(row.move, NOWHERE) if row.move == cited else NOWHERE,
            )
            for at, (item, row) in items
            if at < SHOWN
            or row.move == cited
            or item.hasAttribute("data-open")
            or (is_for_die and not row.move.joker)
        ]

    def _to_list(self) -> list[Row]:
        if (die := self._board.selected) is not None:
            return [row for row in self.rows if row.move.die is die]
        return self.rows if self._lists_all else self.rows[:SHOWN]

    def _draw_more(self, *, is_exact: bool) -> None:
        count = len(self.rows)
        self._play_out.hidden = len(self._listed) < 2 or is_exact
        self._all.hidden = count <= SHOWN or self._board.selected is not None
        all_moves = _("All {count} moves").format(count=count)
        self._all.textContent = _("Only the best moves") if self._lists_all else all_moves
        dom.set_attribute(self._all, "aria-expanded", self._lists_all)

    def _open_play_out(self) -> None:
        from outfox_web.page.parts.hints.play_out import PlayOutDialog

        if consultation := self._consultation:
            moves = [row.move for row in self._listed]
            PlayOutDialog(consultation.follow_up(), consultation.record, moves)

    def _toggle_all(self) -> None:
        self._lists_all = not self._lists_all
        self._redraw()
        dom.reveal(self._list.children.item(SHOWN if self._lists_all else 0))

    def _row_touched(self, event: Node) -> None:
        if not (part := event.target.closest(".hint-move, .hint-reason, .hint-why")):
            return
        item = part.closest("li")
        move = self.rows[int(item.firstElementChild.dataset.rank) - 1].move
        if part.matches(".hint-move"):
            self._on_move(move)
        elif part.matches(".hint-reason"):
            self._cited = move
            self._redraw()
        else:
            is_open = bool(item.toggleAttribute("data-open"))
            dom.update(part, aria_expanded=is_open)
            self._cited = move if is_open else None
            self._redraw()
            dom.reveal(item)

    def _key_pressed(self, event: Node) -> None:
        if event.key in _ARROWS and not event.altKey:
            event.preventDefault()
            items = list(self._list.children)
            index = items.index(event.target.closest("li")) + _ARROWS[event.key]
            items[index % len(items)].querySelector(".hint-move").focus()


def list_title(consultation: Consultation) -> str:
    """What the figures in the list are."""
    aim, advice = POINTS if consultation.lacks_weights else consultation.aim, consultation.advice
    return _("Final score") if aim == POINTS and advice and advice.exact else figure_name(aim)


def _waiting(consultation: Consultation) -> str:
    if consultation.first_guess is None:
        return _("Thinking…")
    move = describe(consultation.first_guess.move, consultation.record.position)
    return _("First guess: {move}. Looking ahead…").format(move=move)


def _item(row: Row, position: Position) -> Node:
    play = el(
        "button.hint-move",
        el("span.hint-rank", str(row.rank)),
        el("span.hint-text", describe(row.move, position)),
        el("span.badge"),
        el("span.hint-figures", el("b.hint-chance"), el("b.hint-score")),
        type="button",
        data_rank=row.rank,
        data_move=row.move,
    )
    why = el("button.hint-why", _("Why?"), type="button", aria_expanded=False)
    return el("li", play, why, el("p.hint-reason"))


def _fill_item(item: Node, row: Row, text: str) -> None:
    badge = item.querySelector(".badge")
    badge.textContent = row.standing
    badge.classList.toggle("good", row.is_best)
    item.querySelector(".hint-chance").textContent = row.chance
    item.querySelector(".hint-score").textContent = row.score
    reason = item.querySelector(".hint-reason")
    reason.textContent = text
    if not item.hasAttribute("data-open"):
        in_full_view = 0 < reason.scrollHeight <= reason.clientHeight + _ROUNDING_PIXELS
        item.querySelector(".hint-why").toggleAttribute("data-needless", in_full_view)
