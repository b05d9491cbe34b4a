"""The final score: the grade or the winner, and where the points came from."""

from collections.abc import Iterable

from outfox_engine.colours import AnyArea
from outfox_engine.language import _, ngettext
from outfox_engine.score import AnyScore
from outfox_engine.words import colour_name, solo_grade
from outfox_web.page import dom, overlays
from outfox_web.page.app import App
from outfox_web.page.dom import Node, button, el
from outfox_web.page.extensions import call_each, offered
from outfox_web.page.game import Game
from outfox_web.page.names import cut_name
from outfox_web.page.words import colour_key


def show(app: App) -> None:
    game = app.game
    scores = [sheet.score() for sheet in game.position.sheets]
    buttons = [
        button(_(e.label), e.action, "" if index else "primary", e.icon, id=f"result-{e.key}")
        for index, e in enumerate(offered(app.result_buttons))
    ]
    headline = _winners(game, scores) if len(scores) > 1 else _grade(game, scores[0].total)
    overlays.dialog(
        _("Final score"),
        el("div.verdict", dom.icon("fox"), el("div", *headline)),
        *call_each(app.result_sections, game),
        _breakdown(game, scores),
        key="result",
        buttons=buttons,
    )


def _grade(game: Game, total: int) -> list[Node]:
    lines = [el("p.big-number", str(total))]
    if not game.position.table.is_solo:
        return lines
    rules = game.record.rules
    lines.append(el("h3", solo_grade(total, rules)))
    if least := next((least for least, _name in rules.grades if least > total), None):
        text = ngettext(
            "{count} point short of “{grade}”", "{count} points short of “{grade}”", least - total
        )
        short = text.format(count=least - total, grade=solo_grade(least, rules))
        lines.append(el("p.muted.small", short))
    return lines


def _winners(game: Game, scores: list[AnyScore]) -> list[Node]:
    winners = game.position.winners()
    total = scores[winners[0]].total
    if len(winners) > 1:
        text = _("A shared win with {points} points")
    elif sum(score.total == total for score in scores) > 1:
        text = _("Wins the tie at {points} points with the best single area")
    else:
        text = _("Wins with {points} points")
    names = (el("h3.winner", dom.name(game.name(seat))) for seat in winners)
    return [*names, el("p", text.format(points=total))]


def _breakdown(game: Game, scores: list[AnyScore]) -> Node:
    def row(symbol: Node, label: str, cells: Iterable[Node]) -> Node:
        return el("tr", el("th", symbol, label, scope="row"), *(el("td", cell) for cell in cells))

    def tag(area: AnyArea) -> Node:
        return el("span.tag", dom.icon(colour_key(area)), data_colour=colour_key(area))

    def fox_points(score: AnyScore) -> Node:
        sum_ = el("small.muted", f"{score.foxes} × {score.fox_worth} = ")
        return el("span", sum_, str(score.fox_points))

    areas = game.record.rules.areas
    names = (el("th", cut_name(game, seat), scope="col") for seat in game.seats)
    return el(
        "table.table.breakdown",
        el("thead", el("tr", el("td"), *names)) if len(scores) > 1 else None,
        el(
            "tbody",
            *(row(tag(a), colour_name(a), (str(s.areas[a]) for s in scores)) for a in areas),
            row(el("span.tag", dom.icon("fox")), _("Foxes"), map(fox_points, scores)),
        ),
        el("tfoot", row(None, _("Total"), (str(score.total) for score in scores))),
    )
