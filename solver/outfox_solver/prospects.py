"""What each line of a seat leads to, from the network's first guess and from looking ahead."""

from collections.abc import Sequence
from typing import NamedTuple

from outfox_engine import Position, Sheet

from .aims import chance
from .aims.aim import POINTS, WIN, Aim
from .aims.standings import Standing, chances_to_win, final_standings
from .forecast.quantities import bounds_of_total
from .games import require_adviser
from .limits import TO_THE_END, Depth
from .lookahead import Steps, Trial, compare, paired_mean
from .machine import Playouts, Rating
from .machine.seats import place_of
from .odd_sheets import is_odd
from .points import POINT

_PRIZE = 200
"""Where games are played to the end, reaching a solo target counts as so many points."""
_DOUBT_OF_A_CHANCE = 0.08


class _Finding(NamedTuple):
    gain: float = 0
    """What looking ahead adds to the first guess, in `POINT`s."""
    reached: float | None = None
    """The share of played-out games that reached the target, if that was counted."""


class Prospects:
    """One seat's lines in one position. With an `effort` of 0, the first guesses stand."""

    def __init__(self, position: Position, seat: int, aim: Aim, effort: float) -> None:
        self._position, self._seat, self._aim, self._effort = position, seat, aim, effort
        self._profile = require_adviser(position.rules)
        self._is_odd = is_odd(position, seat)
        self._findings: dict[int, _Finding] = {}
        self._otherwise = _Finding()
        """For a line that was not played on."""
        sheet = position.sheets[seat]
        self._least, self._most = bounds_of_total(sheet)
        self._dip = sheet.score().total - self._least
        is_settled = isinstance(aim, int) and not self._least < aim <= self._most
        self.open_aim = POINTS if is_settled else aim
        """A target that is safely met, or out of all reach, leaves only the points to play for."""

    def look_ahead(self, ratings: Sequence[Rating]) -> Steps[None]:
        depth = self._depth().times(self._effort)
        is_played_out = depth.throws == TO_THE_END
        trials = self._close_trials([rating for rating in ratings if not rating.ranks], depth)
        if not (self._effort and trials) or (len(trials) == 1 and not is_played_out):
            return
        target = self.open_aim if is_played_out else POINTS
        playouts = Playouts(self._position, self._seat, depth.throws)
        if not isinstance(target, int):
            yield from compare(trials, playouts, depth, int)
            found = [_Finding(trial.worth - trial.guess) for trial in trials]
        else:
            found = yield from self._race_to(target * POINT, trials, playouts, depth)
        self._findings = {trial.rating.key: each for trial, each in zip(trials, found, strict=True)}
        # The other lines keep their places behind the one that seemed best, and get its gain.
        reached = (each.reached for each in found if each.reached is not None)
        self._otherwise = _Finding(found[0].gain, min(reached, default=None))

    def standings(self, rating: Rating) -> tuple[Standing, ...]:
        """Every seat's if the aim is to win, and otherwise this seat's alone."""
        if rating.ranks:
            return final_standings(rating.ranks, self._aim)
        finding = self._findings.get(rating.key, self._otherwise)
        mean = (rating.mean + finding.gain) / POINT
        searched = self._with_search(mean + self._odd_gain(mean), self._position.sheets[self._seat])
        expected = max(rating.banked - self._dip, self._least, min(searched, self._most))
        if self._aim == WIN:
            return self._at_the_table(rating, expected, finding.gain / POINT)
        return (Standing(expected, self._chance_of_target(rating, finding, expected)),)

    def _with_search(self, mean: float, sheet: Sheet) -> float:
        """Adds what looking ahead at the later decisions will gain."""
        share = self._profile.search_gain[not self._position.table.is_solo]
        if not self._effort or self._position.is_last_turn:
            share = 0
        return round((mean + share * max(mean - sheet.score().total, 0)) * POINT) / POINT

    def _odd_gain(self, mean: float) -> float:
        position, (each_round, share) = self._position, self._profile.odd_gain
        if not (self._is_odd and self._effort) or position.is_last_turn:
            return 0
        has_picks_to_come = position.turn <= place_of(position, self._seat)
        rounds_left = position.table.rounds - position.round + has_picks_to_come
        to_come = max(mean - position.sheets[self._seat].score().total, 0)
        return each_round * rounds_left + share * to_come

    def _at_the_table(self, rating: Rating, expected: float, gain: float) -> tuple[Standing, ...]:
        totals, own = list(rating.totals), rating.totals[self._seat]
        totals[self._seat] = own._replace(mean=own.mean + gain)
        means = [
            max(self._with_search(mean / POINT, sheet), bounds_of_total(sheet)[0])
            for mean, sheet in zip(rating.means, self._position.sheets, strict=True)
        ]
        means[self._seat] = expected
        return tuple(map(Standing, means, chances_to_win(totals, self._seat)))

    def _chance_of_target(self, rating: Rating, finding: _Finding, expected: float) -> float:
        if not isinstance(self._aim, int) or self._aim > self._most:
            return 0.0
        if max(rating.banked - self._dip, self._least) >= self._aim:
            return 1.0
        gain = expected - rating.mean / POINT
        guessed = chance.stated_chance(rating.lead + gain / chance.USUAL_SPREAD)
        if finding.reached is None:
            return guessed
        share = finding.reached if rating.key in self._findings else min(guessed, finding.reached)
        return chance.stated_share(share)

    def _race_to(
        self, target: int, trials: list[Trial], playouts: Playouts, depth: Depth
    ) -> Steps[list[_Finding]]:
        def reaches(total: int) -> int:
            return total >= target

        for trial in trials:
            trial.guess += _PRIZE * POINT * chance.share_below(trial.rating.lead)
            trial.edge = 0
        depth = depth._replace(doubt=depth.doubt + _PRIZE * _DOUBT_OF_A_CHANCE)
        yield from compare(trials, playouts, depth, lambda x: x + _PRIZE * POINT * reaches(x))
        leader = max(trials, key=lambda trial: trial.worth)
        return [
            _Finding(
                paired_mean(trial, leader, int) - trial.rating.mean,
                paired_mean(trial, leader, reaches),
            )
            for trial in trials
        ]

    def _close_trials(self, ratings: list[Rating], depth: Depth) -> list[Trial]:
        """One for each result, best first. A line that denies the others may well make less."""
        results: dict[int, Rating] = {}
        for rating in sorted(ratings, key=lambda rating: -rating.value):
            results.setdefault(rating.key, rating)
        best = list(results.values())[: depth.moves]
        close = (each for each in best if each.value >= best[0].value - depth.margin * POINT)
        return [Trial(rating, rating.mean, rating.value - rating.mean) for rating in close]

    def _depth(self) -> Depth:
        position, profile = self._position, self._profile
        rounds_left = position.table.rounds - position.round
        if not rounds_left or self._is_odd:
            return profile.last
        return profile.late if rounds_left == 1 else profile.early
