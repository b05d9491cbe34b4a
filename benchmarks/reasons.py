"""Checks the reasons of whole games, sentence by sentence, in English and in German.

At each decision it takes the hint's three reasons and the review's reason for the move played, and
holds them to the checks of `tests/solver/reason_claims.py`.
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
from outfox_solver.opponents import Level, choose

sys.path.append(str(Path(__file__).parents[1] / "tests" / "solver"))
import reason_claims
import sequel_claims  # noqa: F401 - it adds the sequels' checks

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


def shown(record, told):
    sides = (" / ".join(map(str, side.line)) for side in (told.mine, told.rival))
    return "{}\n  This:    {}\n  Against: {}\n  {}\n  {}\n".format(
        game_text(record, [0]), *sides, told.text, told.german
    )


def sweep(rules, args):
    claims, failures, reasons, sample = Counter(), defaultdict(list), 0, []
    for number in trange(args.games, unit="game", leave=False, disable=None):
        told_in_game = [
            (record, told)
            for record, advice, played in decisions(rules, number, args.effort)
            for told in reason_claims.reasons_told(record, advice, [played])
        ]
        for record, told in told_in_game:
            reasons += 1
            try:
                claims.update(reason_claims.claims_in(told))
            except reason_claims.UntrueError as error:
                failures[error.kind].append(f"Game {number}\n{shown(record, told)}")
        if number < args.read:
            sample.append(shown(*random.Random(number).choice(told_in_game)))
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
