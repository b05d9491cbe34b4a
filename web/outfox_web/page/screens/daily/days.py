"""The Daily place: today's game, the streak, and a calendar of the days before."""

from collections.abc import Mapping
from datetime import date

from js import Date, document

from outfox_engine.language import _
from outfox_engine.rules import Rules
from outfox_web.meta import Meta
from outfox_web.page.kit.dom import Node, button, by_id, el, fill, on, refill
from outfox_web.page.kit.overlays import notify, screen
from outfox_web.page.model.home import days_in_a_row
from outfox_web.page.parts.app import App
from outfox_web.page.parts.game_chooser import game_chooser
from outfox_web.page.parts.own_name import name_field, solo_record
from outfox_web.page.parts.review.habit_trends import reminders
from outfox_web.page.parts.sharing.offers import put_on_table
from outfox_web.page.screens.daily.result import result_buttons
from outfox_web.sharing.daily_history import counts_for_streak, daily_games, month_of, streak_on
from outfox_web.sharing.same_dice import DAILY
from outfox_web.storage import SavedGame, Summary

Games = Mapping[date, Summary]
_A_WEEK = month_of(date(2024, 1, 1))[:7]  # from a Monday


async def play_day(app: App, day: date, rules: Rules) -> None:
    """Each game of the family has one daily game a day: a second visit returns to it."""
    summary = daily_games(await app.store.summaries(), rules).get(day)
    is_today = day == date.today()
    if summary and not summary.is_unplayed and (game := await app.store.load(summary.id)):
        put_on_table(app, game)
        if summary.over and is_today:
            notify(_("You have played today's dice. New ones come at midnight."), "daily")
        return
    app.start(solo_record(app, day.isoformat(), rules), Meta(mode=DAILY, late=not is_today))
    if not is_today:
        text = _("These are the dice of {day}. A game played late does not count for the streak.")
        notify(text.format(day=_in_words(day, day="numeric", month="long")), "daily")


async def show_days(app: App) -> None:
    async def show(rules: Rules) -> None:
        content = await _days(app, rules)
        if rules is app.chosen_rules:  # Another touch may have come meanwhile.
            refill(body, *content)

    body = el("div.stack", *await _days(app, app.chosen_rules))
    screen(_("Daily game"), game_chooser(app, show), body, key="daily")


async def _days(app: App, rules: Rules) -> list[Node]:
    today = date.today()
    summaries = await app.store.summaries()
    games = daily_games((each for each in summaries if not each.is_unplayed), rules)
    game = await app.store.load(games[today].id) if today in games else None
    streak = streak_on(today, games)
    current = days_in_a_row(streak.current) if streak.current else _("No streak at the moment")
    longest = el("span.muted.small", _("Longest streak: {count}").format(count=streak.longest))
    streaks = el("strong", current), longest if streak.longest > streak.current else None
    card = _today(app, rules, game, streak.current, await reminders(app, rules))
    return [
        el("section.card.stack", *card, id="daily-today", data_game=rules.key),
        el("p.spread", *streaks, id="daily-streak"),
        el("section", *_calendar(app, rules, games, today), id="daily-calendar"),
    ]


def _today(
    app: App, rules: Rules, game: SavedGame | None, streak: int, advice: list[Node]
) -> list[Node]:
    def play(label: str) -> Node:
        return button(label, lambda: play_day(app, date.today(), rules), "primary", id="daily-play")

    if game is None:
        about = _("The same dice for everyone today. Can you beat the adviser?")
        return [el("p", about), name_field(app), *advice, play(_("Play today's dice"))]
    if not game.record.position.over:
        return [play(_("Go on with your game"))]
    total = el("span.big-number", str(game.summary().totals[0]))
    played = el("p", _("You have played today's dice. New ones come at midnight."))
    buttons = el("div.daily-result", *result_buttons(app, game, streak))
    return [el("div.spread", played, total), buttons]


def _calendar(app: App, rules: Rules, games: Games, shown: date) -> list[Node]:
    def turn(months: int, label: str, symbol: str) -> Node:
        def show() -> None:
            if target <= date.today():
                fill(by_id("daily-calendar"), *_calendar(app, rules, games, target))
                by_id(key).focus()

        target, key = month_of(shown, months)[0], f"daily-{symbol}"
        is_ahead = target > date.today()
        return button("", show, "quiet", symbol, aria_label=label, aria_disabled=is_ahead, id=key)

    days = month_of(shown)
    title = el("h3", _in_words(shown, month="long", year="numeric"))
    grid = el(
        "div.calendar",
        *(el("span.muted", _in_words(day, weekday="short"), aria_hidden=True) for day in _A_WEEK),
        *(el("span") for _blank in range(days[0].weekday())),
        *(_day(app, rules, day, games.get(day)) for day in days),
    )
    earlier, later = turn(-1, _("Previous month"), "back"), turn(1, _("Next month"), "next")
    return [el("div.spread", earlier, title, later), grid]


def _day(app: App, rules: Rules, day: date, game: Summary | None) -> Node:
    if game is None:
        state, below, about = None, "", _("not played")
    elif not game.over:
        state, below, about = "begun", "…", _("unfinished")
    elif counts_for_streak(game):
        state, below, about = "done", str(game.totals[0]), str(game.totals[0])
    else:
        below = str(game.totals[0])
        state, about = "late", _("{total}, played late").format(total=below)
    cell = el(
        "button.day",
        el("span", str(day.day)),
        el("b", below) if below else None,
        type="button",
        disabled=day > date.today(),
        aria_label=f"{_in_words(day, day='numeric', month='long')}: {about}",
        aria_current="date" if day == date.today() else None,
        data_day=day.isoformat(),
        data_played=state,
    )
    on(cell, "click", lambda _event: play_day(app, day, rules))
    return cell


def _in_words(when: date, /, **parts: str) -> str:
    moment = Date.new(when.year, when.month - 1, when.day, 12)
    return str(moment.toLocaleDateString(document.documentElement.lang, **parts))
