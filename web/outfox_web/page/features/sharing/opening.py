"""Opening a game that came from outside. The player is asked before the board changes."""

from hashlib import sha256

from js import window

from outfox_engine import Record
from outfox_engine.language import _
from outfox_web.page.app import App
from outfox_web.page.dom import Node, button, el, name
from outfox_web.page.features.games.labels import game_card
from outfox_web.page.game import shown_name
from outfox_web.page.menu import open_result
from outfox_web.page.overlays import close_all, dialog, notify
from outfox_web.sharing.links import Challenge, parse_link
from outfox_web.sharing.packing import RefusedError
from outfox_web.storage import SavedGame, Summary


async def open_fragment(app: App) -> None:
    """Act on the address's fragment if it is one of our links, and take it off the address."""
    try:
        content = parse_link(window.location.hash)
    except RefusedError as refusal:
        _clear_fragment()
        problem = el("p.error", str(refusal))
        dialog(_("This link cannot be opened"), problem, _reassurance(app), key="refused")
        return
    if content is not None:
        _clear_fragment()
        await offer(app, content)


async def offer(app: App, content: Record | Challenge) -> None:
    """Show what has arrived, and let the player open it, keep it for later or leave it."""
    if isinstance(content, Challenge):
        rival = {"name": content.name, "total": content.total}
        game = SavedGame(Record.new(seed=content.seed), {"mode": "challenge", "rival": rival})
        title, accept, about = _("A challenge"), _("Play these dice"), _about_challenge(content)
    else:
        game = await _imported(app, content)
        title, accept = _("Open this game?"), _("Open")
        about = game_card(Summary.of(game.id, game.snapshot(), content))
    real_dice = _real_dice_choice(game)

    def settle_mode() -> None:
        if real_dice is not None and real_dice.firstChild.checked:
            game.meta["mode"] = "real"

    def open_now() -> None:
        settle_mode()
        app.open(game)
        if game.record.position.over:
            open_result(app)

    def keep_for_later() -> None:
        settle_mode()
        app.store.save(game, resume=False)
        close_all()
        notify(_("It is waiting under Your games."), key="kept")

    dialog(
        title,
        about,
        real_dice,
        _reassurance(app),
        key="offer",
        buttons=[
            button(_("Keep for later"), keep_for_later, id="offer-keep"),
            button(accept, open_now, "primary", id="offer-open"),
        ],
    )


async def _imported(app: App, record: Record) -> SavedGame:
    """The same record, opened again, is the same game unless it has been played on since."""
    game_id = sha256(str(record).encode()).hexdigest()[:16]
    known = await app.store.load(game_id)
    if known is not None and known.record == record:
        return known
    game = SavedGame(record, {"imported": True})
    if known is None:
        game.id = game_id
    if record.table.own_seat is not None:
        game.meta.update(mode="real", own_sheet=True)
    return game


def _real_dice_choice(game: SavedGame) -> Node | None:
    """Dice without a seed most likely fell on a table."""
    if game.record.seed is not None or game.record.position.over or "mode" in game.meta:
        return None
    box = el("input", type="checkbox", id="offer-real-dice")
    return el("label.row", box, _("Play on with real dice"))


def _about_challenge(challenge: Challenge) -> Node:
    if challenge.total is None:
        return el("p", _("Play a solo game on the same dice as your friend, and compare scores."))
    return el(
        "div.stack",
        el("p", _("Play a solo game on the same dice. This is the score to beat:")),
        el(
            "div.card.spread",
            el("strong", name(shown_name(challenge.name)) if challenge.name else _("Your friend")),
            el("span.big-number", str(challenge.total)),
        ),
    )


def _reassurance(app: App) -> Node | None:
    if not app.game.record.events or app.game.position.over:
        return None
    return el("p.muted", _("The game you are playing is kept under Your games."))


def _clear_fragment() -> None:
    """So that a reload resumes play and does not ask again."""
    window.history.replaceState(None, "", window.location.pathname + window.location.search)
