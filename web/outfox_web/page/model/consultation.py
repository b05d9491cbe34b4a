"""All that the adviser is asked about one decision."""

from collections.abc import Callable, Iterable

from outfox_engine import Move, Record
from outfox_solver.aims.aim import Aim
from outfox_solver.coach.pointer import Pointer
from outfox_web.jobs.advice import (
    ADVICE,
    REASONS,
    AdviceRequest,
    AdviceResult,
    RatedMove,
    Reason,
    ReasonsRequest,
)
from outfox_web.jobs.chances import FETCH_AIM
from outfox_web.page.model.query import Query


class Consultation:
    """Asks for advice at the end of the record, and calls `on_news` whenever it knows more.

    If the aim's weights are not at hand, the advice is for points until they have arrived.
    Cancelling the query, or giving it to another consultation, ends this one.
    """

    def __init__(
        self, query: Query, record: Record, aim: Aim, on_news: Callable[[], object]
    ) -> None:
        self.record = record
        self.aim = aim
        self._query = query
        self._on_news = on_news
        self._ask()

    @property
    def lacks_weights(self) -> bool:
        return self.advice is not None and self.advice.aim != str(self.aim)

    def ask_reasons(self, moves: Iterable[Move]) -> None:
        """Have `reasons` filled in for these moves. It does nothing until the advice is settled."""
        new = tuple(move for move in moves if move not in self.reasons)
        if new and self.advice and self.is_settled:
            self.reasons |= dict.fromkeys(new, "")
            request = ReasonsRequest(self.record, new, self.advice.aim)

            def failed(message: str) -> None:
                self.reasons |= {move: self.reasons[move] or message for move in new}
                self._on_news()

            self._query.follow_up().ask(REASONS, request, self._explained, failed)

    def follow_up(self) -> Query:
        """For a further question about this decision, which ends with it."""
        return self._query.follow_up()

    def retry(self) -> None:
        """Try again whatever has failed."""
        if self.error:
            self._ask_anew()
        elif self.is_settled:
            self._await_weights()

    def _ask(self) -> None:
        self.advice: AdviceResult | None = None
        self.first_guess: RatedMove | None = None
        """It is told in words until the advice has come, so that no row ever changes its move."""
        self.is_settled = False
        """No better advice will follow."""
        self.error: str | None = None
        self.reasons: dict[Move, str] = {}
        """A reason that is still on its way is empty."""
        self.pointers: dict[Move, Pointer] = {}
        """What the reasons name on the board."""
        request = AdviceRequest(self.record, str(self.aim))
        self._query.ask(ADVICE, request, self._received, self._failed, self._settled)

    def _ask_anew(self) -> None:
        self._ask()
        self._on_news()

    def _await_weights(self) -> None:
        if self.lacks_weights:
            request = AdviceRequest(self.record, str(self.aim))
            query = self._query.follow_up()
            query.ask(FETCH_AIM, request, lambda _aim: self._ask_anew(), background=True)

    def _received(self, advice: AdviceResult) -> None:
        if advice.final:
            moves = [option.move for option in advice.options]
            self.advice, self.reasons = advice, dict(zip(moves, advice.reasons, strict=False))
            self.pointers = dict(zip(moves, advice.pointers, strict=False))
        else:
            self.first_guess = advice.options[0]
        self._on_news()

    def _explained(self, reason: Reason) -> None:
        self.reasons[reason.move] = reason.text
        self.pointers[reason.move] = reason.pointer
        self._on_news()

    def _settled(self) -> None:
        self.is_settled = True
        self._await_weights()
        self._on_news()

    def _failed(self, message: str) -> None:
        self.error = message
        self._on_news()
