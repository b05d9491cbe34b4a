"""A finished daily game in a few lines to paste. They tell nothing of the dice or the sheet."""

from datetime import date

from outfox_engine.games import FIRST_GAME
from outfox_engine.language import _, ngettext
from outfox_engine.words import game_name, solo_grade
from outfox_web.page.kit.dom import Node, button, el, fill
from outfox_web.page.model.home import days_in_a_row
from outfox_web.page.model.tasks import spawn
from outfox_web.page.parts.app import App
from outfox_web.page.parts.sharing.exporting import own_challenge, site_address
from outfox_web.page.parts.sharing.files import copy, send_button
from outfox_web.page.parts.sharing.scores import marks_of
from outfox_web.sharing.daily_history import counts_for_streak, daily_games, day_of, streak_on
from outfox_web.sharing.links import Challenge, format_link
from outfox_web.storage import SavedGame


def result_row(app: App, game: SavedGame) -> Node:
    """The streak that this game made, and the buttons that pass its result on."""
    row = el("div.daily-result", id="daily-result")

    async def show() -> None:
        day = day_of(game.record.seed) or date.today()
        games = daily_games(await app.store.summaries(), game.record.rules)
        streak = streak_on(day, games).current if counts_for_streak(game.summary()) else 0
        label = el("strong", days_in_a_row(streak)) if streak else None
        fill(row, label, *result_buttons(app, game, streak))

    spawn(show())
    return row


def result_buttons(app: App, game: SavedGame, streak: int) -> list[Node]:
    """The text is made at the touch, without waiting: Safari lets only a touch copy or send."""

    def text() -> str:
        score = own_challenge(app, game)
        return _result_text(score, streak) if score else ""

    copying = button(_("Copy result"), lambda: copy(text()), data_action="copy-result")
    return [copying, send_button(lambda: {"text": text()})]


def _result_text(score: Challenge, streak: int) -> str:
    total = score.total or 0
    points = ngettext("{count} point", "{count} points", total).format(count=total)
    grades = score.rules.grades
    reached = sum(least <= total for least, _name in grades)
    game = "" if score.rules is FIRST_GAME else game_name(score.rules)
    lines = [
        f"\N{FOX FACE} Outfox {score.seed}",
        game,
        ", ".join([points, *marks_of(score)]),
        "\N{LARGE ORANGE SQUARE}" * reached + "\N{WHITE LARGE SQUARE}" * (len(grades) - reached),
        solo_grade(total, score.rules),
        f"\N{FIRE} {days_in_a_row(streak)}" if streak > 1 else "",
        site_address() + format_link(score),
    ]
    return "\n".join(filter(None, lines))
