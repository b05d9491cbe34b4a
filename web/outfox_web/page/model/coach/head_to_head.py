"""One player's wins and losses against each other name. No DOM."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from outfox_web.page.model.coach.digest import player_name
from outfox_web.page.model.coach.history import Result


class Tally(NamedTuple):
    name: str
    won: int
    lost: int
    drawn: int


def head_to_head(results: Iterable[Result]) -> list[Tally]:
    """To win against someone is to finish ahead of them. The most frequent rival comes first.

    A copy that was played on from a review does not count, since its original does. Nor does
    a game in which a computer stood in for the player.
    """
    counts = defaultdict[str, Counter[int]](Counter)
    for result in results:
        summary = result.summary
        if summary.meta.played_on is not None or result.seat in summary.meta.stand_ins:
            continue
        totals = (result.digest or summary).totals
        # Only the winners are known to have had the tie-break on their side.
        ranks = [(total, seat in summary.winners) for seat, total in enumerate(totals)]
        own = ranks[result.seat]
        for seat, rank in enumerate(ranks):
            if seat != result.seat:
                counts[player_name(summary, seat)][(own > rank) - (own < rank)] += 1
    ranked = sorted(counts, key=lambda name: -counts[name].total())
    return [Tally(name, counts[name][1], counts[name][-1], counts[name][0]) for name in ranked]
