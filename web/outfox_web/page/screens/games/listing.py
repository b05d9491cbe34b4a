"""The Your games screen."""

from functools import partial

from outfox_engine.games import FIRST_GAME
from outfox_engine.language import _
from outfox_web.page.kit.device import installs_with_own_storage, is_installed
from outfox_web.page.kit.dom import Node, button, el, fill, on
from outfox_web.page.model.change import Change
from outfox_web.page.model.tasks import spawn
from outfox_web.page.parts.app import App
from outfox_web.page.parts.game_cards import game_item
from outfox_web.page.parts.sharing.files import backup_button
from outfox_web.page.parts.sharing.importing import ImportDialog
from outfox_web.page.parts.you import you_screen
from outfox_web.page.screens.games.actions import aside_row, open_game, review_game, show_actions
from outfox_web.storage import Summary
from outfox_web.storage.aside import Aside

PAGE = 20


async def show_games(app: App) -> None:
    await GamesScreen(app).refresh()


class GamesScreen:
    def __init__(self, app: App) -> None:
        self._app = app
        self._summaries: list[Summary] = []
        self._has_sequels = False
        self._aside: list[Aside] = []
        self._shown = {"unfinished": PAGE, "finished": PAGE}
        self._lists = el("div.stack", el("progress", aria_label=_("Loading your games")))
        importing = partial(ImportDialog, app, self.refresh)
        self._screen = you_screen(
            app,
            "games",
            el(
                "div.row.games-tools",
                button(_("Import"), importing, icon="upload", id="games-import"),
                backup_button(app),
            ),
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
        app = self._app
        parts = game_item(summary, is_open=summary.id == app.game.id, titled=self._has_sequels)
        item = el("button.item", *parts, type="button")
        on(item, "click", lambda _event: open_game(app, summary.id, self.refresh))
        actions = partial(show_actions, app, summary, self.refresh)
        more = button("⋯", actions, "quiet", aria_label=_("More for this game"), data_action="menu")
        review = partial(review_game, app, summary.id, self.refresh)
        chart = button("", review, "quiet", "chart", aria_label=_("Review"), data_action="review")
        return el("li.game-row", item, chart if summary.over and not summary.is_pad else None, more)

    def _aside_section(self) -> Node | None:
        if not self._aside:
            return None
        return el(
            "section.stack",
            el("h3", _("Set aside")),
            el("p.muted.small", _("Outfox cannot read these, and keeps them unchanged.")),
            el(
                "ul.list",
                *(aside_row(self._app, item, self.refresh) for item in self._aside[:PAGE]),
            ),
            id="games-aside",
        )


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
