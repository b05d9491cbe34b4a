"""What can be done with one stored game, or with one thing that was set aside."""

from collections.abc import Awaitable, Callable
from functools import partial

from outfox_engine.language import _
from outfox_web.page.kit.dom import Node, button, by_id, el
from outfox_web.page.kit.overlays import dialog, notify
from outfox_web.page.model.tasks import finish
from outfox_web.page.parts.app import App
from outfox_web.page.parts.game_cards import game_card
from outfox_web.page.parts.review.opening import open_review
from outfox_web.page.parts.sharing.exporting import show_share
from outfox_web.page.parts.sharing.files import download, download_record
from outfox_web.storage import AnySaved, SavedGame, SavedPad, Summary
from outfox_web.storage.aside import Aside

Refresh = Callable[[], Awaitable[None]]


async def open_game(app: App, game_id: str, refresh: Refresh) -> None:
    if (game := await _load(app, game_id, refresh)) is not None:
        _open(app, game)


async def review_game(app: App, game_id: str, refresh: Refresh) -> None:
    if isinstance(game := await _load(app, game_id, refresh), SavedGame):
        open_review(app, game)


async def show_actions(app: App, summary: Summary, refresh: Refresh) -> None:
    game = await _load(app, summary.id, refresh)
    if game is None:
        return

    opening = _("Open") if summary.over else _("Resume")
    review = None
    if isinstance(game, SavedGame):
        review = button(
            _("Review"), partial(open_review, app, game), icon="chart", id="game-review"
        )
    dialog(
        _("This game"),
        game_card(summary),
        el(
            "div.game-actions",
            button(opening, lambda: _open(app, game), "primary", "play", id="game-open"),
            review,
            button(_("Share"), lambda: show_share(app, game), icon="share", id="game-share"),
            button(
                _("Export"), lambda: download_record(game.record), icon="download", id="game-export"
            ),
            button(
                _("Delete"),
                lambda: _delete(app, game, refresh),
                "danger",
                "trash",
                id="game-delete",
            ),
        ),
        key="game-actions",
    )


def aside_row(app: App, item: Aside, refresh: Refresh) -> Node:
    def export() -> None:
        download("outfox-set-aside.json", item.text.encode(errors="surrogatepass"))

    async def discard() -> None:
        await app.store.discard(item)
        await refresh()

    def ask() -> None:
        _confirm(_("It cannot be brought back. Export it first if you may want it."), discard)

    label = _("Saved by a newer version") if item.newer else _("Damaged save")
    item_row = el(
        "div.item",
        el("strong.item-main", label),
        button(_("Export"), export, "small", "download", data_action="export"),
        button("", ask, "quiet danger", "trash", aria_label=_("Delete"), data_action="delete"),
    )
    return el("li", item_row)


def _open(app: App, game: AnySaved) -> None:
    if isinstance(game, SavedPad):
        finish(app.actions.open_pad(game))
    else:
        app.open(game)


async def _load(app: App, game_id: str, refresh: Refresh) -> AnySaved | None:
    game = await app.store.load_any(game_id)
    if game is None:
        notify(_("That game can no longer be opened."), key="gone")
        await refresh()
    return game


def _delete(app: App, game: AnySaved, refresh: Refresh) -> None:
    async def delete() -> None:
        by_id("game-actions").close()
        if await app.delete(game):
            notify(_("The game is deleted."), "deleted", (_("Undo"), bring_back))
        else:
            notify(_("The game could not be deleted."), "deleted")
        await refresh()

    async def bring_back() -> None:
        app.save(game)
        notify(_("The game is back."), "deleted")
        await refresh()

    _confirm(_("It will be gone from your games and from your progress."), delete)


def _confirm(consequence: str, delete: Refresh) -> None:
    def close() -> None:
        by_id("confirm-delete").close()

    async def agree() -> None:
        close()
        await delete()

    dialog(
        _("Delete this?"),
        el("p", consequence),
        key="confirm-delete",
        buttons=[
            button(_("Keep it"), close, "primary"),
            button(_("Delete"), agree, "danger", "trash", id="delete-for-good"),
        ],
    )
