"""The import dialog: a file or pasted text, holding a record, a link or a backup."""

from collections.abc import Awaitable, Callable

from pyodide.ffi import JsException

from outfox_engine.language import _, ngettext
from outfox_web.page.kit.dom import Node, button, el, fill, on
from outfox_web.page.kit.overlays import dialog
from outfox_web.page.parts.app import App
from outfox_web.page.parts.sharing.opening import offer
from outfox_web.sharing.backup import Backup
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
            await self._take(self._text.value.encode(errors="replace"))

    async def _read_file(self, picker: Node) -> None:
        if not picker.files.length:
            return
        file = picker.files.item(0)
        picker.value = ""  # so that the same file can be chosen again
        try:
            check_size(file.size)
            self._show(el("progress", aria_label=_("Importing")))
            content = (await file.arrayBuffer()).to_bytes()
        except RefusedError as refusal:
            self._show(el("p.error", str(refusal)))
        except JsException:
            self._show(el("p.error", _("This file could not be read.")))
        else:
            await self._take(content)

    async def _take(self, data: bytes) -> None:
        try:
            content = parse_incoming(data)
        except RefusedError as refusal:
            self._show(el("p.error", str(refusal)))
            return
        if isinstance(content, dict):
            await self._restore(content)
        else:
            self._show()
            await offer(self._app, content)

    async def _restore(self, backup: Backup) -> None:
        bar = el("progress", aria_label=_("Importing"))
        self._show(bar)
        result = await restore(self._app.store, backup, lambda share: setattr(bar, "value", share))
        await self._apply()
        self._show(*_report(result))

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


def _report(result: Restored) -> list[Node]:
    added = ngettext("{count} game was added.", "{count} games were added.", result.added)
    continued = ngettext(
        "{count} game is now further on.", "{count} games are now further on.", result.continued
    )
    known = ngettext(
        "{count} game was here already.", "{count} games were here already.", result.known
    )
    aside = ngettext(
        "{count} game cannot be read and was set aside.",
        "{count} games cannot be read and were set aside.",
        result.aside,
    )
    not_stored = ngettext(
        "{count} game could not be stored. Make room, then import again.",
        "{count} games could not be stored. Make room, then import again.",
        result.not_stored,
    )
    counts = [
        ("p", added, result.added),
        ("p", continued, result.continued),
        ("p", known, result.known),
        ("p.error", aside, result.aside),
        ("p.error", not_stored, result.not_stored),
    ]
    return [
        None if result.not_stored else el("p", el("strong", _("The backup is imported."))),
        *(el(kind, text.format(count=count)) for kind, text, count in counts if count),
    ]
