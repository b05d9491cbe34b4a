"""The progress screen: one player's results in one game, at one size of table."""

import time
from collections import Counter

from js import document

from outfox_engine.games import FIRST_GAME
from outfox_engine.language import _, ngettext
from outfox_engine.rules import Rules
from outfox_solver.coach.grades import Kind
from outfox_web.names import shown_name
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model.coach.analysis import catch_up
from outfox_web.page.model.coach.history import Result, results_of
from outfox_web.page.model.tasks import finish
from outfox_web.page.parts.app import App
from outfox_web.page.parts.game_chooser import game_tabs
from outfox_web.page.parts.review.opening import open_review
from outfox_web.page.screens.progress import sections
from outfox_web.storage import SavedPad

_RECENT_GAMES = 50
_FIRST_ROWS, _MORE_ROWS = 10, 30
_REDRAW_SECONDS = 4
"""How often the figures are drawn anew while older games are being reviewed."""


class ProgressScreen:
    def __init__(self, app: App) -> None:
        self._app = app
        self._games: dict[str, list[Result]] = {}
        self._rules = app.chosen_rules
        self._table = 1
        self._player: str | None = None
        self._only_recent = True
        self._rows = _FIRST_ROWS
        self._filters = el("div.progress-filters")
        self._status = el("div.stack", el("progress", aria_label=_("Reading your games")))
        self._sections = el("div.progress-sections")
        self._list = el("ul.list", id="progress-games")
        self._screen = overlays.screen(
            _("Your progress"),
            self._filters,
            self._status,
            self._sections,
            key="progress",
        )

    async def load(self) -> None:
        summaries = await self._app.store.summaries()
        if not self._screen.is_open:
            return
        self._games = {each.id: results_of(each) for each in reversed(summaries)}
        if any(result.summary.rules is not self._rules for result in self._all_results()):
            self._filters.before(game_tabs(self._rules, self._choose_game))
        self._choose_game(self._rules)
        await self._review_the_rest()
        self._status.hidden = True
        dom.set_attribute(self._screen.element, "data-complete", True)

    async def _review_the_rest(self) -> None:
        """Newest first, for as long as the screen is open. The game in view has precedence."""
        games = reversed(self._games.values())
        waiting = [results[0].summary for results in games if results and not results[0].digest]
        if not (waiting := [summary for summary in waiting if not summary.is_pad]):
            return
        waiting.sort(key=lambda summary: summary.rules is not self._rules)
        text = ngettext("Reviewing {count} game…", "Reviewing {count} games…", len(waiting))
        text = text.format(count=len(waiting))
        bar = el("progress", max=len(waiting), value=0, aria_label=text)
        dom.fill(self._status, el("p.muted.small", text), bar)
        drawn = time.monotonic()
        async for summary in catch_up(self._app, waiting):
            if not self._screen.is_open:
                return
            self._games[summary.id] = results_of(summary)
            bar.value += 1
            # A redraw would take the focus from whoever is moving about by keyboard.
            is_in_use = self._sections.contains(document.activeElement)
            if time.monotonic() - drawn > _REDRAW_SECONDS and not is_in_use:
                self._draw()
                drawn = time.monotonic()
        if self._screen.is_open:
            self._draw()

    def _all_results(self) -> list[Result]:
        return [result for results in self._games.values() for result in results]

    def _everyone(self) -> list[Result]:
        """The results in the game that is in view."""
        return [result for result in self._all_results() if result.summary.rules is self._rules]

    def _choose_game(self, rules: Rules) -> None:
        self._rules = rules
        dom.fill(self._filters)
        if everyone := self._everyone():
            self._table = everyone[-1].table
            self._draw_filters()
        self._draw()

    def _draw_filters(self) -> None:
        everyone = self._everyone()
        tables = [
            (str(size), _("Solo") if size == 1 else _("{count} players").format(count=size))
            for size in sorted({result.table for result in everyone})
        ]
        names = Counter(result.player for result in everyone if result.table == self._table)
        if self._player not in names:
            self._player = names.most_common(1)[0][0]
        spans = [("recent", _("Last {count}").format(count=_RECENT_GAMES)), ("all", _("All"))]
        span = "recent" if self._only_recent else "all"
        dom.fill(
            self._filters,
            dom.choices(_("Table"), "table", tables, str(self._table), self._choose_table)
            if len(tables) > 1
            else None,
            self._player_choice([name for name, _count in names.most_common()]),
            dom.choices(_("Games"), "span", spans, span, self._choose_span)
            if max(names.values()) > _RECENT_GAMES
            else None,
        )

    def _player_choice(self, names: list[str]) -> Node:
        if len(names) < 2:
            return None

        def chosen(event: Node) -> None:
            self._player = names[event.target.selectedIndex]
            self._draw()

        options = (
            el("option", shown_name(n) or _("You"), selected=n == self._player) for n in names
        )
        choice = el("select", *options, id="progress-player")
        dom.on(choice, "change", chosen)
        return el("label.field", _("Player"), choice)

    def _choose_table(self, size: str) -> None:
        self._table = int(size)
        self._draw_filters()
        self._filters.querySelector(":checked").focus()
        self._draw()

    def _choose_span(self, span: str) -> None:
        self._only_recent = span == "recent"
        self._draw()

    def _draw(self) -> None:
        if not (everyone := self._everyone()):
            dom.fill(self._sections, _no_games())
            return
        own = self._own = [
            each for each in everyone if each.table == self._table and each.player == self._player
        ]
        shown = own[-_RECENT_GAMES:] if self._only_recent else own
        title = ngettext("{count} finished game", "{count} finished games", len(own))
        more = button(_("Show more"), self._show_more, id="progress-more")
        dom.fill(self._list)
        dom.fill(
            self._sections,
            *sections.charts(shown),
            sections.rivals(everyone, self._player) if self._table > 1 else None,
            sections.bests(own, self._rules, self._open),
            sections.weak_spots(
                shown,
                lambda: self._app.actions.open_deck(self._player, self._rules),
                self._suggest_lesson,
            ),
            el("section.stack", el("h3", title.format(count=len(own))), self._list, more),
            sections.dice(self._all_results(), own),
        )
        self._add_rows()

    def _suggest_lesson(self, losses: list[tuple[Kind, float]]) -> Node:
        """Only the first game has a course."""
        return self._app.actions.suggest_lesson(losses) if self._rules is FIRST_GAME else None

    def _add_rows(self) -> None:
        fresh = self._own[::-1][self._list.childElementCount : self._rows]
        self._list.append(*(sections.game_row(result, self._open) for result in fresh))
        self._list.nextElementSibling.hidden = self._rows >= len(self._own)

    def _show_more(self) -> None:
        first_new = self._rows
        self._rows += _MORE_ROWS
        self._add_rows()
        self._list.children.item(first_new).firstElementChild.focus()

    async def _open(self, result: Result) -> None:
        saved = await self._app.store.load_any(result.summary.id)
        if isinstance(saved, SavedPad):
            finish(self._app.actions.open_pad(saved))
        elif saved:
            open_review(self._app, saved, result.seat)


def _no_games() -> Node:
    text = _("Finish a game, and your scores, bests and weak spots show here.")
    return el("div.coach-message", dom.icon("fox"), el("h3", _("No games yet")), el("p", text))
