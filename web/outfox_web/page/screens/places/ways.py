"""A place that starts a game: which game, in which way, and then that way's own form."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from outfox_engine.language import _
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.kit.name_fields import on_enter
from outfox_web.page.parts.app import App
from outfox_web.page.parts.extensions import Form
from outfox_web.page.parts.game_chooser import game_chooser
from outfox_web.page.parts.review.habit_trends import reminders


class Way(NamedTuple):
    """One way to play, in the player's own words."""

    label: str
    form: Callable[[], Form]
    """It is made anew whenever another game is chosen."""
    description: str = ""
    start_label: str = ""


class Fork:
    """A choice of ways above the form of the chosen one, which is remembered under `key`."""

    def __init__(
        self, app: App, key: str, legend: str, ways: Mapping[str, Way], wanted: str = ""
    ) -> None:
        self._settings, self._setting, self._ways = app.settings, f"way:{key}", ways
        chosen = wanted or app.settings.get(self._setting, "")
        self._chosen = chosen if chosen in ways else next(iter(ways))
        self._holder = el("div.stack.way-form")
        if self.way.description:
            items = el("ul.list.ways", *map(self._item, ways))
            dom.on(items, "change", lambda event: self._choose(event.target.value))
            picker = el("fieldset", el("legend", legend), items)
        else:
            labels = {value: way.label for value, way in ways.items()}
            picker = dom.choices(legend, key, labels, self._chosen, self._choose, "way-tabs")
        self.form = Form(el("div.stack", picker, self._holder), self._start)
        self.draw()

    @property
    def way(self) -> Way:
        return self._ways[self._chosen]

    def draw(self) -> None:
        self._inner = self.way.form()
        dom.refill(self._holder, self._inner.element)

    def _item(self, value: str) -> Node:
        way = self._ways[value]
        radio = el("input", type="radio", name="wish", value=value, checked=way is self.way)
        return el("li", el("label.item", radio, dom.captioned(way.label, way.description)))

    def _choose(self, value: str) -> None:
        self._chosen = value
        self.draw()

    def _start(self) -> object:
        self._settings.set(self._setting, self._chosen)
        return self._inner.start()


async def show_ways(app: App, key: str, title: str, fork: Fork) -> None:
    async def draw() -> None:
        fork.draw()
        await remind()

    async def remind() -> None:
        lines = await reminders(app, rules := app.chosen_rules)
        if rules is app.chosen_rules:  # Another touch may have come meanwhile.
            dom.fill(habits, *lines)

    def label_start(_event: Node = None) -> None:
        start.textContent = fork.way.start_label or _("Start")

    start, habits = button("", fork.form.start, "primary", id="start-game"), el("div.reminders")
    content = el("div.stack", game_chooser(app, lambda _rules: draw()), fork.form.element, habits)
    label_start()
    dom.on(content, "change", label_start)
    on_enter(content, fork.form.start)
    overlays.screen(title, content, key=key, buttons=[start])
    await remind()
