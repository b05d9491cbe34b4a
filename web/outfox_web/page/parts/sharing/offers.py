"""What all ways to a stored or arriving game have in common."""

from outfox_engine.language import _
from outfox_web.meta import Meta
from outfox_web.page.kit.dom import Node, el
from outfox_web.page.kit.overlays import dialog, notify
from outfox_web.page.model.tasks import finish
from outfox_web.page.parts.app import App
from outfox_web.page.parts.result import open_result
from outfox_web.sharing.packing import RefusedError
from outfox_web.sharing.same_dice import has_seen_ahead
from outfox_web.storage import AnySaved, SavedPad


def put_on_table(app: App, game: AnySaved) -> None:
    if isinstance(game, SavedPad):
        finish(app.actions.open_pad(game))
        return
    app.open(game)
    if game.record.position.over:
        open_result(app)


async def mark_known_dice(app: App) -> None:
    """Mark the game on the table if the player could have seen its dice ahead."""
    game = app.game.saved
    if not game.meta.known_dice and await has_seen_ahead(app.store, game):
        game.meta.known_dice = True
        await app.note(game.id, Meta(known_dice=True))
        text = _("These dice are known from another game, so this one sets no personal best.")
        notify(text, "known-dice")


def show_refusal(app: App, refusal: RefusedError) -> None:
    problem = el("p.error", str(refusal))
    dialog(_("This link cannot be opened"), problem, reassurance(app), key="refused")


def reassurance(app: App, arriving: AnySaved | None = None) -> Node | None:
    stays = arriving is not None and arriving.id == app.game.id
    if stays or not app.game.is_begun or app.game.position.over:
        return None
    return el("p.muted", _("The game you are playing is kept under Your games."))
