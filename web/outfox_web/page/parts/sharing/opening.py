"""Opening a game that came from outside. The player is asked before the board changes."""

from outfox_engine import Record
from outfox_engine.errors import quoted
from outfox_engine.language import _
from outfox_engine.pad import Pad
from outfox_web.meta import REAL_MODE, STANDARD_MODE
from outfox_web.page.kit.dom import Node, button, el, on
from outfox_web.page.kit.overlays import dialog
from outfox_web.page.parts.app import App
from outfox_web.page.parts.game_cards import game_card
from outfox_web.page.parts.sharing.challenges import offer_challenge
from outfox_web.page.parts.sharing.offers import keep_for_later, put_on_table, reassurance
from outfox_web.sharing.arrivals import (
    brought_further,
    find_stored,
    imported_game,
    imported_pad,
    note_keys,
)
from outfox_web.sharing.links import Challenge, parse_link
from outfox_web.sharing.packing import RefusedError
from outfox_web.storage import AnySaved, SavedGame

_NOTES_NAMED = 10


async def open_fragment(app: App, fragment: str) -> None:
    """Act on an address's fragment if it is one of our links."""
    try:
        content = parse_link(fragment)
    except RefusedError as refusal:
        show_refusal(app, refusal)
        return
    if content is not None:
        await offer(app, content)


def show_refusal(app: App, refusal: RefusedError) -> None:
    problem = el("p.error", str(refusal))
    dialog(_("This link cannot be opened"), problem, reassurance(app), key="refused")


async def offer(app: App, content: Record | Pad | Challenge) -> None:
    """Show what has arrived, and let the player open it, keep it for later or leave it."""
    if isinstance(content, Challenge):
        await offer_challenge(app, content)
        return
    game = imported_pad(content) if isinstance(content, Pad) else imported_game(content)
    if (known := await find_stored(app.store, game.record)) is not None:
        _offer_known_game(app, known, game)
        return
    further = await brought_further(app.store, game)
    game = further or game
    dialog(
        _("Open this game?"),
        el("p", _("This brings the game that you have up to date.")) if further else None,
        game_card(game.summary()),
        _real_dice_choice(game) if isinstance(game, SavedGame) else None,
        _notes(game),
        reassurance(app, game),
        key="offer",
        buttons=[
            button(_("Keep for later"), lambda: keep_for_later(app, game), id="offer-keep"),
            button(_("Open"), lambda: put_on_table(app, game), "primary", id="offer-open"),
        ],
    )


def _offer_known_game(app: App, known: AnySaved, arrived: AnySaved) -> None:
    buttons = [button(_("Open"), lambda: put_on_table(app, known), "primary", id="offer-open")]
    if known.summary().moves == arrived.summary().moves:
        text = _("You have this game already.")
    else:
        text = _("You have this game already, and it has gone on since.")
        label = _("Copy the earlier position")
        buttons.insert(0, button(label, lambda: put_on_table(app, arrived), id="offer-copy"))
    dialog(
        _("Open this game?"),
        el("p", text),
        game_card(known.summary()),
        reassurance(app, known),
        key="offer",
        buttons=buttons,
    )


def _notes(game: AnySaved) -> Node | None:
    if not (keys := note_keys(game.record)):
        return None
    listed = ", ".join(map(quoted, keys[:_NOTES_NAMED])) + (", …" if keys[_NOTES_NAMED:] else "")
    text = _("Kept as notes, with no effect on the game: {keys}")
    return el("p.muted.small", text.format(keys=listed), id="offer-notes")


def _real_dice_choice(game: SavedGame) -> Node | None:
    """A game without a seed can go on with either kind of dice."""
    record = game.record
    if record.seed is not None or record.position.over or game.meta.own_sheet:
        return None

    def choose(event: Node) -> None:
        game.meta.mode = REAL_MODE if event.target.checked else STANDARD_MODE

    is_real = game.meta.mode == REAL_MODE
    box = el("input", type="checkbox", id="offer-real-dice", checked=is_real)
    on(box, "change", choose)
    return el("label.row", box, _("Play on with real dice"))
