"""Asks whether the first game's adviser is held back by its style or by its size.

`styles` trains a network from nothing for each style, pushed there and then let go. `teacher`
doubles the shipped solo network's width, trains it with many head starts, and distils it to the
shipped size. Each plays the same fresh dice as the shipped adviser. Needs the train extra.
"""

import argparse
from collections import deque
from dataclasses import replace
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from outfox_engine import Table
from outfox_engine.games.clever import RULES
from outfox_solver import weights_file
from outfox_solver.features import features_of
from outfox_solver.weights_file import NARROW, OFFSET, Weights

FEATURES = features_of(RULES)
SHIPPED_FILE = Path(weights_file.__file__).with_name("weights") / "solo.bin"
SHIPPED = weights_file.parse_weights(SHIPPED_FILE.read_bytes(), FEATURES)
USUAL = weights_file.WIDTH
# The compiled code takes its width when it is imported. A network of the usual size runs in it
# with half of its units at zero, where they get no gradient.
weights_file.WIDTH = WIDE = 2 * USUAL

from strength import dice_for, figure, finals, play  # noqa: E402

from outfox_solver.training import games, recipe  # noqa: E402
from outfox_solver.training.evaluation import load_networks  # noqa: E402
from outfox_solver.training.kernels import Array  # noqa: E402
from outfox_solver.training.learner import Learner  # noqa: E402
from outfox_solver.training.tables import tables_of  # noqa: E402
from outfox_solver.training.trainer import NO_LEANING, Course, train  # noqa: E402

SOLO, GAME = Table(rules=RULES), tables_of(RULES)
STYLES = {
    "no push": NO_LEANING,
    "all of yellow": (0.8, -0.5, 0, 0, 0),
    "no yellow": (-1, 0.2, 0.3, 0.3, 0.3),
    "long rows": (-0.5, -0.5, 0.3, 0.7, 0.7),
    "green and blue": (0, 0.4, 0.7, -0.5, -0.5),
}
TEACHING = replace(
    recipe.RECIPE[recipe.BASE][-1], games=1_200_000, rate=(3e-4, 3e-6), head_starts=0.3
)
DISTILLING_ROUNDS, GAMES_PER_ROUND, DISTILLING_RATE = 150, 1000, 1e-4


def shipped_learner() -> Learner:
    first = np.frombuffer(SHIPPED.first, "<u2").reshape(-1, USUAL)
    second = np.frombuffer(SHIPPED.second, "<u2").reshape(USUAL, NARROW)
    first = np.pad(first, ((0, 0), (0, WIDE - USUAL)), constant_values=OFFSET)
    second = np.pad(second, ((0, WIDE - USUAL), (0, 0)), constant_values=OFFSET)
    learner = Learner(FEATURES, np.random.default_rng(0))
    learner.start_from(SHIPPED._replace(first=first.tobytes(), second=second.tobytes()))
    return learner


def narrowed(weights: Weights) -> Weights:
    first = np.frombuffer(weights.first, "<u2").reshape(-1, WIDE)[:, :USUAL]
    return weights._replace(first=first.tobytes(), second=weights.second[: 2 * USUAL * NARROW])


def take(learner: Learner, course: Course, checkpoint: Path) -> None:
    start = learner.games
    if checkpoint.exists():
        learner.load(checkpoint)
    deque(train(learner, course, start, checkpoint), maxlen=0)


def measured(name: str, learner: Learner, args: argparse.Namespace) -> Array:
    networks = load_networks(GAME, learner.weights())
    trace = play(dice_for(args.seed, args.games, SOLO), SOLO, networks)
    ends, totals = trace[trace["is_over"]], finals(trace, 1)
    areas = zip(RULES.areas, ends["points"].mean(axis=0), strict=True)
    sheet = ", ".join(f"{area.key} {points:.0f}" for area, points in areas)
    print(f"{name}: {figure(totals)}; {sheet}, {ends['foxes'].mean():.1f} foxes", flush=True)
    return totals


def report_styles(args: argparse.Namespace) -> None:
    for name, leaning in STYLES.items():
        pushed, let_go, free = recipe.quick_recipe(leaning)[recipe.BASE]
        learner = Learner(FEATURES, np.random.default_rng(0))
        for number, course in enumerate((pushed, let_go, replace(free, games=100_000))):
            take(learner, course, args.checkpoints / f"{name}-{number}.npz")
        measured(name, learner, args)


def distil(teacher: Learner, student: Learner) -> None:
    """The student learns the teacher's figure for every position of the teacher's games."""
    rng, networks = np.random.default_rng(0), load_networks(GAME, teacher.weights())
    styles = np.zeros((GAMES_PER_ROUND, 1), games.STYLE)
    styles["temperature"] = rng.uniform(0, 3, styles.shape)
    for number in range(DISTILLING_ROUNDS):
        dice = games.random_dice(rng, GAMES_PER_ROUND)
        trace = games.play_games(GAME, networks, dice, styles, thorough=False, seed=number)
        rows = rng.permutation(trace["rows"][~trace["is_over"]])
        rate = DISTILLING_RATE * (1 - number / DISTILLING_ROUNDS)
        with threadpool_limits(1):
            for batch in np.array_split(rows, len(rows) // TEACHING.batch):
                student.learn(batch, teacher.predict(batch), rate)


def report_teacher(args: argparse.Namespace) -> None:
    teacher, student = shipped_learner(), shipped_learner()
    shipped = measured("shipped", student, args)
    # The new units fire, but nothing listens to them yet, so no figure changes.
    teacher.first[0, :, USUAL:] = Learner(FEATURES, np.random.default_rng(1)).first[0, :, USUAL:]
    take(teacher, TEACHING, args.checkpoints / "teacher.npz")
    print(f"  gain: {figure(measured('teacher', teacher, args) - shipped, '+')}")
    distil(teacher, student)
    print(f"  gain: {figure(measured('student', student, args) - shipped, '+')}")
    content = weights_file.format_weights(narrowed(student.weights()), FEATURES)
    (args.checkpoints / "student.bin").write_bytes(content)


def main() -> None:
    reports = {"styles": report_styles, "teacher": report_teacher}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reports", nargs="+", choices=reports)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", default="fresh")
    parser.add_argument("--checkpoints", type=Path, default=Path("checkpoints/other-styles"))
    args = parser.parse_args()
    args.checkpoints.mkdir(parents=True, exist_ok=True)
    for name in args.reports:
        reports[name](args)


if __name__ == "__main__":
    main()
