"""The top of a review: the game in a few sentences, its split, and the moves that cost most."""

from collections.abc import Callable

from outfox_engine.language import _
from outfox_solver.coach.verdicts import SeatReview, Verdict
from outfox_web.page.kit import dom
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.kit.listeners import release
from outfox_web.page.model.coach import chances
from outfox_web.page.model.game import Game
from outfox_web.page.parts.review import cards


class Overview:
    """Mount `story`, `split` and `worst`. Its buttons call `go_to` with the index of an event."""

    def __init__(self, game: Game, go_to: Callable[[int], object]) -> None:
        self.story = el("div.review-story", id="review-story")
        self.split = el("dl.review-split", id="review-split")
        self.worst = el("div.review-worst", role="group", aria_label=_("Costliest decisions"))
        self._game = game
        self._go_to = go_to

    def wait(self, steps: int) -> None:
        self.progress = el("progress", max=steps, aria_label=_("Reviewing the game"))
        self._fill(self.story, self.progress)
        self._fill(self.split)
        self._fill(self.worst)

    def fail(self, message: str, try_again: Callable[[], object]) -> None:
        again = button(_("Review again"), try_again, "small")
        self._fill(self.story, el("p.error.small", message, role="alert"), again)

    def conclude(self, review: SeatReview, *more: Node) -> None:
        """`more` follows the review's own sentences."""
        self._fill(self.story, el("p", review.summary) if review.summary else None, *more)
        praise = _("No decision cost more than a little.")
        nothing = el("p.muted", praise if review.decisions else _("No decisions yet."))
        tabs = [self._tab(rank, verdict) for rank, verdict in enumerate(review.costliest(), 1)]
        self._fill(self.worst, *tabs or [nothing])

    def turning_point(self, point: chances.TurningPoint, event: int) -> Node:
        words = el("b", _("Turning point:")), " ", chances.tell(point, self._game)
        node = el("button.review-turn", *words, type="button", id="review-turn")
        dom.on(node, "click", lambda _event: self._go_to(event))
        return node

    def point_at(self, event: int) -> None:
        for tab in self.worst.querySelectorAll("[data-event]"):
            dom.set_attribute(tab, "aria-pressed", tab.dataset.event == str(event))

    def _tab(self, rank: int, verdict: Verdict) -> Node:
        place = _("Round {round}").format(round=self._game.positions[verdict.event].round)
        tab = el(
            "button.button",
            el("b", cards.loss(verdict)),
            el("span", place),
            type="button",
            id=f"review-worst-{rank}",
            data_event=verdict.event,
            data_grade=verdict.grade,
        )
        dom.on(tab, "click", lambda _event: self._go_to(verdict.event))
        return tab

    def _fill(self, node: Node, *children: Node) -> None:
        release(node)
        dom.fill(node, *children)
