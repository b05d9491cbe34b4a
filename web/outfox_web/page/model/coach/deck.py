"""Which mistake to practise next. Cards come from the games' digests; only answers are stored."""

from collections.abc import Iterable
from typing import NamedTuple

from outfox_engine.rules import Rules
from outfox_solver.aims.aim import POINTS, Aim
from outfox_web.page.model.coach.digest import aim_of, people, read_digest
from outfox_web.people import People
from outfox_web.storage import Json, Summary

DOCUMENT = "deck"
"""Holds, by the key of each card answered, its `streak` of right answers and when it is `due`."""
DAY = 24 * 60 * 60
PAUSES = (1 * DAY, 4 * DAY, 14 * DAY)
"""How long a missed card rests after each right answer in a row. One more, and it is learned."""


class Owner(NamedTuple):
    """Whose mistakes a deck holds, and in which game of the family."""

    person: str
    """As `People` knows them."""
    rules: Rules


class Card(NamedTuple):
    game: str
    event: int
    aim: Aim = POINTS

    @property
    def key(self) -> str:
        return f"{self.game}:{self.event}"


class Deck(NamedTuple):
    due: list[Card]
    """Those that come back first, then the unseen ones of the newest games."""
    resting: int
    learned: int


def seats_of(summary: Summary, owner: Owner, known: People) -> list[int]:
    if summary.rules is not owner.rules:
        return []
    return [seat for seat in people(summary) if known.who(summary, seat) == owner.person]


def cards_of(summaries: Iterable[Summary], owner: Owner, known: People) -> list[Card]:
    """The mistakes by each game's own aim. A game that lacks a review for it gives none."""
    return [
        Card(summary.id, event, aim_of(summary))
        for summary in summaries
        for seat in seats_of(summary, owner, known)
        if (digest := read_digest(summary)) and digest.aimed
        for event in digest.aimed.get(seat, ())
    ]


def stand_ins(summary: Summary, owner: Owner, known: People) -> list[Card]:
    """The mistakes in points of a game that could not be reviewed for its own aim."""
    digest = read_digest(summary)
    reviews = digest.seats if digest and digest.aimed is None else {}
    own = (reviews[seat] for seat in seats_of(summary, owner, known) if seat in reviews)
    return [Card(summary.id, event) for review in own for event in review.mistakes]


def sort_deck(cards: Iterable[Card], answers: Json, now: float) -> Deck:
    returning, unseen, resting, learned = [], [], 0, 0
    for card in cards:
        streak, due = _state(answers.get(card.key))
        if streak is None:
            unseen.append(card)
        elif streak > len(PAUSES):
            learned += 1
        elif due <= now:
            returning.append((streak, due, card))
        else:
            resting += 1
    return Deck([each[-1] for each in sorted(returning)] + unseen, resting, learned)


def note_answer(answers: Json, card: Card, *, right: bool, now: float) -> None:
    """A card that is right at first sight skips to the longest pause. A miss starts it over."""
    streak, _due = _state(answers.get(card.key))
    streak = 0 if not right else len(PAUSES) if streak is None else streak + 1
    pause = PAUSES[streak - 1] if 0 < streak <= len(PAUSES) else 0
    answers[card.key] = {"streak": streak, "due": int(now) + pause}


def _state(answer: object) -> tuple[int | None, float]:
    match answer:
        case {"streak": int(streak), "due": int(due) | float(due)} if streak >= 0:
            return streak, due
    return None, 0
