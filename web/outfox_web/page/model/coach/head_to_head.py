"""One player's wins and losses against each other person."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from outfox_web.page.model.coach.history import Result
from outfox_web.people import People


class Tally(NamedTuple):
    person: str
    won: int
    lost: int
    drawn: int


def head_to_head(results: Iterable[Result], known: People) -> list[Tally]:
    """To win against someone is to finish ahead of them. The most frequent rival comes first.

    A copy that was played on from a review does not count, since its original does. Nor does
    a game in which a computer stood in for the player.
    """
    counts = defaultdict[str, Counter[int]](Counter)
    for result in results:
        summary = result.summary
        if summary.meta.played_on is not None or result.seat in summary.meta.stand_ins:
            continue
        own = result.ranks[result.seat]
        for seat, (person, rank) in enumerate(
            zip(known.at_table(summary), result.ranks, strict=True)
        ):
            if seat != result.seat:
                counts[person][(own > rank) - (own < rank)] += 1
    ranked = sorted(counts, key=lambda name: -counts[name].total())
    return [Tally(name, counts[name][1], counts[name][-1], counts[name][0]) for name in ranked]
