"""The practice that Progress and the review lead to: all of one's mistakes, or one habit."""

import time
from collections.abc import Sequence

from outfox_engine.language import _, ngettext
from outfox_engine.rules import Rules
from outfox_solver.coach.habits import habits_of
from outfox_web.jobs.practice import NEW_ERROR, NewErrorRequest
from outfox_web.page.kit.dom import button, el
from outfox_web.page.model.coach import deck
from outfox_web.page.model.coach.analysis import catch_up
from outfox_web.page.model.coach.deck import Card, Owner
from outfox_web.page.model.coach.digest import undigested
from outfox_web.page.model.game import new_seed
from outfox_web.page.model.train import five
from outfox_web.page.parts.app import App
from outfox_web.page.screens.train.course import lesson_button
from outfox_web.page.screens.train.run import NEW_POSITION, Run, first_tries, place_in

_CARDS_PER_DEAL = 10
"""Only so many are dealt at a time, so that practice has an end."""
_CARDS_BEFORE_A_MISS_RETURNS = 3
_OWN_POSITIONS, _POSITIONS = 3, 5


def practise_mistakes(app: App, person: str, rules: Rules) -> None:
    run = Run(app, _("Your mistakes"), "deck")
    run.lead(_deal(app, run, Owner(person, rules)))


def practise_habit(app: App, rules: Rules, key: str, cards: Sequence[Card]) -> None:
    run = Run(app, habits_of(rules)[key].title, "habit-practice")
    run.lead(_habit(app, run, rules, key, cards[:_OWN_POSITIONS]))


async def _deal(app: App, run: Run, owner: Owner) -> None:
    def answered(right: bool) -> None:
        if not right:
            dealt.insert(_CARDS_BEFORE_A_MISS_RETURNS, card)

    cards = await _cards(app, owner)
    dealt = (await _sorted(app, cards)).due[:_CARDS_PER_DEAL]
    while dealt:
        run.count(ngettext("{count} to go", "{count} to go", len(dealt)).format(count=len(dealt)))
        card = dealt.pop(0)
        await run.pose_card(card, answered)
    if not cards:
        text = _("Finish a game, and its costliest decisions come back here as exercises.")
        run.finish(_("No mistakes to practise yet"), el("p", text))
        return
    due, resting, learned = await _sorted(app, cards)
    text = _("Waiting: {due}. Coming back later: {resting}. Learned: {learned}.")
    more = button(
        _("Practise more"), lambda: run.lead(_deal(app, run, owner)), "primary", id="deck-more"
    )
    run.finish(
        _("Well practised!") if due else _("That is all for today"),
        el("p", text.format(due=len(due), resting=resting, learned=learned)),
        more if due else None,
    )


async def _cards(app: App, owner: Owner) -> list[Card]:
    """Games without a review get one until there are enough cards."""
    games, people = await app.store.summaries(), app.settings.people
    cards = deck.cards_of(games, owner, people)
    unread = catch_up(app, [g for g in undigested(games) if deck.seats_of(g, owner, people)])
    while len((await _sorted(app, cards)).due) < _CARDS_PER_DEAL:
        if (game := await anext(unread, None)) is None:
            break
        cards += deck.cards_of([game], owner, people) + deck.stand_ins(game, owner, people)
    return cards


async def _sorted(app: App, cards: list[Card]) -> deck.Deck:
    return deck.sort_deck(cards, await app.store.document(deck.DOCUMENT), time.time())


async def _habit(app: App, run: Run, rules: Rules, key: str, cards: Sequence[Card]) -> None:
    """The player's own positions of it come first, and new ones make up the number."""
    answers: list[bool] = []
    step = five.Log.read(await app.store.document(five.DOCUMENT), rules).step
    requests = (NewErrorRequest(rules, new_seed(), step, key) for _place in range(_POSITIONS))
    new_error = run.supply(NEW_ERROR, requests)
    for card in cards:
        run.count(place_in(len(answers), _POSITIONS))
        await run.pose_card(card, answers.append)
    for done in range(len(answers), _POSITIONS):
        run.count(place_in(done, _POSITIONS))
        await run.pose_error((await new_error()).record, NEW_POSITION, answers.append)
    advice = el("p", el("b", habits_of(rules)[key].advice))
    result = el("p", first_tries(sum(answers), len(answers)))
    run.finish(_("Well practised!"), result, advice, lesson_button(app, rules, key))
