"""Answering a challenge: with a new game, or with the one that the player has on its dice."""

from outfox_engine.language import _
from outfox_web.meta import Meta
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.kit.overlays import dialog
from outfox_web.page.parts.app import App
from outfox_web.page.parts.game_cards import game_title
from outfox_web.page.parts.own_name import name_field, solo_record
from outfox_web.page.parts.sharing.exporting import own_challenge
from outfox_web.page.parts.sharing.offers import keep_for_later, put_on_table, reassurance
from outfox_web.page.parts.sharing.scores import against_rival, marks_of, rival_column, score_column
from outfox_web.sharing.links import Challenge
from outfox_web.sharing.same_dice import CHALLENGE, DAILY, daily_seed, own_game_on, with_rival
from outfox_web.storage import SavedGame


async def offer_challenge(app: App, challenge: Challenge) -> None:
    summary = own_game_on(challenge.seed, challenge.rules, await app.store.summaries())
    game = await app.store.load(summary.id) if summary else None
    if game is None:
        _offer_new_game(app, challenge, DAILY if challenge.seed == daily_seed() else CHALLENGE)
    else:
        await _offer_own_game(app, challenge, game)


def _offer_new_game(app: App, challenge: Challenge, mode: str) -> None:
    def new_game() -> SavedGame:
        game = SavedGame(solo_record(app, challenge.seed, challenge.rules), Meta(mode=mode))
        game.meta.update(with_rival(game, challenge))
        return game

    if challenge.total is None:
        about = [
            el("p", _("Play a solo game on the same dice as your friend, and compare scores."))
        ]
    else:
        text = _("Play a solo game on the same dice. This is the score to beat:")
        about = [el("p", text), _scores(rival_column(challenge))]
    dialog(
        _("A challenge"),
        game_title(challenge.rules),
        *about,
        el("p", _("These are today's dice, so it is your daily game.")) if mode == DAILY else None,
        name_field(app),
        reassurance(app),
        key="offer",
        buttons=[
            button(_("Keep for later"), lambda: keep_for_later(app, new_game()), id="offer-keep"),
            button(_("Play these dice"), lambda: app.open(new_game()), "primary", id="offer-open"),
        ],
    )


async def _offer_own_game(app: App, challenge: Challenge, game: SavedGame) -> None:
    mine = own_challenge(app, game)
    if mine == challenge and challenge.total is not None:
        about = [el("p", _("This is your own challenge.")), _scores(_own_column(challenge))]
    else:
        about = _comparison(mine, challenge)
        if challenge.total is not None:
            await app.note(game.id, with_rival(game, challenge))
            app.refresh()

    async def open_it() -> None:
        put_on_table(app, await app.store.load(game.id) or game)

    def play_again() -> None:
        _offer_new_game(app, challenge, CHALLENGE)

    is_over = game.record.position.over
    accept = _("Open your game") if is_over else _("Go on with your game")
    dialog(
        _("A challenge"),
        game_title(challenge.rules),
        *about,
        reassurance(app, game),
        key="offer",
        buttons=[
            *([button(_("Play again"), play_again, id="offer-again")] if is_over else []),
            button(accept, open_it, "primary", id="offer-open"),
        ],
    )


def _comparison(mine: Challenge | None, theirs: Challenge) -> list[Node]:
    rival = None if theirs.total is None else rival_column(theirs)
    if mine is None or mine.total is None:
        return [el("p", _("You already have a game on these dice.")), rival and _scores(rival)]
    verdict = None if theirs.total is None else el("p", against_rival(mine.total - theirs.total))
    return [
        el("p", _("You have played these dice.")),
        _scores(_own_column(mine), rival, below=verdict),
    ]


def _own_column(mine: Challenge) -> Node:
    return score_column("you", _("You"), mine.total, marks_of(mine))


def _scores(*columns: Node, below: Node = None) -> Node:
    return el("div.card.stack.comparison", el("div.scores", *columns), below)
