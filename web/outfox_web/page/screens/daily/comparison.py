"""How a game compares with others on the same dice: during play, and on the final score."""

from functools import partial

from outfox_engine import Record
from outfox_engine.language import _, ngettext
from outfox_web.page.kit.dom import Node, button, el, fill
from outfox_web.page.model.coach import adviser_game
from outfox_web.page.model.game import Game
from outfox_web.page.model.query import Query
from outfox_web.page.parts.app import App
from outfox_web.page.parts.review.side_by_side import SideBySide, adviser_progress
from outfox_web.page.parts.sharing.scores import marks_of, rival_name, score_column, side_by_side
from outfox_web.sharing.links import Challenge
from outfox_web.sharing.same_dice import knew_dice, rivals_of


def score_to_beat(game: Game) -> Node | None:
    """A quiet line by the dice with the best of the challengers' scores."""
    if not (rivals := rivals_of(game.saved)):
        return None
    best = rivals[0]
    return el(
        "p.to-beat",
        el("span", _("To beat:"), " ", el("strong", str(best.total))),
        el("span", rival_name(best), *(f", {mark}" for mark in marks_of(best))),
        id="to-beat",
    )


def comparison(app: App, game: Game) -> Node:
    """Your score beside the challengers', and beside the adviser's on the same dice."""
    scores, foot = el("div.stack", *_scores(game), aria_live="polite"), el("div.stack")
    query = Query(app.solver)

    def ask() -> None:
        fill(foot, *adviser_progress())
        adviser_game.ask(query, app, game, grown, failed)

    def grown(record: Record) -> None:
        if record.position.over:
            conclude()
        else:
            fill(foot, *adviser_progress(record))

    def conclude() -> None:
        fill(scores, *_scores(game))
        show = partial(SideBySide, app, game)
        watch = button(_("See the adviser's game"), show, "small", id="comparison-watch")
        fill(foot, watch if adviser_game.has_seeded_dice(game) else None)

    def failed(_message: str) -> None:
        retry = button(_("Try again"), ask, "small")
        fill(foot, el("div.spread", _("The adviser could not play these dice."), retry))

    if game.meta.adviser_total is None:
        ask()
    else:
        conclude()
    return el("section.card.stack.comparison", scores, foot, id="comparison")


def _scores(game: Game) -> list[Node]:
    meta, rivals = game.meta, rivals_of(game.saved)
    total, adviser = game.position.sheets[0].score().total, meta.adviser_total
    mine = Challenge("", "", total, meta.was_hinted(0), knew_dice(meta), rules=game.record.rules)
    scores, verdict = side_by_side(mine, rivals, score_column("adviser", _("Adviser"), adviser))
    if not rivals and adviser is not None:
        verdict = el("p", _against_adviser(total - adviser))
    return [el("h3", _("On the same dice")), scores, verdict]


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
