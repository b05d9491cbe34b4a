"""Judges a game move by move, without hindsight, with the adviser that gives the hints.

A move loses the gap between the hint and itself. The next move is judged from where this one
left the player, so an error is charged once and its consequences never again.
"""

from collections.abc import Iterator, Sequence

from outfox_engine import DONE, Move, Position, Record
from outfox_engine.views import View, views
from outfox_solver.adviser import Advice, Option, advice_in_steps, expected_total, standings_from
from outfox_solver.aims.aim import POINTS, Aim

from .grades import MISTAKE, Grade, Kind, cost_of, is_decided
from .outcome import Outcome
from .reasons import Reason, reason
from .tally import summary
from .verdicts import DIGITS, SeatReview, Verdict

CHANCE_DIGITS = 4


def review_seat(record: Record, seat: int, aim: Aim = POINTS) -> SeatReview:
    *_steps, review = review_in_steps(record, seat, aim)
    return review


def review_in_steps(record: Record, seat: int, aim: Aim = POINTS) -> Iterator[SeatReview]:
    """Yields one review again and again as it grows, with a slice of work in between."""
    seen = list(views(record))
    review = SeatReview(_expected(seen[0], seat, aim))
    yield review
    for event, (view, move) in enumerate(zip(seen, record.events, strict=False)):
        if isinstance(move, Move) and view.position.mover == seat:
            for verdict in judge_in_steps(view, move, event, aim, record.players):
                review.verdicts += [verdict] if verdict else []
                yield review
    last = View(record.position) if seat in seen[-1].hidden else seen[-1]
    review.end = _expected(last, seat, aim)
    review.summary = summary(review.verdicts, record.rules)
    yield review


def judge_in_steps(
    view: View, played: Move, event: int, aim: Aim = POINTS, names: Sequence[str] = ()
) -> Iterator[Verdict | None]:
    """Yields None between slices of work, and last the verdict."""
    advice = None
    for step in advice_in_steps(view, aim):
        advice = step or advice
        yield None
    if advice is None or not advice.options:
        raise ValueError("there is no move to judge in this position")
    yield judge(view.position, advice, played, event, names)


def judge(
    position: Position, advice: Advice, played: Move, event: int, names: Sequence[str] = ()
) -> Verdict:
    best = advice.options[0]
    own = next(option for option in advice.options if option.move == played)
    lost, chance_lost, decided = _loss(best, own)
    why = reason(position, advice, played, names) if len(advice.options) > 1 else Reason("")
    verdict = Verdict(
        event=event,
        played=played,
        best=best.move,
        before=round(own.expected + lost, DIGITS),
        lost=lost,
        grade=Grade.GREAT,
        kind=Kind.of(position, played, best.move),
        reason=why.text,
        chance_lost=chance_lost,
        chances=tuple(round(standing.chance, CHANCE_DIGITS) for standing in own.standings),
        decided=decided,
        pointer=why.pointer,
        causes=why.causes,
        leanings=why.leanings,
    )
    if own is best and _is_hard_to_find(position, advice):
        return verdict
    is_merely_as_good = verdict.lost and not verdict.cost
    return verdict._replace(grade=Grade.GOOD if is_merely_as_good else Grade.of(verdict.cost))


def _loss(best: Option, other: Option) -> tuple[float, float | None, bool]:
    """The points and the chance that the other move loses, and whether the game is decided."""
    # A move with a lower chance may well make more points than the best one.
    lost = round(max(0.0, best.expected - other.expected), DIGITS)
    if best.chance is None or other.chance is None:
        return lost, None, False
    chance_lost = round(best.chance - other.chance, CHANCE_DIGITS)
    return lost, chance_lost, is_decided(best.chance, other.chance)


def _expected(view: View, seat: int, aim: Aim) -> float:
    standings = standings_from(view, aim)
    total = standings[seat].expected if standings else expected_total(view.position, seat)
    return round(total, DIGITS)


def _is_hard_to_find(position: Position, advice: Advice) -> bool:
    """Every other move is a mistake, and no rule of thumb leads to this one.

    The rules are to take the most at once, to keep the most dice, and to save what can be saved.
    """
    best, *others = advice.options
    if len(others) < 2 or best.move == DONE:
        return False
    losses = (_loss(best, other) for other in others)
    if any(cost_of(lost, chance, decided=decided) < MISTAKE for lost, chance, decided in losses):
        return False
    outcomes = [Outcome(position, option.move) for option in advice.options]
    payoffs = [(len(outcome.bonuses), outcome.points) for outcome in outcomes]
    hands = [len(outcome.hand or ()) for outcome in outcomes]
    return payoffs[0] < max(payoffs) and not 0 < hands[0] == max(hands)
