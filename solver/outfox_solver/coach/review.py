"""Judges a game move by move, without hindsight, with the adviser that gives the hints.

A move loses the gap between the hint and itself. The next move is judged from where this one
left the player, so an error is charged once and its consequences never again.
"""

from collections.abc import Iterator

from outfox_engine import DONE, Move, Position, Record
from outfox_solver.adviser import Advice, advise_in_steps, expected_total

from .grades import MISTAKE, Grade, Kind
from .outcome import Outcome
from .reasons import why_better
from .verdicts import DIGITS, SeatReview, Verdict


def review_seat(record: Record, seat: int) -> SeatReview:
    *_steps, review = review_in_steps(record, seat)
    return review


def review_in_steps(record: Record, seat: int) -> Iterator[SeatReview]:
    """Yields one review again and again as it grows, with a slice of work in between."""
    positions = list(record.positions())
    review = SeatReview(round(expected_total(positions[0], seat), DIGITS))
    yield review
    for event, (position, move) in enumerate(zip(positions, record.events, strict=False)):
        if isinstance(move, Move) and position.mover == seat:
            for verdict in judge_in_steps(position, move, event):
                review.verdicts += [verdict] if verdict else []
                yield review
    review.end = round(expected_total(record.position, seat), DIGITS)
    yield review


def judge_in_steps(position: Position, played: Move, event: int) -> Iterator[Verdict | None]:
    """Yields None between slices of work, and last the verdict."""
    advice = None
    for step in advise_in_steps(position):
        advice = step or advice
        yield None
    if advice is None:
        raise ValueError("there is no move to judge in this position")
    yield judge(position, advice, played, event)


def judge(position: Position, advice: Advice, played: Move, event: int) -> Verdict:
    best = advice.options[0]
    expected = {option.move: option.expected for option in advice.options}
    # At a table the hint may be a near-tie that leaves opponents less: beating it loses nothing.
    lost = round(max(0.0, best.expected - expected[played]), DIGITS)
    is_forced = len(advice.options) == 1
    is_great = played == best.move and _is_hard_to_find(position, advice)
    return Verdict(
        event=event,
        played=played,
        best=best.move,
        before=round(expected[played] + lost, DIGITS),
        lost=lost,
        grade=Grade.GREAT if is_great else Grade.of(lost),
        kind=Kind.of(position, played, best.move),
        reason="" if is_forced else why_better(position, advice, played),
    )


def _is_hard_to_find(position: Position, advice: Advice) -> bool:
    """Every other move is a mistake, and no rule of thumb leads to this one.

    The rules are to take the most at once, to keep the most dice, and to save what can be saved.
    """
    best, *others = advice.options
    if len(others) < 2 or best.move == DONE or best.expected - others[0].expected < MISTAKE:
        return False
    outcomes = [Outcome(position, option.move) for option in advice.options]
    payoffs = [(len(outcome.bonuses), outcome.points) for outcome in outcomes]
    hands = [len(outcome.hand or ()) for outcome in outcomes]
    return payoffs[0] < max(payoffs) and not 0 < hands[0] == max(hands)
