"""The boxes and bonuses that a line could get to at best. The model leaves out all others."""

from typing import NamedTuple

from outfox_engine import AnyArea, Prize, Sheet, Track
from outfox_engine.bonuses import TrackPrize

from .runs import marks_needed, missing_boxes, runs_of

# An area is marked by two dice only: its own and the wild one.
_MOST_PICKS_IN_AREA = 3
"""Both dice in the active turn, and one of them in the passive turn."""
_MOST_EXTRAS_IN_AREA = 2
"""In one turn."""


class Budget(NamedTuple):
    """The chances to mark that a line has, apart from the sheet's own bonuses and extra dice."""

    picks: int
    """The choice of round 4 counts as one."""
    turns: int
    """The number of turns in which extra dice may be spent."""
    areas: tuple[AnyArea, ...] | None = None
    """The area of each pick, if that is given."""
    further: tuple[AnyArea, ...] = ()
    """The area of each further cross that is owed, or that the line's dice could bring."""


class Reach(NamedTuple):
    most_marks: dict[AnyArea, int]
    """No line makes more marks in an area than this."""
    boxes: dict[AnyArea, tuple[int, ...]]
    """The open boxes that a line might mark."""
    prizes: tuple[Prize, ...]
    """The prizes that it might earn in the areas."""
    track_prizes: tuple[TrackPrize, ...]

    def actions(self, track: Track) -> int:
        """How many of the track's actions a line might earn."""
        return _actions(self.prizes, track)


def reach_of(sheet: Sheet, budget: Budget) -> Reach:
    """Assumes that every die fits.

    It starts with no prizes, and adds those that the marks so far could complete until no more
    come. So a prize is never in reach only because of its own bonus.
    """
    rules = sheet.rules
    runs = {area: runs_of(sheet, area) for area in rules.areas}
    needed = {
        prize: marks_needed(runs[prize.area], missing_boxes(sheet, prize.area, prize.boxes))
        for prize in rules.prizes
    }
    prizes: tuple[Prize, ...] = ()
    while True:
        on_tracks = tuple(
            prize
            for track, prize in rules.track_prizes.items()
            if 0 < actions_needed(sheet, track) <= _actions(prizes, track)
        )
        most = {area: _most_marks(sheet, budget, prizes + on_tracks, area) for area in runs}
        reached = tuple(prize for prize, count in needed.items() if 0 < count <= most[prize.area])
        if reached == prizes:
            boxes = {
                area: tuple(box for run in runs[area] for box in run[: most[area]]) for area in runs
            }
            return Reach(most, boxes, prizes, on_tracks)
        prizes = reached


def actions_needed(sheet: Sheet, track: Track) -> int:
    """How many more actions fill the track."""
    return sheet.rules.tracks[track] - sheet.earned[track]


def _actions(prizes: tuple[Prize | TrackPrize, ...], track: Track) -> int:
    return sum(prize.bonus.track is track for prize in prizes)


def _most_marks(
    sheet: Sheet, budget: Budget, prizes: tuple[Prize | TrackPrize, ...], area: AnyArea
) -> int:
    picks = budget.picks if budget.areas is None else budget.areas.count(area)
    extras = sheet.extras + _actions(prizes, Track.EXTRA_DIE)
    dice = min(picks, _MOST_PICKS_IN_AREA) + min(extras, _MOST_EXTRAS_IN_AREA * budget.turns)
    owed = sheet.owed[area] + sheet.owed[sheet.rules.wild]
    bonuses = sum(prize.bonus.area is area or prize.bonus.is_wild for prize in prizes)
    return dice + budget.further.count(area) + owed + bonuses
