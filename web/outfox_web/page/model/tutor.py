"""The tutor: if switched on, it stops a blunder before the next throw makes it final."""

from collections.abc import Callable

from outfox_engine import Move
from outfox_engine.language import _
from outfox_solver.coach.grades import Grade
from outfox_solver.coach.verdicts import Verdict
from outfox_web.jobs.review import JUDGE, JudgeRequest
from outfox_web.page.model.aims import aim_of
from outfox_web.page.model.front import Front, Work
from outfox_web.page.model.game import Game
from outfox_web.page.model.hindsight import note_verdicts
from outfox_web.page.model.referee import Referee
from outfox_web.page.model.settings import TUTOR

_NOTICE = "tutor"
_PATIENCE_SECONDS = 1
"""A throw that is held up for longer gets a notice."""


class Tutor:
    def __init__(self, referee: Referee, front: Front) -> None:
        self._referee = referee
        self._front = front
        self._work = Work(front, referee.solver)

    def check(self, throw: Callable[[], None]) -> None:
        """Call `throw`, now or once the moves since the last throw are judged, or else warn."""
        referee, front, game = self._referee, self._front, self._referee.game
        record = game.record
        is_on = referee.settings.is_on(TUTOR) and game.allows_advice
        # A player who has had the verdict on these moves and still throws has made up their mind.
        is_news = is_on and (game.meta.reviewed or 0) < len(record.events)
        if not (decisions := _decisions_since_throw(game) if is_news else ()):
            throw()
            return

        def go_on() -> None:
            self._stop()
            throw()

        def answered(verdicts: tuple[Verdict, ...]) -> None:
            worst = max(verdicts, key=lambda verdict: verdict.cost)
            self._stop()
            if worst.grade is not Grade.BLUNDER:
                throw()
            elif referee.game is game and game.record.events == record.events:
                with referee.amending() as meta:
                    note_verdicts(meta, record)
                front.warn(worst, throw)

        def failed(_message: str) -> None:
            go_on()
            front.notify(_("The tutor could not check this move."), _NOTICE)

        def explain_wait() -> None:
            front.notify(_("The tutor is thinking."), _NOTICE, (_("Throw"), go_on))

        self._stop()
        self._work.after(_PATIENCE_SECONDS, explain_wait)
        request = JudgeRequest(record, decisions, str(aim_of(game)))
        self._work.query.ask(JUDGE, request, answered, failed)

    def _stop(self) -> None:
        self._work.cancel()
        self._front.dismiss(_NOTICE)


def _decisions_since_throw(game: Game) -> tuple[int, ...]:
    events, positions, decisions = game.record.events, game.positions, []
    for index in reversed(range(len(events))):
        if not isinstance(events[index], Move):
            break
        if game.is_person(positions[index].mover) and len(positions[index].legal_moves()) > 1:
            decisions.append(index)
    return tuple(decisions)
