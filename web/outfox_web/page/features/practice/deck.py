"""Which mistake to practise next. Cards come from the games' digests; only answers are stored."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from outfox_web.page.review.digest import people, read_digest
from outfox_web.storage import Summary

DOCUMENT = "deck"
DAY = 24 * 60 * 60
PAUSES = (1 * DAY, 4 * DAY, 14 * DAY)
"""How long a missed card rests after each right answer in a row. One more, and it is learned."""


class Card(NamedTuple):
    game: str
    event: int

    @property
    def key(self) -> str:
        return f"{self.game}:{self.event}"


class Deck(NamedTuple):
    due: list[Card]
    """Those that come back first, then the unseen ones of the newest games."""
    resting: int
    learned: int


def cards_of(summaries: Iterable[Summary]) -> list[Card]:
    """Games with several people come last, as most of their mistakes are not the owner's."""
    return [
        Card(summary.id, event)
        for summary in sorted(summaries, key=lambda summary: len(people(summary)) > 1)
        if (digest := read_digest(summary))
        for seat in digest.seats.values()
        for event in seat.mistakes
    ]


def sort_deck(cards: Iterable[Card], answers: dict[str, Any], now: float) -> Deck:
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


def note_answer(answers: dict[str, Any], card: Card, *, right: bool, now: float) -> None:
    """A card that is right at first sight skips to the longest pause. A miss starts it over."""
    streak, _due = _state(answers.get(card.key))
    streak = 0 if not right else len(PAUSES) if streak is None else streak + 1
    pause = PAUSES[streak - 1] if 0 < streak <= len(PAUSES) else 0
    answers[card.key] = {"streak": streak, "due": round(now) - 1 + pause}


def _state(answer: object) -> tuple[int | None, float]:
    match answer:
        case {"streak": int(streak), "due": int(due) | float(due)} if streak >= 0:
            return streak, due
    return None, 0
