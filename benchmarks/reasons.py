"""Checks the reasons of whole games, sentence by sentence, in English and in German.

At each decision it takes the reasons for the best three moves and for the move played, and holds
them to the checks of `tests/solver/reason_checks.py`.
"""

import argparse
import random
import sys
from collections import Counter, defaultdict
from pathlib import Path

from tqdm import trange

from outfox_cli.sheet_text import game_text
from outfox_engine import GAMES, Record, Table, seeded_event
from outfox_engine.views import view_of
from outfox_solver.adviser import advise_from
from outfox_solver.aims.aim import POINTS, WIN
from outfox_solver.coach.reasons import reason_for
from outfox_solver.opponents import Level, choose

sys.path.append(str(Path(__file__).parents[1] / "tests" / "solver"))
import reason_claims

STYLES = (
    (1, Level.FULL, POINTS),
    (1, Level.GOOD, POINTS),
    (1, Level.BEGINNER, POINTS),
    (1, None, POINTS),
    (1, Level.GOOD, 250),
    (1, Level.BEGINNER, POINTS),
    (1, None, POINTS),
    (2, Level.GOOD, WIN),
    (1, Level.GOOD, POINTS),
    (4, Level.BEGINNER, POINTS),
)
"""The games take these in turn: the players, their level or None for random moves, and the aim."""


def decisions(rules, number, effort):
    """The first seat's decisions in a game, each as the record so far, the advice and the move."""
    players, level, aim = STYLES[number % len(STYLES)]
    seed = f"reasons-{number}"
    rng = random.Random(seed)
    record = Record.new("ABCD"[:players], seed, Table(players, rules=rules))
    while not (position := record.position).over:
        moves = position.legal_moves()
        if len(moves) < 2:
            event = moves[0] if moves else seeded_event(seed, position)
        elif position.mover:
            event = choose(position, level, effort)
        else:
            advice = advise_from(view_of(record), aim, effort)
            event = choose(position, level, effort) if level else rng.choice(moves)
            yield record, advice, event
        record = record.play(event)


def shown(record, advice, move):
    text = reason_for(record.position, advice, move, record.players)
    return f"{game_text(record, [0])}\n  This: {move}\n  Best: {advice.options[0].move}\n  {text}\n"


def sweep(rules, args):
    claims, failures, reasons, sample = Counter(), defaultdict(list), 0, []
    for number in trange(args.games, unit="game", leave=False, disable=None):
        cases = [
            (record, advice, move)
            for record, advice, played in decisions(rules, number, args.effort)
            for move in dict.fromkeys([*(option.move for option in advice.options[:3]), played])
        ]
        for case in cases:
            reasons += 1
            try:
                claims.update(reason_claims.claims_in(*case))
            except reason_claims.UntrueError as error:
                failures[error.kind].append(f"Game {number}\n{error}")
        if number < args.read:
            sample.append(shown(*random.Random(number).choice(cases)))
    print(*sample, sep="\n")
    for kind, cases in failures.items():
        print(f"{len(cases)} times untrue or unchecked: {kind}\n{cases[0]}")
    for claim, count in claims.most_common() if args.counts else ():
        print(f"{count:7} {claim}")
    failed = sum(map(len, failures.values()))
    print(f"{rules.key}: {args.games} games, {reasons} reasons, {failed} untrue or unchecked")
    return failed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, action="append", help="default: all")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--effort", type=float, default=1, help="of looking ahead; 0 is quickest")
    parser.add_argument("--read", type=int, default=0, help="show this many, each with its sheet")
    parser.add_argument("--counts", action="store_true", help="count each kind of sentence")
    args = parser.parse_args()
    return int(any([sweep(GAMES[key], args) for key in args.game or GAMES]))  # noqa: C419


if __name__ == "__main__":
    sys.exit(main())
