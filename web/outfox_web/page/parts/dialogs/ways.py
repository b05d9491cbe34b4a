"""A place that starts a game: which game, in which way, and then that way's own form."""

from collections.abc import Callable, Sequence

from outfox_engine.language import _
from outfox_engine.rules import Rules
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.kit.listeners import release
from outfox_web.page.kit.name_fields import on_enter
from outfox_web.page.parts.app import App
from outfox_web.page.parts.extensions import Form, Way
from outfox_web.page.parts.game_chooser import game_chooser

Picker = Callable[[Sequence[Way], Way, Callable[[str], object]], Node]
"""Makes the radio buttons from the ways, the chosen one, and what to call with a key."""


class WaysScreen:
    """Unless a way is `wanted`, it opens on the one that was last started here."""

    def __init__(self, app: App, key: str, ways: Sequence[Way], wanted: str = "") -> None:
        self._app, self._key = app, key
        self._ways = {way.key: way for way in ways}
        self._setting = f"way:{key}"
        self._way = self._ways.get(wanted or app.settings.get(self._setting, ""), ways[0])
        self._form: Form | None = None
        self._drawings = 0
        self._body = el("div.stack.way-form")
        self._reminders = el("div.stack.reminders")
        self._button = button(" ", self._start, "primary", id="start-game", disabled=True)

    async def show(self, title: str, picker: Picker) -> None:
        games = game_chooser(self._app, lambda _rules: self._draw())
        ways = picker(list(self._ways.values()), self._way, self._choose)
        content = el("div.stack", games, ways, self._body, self._reminders)
        on_enter(content, self._start)
        overlays.screen(title, content, key=self._key, buttons=[self._button])
        await self._draw()

    async def _choose(self, key: str) -> None:
        self._way = self._ways[key]
        await self._draw()

    async def _draw(self) -> None:
        drawing = self._drawings = self._drawings + 1
        rules, self._form = self._app.chosen_rules, None
        self._button.disabled, self._button.textContent = True, _(self._way.start_label)
        form = await self._way.form(rules)
        lines = await reminders(self._app, rules)
        if drawing == self._drawings:  # Otherwise another touch has come meanwhile.
            self._form, self._button.disabled = form, False
            refill(self._body, form.element)
            refill(self._reminders, *lines)

    def _start(self) -> object:
        if self._form is None:
            return None
        self._app.settings.set(self._setting, self._way.key)
        return self._form.start()


async def reminders(app: App, rules: Rules) -> list[Node]:
    return [await reminder(rules) for reminder in app.reminders]


def refill(holder: Node, *children: Node) -> None:
    release(holder)
    dom.fill(holder, *children)


def as_tabs(ways: Sequence[Way], chosen: Way, on_choice: Callable[[str], object]) -> Node:
    options = [(way.key, _(way.label)) for way in ways]
    tabs = dom.choices(_("Who plays?"), "way", options, chosen.key, on_choice)
    tabs.classList.add("way-tabs")
    return tabs


def as_list(ways: Sequence[Way], chosen: Way, on_choice: Callable[[str], object]) -> Node:
    def item(way: Way) -> Node:
        radio = el("input", type="radio", name="wish", value=way.key, checked=way is chosen)
        words = el("strong", _(way.label)), el("span.muted.small", _(way.description))
        return el("li", el("label.item", radio, el("span.item-main", *words)))

    items = el("ul.list.ways", *map(item, ways))
    dom.on(items, "change", lambda event: on_choice(event.target.value))
    return el("fieldset", el("legend", _("What would you like to do?")), items)


def either(
    app: App, key: str, legend: str, forms: dict[str, tuple[str, Callable[[], Form]]]
) -> Form:
    """A form that begins with a choice among others, each with its label. It is remembered."""
    holder, setting = el("div.stack"), f"way:{key}"
    chosen = app.settings.get(setting, "")
    chosen = chosen if chosen in forms else next(iter(forms))
    form = forms[chosen][1]()

    def choose(value: str) -> None:
        nonlocal form
        app.settings.set(setting, value)
        form = forms[value][1]()
        refill(holder, form.element)

    dom.fill(holder, form.element)
    options = [(value, label) for value, (label, _make) in forms.items()]
    choices = dom.choices(legend, key, options, chosen, choose)
    return Form(el("div.stack", choices, holder), lambda: form.start())  # noqa: PLW0108 - it changes
