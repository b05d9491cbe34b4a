"""The choice of what the hints play for."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from outfox_engine.language import _
from outfox_solver.aims.aim import HIGHEST_TARGET, POINTS, WIN, Aim
from outfox_web.names import shown_name
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.kit.name_fields import on_enter
from outfox_web.page.model import aims
from outfox_web.page.model.coach.history import solo_best
from outfox_web.page.model.editions import edition_of
from outfox_web.page.model.referee import Referee
from outfox_web.sharing.same_dice import rivals_of


class _Choice(NamedTuple):
    key: str
    aim: Aim
    label: str
    description: str


async def choose_aim(app: Referee, on_chosen: Callable[[], object]) -> None:
    """A table's choice holds for all tables. A solo target belongs to its game."""
    game = app.game

    def choose(aim: Aim) -> None:
        dialog.close()
        if len(game.seats) > 1:
            app.settings.set(aims.HINTS_FOR_POINTS, aim == POINTS)
        else:
            with app.amending(game.saved) as meta:
                meta.target = aim if isinstance(aim, int) else None
        on_chosen()

    points = _Choice("points", POINTS, _("Most points"), _("The highest final score on average."))
    if aims.lacks_sheets(game):
        choices = [points]
        rest = [el("p.muted", _("Hints for the win need every player's sheet."))]
    elif len(game.seats) > 1:
        about = _("Minds what a pick leaves the others, and takes risks when behind.")
        choices, rest = [_Choice("win", WIN, _("The win"), about), points], []
    else:
        choices = [points, *await _targets(app)]
        about = _(
            "With a target, the hints take risks when it is far and play safe when it is near."
        )
        rest = [_target_form(game.meta.target, choose), el("p.muted.small", about)]
    current = aims.hint_aim(game, app.settings)
    items = (_item(choice, choice.aim == current, choose) for choice in choices)
    dialog = overlays.dialog(_("Hints play for"), el("ul.list.aims", *items), *rest, key="aim")


async def _targets(app: Referee) -> list[_Choice]:
    game, totals = app.game, []
    for rival in rivals_of(game.saved)[:1]:
        name = shown_name(rival.name)
        about = _("Beats {name}.").format(name=name) if name else _("Beats your friend.")
        totals.append(("rival", (rival.total or 0) + 1, about))
    summaries, people = await app.store.summaries(), app.settings.people
    player = people.who(game.saved.summary(), 0)
    if (best := solo_best(summaries, player, game.record.rules, people)) is not None:
        about = _("More than your personal best, which only a game without hints can replace.")
        totals.append(("best", best + 1, about))
    strong = edition_of(game.record.rules).strong_total
    if strong not in (total for _key, total, _about in totals):
        totals.append(("round", strong, _("The mark of a very strong game.")))
    return [
        _Choice(key, total, _("At least {total} points").format(total=total), about)
        for key, total, about in totals
        if 0 < total <= HIGHEST_TARGET
    ]


def _item(choice: _Choice, is_current: bool, choose: Callable[[Aim], None]) -> Node:
    content = (
        dom.captioned(choice.label, choice.description),
        dom.icon("check") if is_current else None,
    )
    item = dom.pressable("button.item", partial(choose, choice.aim), *content)
    dom.update(item, id=f"aim-{choice.key}", aria_pressed=is_current)
    return el("li", item)


def _target_form(target: int | None, choose: Callable[[Aim], None]) -> Node:
    """The browser itself refuses anything but a whole number in range, and says why."""
    limits = {"min": 1, "max": HIGHEST_TARGET, "required": True}
    field = el("input", type="number", inputmode="numeric", value=target, id="aim-target", **limits)

    def submit() -> None:
        if field.reportValidity():
            choose(int(field.valueAsNumber))

    on_enter(field, submit)
    label = el("label.field", _("A target of your own"), field)
    return el("div.aim-form", label, button(_("Set"), submit, id="aim-set"))
