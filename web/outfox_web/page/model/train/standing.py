"""How a player's practice stands in one game, for Today's five and the ways to it."""

from __future__ import annotations

from datetime import date, datetime, timedelta
from typing import NamedTuple

from outfox_engine.language import _, ngettext
from outfox_engine.rules import Rules
from outfox_web.page.model import home
from outfox_web.page.model.coach import deck
from outfox_web.page.model.coach.deck import Card, Owner
from outfox_web.page.model.referee import Referee
from outfox_web.page.model.train import five
from outfox_web.page.model.train.five import Log
from outfox_web.people import OWNER
from outfox_web.storage import Json, Summary

_DAY = timedelta(days=1)


class Standing(NamedTuple):
    log: Log
    games: list[Summary]
    cards: list[Card]
    answers: Json

    @classmethod
    async def load(cls, app: Referee, rules: Rules) -> Standing:
        games = await app.store.summaries()
        return cls(
            Log.read(await app.store.document(five.DOCUMENT), rules),
            games,
            deck.cards_of(games, Owner(OWNER, rules), app.settings.people),
            await app.store.document(deck.DOCUMENT),
        )

    def due_on(self, day: date) -> list[Card]:
        """A missed card is due at once, but no day's practice poses it twice."""
        posed = {each.about for one in self.log.sittings if one.day == day for each in one.answers}
        cards = (card for card in self.cards if card.key not in posed)
        return deck.sort_deck(cards, self.answers, five.end_of(day)).due

    def offer_on(self, day: date) -> str:
        """What that day's practice holds, in one short line."""
        if due := min(len(self.due_on(day)), five.MOST_MISTAKES):
            text = ngettext(
                "{count} mistake of yours, new positions and a puzzle",
                "{count} mistakes of yours, new positions and a puzzle",
                due,
            )
            return text.format(count=due)
        return _("Four new positions and a puzzle")

    def summary(self) -> str:
        now = datetime.now()
        if self.log.is_done(now.date()):
            return _("Done for today. New ones come tomorrow.")
        if done := len(self.log.sitting_for(now).answers):
            return _("{done} of {count} done").format(done=done, count=five.LENGTH)
        return self.offer_on(now.date())

    def home_cards(self) -> list[home.Card]:
        """Once today's are done, the card leads to Train."""
        today, title = date.today(), _("Today's five")
        address, icon = ("train", "check") if self.log.is_done(today) else ("five", "target")
        return [
            home.Card("five", title, self.summary(), address, icon, 30, today, today),
            home.Card("five", title, self.offer_on(today + _DAY), "five", "target", 30),
        ]
