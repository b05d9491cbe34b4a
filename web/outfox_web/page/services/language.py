"""The language switch. boot.js reads the choice, so that even the loading page follows it."""

from functools import partial

import js
from pyodide.ffi import JsException

from outfox_engine.language import _
from outfox_web.language import LANGUAGES
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.parts.app import App
from outfox_web.page.parts.reloading import reload_page

_STORAGE_KEY = "outfox-language"


def install(app: App) -> None:
    app.settings_sections.append(partial(_section, app))


def _section(app: App) -> Node:
    # Buttons rather than radio buttons, whose arrow keys would reload the page at each step.
    buttons = (
        button(
            name,
            partial(_switch, app, code),
            lang=code,
            aria_pressed=code == js.document.documentElement.lang,
        )
        for code, name in LANGUAGES.items()
    )
    return el("fieldset", el("legend", _("Language")), el("div.row", *buttons), id="language")


async def _switch(app: App, code: str) -> None:
    if code != js.document.documentElement.lang:
        await reload_page(app, partial(_choose, code))


async def _choose(code: str) -> None:
    address = js.URL.new(js.location.href)
    try:
        js.localStorage.setItem(_STORAGE_KEY, code)
        address.searchParams.delete("lang")
    except (JsException, AttributeError):  # Storage is forbidden: the address keeps the choice.
        address.searchParams.set("lang", code)
    js.history.replaceState(js.history.state, "", address.href)
