"""The ladder of computer opponents, from which the player chooses one."""

from collections.abc import Callable, Sequence

from outfox_engine.language import _
from outfox_engine.rules import Rules
from outfox_web.meta import LEVELS
from outfox_web.page.kit import dom
from outfox_web.page.kit.dom import Node, el
from outfox_web.page.model import ladder
from outfox_web.page.model.coach.history import Result
from outfox_web.page.model.coach.strength import best_guess
from outfox_web.page.model.seating import Seat, default_name
from outfox_web.page.model.starting import start_game
from outfox_web.page.parts.app import App
from outfox_web.page.parts.extensions import Form

_FACE = (
    '<path class="shade" d="M3 2l10 7h6l10-7 .5 12L32 19 16 30 0 19l2.5-5z"/>'
    '<path class="fur" d="M3 2l10 7h3v21L0 19l2.5-5z"/>'
    '<path class="dark" d="M5 6l5 3.8-5.2 3zM27 6l-5 3.8 5.2 3z"/>'
    '<path class="pale" d="M0 19c7-2 12 1 16 9 4-8 9-11 16-9L16 30.5z"/>'
    '<path class="dark" d="M13 26.5c1.5-1.2 4.5-1.2 6 0 0 2-1.6 4-3 4s-3-2-3-4z"/>'
)
_ROUND_EYES = '<path class="eyes" d="M10.5 16.5h0M21.5 16.5h0"/>'
_SLY_EYES = (
    '<path class="dark" d="M8 15.2c2.6-.2 4.2 1 4.8 3.2-2.6.3-4.3-.9-4.8-3.2z'
    'M24 15.2c-2.6-.2-4.2 1-4.8 3.2 2.6.3 4.3-.9 4.8-3.2z"/>'
)
_MASK = '<path class="dark" d="M2.5 13h27l-3 7h-7l-3.5-3-3.5 3h-7z"/>'
_LOOKS = {
    "beginner": _ROUND_EYES,
    "novice": _ROUND_EYES + '<path class="trim" d="M16 10q-6-1-5-7 4 0 5 4 1-4 6-4 0 6-6 7z"/>',
    "casual": _ROUND_EYES + '<path class="trim" d="M9 10c0-9 14-9 14 0h6v2H9z"/>',
    "steady": _SLY_EYES + '<path class="berries" d="M21 8h0M25 8h0M23 11.5h0M23 4.5h0"/>',
    "good": _SLY_EYES + '<path class="trim" d="M16 8l-7-4v8l14-8v8z"/>',
    "strong": _SLY_EYES + '<path class="trim" d="M16 14c-6-2-4-7 0-13 0 4 7 9 0 13z"/>',
    "expert": _MASK + _SLY_EYES.replace("dark", "pale"),
    "full": _SLY_EYES + '<path class="trim" d="M10 11L9 2l4 3.5L16 0l3 5.5L23 2l-1 9z"/>',
    "win": _SLY_EYES + '<path class="glasses" d="M14.5 17a4 4 0 1 1 0-.1h3a4 4 0 1 1 0 .1"/>',
}


def ladder_form(
    app: App,
    rules: Rules,
    name: str,
    results: Sequence[Result],
    on_level: Callable[[str], object] = lambda _level: None,
) -> Form:
    """For the player with this name and these results. `on_level` gets the suggestion first."""
    beaten, averages = ladder.beaten(results), ladder.averages(rules)
    suggested = ladder.suggestion(rules, best_guess(results), beaten)
    about = el("p.fox-about", aria_live="polite")

    def choose(level: str) -> None:
        if level in averages:
            average = _("Averages {points} points solo.").format(points=averages[level])
        else:
            average = _("Takes risks when behind, and leaves you poor dice.")
        title = el("strong", default_name(1, level), " · ", _(LEVELS[level]))
        badges = (
            el("span.badge.warn", _("Suggested")) if level == suggested else None,
            el("span.badge.good", _("Beaten")) if level in beaten else None,
        )
        dom.fill(about, el("span.row", title, *badges), el("span.muted.small", average))
        on_level(level)

    def start() -> None:
        start_game(app, [Seat(name, None), Seat("", grid.querySelector(":checked").value)], rules)

    rungs = (
        _rung(level, averages.get(level), level == suggested, level in beaten)
        for level in ladder.RUNGS
    )
    grid = el("div.ladder", *rungs)
    dom.on(grid, "change", lambda event: choose(event.target.value))
    choose(suggested)
    legend = el("legend.visually-hidden", _("Opponent"))
    return Form(el("fieldset", legend, grid, about), start)


def _rung(level: str, average: int | None, is_chosen: bool, is_beaten: bool) -> Node:
    face = f'<svg viewBox="0 0 32 32">{_FACE}{_LOOKS[level]}</svg>'
    portrait = dom.html("span.fox-portrait", face, data_level=level, aria_hidden=True)
    tick = el("span.fox-beaten", dom.icon("check"), role="img", aria_label=_("Beaten"))
    return el(
        "label",
        el("input", type="radio", name="opponent", value=level, checked=is_chosen),
        el(
            "span.fox",
            portrait,
            el("b", default_name(1, level)),
            el("small", str(average)) if average else el("small", "★", aria_hidden=True),
            tick if is_beaten else None,
        ),
    )
