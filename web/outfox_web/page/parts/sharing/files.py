"""Handing things to the player: downloads, backups and the clipboard."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from js import URL, Blob, navigator
from pyodide.ffi import JsException, to_js

from outfox_engine import Record
from outfox_engine.language import _
from outfox_engine.pad import Pad
from outfox_web.page.kit.dom import Node, button, el, later
from outfox_web.page.kit.overlays import dialog, dismiss, notify
from outfox_web.page.parts.app import App
from outfox_web.sharing.backup import format_backup
from outfox_web.sharing.restoring import take_backup
from outfox_web.storage.formats import now

BACKED_UP = "backed_up"
"""In the settings: when the last backup was made, in seconds since 1970."""
_DOWNLOAD_SECONDS = 120  # Safari asks the player first, and reads the file only then


def download(filename: str, content: bytes) -> None:
    # With a text type, browsers would add an extension of their own.
    address = URL.createObjectURL(Blob.new(to_js([content]), type="application/octet-stream"))
    el("a", href=address, download=filename).click()
    later(_DOWNLOAD_SECONDS, lambda: URL.revokeObjectURL(address))


def download_record(record: Record | Pad) -> None:
    name = f"outfox-{datetime.now():%Y-%m-%d-%H%M%S}.outfox"
    download(name, str(record).encode(errors="replace"))


def download_button(record: Record | Pad, label: str) -> Node:
    return button(label, lambda: download_record(record), icon="download", data_action="download")


async def back_up(app: App) -> None:
    backup = await take_backup(app.store)
    for number, part in enumerate(format_backup(backup), 1):
        suffix = f"-{number}" if number > 1 else ""
        download(f"outfox-backup-{datetime.now():%Y-%m-%d}{suffix}.jsonl.gz", part)
    app.settings.set(BACKED_UP, int(now()))
    dismiss("back-up")
    notify(_("The backup is ready. Look for it in your downloads."), key="backup")


def backup_button(app: App) -> Node:
    label = _("Back up everything")
    return button(label, lambda: back_up(app), icon="download", data_action="back-up")


def send_button(content: Callable[[], dict[str, str]]) -> Node | None:
    """Opens the system's share sheet, where there is one, with a `url` or a `text`."""

    async def send() -> None:
        with suppress(JsException):  # the player closed the sheet
            await navigator.share(**content())

    if not hasattr(navigator, "share"):
        return None
    return button("", send, icon="share", aria_label=_("Send"))


async def copy(text: str) -> None:
    try:
        await navigator.clipboard.writeText(text)
    except (AttributeError, JsException):
        field = el("textarea", text, readonly=True, rows=6, aria_label=_("Text to copy"))
        dialog(_("Copy"), el("p", _("This browser wants you to copy it yourself.")), field)
        field.focus()
        field.select()
    else:
        notify(_("Copied."), key="copied")
