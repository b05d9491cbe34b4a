"""The open dice as a table: a column for each pick, a row for each reroll spent on it."""

from collections.abc import Collection, Sequence

from outfox_engine import AnyDie, Phase, Position, Roll
from outfox_engine.language import _, ngettext
from outfox_solver.planner.throws import Throws
from outfox_web.page.kit import dom
from outfox_web.page.kit.dom import Node, el
from outfox_web.page.model.words import colour_key, die_name


def throws_table(throws: Throws, position: Position) -> Node:
    """The throws that can still come; None once there are none."""
    if position.active is None:
        return None
    others = position.all_dice_but(throws.platter.dice)
    passive = el(
        "div.throws-passive",
        el("b", _("Passive turn")),
        _dice(throws.passive, others, others),
        el("b", _("Platter")),
        _dice(throws.passive, throws.platter.dice, throws.platter.dice),
    )
    picks = _picks(throws, position)
    legend = _("Dashed throws need rerolls that you have yet to earn.")
    dashed = picks and picks.querySelector("[data-unearned]")
    return el("div.throws", picks, passive, el("p.muted", legend) if dashed else None, id="throws")


def _picks(throws: Throws, position: Position) -> Node:
    if not (ahead := throws.ahead(position)):
        return None
    head = (el("th", _("Pick {pick}").format(pick=pick + 1), scope="col") for pick in ahead)
    rows = (
        el("tr", _row_head(rerolls), *(_cell(rolls, rerolls, position) for rolls in ahead.values()))
        for rerolls in range(max(map(len, ahead.values())))
    )
    now = position.phase is Phase.PICK
    return el(
        "table",
        el("caption.visually-hidden", _("The throws to come")),
        el("thead", el("tr", el("td"), *head)),
        el("tbody", *rows),
        data_thrown=now,
    )


def _row_head(rerolls: int) -> Node:
    if not rerolls:
        return el("th", dom.icon("dice"), el("span.visually-hidden", _("Throw")), scope="row")
    label = ngettext("After {count} reroll", "After {count} rerolls", rerolls).format(count=rerolls)
    return el(
        "th",
        el("span", dom.icon("reroll"), str(rerolls), aria_hidden=True),
        el("span.visually-hidden", label),
        scope="row",
    )


def _cell(rolls: tuple[Roll, ...], rerolls: int, position: Position) -> Node:
    if rerolls >= len(rolls):
        return el("td")
    unearned = rerolls > position.sheet.rerolls
    return el(
        "td", _dice(rolls[rerolls], position.rules.dice, position.hand), data_unearned=unearned
    )


def _dice(roll: Roll, places: Sequence[AnyDie], shown: Collection[AnyDie]) -> Node:
    """Each die keeps its place when others are gone, so a colour can be read down a column."""
    chips = (
        el("span", dom.icon(colour_key(die)), str(roll.values[die]), data_colour=colour_key(die))
        if die in shown
        else el("span")
        for die in places
    )
    label = ", ".join(die_name(die, roll.values[die]) for die in places if die in shown)
    return el("span.chips", *chips, role="img", aria_label=label)
