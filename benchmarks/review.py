"""Reviews seeded games by a computer player, to see whether luck averages zero.

If it does not, the adviser's own error is passing for luck.
"""

import argparse
import time
from collections import Counter
from statistics import fmean, stdev

from tqdm import trange

from outfox_engine import GAMES
from outfox_engine.games import FIRST_GAME
from outfox_solver.coach.grades import Grade
from outfox_solver.coach.review import review_seat
from outfox_solver.opponents import Level
from outfox_solver.selfplay import play_game


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, default=FIRST_GAME.key)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--players", type=int, choices=range(1, 5), default=1)
    parser.add_argument("--level", type=Level, default=Level.BEGINNER)
    parser.add_argument("--seed", default="review")
    args = parser.parse_args()
    if args.games < 2:
        parser.error("a standard error needs at least two games")

    reviews, seconds = [], 0.0
    for number in trange(args.games, unit="game", leave=False, disable=None):
        record = play_game(f"{args.seed}-{number}", [args.level] * args.players, GAMES[args.game])
        started = time.process_time()
        reviews += [review_seat(record, seat) for seat in range(args.players)]
        seconds += time.process_time() - started

    print(f"{args.games} games for {args.players}, level {args.level.value}; means per seat:")
    for part in ("start", "luck", "lost", "total"):
        values = [getattr(review, part) for review in reviews]
        print(f"  {part:12}{fmean(values):7.2f} ± {stdev(values) / len(values) ** 0.5:.2f}")
    grades = Counter(verdict.grade for review in reviews for verdict in review.decisions)
    for grade in Grade:
        print(f"  {grade:12}{grades[grade] / len(reviews):7.2f}")
    print(f"  CPU seconds {seconds / len(reviews):7.2f}")


if __name__ == "__main__":
    main()
