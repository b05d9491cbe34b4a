"""The review of one game as the page holds it, for any seat and aim."""

from collections.abc import Callable

from outfox_solver.aims.aim import POINTS, Aim
from outfox_solver.coach.tally import SHOWN, Finding, findings
from outfox_solver.coach.verdicts import SeatReview, Verdict
from outfox_web.jobs.chances import STANDINGS, Standings, StandingsRequest
from outfox_web.meta import Meta
from outfox_web.page.model import aims
from outfox_web.page.model.coach import chances
from outfox_web.page.model.coach.analysis import ask_review
from outfox_web.page.model.game import Game
from outfox_web.page.model.query import Query
from outfox_web.storage import SavedGame


class Study:
    """Calls `on_news` whenever it knows more. Cancelling the query ends it."""

    def __init__(self, query: Query, saved: SavedGame, on_news: Callable[[], object]) -> None:
        self.saved = saved
        self.game = _snapshot(saved)
        self._query = query
        self._on_news = on_news

    def start(self, seat: int, aim: Aim, caveat: str = "") -> None:
        """A review for an aim first asks for everyone's chances, and is in points without them."""
        game = self.game
        self.seat, self.aim = seat, aim
        self.caveat = aims.for_points_only() if aims.lacks_sheets(game) else caveat
        self.review = SeatReview(0)
        self.course: list[Standings] = []
        """Everyone's chances, turn by turn. A review in points has none."""
        self.error: str | None = None
        self._on_news()
        if aim == POINTS:
            self._ask()
            return
        self._query.ask(
            STANDINGS,
            StandingsRequest(game.record, str(aim), chances.turn_starts(game.positions)),
            self.course.append,
            lambda _message: self.start(seat, POINTS, aims.not_loaded()),
            self._ask,
        )

    @property
    def is_complete(self) -> bool:
        return self.review.end is not None

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        verdicts = self.review.verdicts
        return verdicts[-1].event / len(self.game.record.events) if verdicts else 0

    @property
    def habits(self) -> list[Finding]:
        return findings(self.review.verdicts, self.game.record.rules)[:SHOWN]

    @property
    def errors(self) -> list[Verdict]:
        """Worst first."""
        return self.review.costliest(len(self.review.verdicts))

    def cases_of(self, habit: Finding) -> list[Verdict]:
        by_event = {verdict.event: verdict for verdict in self.review.verdicts}
        return [by_event[event].as_case_of(habit.habit.key) for event in habit.events]

    def _ask(self) -> None:
        ask_review(self._query, self.game.record, self.seat, self._grown, self._failed, self.aim)

    def _grown(self, review: SeatReview) -> None:
        self.review = review
        self._on_news()

    def _failed(self, message: str) -> None:
        self.error = message
        self._on_news()


def _snapshot(saved: SavedGame) -> Game:
    """The game on the table may move on. One that was finished and taken back is shown whole."""
    whole = Game(saved).line.whole
    meta = Meta.of(saved.meta)
    meta.undone = []
    return Game(SavedGame(whole if whole.position.over else saved.record, meta))
