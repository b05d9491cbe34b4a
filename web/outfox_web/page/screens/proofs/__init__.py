"""OR-Tools in the hint: the line that scores the most, and the way to a goal."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from outfox_web.page.parts.app import App
    from outfox_web.page.parts.hints.hint import Hint


def install(app: App) -> None:
    app.hints.sections.append(lambda hint: _add_sections(app, hint))


def _add_sections(app: App, hint: Hint) -> None:
    from outfox_solver.planner.games import PLANNED_GAMES
    from outfox_solver.planner.lines import throw_remains
    from outfox_web.page.screens.proofs.best_line import BestLineSection
    from outfox_web.page.screens.proofs.cards import LineDisplay
    from outfox_web.page.screens.proofs.goals import GoalSection

    if hint.position.unseen or hint.position.rules not in PLANNED_GAMES:
        return
    display = LineDisplay(hint)
    if not throw_remains(hint.position):
        BestLineSection(app, hint, display)
    GoalSection(app, hint, display)
