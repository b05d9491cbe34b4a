"""The statistics of looking ahead, on made-up playouts whose true means are known."""

import random

import pytest

from outfox_solver.limits import TO_THE_END, Depth
from outfox_solver.lookahead import Trial, compare
from outfox_solver.machine import Outcomes, Rating
from outfox_solver.points import POINT

DEPTH = Depth(throws=2, work=100_000, margin=9, moves=9, doubt=2)


class Playouts:
    """All lines share much luck, and each has a little of its own. A line is its true mean."""

    work = 0

    def after(self, line, samples):
        def luck(*seed):
            return random.Random(str(seed)).gauss(0, 1)

        self.work += 100 * len(samples)
        totals = (line + 10 * luck(sample) + 3 * luck(sample, line) for sample in samples)
        return Outcomes(tuple(round(total * POINT) for total in totals), 100 * len(samples))


def compared(means_and_guesses, depth=DEPTH):
    playouts = Playouts()
    trials = [
        Trial(Rating(mean, *[0] * 8), guess * POINT) for mean, guess in means_and_guesses.items()
    ]
    list(compare(trials, playouts, depth, int))
    return (
        [trial.worth / POINT for trial in trials],
        [len(each.totals) for each in trials],
        playouts,
    )


def test_a_wrong_first_guess_is_overruled_and_a_clear_loser_is_dropped_at_once():
    (first, second, third), samples, _playouts = compared({300: 301, 302: 300, 290: 298})
    assert second > first > third
    assert samples[2] == 12 < samples[0]


def test_the_work_is_bounded_where_nothing_tells_the_moves_apart():
    depth = DEPTH._replace(work=10_000)
    *_, playouts = compared({300 + rank / 100: 300 for rank in range(5)}, depth)
    assert playouts.work <= depth.work + 5 * 6 * 100


def test_a_game_that_is_played_out_sets_the_level_however_far_off_the_guess_is():
    depth = DEPTH._replace(throws=TO_THE_END, precision=0.5)
    [worth], [samples], _playouts = compared({10: 105}, depth)
    assert worth == pytest.approx(10, abs=1.5)
    assert samples > 300
