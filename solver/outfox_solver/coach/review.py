"""Judges a game move by move, without hindsight, with the adviser that gives the hints.

A move loses the gap between the hint and itself. The next move is judged from where this one
left the player, so an error is charged once and its consequences never again.
"""

from collections.abc import Iterator, Sequence
from functools import reduce

from outfox_engine import DONE, Move, Position, Record
from outfox_engine.views import View, views
from outfox_solver.adviser import expected_total
from outfox_solver.aims.advice import AimedAdvice, AimedOption, aim_in_steps, standings_from
from outfox_solver.aims.aim import POINTS, Aim
from outfox_solver.finish import is_finish
from outfox_solver.forecast.forecaster import line_from

from .grades import MISTAKE, Grade, Kind, cost_of, is_decided
from .outcome import Outcome
from .reasons import why_better
from .summary import summarise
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
    review.summary = summarise(record, seat, review.verdicts)
    yield review


def judge_in_steps(
    view: View, played: Move, event: int, aim: Aim = POINTS, names: Sequence[str] = ()
) -> Iterator[Verdict | None]:
    """Yields None between slices of work, and last the verdict."""
    advice = None
    for step in aim_in_steps(view, aim):
        advice = step or advice
        yield None
    if advice is None or not advice.options:
        raise ValueError("there is no move to judge in this position")
    yield judge(view.position, advice, played, event, names)


def judge(
    position: Position, advice: AimedAdvice, played: Move, event: int, names: Sequence[str] = ()
) -> Verdict:
    advice = _with_both_finished(position, advice, played)
    best = advice.options[0]
    own = next(option for option in advice.options if option.move == played)
    lost, chance_lost, decided = _loss(best, own)
    verdict = Verdict(
        event=event,
        played=played,
        best=best.move,
        before=round(own.expected + lost, DIGITS),
        lost=lost,
        grade=Grade.GREAT,
        kind=Kind.of(position, played, best.move),
        reason=why_better(position, advice, played, names) if len(advice.options) > 1 else "",
        chance_lost=chance_lost,
        chances=tuple(round(standing.chance, CHANCE_DIGITS) for standing in own.standings),
        decided=decided,
    )
    if own is best and _is_hard_to_find(position, advice):
        return verdict
    is_merely_as_good = verdict.lost and not verdict.cost
    return verdict._replace(grade=Grade.GOOD if is_merely_as_good else Grade.of(verdict.cost))


def _loss(best: AimedOption, other: AimedOption) -> tuple[float, float | None, bool]:
    """The points and the chance that the other move loses, and whether the game is decided."""
    # A move with a lower chance may well make more points than the best one.
    lost = round(max(0.0, best.expected - other.expected), DIGITS)
    if best.chance is None or other.chance is None:
        return lost, None, False
    chance_lost = round(best.chance - other.chance, CHANCE_DIGITS)
    return lost, chance_lost, is_decided(best.chance, other.chance)


def _with_both_finished(position: Position, advice: AimedAdvice, played: Move) -> AimedAdvice:
    """Where a last turn was too wide to try every finish, the two moves in question are played out.

    That way no move is charged for points that the hints would still have reached after it.
    """
    moves = advice.options[0].move, played
    if advice.exact or advice.aim != POINTS or played == moves[0]:
        return advice
    is_last = position.is_last_turn
    if not (is_last and all(move == DONE or is_finish(position.after(move)) for move in moves)):
        return advice
    totals = {
        line: reduce(Position.after, line, position).sheets[position.mover].score().total
        for line in (advice.line, *(line_from(position, move) for move in moves))
    }
    ranked = sorted(totals, key=lambda line: -totals[line])
    rival = next(line for line in ranked if line[0] != ranked[0][0])
    options = tuple(AimedOption(line[0], totals[line], None) for line in (ranked[0], rival))
    return advice._replace(options=options, line=ranked[0])


def _expected(view: View, seat: int, aim: Aim) -> float:
    standings = standings_from(view, aim)
    total = standings[seat].expected if standings else expected_total(view.position, seat)
    return round(total, DIGITS)


def _is_hard_to_find(position: Position, advice: AimedAdvice) -> bool:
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
