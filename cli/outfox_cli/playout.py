"""Play some moves to the end of the game on shared dice, and compare their scores."""

import argparse
from contextlib import suppress

from tqdm import tqdm

from outfox_engine import IllegalMoveError, Move, NotationError, parse_event
from outfox_solver.adviser import advise
from outfox_solver.play_out import play_out
from outfox_solver.played_out import GAMES_PLAYED_OUT, PlayedOut, bands_for

from .files import RecordFile, add_file_arguments, for_each_record, whole_number
from .sheet_text import move_width

_MOVES_COMPARED = 3
_BARS = " ▁▂▃▄▅▆▇█"
_MOST_BANDS = 30
_DIGITS = 2


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file_arguments(parser)
    add = parser.add_argument
    add("--move", action="append", help="a record line; repeat it; default: the best three")
    default = f"for each move; default: {GAMES_PLAYED_OUT}. Ctrl+C stops early."
    add("--games", type=whole_number(2), default=GAMES_PLAYED_OUT, metavar="N", help=default)


def run(args: argparse.Namespace) -> int:
    describe = _data if args.json else _text
    return for_each_record(args, lambda file: describe(_results(file, args)))


def _results(file: RecordFile, args: argparse.Namespace) -> tuple[PlayedOut, ...]:
    position, results = file.record.position, tuple[PlayedOut, ...]()
    if not position.legal_moves():
        raise file.error("No decision is open")
    if args.move:
        moves = [_legal_move(file, line) for line in args.move]
    else:
        moves = [option.move for option in advise(position).options[:_MOVES_COMPARED]]
    bar = tqdm(total=args.games, unit="game", leave=False, disable=None)
    with bar, suppress(KeyboardInterrupt):
        for results in filter(None, play_out(position, moves, args.games)):
            bar.update(results[0].games - bar.n)
    if not results:
        raise KeyboardInterrupt
    return results


def _legal_move(file: RecordFile, line: str) -> Move:
    position = file.record.position
    try:
        move = position.checked(parse_event(line, position.rules))
    except (NotationError, IllegalMoveError) as error:
        raise file.error(f"--move {line!r}: {error}") from error
    assert isinstance(move, Move)  # Where a decision is open, dice cannot fall.
    return move


def _data(results: tuple[PlayedOut, ...]) -> dict[str, object]:
    def move_data(each: PlayedOut) -> dict[str, object]:
        names = ("mean", "error", "gap", "gap_error")
        figures = {name: round(getattr(each, name), _DIGITS) for name in names}
        totals = dict(zip(each.totals, each.counts, strict=True))
        return {"move": str(each.move), **figures, "totals": totals}

    return {"games": results[0].games, "moves": [move_data(each) for each in results]}


def _text(results: tuple[PlayedOut, ...]) -> str:
    bands, width = bands_for(results, _MOST_BANDS), move_width(each.move for each in results)
    highest = max(max(each.counts_in(bands)) for each in results)
    scale = f"Scores from {bands.start} to {bands[-1] + bands.step - 1}"
    lines = [
        f"{results[0].games} games for each move, on the same dice",
        f"  {'':{width}}{'Mean':>11}{'Behind':>13}  {scale}",
    ]
    for each in results:
        heights = (-(-count * (len(_BARS) - 1) // highest) for count in each.counts_in(bands))
        gap = f"{each.gap:.1f} ± {each.gap_error:.1f}" if each.gap else ""
        mean, picture = f"{each.mean:.1f} ± {each.error:.1f}", "".join(_BARS[h] for h in heights)
        lines.append(f"  {each.move!s:{width}}{mean:>11}{gap:>13}  {picture}".rstrip())
    return "\n".join(lines)
