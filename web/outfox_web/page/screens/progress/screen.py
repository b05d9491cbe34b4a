"""The progress screen: one person's results in one game. It opens on the owner's."""

import time
from collections import Counter
from functools import partial

from js import document

from outfox_engine.language import _, ngettext
from outfox_engine.rules import Rules
from outfox_web.page.kit import dom
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model.coach.analysis import catch_up
from outfox_web.page.model.coach.history import Result, results_in, results_of
from outfox_web.page.model.naming import everyone
from outfox_web.page.model.seating import default_name
from outfox_web.page.model.tasks import finish
from outfox_web.page.parts.app import App
from outfox_web.page.parts.foxes import ladder_form
from outfox_web.page.parts.game_chooser import game_tabs
from outfox_web.page.parts.review.habit_trends import habits_section
from outfox_web.page.parts.review.opening import open_review
from outfox_web.page.parts.you import you_screen
from outfox_web.page.screens.progress import sections
from outfox_web.page.screens.progress.names import NameDialog, label_of, which_is_you
from outfox_web.page.screens.progress.strength import strength_card
from outfox_web.people import OWNER, STRANGER
from outfox_web.storage import SavedPad, Summary

_RECENT_GAMES = 50
_REDRAW_SECONDS = 4
"""How often the figures are drawn anew while older games are being reviewed."""


class ProgressScreen:
    def __init__(self, app: App) -> None:
        self._app = app
        self._summaries: list[Summary] = []
        self._games: dict[str, list[Result]] = {}
        self._rules = app.chosen_rules
        self._player = OWNER
        self._table: int | None = None
        self._who = el("div.progress-who")
        self._question = el("div.progress-question")
        self._status = el("div.progress-status", el("progress", aria_label=_("Reading your games")))
        self._sections = el("div.progress-sections")
        top = el("div.progress-top", self._who, game_tabs(self._rules, self._choose_game))
        self._screen = you_screen(
            app, "progress", top, self._question, self._status, self._sections
        )

    async def load(self) -> None:
        self._summaries = await self._app.store.summaries()
        if not self._screen.is_open:
            return
        self._regroup(OWNER)
        await self._review_the_rest()
        self._status.hidden = True
        dom.set_attribute(self._screen.element, "data-complete", True)

    def _regroup(self, person: str) -> None:
        """Sort the games by person, as is needed again after a change of names."""
        self._games = {}
        for result in results_in(self._summaries, self._app.settings.people):
            self._games.setdefault(result.summary.id, []).append(result)
        self._player, self._table = person, None
        self._draw_who()
        self._draw()

    async def _review_the_rest(self) -> None:
        """Newest first, for as long as the screen is open. The game in view has precedence."""
        games = reversed(self._games.values())
        waiting = [results[0].summary for results in games if not results[0].digest]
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
            self._games[summary.id] = results_of(summary, self._app.settings.people)
            bar.value += 1
            # A redraw would take the focus from whoever is moving about by keyboard.
            is_in_use = self._sections.contains(document.activeElement)
            if time.monotonic() - drawn > _REDRAW_SECONDS and not is_in_use:
                self._draw()
                drawn = time.monotonic()
        if self._screen.is_open:
            self._draw()

    def _draw_who(self) -> None:
        people = self._app.settings.people
        persons = everyone(self._summaries, people)

        def chosen(person: str) -> None:
            self._player, self._table = person, None
            edit.disabled = self._player == STRANGER
            self._draw()

        def renamed(person: str) -> None:
            self._regroup(person)
            dom.focus(dom.by_id("progress-name"))

        def rename() -> None:
            NameDialog(self._app, self._player, self._summaries, renamed)

        if len(persons) > 1:
            labels = {person: label_of(person, people) for person in persons}
            name = dom.select(_("Player"), "progress-player", labels, self._player, chosen)
        else:
            name = el("strong", dom.name(people.own_name or _("No name yet")))
        edit = button(_("Name"), rename, icon="pencil", id="progress-name")
        dom.fill(self._who, name, edit)
        dom.fill(self._question, which_is_you(self._app, self._summaries, renamed))

    def _choose_game(self, rules: Rules) -> None:
        self._rules, self._table = rules, None
        self._draw()

    def _choose_table(self, size: int) -> None:
        self._table = size
        self._draw()
        dom.focus(self._sections.querySelector("[name=table]:checked"))

    def _draw(self) -> None:
        results = [result for results in self._games.values() for result in results]
        own = [r for r in results if r.player == self._player and r.summary.rules is self._rules]
        tables = Counter(result.table for result in reversed(own))
        table = self._table or max(tables, key=tables.__getitem__, default=1)
        at_table = [result for result in own if result.table == table]
        recent = at_table[-_RECENT_GAMES:]
        practise = partial(self._app.actions.open_deck, self._player, self._rules)
        first = (
            strength_card(own, self._rules),
            self._ladder(own),
            habits_section(self._app, own),
            sections.weak_spots(own[-_RECENT_GAMES:], practise),
        )
        second = (
            sections.scores(recent, self._table_choice(sorted(tables), table)),
            sections.bests(at_table, self._rules, self._open),
            sections.latest(at_table, self._open),
            sections.rivals(own, self._app.settings.people),
            sections.dice(results, own),
        )
        columns = [first, second] if own else [first[:1], first[1:2]]
        dom.fill(self._sections, *(el("div.stack", *column) for column in columns))

    def _table_choice(self, sizes: list[int], chosen: int) -> Node:
        if len(sizes) < 2:
            return None
        several = _("{count} players")
        labels = {n: several.format(count=n) if n > 1 else _("Solo") for n in sizes}
        return dom.choices(
            _("Table"), "table", labels, chosen, self._choose_table, hides_legend=True
        )

    def _ladder(self, own: list[Result]) -> Node:
        if self._player == STRANGER:
            return None
        label, name = el("span"), self._app.settings.people.name_of(self._player)

        def choose(level: str) -> None:
            label.textContent = _("Play against {name}").format(name=default_name(1, level))

        foxes, play = ladder_form(self._app, self._rules, name, own, choose)
        start = button(label, play, "primary", "play", id="progress-play")
        return sections.section("ladder", _("The foxes"), foxes, start)

    async def _open(self, result: Result) -> None:
        saved = await self._app.store.load_any(result.summary.id)
        if isinstance(saved, SavedPad):
            finish(self._app.actions.open_pad(saved))
        elif saved:
            open_review(self._app, saved, result.seat)
