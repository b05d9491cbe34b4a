"""Judges the moves since the last throw, and stops at a blunder."""

from collections.abc import Callable

from outfox_engine import Move
from outfox_engine.language import _
from outfox_solver.coach.grades import Grade
from outfox_solver.coach.verdicts import Verdict
from outfox_web.jobs.review import JUDGE, JudgeRequest
from outfox_web.page import dom, overlays
from outfox_web.page.app import App
from outfox_web.page.dom import button, el
from outfox_web.page.game import Game
from outfox_web.page.review.digest import JUDGED_UP_TO
from outfox_web.page.words import recount

_PATIENCE_SECONDS = 1
"""A throw that is held up for longer gets a notice."""


def check(app: App, game: Game, proceed: Callable[[], None]) -> None:
    record, decisions = game.record, _decisions_since_throw(game)
    # A player who has had the verdict on these moves and still throws has made up their mind.
    if not decisions or game.meta.get(JUDGED_UP_TO) == len(record.events):
        proceed()
        return

    def answered(verdicts: tuple[Verdict, ...]) -> None:
        waiting.cancel()
        overlays.dismiss("tutor")
        if app.game is not game or game.record.events != record.events:
            return
        worst = max(verdicts, key=lambda verdict: verdict.lost)
        if worst.grade is Grade.BLUNDER:
            _stop(app, game, worst, proceed)
        else:
            proceed()

    def failed(_message: str) -> None:
        waiting.cancel()
        overlays.notify(_("The tutor could not check this move."), key="tutor")
        proceed()

    def explain_wait() -> None:
        overlays.notify(_("The tutor is thinking."), "tutor", (_("Throw"), proceed))

    waiting = dom.later(_PATIENCE_SECONDS, explain_wait)
    app.solver.ask(JUDGE, JudgeRequest(record, tuple(decisions)), answered, failed)


def _decisions_since_throw(game: Game) -> list[int]:
    events, positions, decisions = game.record.events, game.positions, []
    for index in reversed(range(len(events))):
        if not isinstance(events[index], Move):
            break
        if not game.level(positions[index].mover) and len(positions[index].legal_moves()) > 1:
            decisions.append(index)
    return decisions


def _stop(app: App, game: Game, verdict: Verdict, proceed: Callable[[], None]) -> None:
    if dom.by_id("tutor"):
        return  # A second touch on Throw asked twice.
    position = game.positions[verdict.event]
    game.meta[JUDGED_UP_TO] = len(game.record.events)

    def think_again() -> None:
        if app.game is game:
            app.rewind(verdict.event)

    def show_me() -> None:
        think_again()
        app.hints.show()

    chosen: Callable[[], None] = think_again  # Closing the dialog commits the player to nothing.

    def choose(action: Callable[[], None]) -> None:
        nonlocal chosen
        chosen = action
        overlays.close_all()

    who = [dom.name(game.name(position.mover)), ": "] if len(game.seats) > 1 else []
    cost = _("That move costs about {points} points on average.")
    overlays.dialog(
        _("There is a much better move"),
        el("p", el("b", *who, recount(verdict.played, position))),
        el("p", cost.format(points=round(verdict.lost))),
        el("p.muted.small", _("If you take it back, the game counts as played with hints.")),
        key="tutor",
        buttons=[
            button(_("Think again"), lambda: choose(think_again), "primary", id="tutor-think"),
            button(_("Show me"), lambda: choose(show_me), id="tutor-show"),
            button(_("Play anyway"), lambda: choose(proceed), id="tutor-play", data_commits=True),
        ],
        on_close=lambda: chosen(),  # noqa: PLW0108 - `chosen` changes
    )
