"""The Share dialog: the links and the file for a game as it stands."""

from collections.abc import Callable
from dataclasses import replace

from js import window

from outfox_engine import Record
from outfox_engine.language import _
from outfox_engine.pad import Pad
from outfox_web.page.kit.dom import Node, button, by_id, el, on
from outfox_web.page.kit.overlays import dialog
from outfox_web.page.parts.app import App
from outfox_web.page.parts.own_name import name_field, own_name
from outfox_web.page.parts.sharing.files import backup_button, copy, download_button, send_button
from outfox_web.page.parts.sharing.scores import marks_of
from outfox_web.sharing.arrivals import with_hints_marked
from outfox_web.sharing.links import LIMIT, Challenge, format_link
from outfox_web.sharing.same_dice import challenge_from, knew_dice
from outfox_web.storage import AnySaved, SavedGame


def show_share(app: App, game: AnySaved) -> None:
    helped = filter(game.meta.was_hinted, range(game.record.table.sheets))
    marked = with_hints_marked(game.record, helped)
    fits = len(str(marked).encode(errors="replace")) <= LIMIT
    dialog(
        _("Share"),
        app.actions.table_card(game) if isinstance(game, SavedGame) else None,
        _challenge_card(app, game) if isinstance(game, SavedGame) else None,
        *([_game_card(marked), _record_card(game.record)] if fits else [_too_large_card(app)]),
        el("p.muted.small", _("A link holds the game itself, names included. No server sees it.")),
        key="share",
    )


def own_challenge(app: App, game: SavedGame) -> Challenge | None:
    """The challenge to a game's dice, with the player's name and the help that they had."""
    challenge = challenge_from(game.record)
    if challenge is None:
        return None
    name = challenge.name or ("" if game.meta.imported else own_name(app))
    if challenge.total is None:
        return replace(challenge, name=name)
    hinted = game.meta.was_hinted(0)
    return replace(challenge, name=name, hinted=hinted, knew_dice=knew_dice(game.meta))


def site_address() -> str:
    return f"{window.location.origin}{window.location.pathname}"


def _challenge_card(app: App, game: SavedGame) -> Node | None:
    challenge = own_challenge(app, game)
    if challenge is None:
        return None

    def link() -> str:
        return site_address() + format_link(own_challenge(app, game) or challenge)

    def show_link() -> None:
        by_id("link-challenge").value = link()

    if challenge.total is None:
        text = _("They play a game of their own on the same dice.")
    else:
        text = _("They get the same dice, and your {total} to beat.").format(total=challenge.total)
    if marks := marks_of(challenge):
        text += " " + _("It is marked “{marks}”.").format(marks=", ".join(marks))
    asks_name = not (game.record.players or game.meta.imported)
    naming = name_field(app, show_link) if asks_name else None
    title = _("Challenge a friend")
    return share_card(title, text, naming, link_row("challenge", title, link), key="challenge")


def _game_card(record: Record | Pad) -> Node:
    if isinstance(record, Pad):
        title, text = _("Link to this pad"), _("Opens the score pad as it stands now.")
    elif record.position.over:
        title, text = _("Link to this game"), _("Opens the whole game, ready for a review.")
    else:
        title, text = _("Link to this position"), _("Opens the game as it stands now.")
    row = link_row("game", title, lambda: site_address() + format_link(record))
    return share_card(title, text, row, key="game")


def _record_card(record: Record | Pad) -> Node:
    copying = button(_("Copy text"), lambda: copy(str(record)), id="copy-record")
    controls = el("div.row", download_button(record, _("Download")), copying)
    return share_card(_("Game record"), _("A small text file that Outfox can import."), controls)


def _too_large_card(app: App) -> Node:
    text = _("This game is over 1 MB, too large for a link or a record. A backup holds it.")
    return share_card(_("Game record"), text, backup_button(app))


def share_card(title: str, text: str, *controls: Node, key: str | None = None) -> Node:
    heading = el("div", el("h3", title), el("p.muted.small", text))
    return el("section.card.share-card", heading, *controls, data_link=key)


def link_row(key: str, title: str, link: Callable[[], str]) -> Node:
    field = el("input", readonly=True, value=link(), aria_label=title, id=f"link-{key}")
    on(field, "focus", lambda event: event.target.select())
    copying = button(_("Copy"), lambda: copy(link()))
    return el("div.share-link", field, copying, send_button(lambda: {"url": link()}))
