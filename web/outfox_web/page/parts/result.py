"""The final score of the game on the table."""

from outfox_engine.language import _
from outfox_web.page.kit import overlays
from outfox_web.page.kit.dom import button
from outfox_web.page.model.referee import call_each
from outfox_web.page.parts.app import App
from outfox_web.page.parts.extensions import offered
from outfox_web.page.parts.score_cards import breakdown, verdict


def open_result(app: App) -> None:
    game = app.game
    scores = [sheet.score() for sheet in game.position.sheets]
    buttons = [
        button(_(e.label), e.action, "" if index else "primary", e.icon, id=f"result-{e.key}")
        for index, e in enumerate(offered(app.result_buttons))
    ]
    table, names = game.record.table, [game.name(seat) for seat in game.seats]
    overlays.dialog(
        _("Final score"),
        verdict(table, names, scores),
        *call_each(app.result_sections, game),
        breakdown(table, names, scores),
        key="result",
        buttons=buttons,
    )
