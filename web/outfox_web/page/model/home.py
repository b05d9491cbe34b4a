"""What the home screen shows of a player's affairs, even before Python has started."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from outfox_engine.language import _, ngettext
from outfox_engine.rules import Rules
from outfox_engine.words import game_name
from outfox_web.meta import REAL_MODE
from outfox_web.names import shown_name
from outfox_web.page.model.words import round_name
from outfox_web.sharing.daily_history import daily_games, streak_on
from outfox_web.storage import Summary

_DAY = timedelta(days=1)
_ABANDONED = 7 * _DAY
_MOST_TABLES = 3


@dataclass(frozen=True)
class Card:
    """Something that waits for the player. Its texts are translated already.

    Home shows the cards of the last visit until Python has started, so give those of the coming
    days too. Of the cards with one key, it shows the first that holds today.
    """

    key: str
    title: str
    detail: str
    address: str
    """Where a touch leads: a key of `App.addresses`, and perhaps a slash and a text."""
    icon: str
    order: int = 50
    first_day: date = date.min
    last_day: date = date.max


def game_cards(summaries: Sequence[Summary]) -> list[Card]:
    """The game and the pad to go on with, and the tables that wait. The newest summary is first."""
    played = [each for each in summaries if not each.is_unplayed]
    unfinished = [each for each in played if not each.over]
    games = [each for each in unfinished if not (each.is_pad or each.meta.live)]
    pads = [each for each in unfinished if each.is_pad]
    tables = [each for each in unfinished if each.meta.live and each.meta.live.is_my_turn]

    def card(summary: Summary, title: str, icon: str, order: int) -> Card:
        """A game that was left for another leaves home after a while, and stays in Your games."""
        is_current = summary is played[0] or summary in tables
        last_day = date.max if is_current else date.fromtimestamp(summary.updated) + _ABANDONED
        address = _address_of(summary)
        return Card(address, title, _state_of(summary), address, icon, order, last_day=last_day)

    waits = [each for each in played[:1] if each.meta.live and not (each.over or each in tables)]
    return [
        *(card(each, _("Go on with your game"), "play", 0) for each in games[:1]),
        *(card(each, _("Go on with your pad"), "pencil", 5) for each in pads[:1]),
        *(card(each, _("Your turn"), "people", 10) for each in tables[:_MOST_TABLES]),
        *(card(each, _("Waiting for the others"), "people", 15) for each in waits),
    ]


def real_dice_cards(summaries: Sequence[Summary]) -> list[Card]:
    """Play opens on the last game of its own. One with real dice is offered again here."""
    last = next((each for each in summaries if not each.is_unplayed), None)
    if not (last and last.over and last.meta.mode == REAL_MODE) or last.meta.live or last.is_pad:
        return []
    title, detail = _("Play again with real dice"), _joined(_names(last), game_name(last.rules))
    return [Card("again", title, detail, "table/real", "dice", 18)]


def daily_cards(summaries: Sequence[Summary], rules: Rules, today: date) -> list[Card]:
    """The daily dice as they stand today, tomorrow, and after that if the player stays away."""
    games = daily_games((each for each in summaries if not each.is_unplayed), rules)

    def card(day: date, last_day: date) -> Card:
        game, streak = games.get(day), streak_on(day, games).current
        title, address = _("Today's dice"), "daily/today"
        detail = days_in_a_row(streak) if streak else _("Can you beat the adviser?")
        if game and game.over:
            title, address = _("Today's dice: {total}").format(total=game.totals[0]), "daily"
            detail = _joined(days_in_a_row(streak) if streak else "", _("New ones at midnight"))
        elif game:
            title, address = _("Go on with today's dice"), _address_of(game)
            detail = _joined(
                round_name(game.round, game.rounds), days_in_a_row(streak) if streak else ""
            )
        # An unfinished one shares its key with its card as the last game, so only one shows.
        return Card(address, title, detail, address, "calendar", 20, day, last_day)

    tomorrow = today + _DAY
    return [card(today, today), card(tomorrow, tomorrow), card(tomorrow + _DAY, date.max)]


def days_in_a_row(count: int) -> str:
    return ngettext("{count} day in a row", "{count} days in a row", count).format(count=count)


def note(summaries: Sequence[Summary], rules: Rules, others: Iterable[Card], today: date) -> str:
    """What `static/js/home.js` draws. Someone who has never played gets no cards but a welcome."""
    is_new = all(each.is_unplayed for each in summaries)
    cards = game_cards(summaries) + real_dice_cards(summaries)
    cards += [*daily_cards(summaries, rules, today), *others]
    ordered = [] if is_new else sorted(cards, key=lambda card: card.order)
    content = {"is_new": is_new, "game": rules.key, "cards": [vars(card) for card in ordered]}
    return json.dumps(content, default=date.isoformat)


def _address_of(summary: Summary) -> str:
    return f"game/{summary.id}"


def _names(summary: Summary) -> str:
    return ", ".join(map(shown_name, summary.players)) if len(summary.players) > 1 else ""


def _state_of(summary: Summary) -> str:
    return _joined(
        round_name(summary.round, summary.rounds), _names(summary), game_name(summary.rules)
    )


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))
