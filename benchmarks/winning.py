"""How often advice for the win gets there, and whether its chances come true."""

import argparse
import random
from statistics import fmean

from strength import figure, parser_for, rules_for, seeds

from outfox_engine import Position, Record, Roll, Table, seeded_event
from outfox_engine.areas.kind import FACES
from outfox_engine.rules import Rules
from outfox_engine.views import View, view_of
from outfox_solver.adviser import FIRST_GUESS, advise_from, standings_from
from outfox_solver.aims.aim import WIN
from outfox_solver.machine.layouts import TIE_BREAK_STEPS, TO_WIN
from outfox_solver.opponents import Level, choose

GAMES_AT_ONCE = 250


def luck_of(roll: Roll, position: Position, seat: int, rng: random.Random) -> float:
    """The seat's chance after the throw, less its mean over fresh throws. That averages to zero."""

    def chance_after(throw: Roll) -> float:
        return standings_from(View(position.after(throw)), WIN, FIRST_GUESS)[seat].chance

    faces = {die: rng.sample(FACES, len(FACES)) for die in position.hand}
    fresh = (Roll.of({die: faces[die][at] for die in faces}) for at in range(len(FACES)))
    return chance_after(roll) - fmean(map(chance_after, fresh))


def report_wins(args: argparse.Namespace, rules: Rules) -> None:
    """One seat follows the hints for the win, a different one in each game.

    The others play for points by the network's first guesses, as the hints of version 1.0 did.
    """
    for players in args.players:
        plain, without_luck = [], []
        for number, seed in enumerate(seeds(args)):
            record = Record.new("ABCD"[:players], table=Table(players, rules=rules))
            ours, luck, rng = number % players, 0.0, random.Random(seed)
            while not (position := record.position).over:
                if not position.legal_moves():
                    event = seeded_event(seed, position)
                    luck += luck_of(event, position, ours, rng)
                elif position.mover == ours:
                    event = advise_from(view_of(record), WIN).options[0].move
                else:
                    event = choose(position, Level.FULL, FIRST_GUESS)
                record = record.play(event)
            plain.append(100 * (ours in position.winners()) / len(position.winners()))
            without_luck.append(plain[-1] - 100 * luck)
        print(f"{players} players, {args.games} games: wins {figure(without_luck)} % ", end="")
        print(f"with the luck off, {figure(plain)} % plain", flush=True)


def report_chances(args: argparse.Namespace, rules: Rules) -> None:
    """Every seat plays to win, as the chances assume. Each decision's chance is one sample.

    It takes thousands of games, so these are the first guesses. Needs the train extra.
    """
    import numpy as np
    from first_guesses import games, play

    for players in args.players:
        table, samples = Table(players, rules=rules), []
        for start in range(0, args.games, GAMES_AT_ONCE):
            numbers = range(start, min(start + GAMES_AT_ONCE, args.games))
            trace = play(table, [f"{args.seed}-{number}" for number in numbers], aim=TO_WIN)
            seats, moves = trace[trace["move"] == games.START], trace[trace["move"] >= 0]
            ranks = (seats["final"] * TIE_BREAK_STEPS + seats["best_area"]).reshape(-1, players)
            is_winner = ranks == ranks.max(axis=1, keepdims=True)
            won = (is_winner / is_winner.sum(axis=1, keepdims=True))[moves["game"], moves["place"]]
            samples.append((won, moves["chance"], moves["moment"] // table.turns))
        won, stated, rounds = map(np.concatenate, zip(*samples, strict=True))
        print(f"{players} players: games won less the stated chance, in percentage points")
        for name, groups in (("tenth", np.minimum(stated * 10, 9).astype(int)), ("round", rounds)):
            errors = 100 * np.bincount(groups, won - stated) / np.bincount(groups)
            print(f"  by {name}:", *(f"{error:+5.1f}" for error in errors), flush=True)


def main() -> None:
    reports = {"wins": report_wins, "chances": report_chances}
    parser = parser_for(__doc__, reports)
    parser.add_argument("--players", type=int, nargs="+", choices=(2, 3, 4), default=[2])
    args = parser.parse_args()
    reports[args.report](args, rules_for(args))


if __name__ == "__main__":
    main()
