"""The review of the game on the board: one touch from the final score or the menu."""

from outfox_engine import Move
from outfox_engine.language import N_
from outfox_engine.rules import Rules
from outfox_web.page.kit.dom import Node, el, icon
from outfox_web.page.model.change import Change
from outfox_web.page.model.tasks import spawn
from outfox_web.page.parts.app import App
from outfox_web.page.parts.extensions import Entry
from outfox_web.page.parts.review.opening import open_review


def install(app: App) -> None:
    def review() -> None:
        open_review(app, app.game.saved)

    def has_moves() -> bool:
        game = app.game
        return game.allows_advice and any(isinstance(event, Move) for event in game.record.events)

    def digest(change: Change) -> None:
        if change.finishes:
            from outfox_web.page.model.coach.analysis import store_digest

            spawn(store_digest(app, change.game.saved))

    async def reminder(rules: Rules) -> Node:
        from outfox_web.page.parts.review.habit_trends import reminder

        text = await reminder(app, rules)
        return text and el("p.reminder", icon("fox"), text, id="reminder")

    app.reminders.append(reminder)
    app.result_buttons.append(Entry("review", N_("Review"), review, "chart", order=5))
    app.menu.append(
        Entry("review", N_("Review this game"), review, "chart", order=20, when=has_moves)
    )
    app.watchers.append(digest)
