"""Getting games out of the page: links to copy or send, and files to download."""

from contextlib import suppress
from datetime import datetime

from js import URL, Blob, navigator, window
from pyodide.ffi import JsException, to_js

from outfox_engine import Record
from outfox_engine.language import _
from outfox_web.page.app import App
from outfox_web.page.dom import Node, button, el, later, on
from outfox_web.page.overlays import dialog, notify
from outfox_web.sharing.backup import format_backup
from outfox_web.sharing.links import Challenge, format_link
from outfox_web.sharing.restoring import take_backup
from outfox_web.sharing.same_dice import challenge_from

_DOWNLOAD_SECONDS = 120  # Safari asks the player first, and reads the file only then


def show_share(record: Record) -> None:
    """Offer the links and the file for a game as it stands."""
    challenge = challenge_from(record)
    if record.position.over:
        title, text = _("Link to this game"), _("Opens the whole game, ready for a review.")
    else:
        title, text = _("Link to this position"), _("Opens the game as it stands now.")
    dialog(
        _("Share"),
        _link_card("challenge", _("Challenge a friend"), _invitation(challenge), challenge)
        if challenge
        else None,
        _link_card("game", title, text, record),
        _card(
            _("Game record"),
            _("A small text file that Outfox can import."),
            el(
                "div.row",
                _download_button(record),
                button(_("Copy text"), lambda: _copy(str(record)), id="copy-record"),
            ),
        ),
        el("p.muted.small", _("A link holds the game itself, names included. No server sees it.")),
        key="share",
    )


def show_rescue(app: App, trouble: str) -> None:
    """Offer everything that would be lost with the tab."""
    dialog(
        _("Export"),
        el("p", trouble),
        el("p.muted", _("Import the file later, here or anywhere else, under Your games.")),
        key="rescue",
        buttons=[_download_button(app.game.record, _("This game")), backup_button(app)],
    )


def backup_button(app: App) -> Node:
    async def back_up() -> None:
        backup = await take_backup(app.store)
        for number, part in enumerate(format_backup(backup), 1):
            suffix = f"-{number}" if number > 1 else ""
            download(f"outfox-backup-{datetime.now():%Y-%m-%d}{suffix}.jsonl.gz", part)
        notify(_("The backup is ready. Look for it in your downloads."), key="backup")

    return button(_("Back up everything"), back_up, icon="download", data_action="back-up")


def download_record(record: Record) -> None:
    download(
        f"outfox-{datetime.now():%Y-%m-%d-%H%M%S}.outfox", str(record).encode(errors="replace")
    )


def download(filename: str, content: bytes) -> None:
    # With a text type, browsers would add an extension of their own.
    address = URL.createObjectURL(Blob.new(to_js([content]), type="application/octet-stream"))
    el("a", href=address, download=filename).click()
    later(_DOWNLOAD_SECONDS, lambda: URL.revokeObjectURL(address))


def _invitation(challenge: Challenge) -> str:
    if challenge.total is None:
        return _("They play a game of their own on the same dice.")
    return _("They get the same dice, and your {total} to beat.").format(total=challenge.total)


def _download_button(record: Record, label: str = "") -> Node:
    label = label or _("Download")
    return button(label, lambda: download_record(record), icon="download", data_action="download")


def _card(title: str, text: str, *controls: Node, key: str | None = None) -> Node:
    heading = el("div", el("h3", title), el("p.muted.small", text))
    return el("section.card.share-card", heading, *controls, data_link=key)


def _link_card(key: str, title: str, text: str, content: Record | Challenge) -> Node:
    link = f"{window.location.origin}{window.location.pathname}{format_link(content)}"
    field = el("input", type="text", readonly=True, value=link, aria_label=title)
    on(field, "focus", lambda event: event.target.select())
    send = button("", lambda: _send(link), icon="share", aria_label=_("Send"))
    controls = el(
        "div.share-link",
        field,
        button(_("Copy"), lambda: _copy(link)),
        send if hasattr(navigator, "share") else None,
    )
    return _card(title, text, controls, key=key)


async def _send(link: str) -> None:
    with suppress(JsException):  # the player closed the system's share sheet
        await navigator.share(url=link)


async def _copy(text: str) -> None:
    try:
        await navigator.clipboard.writeText(text)
    except (AttributeError, JsException):
        field = el("textarea", text, readonly=True, rows=6, aria_label=_("Text to copy"))
        dialog(_("Copy"), el("p", _("This browser wants you to copy it yourself.")), field)
        field.focus()
        field.select()
    else:
        notify(_("Copied."), key="copied")
