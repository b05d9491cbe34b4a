"""The screen that deals one player's cards in one game, one exercise after another."""

import time

from outfox_engine import Move, Record
from outfox_engine.language import _, ngettext
from outfox_engine.rules import Rules
from outfox_engine.words import game_name
from outfox_web.names import shown_name
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model.coach import deck
from outfox_web.page.model.coach.analysis import catch_up
from outfox_web.page.model.coach.deck import Card, Owner
from outfox_web.page.model.coach.digest import undigested
from outfox_web.page.model.game import Game
from outfox_web.page.model.tasks import spawn
from outfox_web.page.parts.app import App
from outfox_web.page.parts.review.exercise import Exercise
from outfox_web.storage import Json, Summary

_CARDS_PER_DEAL = 10
"""Only so many are dealt at a time, so that practice has an end."""
_CARDS_BEFORE_A_MISS_RETURNS = 3


class DeckScreen:
    def __init__(self, app: App) -> None:
        self._app = app
        self._games: list[Summary] = []
        self._owner = Owner("", app.chosen_rules)
        self._cards: list[Card] = []
        self._dealt: list[Card] = []
        self._exercise = Exercise(app)
        self._left = el("span.badge", id="deck-left", hidden=True)
        self._screen = overlays.screen(
            _("Your mistakes"), key="deck", wide=True, on_close=self._exercise.stop
        )
        self._screen.own(self._exercise.element)
        self._screen.element.querySelector(".overlay-head").append(self._left)

    async def load(self, player: str | None, rules: Rules) -> None:
        """Deal this player's cards, or else those of whoever plays most on this device."""
        self._show_waiting()
        self._games = await self._app.store.summaries()
        owners = deck.owners(self._games)
        in_game = [each for each in owners if each.rules is rules] or [Owner("", rules)]
        self._owner = next((each for each in in_game if each.name == player), in_game[0])
        owners = [*in_game, *(each for each in owners if each.rules is not rules)]
        if len(owners) > 1 and self._screen.is_open:
            self._left.before(self._owner_choice(owners))
        await self._deal()

    def _owner_choice(self, owners: list[Owner]) -> Node:
        async def chosen(event: Node) -> None:
            self._owner = owners[event.target.selectedIndex]
            await self._deal()

        options = (el("option", _label(o, owners), selected=o == self._owner) for o in owners)
        choice = el("select", *options, id="deck-player", aria_label=_("Deck"))
        dom.on(choice, "change", chosen)
        return choice

    async def _deal(self) -> None:
        """Games without a review get one until there are enough cards."""
        owner = self._owner
        self._show_waiting()
        cards = deck.cards_of(self._games, owner)
        answers = await self._app.store.document(deck.DOCUMENT)

        def due() -> list[Card]:
            return deck.sort_deck(cards, answers, time.time()).due

        if len(due()) < _CARDS_PER_DEAL:
            waiting = [game for game in undigested(self._games) if deck.seats_of(game, owner)]
            async for summary in catch_up(self._app, waiting):
                cards += deck.cards_of([summary], owner) + deck.stand_ins(summary, owner)
                if len(due()) >= _CARDS_PER_DEAL or not self._shows(owner):
                    break
        if self._shows(owner):
            self._cards, self._dealt = cards, due()[:_CARDS_PER_DEAL]
            await self._next()

    def _shows(self, owner: Owner) -> bool:
        """The player may have left, or chosen someone else, while games were being read."""
        return self._screen.is_open and owner == self._owner

    async def _next(self) -> None:
        owner = self._owner
        while self._dealt:
            card = self._dealt[0]
            saved = await self._app.store.load(card.game)
            if not self._shows(owner):
                return
            if saved and _has_move(record := Game(saved).line.whole, card.event):
                self._pose(card, record)
                return
            self._dealt = [other for other in self._dealt if other != card]
        await self._finish()

    def _pose(self, card: Card, record: Record) -> None:
        count = len(self._dealt)
        self._left.hidden = False
        text = ngettext("{count} to go", "{count} to go", count)
        self._left.textContent = text.format(count=count)
        if not self._exercise.element.isConnected:
            dom.fill(self._screen.body, self._exercise.element)
        self._screen.body.focus()
        dom.set_attribute(self._screen.element, "data-card", card.key)
        self._exercise.pose(
            record,
            card.event,
            (_("Next"), self._next),
            on_first_try=lambda right: self._answered(card, right),
            aim=card.aim,
        )

    def _answered(self, card: Card, right: bool) -> None:
        self._dealt.remove(card)
        if not right:
            self._dealt.insert(_CARDS_BEFORE_A_MISS_RETURNS, card)
        now = time.time()

        def note(answers: Json) -> None:
            deck.note_answer(answers, card, right=right, now=now)

        spawn(self._app.store.update_document(deck.DOCUMENT, note))

    async def _finish(self) -> None:
        answers = await self._app.store.document(deck.DOCUMENT)
        due, resting, learned = deck.sort_deck(self._cards, answers, time.time())
        if not self._cards:
            title = _("No mistakes to practise yet")
            text = _("Finish a game, and its costliest decisions come back here as exercises.")
        else:
            title = _("Well practised!") if due else _("That is all for today")
            text = _("Waiting: {due}. Coming back later: {resting}. Learned: {learned}.")
            text = text.format(due=len(due), resting=resting, learned=learned)
        more = button(_("Practise more"), self._deal, "primary", id="deck-more") if due else None
        self._show_message(dom.icon("fox"), el("h3", title), el("p", text), more)
        self._screen.body.focus()
        overlays.announce(f"{title}. {text}")

    def _show_waiting(self) -> None:
        self._show_message(el("progress", aria_label=_("Looking for mistakes")))

    def _show_message(self, *content: Node) -> None:
        self._exercise.stop()
        self._left.hidden = True
        dom.set_attribute(self._screen.element, "data-card", None)
        dom.fill(self._screen.body, el("div.coach-message", *content))


def _has_move(record: Record, event: int) -> bool:
    return 0 <= event < len(record.events) and isinstance(record.events[event], Move)


def _label(owner: Owner, owners: list[Owner]) -> str:
    """Only what tells this deck from the others."""
    name = _("Imported") if owner.is_unknown else shown_name(owner.name) or _("You")
    if all(each.rules is owner.rules for each in owners):
        return name
    is_alone = sum(each.rules is owner.rules for each in owners) == 1
    return game_name(owner.rules) if is_alone else f"{name} · {game_name(owner.rules)}"
