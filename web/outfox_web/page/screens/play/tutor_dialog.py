"""What the tutor says when it holds up a throw."""

from collections.abc import Callable
from functools import partial

from outfox_engine.language import _
from outfox_solver.aims.aim import POINTS
from outfox_solver.coach.verdicts import Verdict
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model import aims
from outfox_web.page.model.inputs import Rewind
from outfox_web.page.model.words import recount
from outfox_web.page.parts.app import App
from outfox_web.page.parts.review import cards


def warn(app: App, verdict: Verdict, throw: Callable[[], None]) -> None:
    """Closing the dialog decides nothing: the move stands, and the dice are still to be thrown."""
    game = app.game
    position = game.positions[verdict.event]
    think_again = partial(app.enter, Rewind(verdict.event))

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
