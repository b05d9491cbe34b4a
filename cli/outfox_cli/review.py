"""Split each player's score into luck and points lost, and show the costliest decisions."""

import argparse
from collections import Counter
from textwrap import fill, indent

from tqdm import tqdm

from outfox_engine import Move
from outfox_solver.aims.aim import Aim
from outfox_solver.coach.grades import Grade
from outfox_solver.coach.review import review_in_steps
from outfox_solver.coach.tally import SHOWN, Finding, findings
from outfox_solver.coach.verdicts import SeatReview, Verdict

from .aims import add_aim_argument, aim_data, why_not_followed
from .files import RecordFile, add_file_arguments, for_each_record, printable
from .sheet_text import game_text, move_width, player_name

_BARS = "▁▂▃▄▅▆▇█"
_QUIET_SECONDS = 1
_TEXT_WIDTH = 78


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file_arguments(parser)
    add_aim_argument(parser)


def run(args: argparse.Namespace) -> int:
    answer = _data if args.json else _text
    return for_each_record(args, lambda file: answer(file, args.aim))


def _reviews(file: RecordFile, aim: Aim) -> list[SeatReview]:
    record = file.record
    moves = sum(isinstance(event, Move) for event in record.events)
    reviews: list[SeatReview] = []
    with tqdm(total=moves, unit="move", delay=_QUIET_SECONDS, leave=False, disable=None) as bar:
        for seat in range(record.table.sheets):
            judged = sum(len(review.verdicts) for review in reviews)
            for review in review_in_steps(record, seat, aim):
                bar.update(judged + len(review.verdicts) - bar.n)
            reviews.append(review)
    return reviews


def _data(file: RecordFile, aim: Aim) -> dict[str, object]:
    def decision(verdict: Verdict) -> dict[str, object]:
        chance = {} if verdict.chance_lost is None else {"chance_lost": verdict.chance_lost}
        return {
            "line": file.event_lines[verdict.event],
            "played": str(verdict.played),
            "best": str(verdict.best),
            "lost": verdict.lost,
            "expected": verdict.after,
            "grade": verdict.grade,
            "kind": verdict.kind,
            "reason": verdict.reason,
            **chance,
        }

    def habit(found: Finding, lines: list[int]) -> dict[str, object]:
        return {"key": found.habit.key, "text": found.text, "lost": found.lost, "lines": lines}

    players = [
        {
            "start": review.start,
            "luck": review.luck,
            "lost": review.lost,
            "total": review.total,
            "summary": review.summary,
            "habits": [habit(*each) for each in _habits(file, review)],
            "decisions": [decision(verdict) for verdict in review.decisions],
        }
        for review in _reviews(file, aim)
    ]
    return {"players": players} | aim_data(file.record.table, aim)


def _text(file: RecordFile, aim: Aim) -> str:
    seats = [_seat_text(file, *each) for each in enumerate(_reviews(file, aim))]
    return "\n\n".join(filter(None, [why_not_followed(file.record.table, aim), *seats]))


def _loss(verdict: Verdict) -> str:
    return f"{verdict.lost:.1f}" if verdict.by_points else f"{verdict.chance_lost:.1%}"


def _seat_text(file: RecordFile, seat: int, review: SeatReview) -> str:
    record = file.record
    start, luck, lost, total = review.in_whole_points()
    ending = "final score" if record.position.over else "expected now"
    grades = Counter(verdict.grade for verdict in review.decisions)
    tally = ", ".join(f"{grade.label} {grades[grade]}" for grade in Grade if grades[grade])
    habits = [
        f"{found.text} See {'lines' if at[1:] else 'line'} {', '.join(map(str, sorted(at)))}."
        for found, at in _habits(file, review)
    ]
    lines = [
        f"Review for {player_name(record, seat)}",
        *(indent(fill(text, _TEXT_WIDTH), "  ") for text in habits or [review.summary]),
        "",
        f"  {start:4} expected at the start",
        f"  {luck:+4} luck",
        f"  {-lost:4} lost in {len(review.decisions)} decisions",
        f"  {total:4} {ending}",
    ]
    if review.decisions:
        lines += ["", f"  {tally}", f"  Expected score: {_sparkline(review)}"]
    for rank, verdict in enumerate(review.costliest(), 1):
        line = file.event_lines[verdict.event]
        unit = "points" if verdict.by_points else "of the chance"
        lines += [
            "",
            f"{rank}. {verdict.grade.label} on line {line}: {_loss(verdict)} {unit} lost",
            game_text(record.until(verdict.event), [seat]).replace("\n\n", "\n"),
            f"  Played:  {verdict.played}",
            f"  Better:  {verdict.best}",
            f"  Why:     {printable(verdict.reason)}",
        ]
    if notable := [v for v in review.decisions if v.grade.is_error or v.grade is Grade.GREAT]:
        width = move_width(verdict.played for verdict in notable)
        lines += ["", f"  Line  {'Grade':12}  Lost  {'Played':{width}}Better"]
        lines += [
            f"  {file.event_lines[v.event]:4}  {v.grade.label:12}{_loss(v):>6}  "
            f"{v.played!s:{width}}{v.best if v.cost else ''}".rstrip()
            for v in notable
        ]
    return "\n".join(lines)


def _habits(file: RecordFile, review: SeatReview) -> list[tuple[Finding, list[int]]]:
    """Each with the numbers of the lines that show it."""
    found = findings(review.verdicts, file.record.rules)[:SHOWN]
    return [(each, [file.event_lines[event] for event in each.events]) for each in found]


def _sparkline(review: SeatReview) -> str:
    values = [review.start, *(verdict.after for verdict in review.decisions), review.total]
    low, span = min(values), max(values) - min(values) or 1
    bars = "".join(_BARS[round((value - low) / span * (len(_BARS) - 1))] for value in values)
    return f"{review.start:.0f} {bars} {review.total:.0f}"
