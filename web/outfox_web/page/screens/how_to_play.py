"""The screen with the rules."""

from outfox_engine.language import _
from outfox_web.page import overlays
from outfox_web.page.screens import rules


def show(scrolled: float = 0) -> None:
    body = overlays.screen(_("How to play"), key="help").body
    body.innerHTML = rules.markup()
    body.scrollTop = scrolled
