"""Opening a game or a challenge from outside. The player is asked before the board changes."""

from collections.abc import Callable
from functools import partial

from outfox_engine import Record
from outfox_engine.errors import quoted
from outfox_engine.language import _
from outfox_engine.pad import Pad
from outfox_web.meta import REAL_MODE, STANDARD_MODE, Meta
from outfox_web.page.kit.dom import Node, button, el, on
from outfox_web.page.kit.overlays import close_all, dialog, notify
from outfox_web.page.parts.app import App
from outfox_web.page.parts.game_cards import game_card, game_title
from outfox_web.page.parts.own_name import name_field, solo_record
from outfox_web.page.parts.sharing.exporting import own_challenge
from outfox_web.page.parts.sharing.offers import (
    mark_known_dice,
    put_on_table,
    reassurance,
    show_refusal,
)
from outfox_web.page.parts.sharing.scores import side_by_side
from outfox_web.sharing.arrivals import brought_further, find_stored, imported, note_keys
from outfox_web.sharing.links import Challenge, parse_link
from outfox_web.sharing.packing import RefusedError
from outfox_web.sharing.same_dice import CHALLENGE, DAILY, daily_seed, own_game_on, with_rival
from outfox_web.storage import AnySaved, SavedGame

_NOTES_NAMED = 10


async def open_fragment(app: App, fragment: str) -> None:
    """Act on an address's fragment if it is one of our links."""
    try:
        if (content := parse_link(fragment)) is not None:
            await offer(app, content)
    except RefusedError as refusal:
        show_refusal(app, refusal)


async def offer(app: App, content: Record | Pad | Challenge) -> None:
    """Show what has arrived, and let the player open it, keep it for later or leave it."""
    if not isinstance(content, Challenge):
        await _offer_game(app, imported(content))
        return
    summary = own_game_on(content.seed, content.rules, await app.store.summaries())
    if summary and (game := await app.store.load(summary.id)):
        await _offer_own_game(app, content, game)
    else:
        _offer_dice(app, content, DAILY if content.seed == daily_seed() else CHALLENGE)


async def _offer_game(app: App, game: AnySaved) -> None:
    if known := await find_stored(app.store, game.record):
        text, other = _("You have this game already."), None
        if known.summary().moves != game.summary().moves:
            text = _("You have this game already, and it has gone on since.")
            copy = partial(put_on_table, app, game)
            other = button(_("Copy the earlier position"), copy, id="offer-copy")
        game, about = known, [el("p", text), game_card(known.summary())]
    else:
        further = await brought_further(app.store, game)
        game = further or game
        about = [
            el("p", _("This brings the game that you have up to date.")) if further else None,
            game_card(game.summary()),
            _real_dice_choice(game) if isinstance(game, SavedGame) else None,
            _notes(game),
        ]
        other = _keep_button(app, lambda: game)
    about.append(reassurance(app, game))
    _ask(_("Open this game?"), about, other, _("Open"), lambda: put_on_table(app, game))


def _offer_dice(app: App, challenge: Challenge, mode: str) -> None:
    def new_game() -> SavedGame:
        game = SavedGame(solo_record(app, challenge.seed, challenge.rules), Meta(mode=mode))
        game.meta.update(with_rival(game, challenge))
        return game

    if challenge.total is None:
        text = _("Play a solo game on the same dice as your friend, and compare scores.")
    else:
        text = _("Play a solo game on the same dice. This is the score to beat:")
    about = [
        game_title(challenge.rules),
        el("p", text),
        _scores(None, challenge),
        el("p", _("These are today's dice, so it is your daily game.")) if mode == DAILY else None,
        name_field(app),
        reassurance(app),
    ]
    keep = _keep_button(app, new_game)
    _ask(_("A challenge"), about, keep, _("Play these dice"), lambda: app.open(new_game()))


async def _offer_own_game(app: App, challenge: Challenge, game: SavedGame) -> None:
    async def open_it() -> None:
        put_on_table(app, await app.store.load(game.id) or game)

    mine = own_challenge(app, game)
    if mine is None or mine.total is None:
        text, scores = _("You already have a game on these dice."), _scores(None, challenge)
    elif mine == challenge:
        text, scores = _("This is your own challenge."), _scores(mine)
    else:
        text, scores = _("You have played these dice."), _scores(mine, challenge)
    if challenge.total is not None and mine != challenge:
        await app.note(game.id, with_rival(game, challenge))
        app.refresh()
    about = [game_title(challenge.rules), el("p", text), scores, reassurance(app, game)]
    if game.record.position.over:
        play_again = partial(_offer_dice, app, challenge, CHALLENGE)
        again = button(_("Play again"), play_again, id="offer-again")
        _ask(_("A challenge"), about, again, _("Open your game"), open_it)
    else:
        _ask(_("A challenge"), about, None, _("Go on with your game"), open_it)


def _ask(
    title: str, about: list[Node], other: Node | None, label: str, accept: Callable[[], object]
) -> None:
    buttons = other, button(label, accept, "primary", id="offer-open")
    dialog(title, *about, key="offer", buttons=buttons)


def _keep_button(app: App, arrival: Callable[[], AnySaved]) -> Node:
    async def keep() -> None:
        app.save(game := arrival())
        close_all()
        notify(_("It is waiting under Your games."), key="kept")
        if isinstance(game, SavedGame) and game.record.seed == app.game.record.seed:
            await mark_known_dice(app)

    return button(_("Keep for later"), keep, id="offer-keep")


def _scores(mine: Challenge | None, *others: Challenge) -> Node | None:
    rivals = [each for each in others if each.total is not None]
    return el("div.card.stack.comparison", *side_by_side(mine, rivals)) if mine or rivals else None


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
