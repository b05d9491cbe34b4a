"""The Your games screen, and what can be done there with a game or with what was set aside."""

from collections.abc import Callable
from functools import partial

from outfox_engine.games import FIRST_GAME
from outfox_engine.language import _
from outfox_web.page.kit.device import installs_with_own_storage, is_installed
from outfox_web.page.kit.dom import Node, button, el, fill, on
from outfox_web.page.kit.overlays import dialog, notify
from outfox_web.page.model.change import Change
from outfox_web.page.model.tasks import finish, spawn
from outfox_web.page.parts.app import App
from outfox_web.page.parts.confirming import confirm
from outfox_web.page.parts.game_cards import game_card, game_item
from outfox_web.page.parts.review.opening import open_review
from outfox_web.page.parts.sharing.exporting import show_share
from outfox_web.page.parts.sharing.files import backup_button, download, download_record
from outfox_web.page.parts.sharing.importing import ImportDialog
from outfox_web.page.parts.you import you_screen
from outfox_web.storage import AnySaved, SavedGame, Summary
from outfox_web.storage.aside import Aside

PAGE = 20


class GamesScreen:
    def __init__(self, app: App) -> None:
        self._app = app
        self._summaries: list[Summary] = []
        self._has_sequels = False
        self._aside: list[Aside] = []
        self._shown = {"unfinished": PAGE, "finished": PAGE}
        self._lists = el("div.stack", el("progress", aria_label=_("Loading your games")))
        take_in = partial(ImportDialog, app, self.refresh)
        importing = button(_("Import"), take_in, icon="upload", id="games-import")
        self._screen = you_screen(
            app,
            "games",
            el("div.row.games-tools", importing, backup_button(app)),
            self._lists,
            el("p.muted.small", _advice(), id="games-advice"),
            on_close=lambda: app.watchers_of_all.remove(self._follow),
        )
        app.watchers_of_all.append(self._follow)

    def _follow(self, change: Change) -> None:
        if change.passes_turn or change.finishes:
            spawn(self.refresh())

    async def refresh(self) -> None:
        store = self._app.store
        await store.aside()  # puts back what an older release could not read
        summaries = await store.summaries()
        self._summaries = [each for each in summaries if not each.is_unplayed]
        self._has_sequels = any(each.rules is not FIRST_GAME for each in self._summaries)
        self._aside = await store.aside()
        if self._screen.is_open:
            self._draw()
        for summary in summaries:
            if summary.is_unplayed and summary.id != self._app.game.id:
                await store.drop_unplayed(summary.id)  # left by a tab that was closed

    def _draw(self) -> None:
        unfinished = [each for each in self._summaries if not each.over]
        finished = [each for each in self._summaries if each.over]
        nothing = el("p.card.muted", _("No games yet. Every move you make is saved here."))
        fill(
            self._lists,
            self._aside_section(),
            self._section("unfinished", _("Unfinished"), unfinished),
            self._section("finished", _("Finished"), finished),
            None if self._summaries else nothing,
        )

    def _section(self, key: str, title: str, summaries: list[Summary]) -> Node | None:
        if not summaries:
            return None
        shown = self._shown[key]
        more = button(_("Show more"), partial(self._show_more, key), data_action="more")
        return el(
            "section.stack",
            el("h3", title, " ", el("span.muted", str(len(summaries)))),
            el("ul.list", *map(self._row, summaries[:shown])),
            more if len(summaries) > shown else None,
            id=f"games-{key}",
        )

    def _show_more(self, key: str) -> None:
        first_new = self._shown[key]
        self._shown[key] *= 2
        self._draw()
        self._lists.querySelectorAll(f"#games-{key} button.item").item(first_new).focus()

    def _row(self, summary: Summary) -> Node:
        load, is_open = partial(self._with_game, summary.id), summary.id == self._app.game.id
        parts = game_item(summary, is_open=is_open, titled=self._has_sequels)
        item = el("button.item", *parts, type="button")
        on(item, "click", lambda _event: load(self._open))
        actions, review = partial(load, self._show_actions), partial(load, self._review)
        more = button("⋯", actions, "quiet", aria_label=_("More for this game"), data_action="menu")
        chart = button("", review, "quiet", "chart", aria_label=_("Review"), data_action="review")
        return el("li.game-row", item, chart if summary.over and not summary.is_pad else None, more)

    async def _with_game(self, game_id: str, use: Callable[[AnySaved], object]) -> None:
        if game := await self._app.store.load_any(game_id):
            use(game)
        else:
            notify(_("That game can no longer be opened."), key="gone")
            await self.refresh()

    def _open(self, game: AnySaved) -> None:
        if isinstance(game, SavedGame):
            self._app.open(game)
        else:
            finish(self._app.actions.open_pad(game))

    def _review(self, game: AnySaved) -> None:
        if isinstance(game, SavedGame):
            open_review(self._app, game)

    def _show_actions(self, game: AnySaved) -> None:
        async def delete() -> None:
            actions.close()
            if await app.delete(game):
                notify(_("The game is deleted."), "deleted", (_("Undo"), bring_back))
            else:
                notify(_("The game could not be deleted."), "deleted")
            await self.refresh()

        async def bring_back() -> None:
            app.save(game)
            notify(_("The game is back."), "deleted")
            await self.refresh()

        app, summary = self._app, game.summary()
        opening = _("Open") if summary.over else _("Resume")
        export = partial(download_record, game.record)
        review = button(_("Review"), partial(self._review, game), icon="chart", id="game-review")
        warning = _("It will be gone from your games and from your progress.")
        buttons = el(
            "div.game-actions",
            button(opening, partial(self._open, game), "primary", "play", id="game-open"),
            None if summary.is_pad else review,
            button(_("Share"), partial(show_share, app, game), icon="share", id="game-share"),
            button(_("Export"), export, icon="download", id="game-export"),
            button(_("Delete"), _asking(warning, delete), "danger", "trash", id="game-delete"),
        )
        actions = dialog(_("This game"), game_card(summary), buttons, key="game-actions")

    def _aside_section(self) -> Node | None:
        if not self._aside:
            return None
        return el(
            "section.stack",
            el("h3", _("Set aside")),
            el("p.muted.small", _("Outfox cannot read these, and keeps them unchanged.")),
            el("ul.list", *map(self._aside_row, self._aside[:PAGE])),
            id="games-aside",
        )

    def _aside_row(self, item: Aside) -> Node:
        async def discard() -> None:
            await self._app.store.discard(item)
            await self.refresh()

        content = item.text.encode(errors="surrogatepass")
        export = partial(download, "outfox-set-aside.json", content)
        ask = _asking(_("It cannot be brought back. Export it first if you may want it."), discard)
        label = _("Saved by a newer version") if item.newer else _("Damaged save")
        row = el(
            "div.item",
            el("strong.item-main", label),
            button(_("Export"), export, "small", "download", data_action="export"),
            button("", ask, "quiet danger", "trash", aria_label=_("Delete"), data_action="delete"),
        )
        return el("li", row)


def _asking(warning: str, delete: Callable[[], object]) -> Callable[[], None]:
    labels = _("Keep it"), _("Delete")
    return partial(confirm, _("Delete this?"), warning, labels, delete, key="delete-for-good")


def _advice() -> str:
    if is_installed():
        return _("Games are kept on this device only. Back up now and then.")
    if installs_with_own_storage():
        return _(
            "Games are kept in this browser only, which may clear them after a week without a "
            "visit. An installed app keeps them, but starts empty. So back up here, add Outfox "
            "to your Home Screen or Dock, and import the backup there."
        )
    return _(
        "Games are kept in this browser only, and a browser may clear a site that it has "
        "not seen for a while. Install Outfox as an app, and back up now and then."
    )
