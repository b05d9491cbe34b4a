"""How a stored game is told from the others at a glance."""

from collections.abc import Iterable

from js import Date, document

from outfox_engine.language import N_, _
from outfox_engine.rules import Rules
from outfox_engine.words import game_name
from outfox_web.names import shown_name
from outfox_web.page.kit.dom import Node, el, name
from outfox_web.page.model.words import round_name
from outfox_web.page.parts.game_chooser import stripe
from outfox_web.storage import Summary

MODES = {
    "real": N_("Real dice"),
    "daily": N_("Daily game"),
    "challenge": N_("Challenge"),
    "guided": N_("Guided game"),
}


def game_title(rules: Rules) -> Node:
    """Says which game of the family something belongs to."""
    return el("span.game-title", stripe(rules), game_name(rules), data_game=rules.key)


def game_item(summary: Summary, *, is_open: bool = False, titled: bool = True) -> list[Node]:
    """The parts of an `.item`: who played and when, and the score."""
    mode = MODES.get(summary.meta.mode)
    hinted = any(map(summary.meta.was_hinted, range(len(summary.totals))))
    live = summary.meta.live
    badges = [
        el("span.badge.warn", _("Your turn")) if live and live.is_my_turn else None,
        el("span.badge.good", _("On the board")) if is_open else None,
        el("span.badge", _("Several devices")) if live else None,
        el("span.badge", _(mode)) if mode else None,
        el("span.badge", _("Score pad")) if summary.is_pad else None,
        el("span.badge", _("From a sheet")) if summary.from_sheets else None,
        el("span.badge", _("Imported")) if summary.meta.imported else None,
        el("span.badge", _("Hints")) if hinted else None,
    ]
    progress = round_name(summary.round, summary.rounds)
    when = _date(summary.updated)
    totals = el("span.item-side.game-totals", *_totals(summary))
    below, beside = (totals, None) if len(summary.totals) > 1 else (None, totals)
    return [
        el(
            "span.item-main",
            game_title(summary.rules) if titled else None,
            el("strong.game-players", *_players(summary)),
            below,
            el("span.muted.small", when if summary.over else f"{progress} · {when}"),
            el("span.game-badges", *badges) if any(badges) else None,
        ),
        beside,
    ]


def game_card(summary: Summary) -> Node:
    return el("div.list", el("div.item", *game_item(summary)))


def _players(summary: Summary) -> list[Node]:
    if not summary.players:
        return [_("Your sheet") if summary.meta.own_sheet else _("Solo game")]
    return _between(", ", (name(shown_name(player)) for player in summary.players))


def _totals(summary: Summary) -> list[Node]:
    winners, totals = summary.winners, enumerate(summary.totals)
    return _between(" · ", (el("strong" if s in winners else "span", total) for s, total in totals))


def _between(separator: str, nodes: Iterable[Node]) -> list[Node]:
    return [part for node in nodes for part in (separator, node)][1:]


def _date(seconds: float) -> str:
    language = document.documentElement.lang
    moment = Date.new(float(seconds) * 1000)
    text = str(moment.toLocaleString(language, dateStyle="medium", timeStyle="short"))
    return text.replace(" ", "\N{NO-BREAK SPACE}")
