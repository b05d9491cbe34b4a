"""Split each player's score into luck and points lost, and show the costliest decisions."""

import argparse
from collections import Counter

from tqdm import tqdm

from outfox_engine import Move
from outfox_solver.coach.grades import Grade
from outfox_solver.coach.review import review_in_steps
from outfox_solver.coach.verdicts import SeatReview, Verdict

from .files import RecordFile, add_file_arguments, for_each_record
from .sheet_text import game_text, player_name

_BARS = "▁▂▃▄▅▆▇█"
_QUIET_SECONDS = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file_arguments(parser)


def run(args: argparse.Namespace) -> int:
    return for_each_record(args, _data if args.json else _text)


def _reviews(file: RecordFile) -> list[SeatReview]:
    record = file.record
    moves = sum(isinstance(event, Move) for event in record.events)
    reviews: list[SeatReview] = []
    with tqdm(total=moves, unit="move", delay=_QUIET_SECONDS, leave=False, disable=None) as bar:
        for seat in range(record.table.sheets):
            judged = sum(len(review.verdicts) for review in reviews)
            for review in review_in_steps(record, seat):
                bar.update(judged + len(review.verdicts) - bar.n)
            reviews.append(review)
    return reviews


def _data(file: RecordFile) -> dict[str, object]:
    def decision(verdict: Verdict) -> dict[str, object]:
        return {
            "line": file.event_lines[verdict.event],
            "played": str(verdict.played),
            "best": str(verdict.best),
            "lost": verdict.lost,
            "expected": verdict.after,
            "grade": verdict.grade,
            "kind": verdict.kind,
            "reason": verdict.reason,
        }

    players = [
        {
            "start": review.start,
            "luck": review.luck,
            "lost": review.lost,
            "total": review.total,
            "decisions": [decision(verdict) for verdict in review.decisions],
        }
        for review in _reviews(file)
    ]
    return {"players": players}


def _text(file: RecordFile) -> str:
    return "\n\n".join(_seat_text(file, *each) for each in enumerate(_reviews(file)))


def _seat_text(file: RecordFile, seat: int, review: SeatReview) -> str:
    record = file.record
    start, luck, lost, total = review.in_whole_points()
    ending = "final score" if record.position.over else "expected now"
    grades = Counter(verdict.grade for verdict in review.decisions)
    tally = ", ".join(f"{grade.label} {grades[grade]}" for grade in Grade if grades[grade])
    lines = [
        f"Review for {player_name(record, seat)}",
        f"  {start:4} expected at the start",
        f"  {luck:+4} luck",
        f"  {-lost:4} lost in {len(review.decisions)} decisions",
        f"  {total:4} {ending}",
    ]
    if review.decisions:
        lines += ["", f"  {tally}", f"  Expected score: {_sparkline(review)}"]
    for rank, verdict in enumerate(review.costliest(), 1):
        line = file.event_lines[verdict.event]
        lines += [
            "",
            f"{rank}. {verdict.grade.label} on line {line}: {verdict.lost:.1f} points lost",
            game_text(record.until(verdict.event), [seat]).replace("\n\n", "\n"),
            f"  Played:  {verdict.played}",
            f"  Better:  {verdict.best}",
            f"  Why:     {verdict.reason}",
        ]
    if notable := [v for v in review.decisions if v.grade.is_error or v.grade is Grade.GREAT]:
        lines += ["", f"  Line  {'Grade':12} Lost  {'Played':22}Better"]
        lines += [
            f"  {file.event_lines[v.event]:4}  {v.grade.label:12}{v.lost:5.1f}  {v.played!s:22}"
            f"{v.best if v.lost else ''}".rstrip()
            for v in notable
        ]
    return "\n".join(lines)


def _sparkline(review: SeatReview) -> str:
    values = [review.start, *(verdict.after for verdict in review.decisions), review.total]
    low, span = min(values), max(values) - min(values) or 1
    bars = "".join(_BARS[round((value - low) / span * (len(_BARS) - 1))] for value in values)
    return f"{review.start:.0f} {bars} {review.total:.0f}"
