"""The card on the final score of a game that others play on the same dice."""

from outfox_engine.language import _, ngettext
from outfox_web.page.app import App
from outfox_web.page.dom import Node, button, el, fill, name, spawn
from outfox_web.page.game import Game, shown_name
from outfox_web.page.solver_client import Ticket
from outfox_web.storage import Json


class Comparison:
    """Your score beside the adviser's on the same dice, and beside the challenger's."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._ticket: Ticket | None = None
        self._game: Game | None = None
        self._card: Node = None

    def section(self, game: Game) -> Node:
        self._game = game
        self._card = el("section.card.stack.comparison", id="comparison", aria_live="polite")
        if isinstance(game.meta.get("adviser_total"), int):
            self._show()
        else:
            self._ask(game)
        return self._card

    def _ask(self, game: Game) -> None:
        def on_result(result: Json) -> None:
            game.meta["adviser_total"] = result["total"]
            spawn(self._app.store.update_meta(game.id, {"adviser_total": result["total"]}))
            self._show()

        def on_error(_message: str) -> None:
            retry = button(_("Try again"), lambda: self._ask(game), "small")
            self._show(el("div.spread", _("The adviser could not play these dice."), retry))

        if self._ticket is not None:
            self._ticket.cancel()
        self._show(el("p.muted", _("The adviser is playing these dice…")))
        request = {"seed": game.record.seed}
        self._ticket = self._app.solver.ask("adviser_game", request, on_result, on_error)

    def _show(self, status: Node = None) -> None:
        assert self._game is not None
        total = self._game.position.sheets[0].score().total
        adviser = self._game.meta.get("adviser_total")
        adviser = adviser if isinstance(adviser, int) else None
        scores = [_score("you", _("You"), total), _score("adviser", _("Adviser"), adviser)]
        verdict = None if adviser is None else _against_adviser(total - adviser)
        match self._game.meta.get("rival"):
            case {"name": str(rival), "total": int(to_beat)}:
                who = name(shown_name(rival)) if rival else _("Your friend")
                scores.insert(1, _score("rival", who, to_beat))
                verdict = _against_rival(total - to_beat)
        heading = el("h3", _("On the same dice"))
        fill(self._card, heading, el("div.scores", *scores), verdict and el("p", verdict), status)


def _score(key: str, who: Node, total: int | None) -> Node:
    number = el("span.big-number", "…" if total is None else str(total), data_score=key)
    return el("p", el("span.muted", who), number)


def _against_rival(lead: int) -> str:
    if lead == 0:
        return _("The challenge ends in a draw.")
    if lead > 0:
        text = ngettext(
            "You win the challenge by {points} point!",
            "You win the challenge by {points} points!",
            lead,
        )
    else:
        text = ngettext(
            "You lose the challenge by {points} point.",
            "You lose the challenge by {points} points.",
            -lead,
        )
    return text.format(points=abs(lead))


def _against_adviser(lead: int) -> str:
    if lead == 0:
        return _("You scored exactly as much as the adviser.")
    if lead > 0:
        text = ngettext(
            "You beat the adviser by {points} point!",
            "You beat the adviser by {points} points!",
            lead,
        )
    else:
        text = ngettext(
            "The adviser, which never sees a throw ahead, scored {points} point more.",
            "The adviser, which never sees a throw ahead, scored {points} points more.",
            -lead,
        )
    return text.format(points=abs(lead))
