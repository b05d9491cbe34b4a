"""The screen that deals the cards of the deck, one exercise after another."""

import time

from outfox_engine import Move, Record
from outfox_engine.language import _, ngettext
from outfox_web.page import dom, overlays
from outfox_web.page.app import App
from outfox_web.page.dom import button, el
from outfox_web.page.features.practice import deck
from outfox_web.page.features.practice.deck import Card
from outfox_web.page.review.analysis import catch_up
from outfox_web.page.review.digest import undigested
from outfox_web.page.review.exercise import exercise
from outfox_web.storage import Summary

_SITTING = 10
"""Cards dealt at a time, so that practice has an end."""
_COMES_BACK_AFTER = 3


class DeckScreen:
    def __init__(self, app: App) -> None:
        self._app = app
        self._cards: list[Card] = []
        self._hand: list[Card] = []
        self._exercise = exercise(app)
        self._left = el("span.badge", id="deck-left", hidden=True)
        self._screen = overlays.screen(
            _("Your mistakes"), key="deck", wide=True, on_close=self._closed
        )
        self._screen.element.querySelector(".overlay-head").append(self._left)

    async def deal(self) -> None:
        """Gather the cards. Games without a review get one until there are enough."""
        self._rest(el("progress", aria_label=_("Looking for mistakes")))
        summaries = await self._app.store.summaries()
        self._cards = deck.cards_of(summaries)
        if len((await self._sorted()).due) < _SITTING:
            await self._review_more(undigested(summaries))
        self._hand = (await self._sorted()).due[:_SITTING]
        await self._next()

    def _closed(self) -> None:
        self._exercise.stop()
        dom.fill(self._screen.body)

    async def _review_more(self, summaries: list[Summary]) -> None:
        found = 0
        async for summary in catch_up(self._app, summaries):
            cards = deck.cards_of([summary])
            self._cards += cards
            found += len(cards)
            if found >= _SITTING or not self._screen.is_open:
                break

    async def _sorted(self) -> deck.Deck:
        answers = await self._app.store.document(deck.DOCUMENT)
        return deck.sort_deck(self._cards, answers, time.time())

    async def _next(self) -> None:
        while self._hand and self._screen.is_open:
            card = self._hand[0]
            saved = await self._app.store.load(card.game)
            events = saved.record.events if saved else ()
            if saved and 0 <= card.event < len(events) and isinstance(events[card.event], Move):
                self._pose(card, saved.record)
                return
            self._hand = [other for other in self._hand if other != card]
        if self._screen.is_open:
            await self._finish()

    def _pose(self, card: Card, record: Record) -> None:
        count = len(self._hand)
        self._left.hidden = False
        text = ngettext("{count} to go", "{count} to go", count)
        self._left.textContent = text.format(count=count)
        if not self._exercise.element.isConnected:
            dom.fill(self._screen.body, self._exercise.element)
        self._screen.body.focus()
        dom.set_attribute(self._screen.element, "data-card", card.key)
        onward = _("Next"), self._next
        self._exercise.pose(record, card.event, onward, lambda right: self._answered(card, right))

    def _answered(self, card: Card, right: bool) -> None:
        self._hand.remove(card)
        if not right:
            self._hand.insert(_COMES_BACK_AFTER, card)
        now = time.time()

        def note(answers: dict[str, object]) -> None:
            deck.note_answer(answers, card, right=right, now=now)

        dom.spawn(self._app.store.update_document(deck.DOCUMENT, note))

    async def _finish(self) -> None:
        due, resting, learned = await self._sorted()
        if not self._cards:
            title = _("No mistakes to practise yet")
            text = _("Finish a game, and its costliest decisions come back here as exercises.")
        else:
            title = _("Well practised!") if due else _("That is all for today")
            text = _("Waiting: {due}. Coming back later: {resting}. Learned: {learned}.")
            text = text.format(due=len(due), resting=resting, learned=learned)
        more = button(_("Practise more"), self.deal, "primary", id="deck-more") if due else None
        self._rest(dom.icon("fox"), el("h3", title), el("p", text), more)
        overlays.announce(f"{title}. {text}")

    def _rest(self, *content: dom.Node) -> None:
        self._left.hidden = True
        dom.set_attribute(self._screen.element, "data-card", None)
        dom.fill(self._screen.body, el("div.coach-rest", *content))
        self._screen.body.focus()
