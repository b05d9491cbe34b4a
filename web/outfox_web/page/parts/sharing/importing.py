"""The import dialog: a file or pasted text, holding a record, a link or a backup."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial

from js import Blob
from pyodide.ffi import JsException, to_js

from outfox_engine.language import _, ngettext
from outfox_web.page.kit.dom import Node, button, el, fill, on
from outfox_web.page.kit.overlays import dialog
from outfox_web.page.parts.app import App
from outfox_web.page.parts.sharing.opening import offer
from outfox_web.sharing.incoming import check_size, parse_incoming
from outfox_web.sharing.packing import RefusedError
from outfox_web.sharing.restoring import Restored, restore


class ImportDialog:
    def __init__(self, app: App, on_restored: Callable[[], Awaitable[None]] | None = None) -> None:
        self._app = app
        self._on_restored = on_restored
        self._outcome = el("div.stack", role="status", id="import-outcome")
        self._text = el(
            "textarea", rows=5, spellcheck="false", autocapitalize="off", id="import-text"
        )
        # No `accept`: phones grey out files whose extension they do not know.
        picker = el("input.visually-hidden", type="file", id="import-file")
        on(picker, "change", lambda event: self._read_file(event.target))
        dialog(
            _("Import"),
            el("p.muted", _("A game record or a backup. Nothing you have here is lost.")),
            el("label.button.file-button", picker, _("Choose a file")),
            el("label.field", _("Or paste a record or a link"), self._text),
            self._outcome,
            key="import",
            buttons=[button(_("Import the text"), self._read_text, "primary", id="import-paste")],
        )

    async def _read_text(self) -> None:
        if not await self._app.actions.take_table_link(self._text.value):
            await self._take(Blob.new(to_js([self._text.value])))

    async def _read_file(self, picker: Node) -> None:
        if picker.files.length:
            file, picker.value = picker.files.item(0), ""  # so that it can be chosen again
            await self._take(file)

    async def _take(self, blob: Node) -> None:
        self._show(bar := el("progress", aria_label=_("Importing")))
        try:
            check_size(blob.size)
            content = parse_incoming((await blob.arrayBuffer()).to_bytes())
        except RefusedError as refusal:
            self._show(el("p.error", str(refusal)))
        except JsException:
            self._show(el("p.error", _("This file could not be read.")))
        else:
            if isinstance(content, dict):
                result = await restore(self._app.store, content, partial(setattr, bar, "value"))
                await self._apply()
                self._show(*_report(result))
            else:
                self._show()
                await offer(self._app, content)

    async def _apply(self) -> None:
        """Let the running page have the imported settings, and moves of the game on the table."""
        app = self._app
        await app.settings.reload()
        stored = await app.store.load(app.game.id)
        if stored is not None and stored.id == app.game.id:
            app.game.meta.update(stored.meta)
            if stored.record != app.game.record:
                app.correct(stored.record)
        app.refresh()
        if self._on_restored:
            await self._on_restored()

    def _show(self, *nodes: Node) -> None:
        fill(self._outcome, *nodes)
        self._outcome.scrollIntoView(block="nearest")


def _report(result: Restored) -> Iterator[Node]:
    if not result.not_stored:
        yield el("p", el("strong", _("The backup is imported.")))
    if count := result.added:
        text = ngettext("{count} game was added.", "{count} games were added.", count)
        yield el("p", text.format(count=count))
    if count := result.continued:
        text = ngettext(
            "{count} game is now further on.", "{count} games are now further on.", count
        )
        yield el("p", text.format(count=count))
    if count := result.known:
        text = ngettext("{count} game was here already.", "{count} games were here already.", count)
        yield el("p", text.format(count=count))
    if count := result.aside:
        text = ngettext(
            "{count} game cannot be read and was set aside.",
            "{count} games cannot be read and were set aside.",
            count,
        )
        yield el("p.error", text.format(count=count))
    if count := result.not_stored:
        text = ngettext(
            "{count} game could not be stored. Make room, then import again.",
            "{count} games could not be stored. Make room, then import again.",
            count,
        )
        yield el("p.error", text.format(count=count))
