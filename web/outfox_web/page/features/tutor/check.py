"""Judges the moves since the last throw, and holds up the next throw at a blunder."""

from collections.abc import Callable

from outfox_engine import Move
from outfox_engine.language import _
from outfox_solver.aims.aim import POINTS
from outfox_solver.coach.grades import Grade
from outfox_solver.coach.verdicts import Verdict
from outfox_web.jobs.review import JUDGE, JudgeRequest
from outfox_web.page import aims, dom, overlays
from outfox_web.page.app import App
from outfox_web.page.dom import Node, button, el
from outfox_web.page.game import Game
from outfox_web.page.review import cards
from outfox_web.page.review.hindsight import note_verdicts
from outfox_web.page.words import recount

_PATIENCE_SECONDS = 1
"""A throw that is held up for longer gets a notice."""


def check(app: App, game: Game, throw: Callable[[], None]) -> None:
    record, decisions = game.record, _decisions_since_throw(game)
    # A player who has had the verdict on these moves and still throws has made up their mind.
    if not decisions or (game.meta.reviewed or 0) >= len(record.events):
        throw()
        return

    def stop_waiting() -> None:
        ticket.cancel()
        notice.cancel()
        overlays.dismiss("tutor")

    def answered(verdicts: tuple[Verdict, ...]) -> None:
        stop_waiting()
        if app.game is not game or game.record.events != record.events:
            return
        worst = max(verdicts, key=lambda verdict: verdict.cost)
        if worst.grade is Grade.BLUNDER:
            _warn(app, game, worst, throw)
        else:
            throw()

    def failed(_message: str) -> None:
        stop_waiting()
        overlays.notify(_("The tutor could not check this move."), key="tutor")
        throw()

    def throw_unchecked() -> None:
        stop_waiting()
        throw()

    def explain_wait() -> None:
        overlays.notify(_("The tutor is thinking."), "tutor", (_("Throw"), throw_unchecked))

    notice = dom.later(_PATIENCE_SECONDS, explain_wait)
    request = JudgeRequest(record, decisions, str(aims.aim_of(game)))
    ticket = app.solver.ask(JUDGE, request, answered, failed)


def _decisions_since_throw(game: Game) -> tuple[int, ...]:
    events, positions, decisions = game.record.events, game.positions, []
    for index in reversed(range(len(events))):
        if not isinstance(events[index], Move):
            break
        if game.is_person(positions[index].mover) and len(positions[index].legal_moves()) > 1:
            decisions.append(index)
    return tuple(decisions)


def _warn(app: App, game: Game, verdict: Verdict, throw: Callable[[], None]) -> None:
    """Closing the dialog decides nothing: the move stands, and the dice are still to be thrown."""
    position = game.positions[verdict.event]
    note_verdicts(game.meta, game.record)
    app.save()

    def think_again() -> None:
        app.rewind(verdict.event)

    def show_me() -> None:
        think_again()
        app.hints.show(aims.aim_of(game))

    def choice(label: str, action: Callable[[], None], key: str, kind: str = "") -> Node:
        def choose() -> None:
            dialog.close()
            action()

        return button(label, choose, kind, id=f"tutor-{key}")

    who = [dom.name(game.name(position.mover)), ": "] if len(game.seats) > 1 else []
    fell_back = aims.aim_of(game) != POINTS and verdict.chance_lost is None
    dialog = overlays.dialog(
        _("There is a much better move"),
        el("p", el("b", *who, recount(verdict.played, position))),
        el("p", cards.cost(verdict, position)),
        el("p.muted.small", aims.not_loaded()) if fell_back else None,
        el("p.muted.small", _("If you change it, the game counts as played with hints.")),
        key="tutor",
        buttons=[
            choice(_("Think again"), think_again, "think", "primary"),
            choice(_("Show me"), show_me, "show"),
            choice(_("Play anyway"), throw, "play"),
        ],
    )
