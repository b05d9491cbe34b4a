"""The bad habits that the coach knows. The page uses this module too, so it loads no network."""

from functools import cache
from typing import NamedTuple

from outfox_engine import AnyArea, Track
from outfox_engine.areas.circle_grid import CircleGrid
from outfox_engine.areas.column_grid import ColumnGrid
from outfox_engine.areas.difference_row import DifferenceRow
from outfox_engine.areas.falling_row import FallingRow
from outfox_engine.areas.field_grid import FieldGrid
from outfox_engine.areas.halving_row import HalvingRow
from outfox_engine.areas.kind import AreaKind
from outfox_engine.areas.match_grid import MatchGrid
from outfox_engine.areas.multiplier_row import MultiplierRow
from outfox_engine.areas.qualifying_row import QualifyingRow
from outfox_engine.areas.rising_row import RisingRow
from outfox_engine.areas.skipping_row import SkippingRow
from outfox_engine.areas.stepping_row import SteppingRow
from outfox_engine.areas.sum_grid import SumGrid
from outfox_engine.areas.sweep_grid import SweepGrid
from outfox_engine.language import N_, _
from outfox_engine.rules import Rules
from outfox_engine.words import colour_word


class Habit(NamedTuple):
    key: str
    """It is stored with saved games."""
    untranslated_title: str
    untranslated_advice: str
    area: AnyArea | None = None
    """The colour that it is about, if any."""

    @property
    def title(self) -> str:
        return self._worded(self.untranslated_title)

    @property
    def advice(self) -> str:
        """One sentence that says what to do next time."""
        return self._worded(self.untranslated_advice)

    def _worded(self, text: str) -> str:
        words = _(text).format(colour="" if self.area is None else colour_word(self.area))
        return words[:1].upper() + words[1:]


_IN_ANY_GAME = (
    Habit(
        "keep-dice",
        N_("High dice taken too early"),
        N_("Start a turn with a low die, so that dice are left for all three picks."),
    ),
    Habit(
        "keep-white",
        N_("The white die given up too early"),
        N_("Keep the white die in hand for a later pick, as it fits any colour."),
    ),
    Habit(
        "low-dice",
        N_("Low dice taken over better ones"),
        N_("Take the higher die when it does more, even if that leaves you fewer dice."),
    ),
    Habit(
        "bonuses",
        N_("Bonuses passed up"),
        N_("Before you choose, check which die or box earns a bonus at once."),
    ),
    Habit(
        "lines",
        N_("Marks far from any bonus"),
        N_("Choose the box that brings a row or column nearest to its bonus."),
    ),
    Habit(
        "weakest-colour",
        N_("Your weakest colour left behind"),
        N_("Feed the colour with the fewest points, because each fox scores only that much."),
    ),
    Habit(
        "passing",
        N_("Picks left empty"),
        N_("Take a die whenever it does no harm, as even a low one brings a bonus nearer."),
    ),
    Habit(
        "quick-points",
        N_("Quick points taken over progress"),
        N_("Until the last round, go for bonuses and foxes, and not for the most points at once."),
    ),
    Habit(
        "last-round",
        N_("Points missed in the last round"),
        N_("In the last round, count what each move scores, foxes included."),
    ),
    Habit(
        "passive-picks",
        N_("The wrong dice from the platter"),
        N_("In a passive turn, try every die on the platter in every place before you choose."),
    ),
    Habit(
        "free-marks",
        N_("Bonus marks in the wrong place"),
        N_("Use a bonus mark where it earns the next bonus, or where dice seldom fit."),
    ),
)
_BY_TRACK = {
    Track.REROLL: (
        Habit(
            "use-rerolls",
            N_("Rerolls left unspent"),
            N_("Reroll when no die serves your plan, as a reroll that is left scores nothing."),
        ),
        Habit(
            "save-rerolls",
            N_("Rerolls spent too easily"),
            N_("Keep a throw that has a useful die, and save rerolls for when you need one."),
        ),
    ),
    Track.EXTRA_DIE: (
        Habit(
            "use-extras",
            N_("Extra dice left unspent"),
            N_("Before you end a turn, spend an extra die on any die that does a lot for you."),
        ),
        Habit(
            "save-extras",
            N_("Extra dice spent too early"),
            N_("Save an extra die until a die earns a bonus or fills a hard box."),
        ),
    ),
    Track.RETURN: (
        Habit(
            "use-returns",
            N_("Returns left unspent"),
            N_("Spend a return when few dice are left, on the white die or a colour you need."),
        ),
        Habit(
            "save-returns",
            N_("Returns spent too easily"),
            N_("Save a return for a throw that lacks the white die or a colour you need."),
        ),
    ),
    Track.JOKER: (
        Habit(
            "use-jokers",
            N_("Jokers left unspent"),
            N_("Spend a joker when it turns a low die into just the number that you need."),
        ),
        Habit(
            "save-jokers",
            N_("Jokers spent too easily"),
            N_("Save a joker for a box that you need and that no die fits."),
        ),
    ),
}
_LOW_NUMBERS = Habit(
    "low-numbers",
    N_("Low numbers in {colour}"),
    N_("Keep {colour} for high dice, because there the number is what scores."),
)
_FULL_ROWS = Habit(
    "full-rows",
    N_("Crosses spread over too many rows"),
    N_("Cross in the fullest row, as each cross in a row scores more than the last."),
)
_BY_KIND: dict[type[AreaKind], tuple[Habit, ...]] = {
    ColumnGrid: (
        Habit(
            "plan",
            N_("{colour} crosses outside the plan"),
            N_("In {colour}, cross only the middle columns, the top left and the bottom right."),
        ),
    ),
    SumGrid: (
        Habit(
            "rare-sums",
            N_("Rare {colour} sums left open"),
            N_("Cross 2, 3, 11 and 12 in {colour} when you can, and use bonus crosses for them."),
        ),
    ),
    MultiplierRow: (_LOW_NUMBERS,),
    RisingRow: (
        Habit(
            "rising",
            N_("{colour} blocked by a high number"),
            N_("In {colour}, write a low number or a 6, because little can follow a 4 or a 5."),
        ),
    ),
    SweepGrid: (
        Habit(
            "sweeps",
            N_("Small or missed sweeps in {colour}"),
            N_("Take {colour} when several lower dice go with it, best of all on the last pick."),
        ),
        _FULL_ROWS,
    ),
    CircleGrid: (
        Habit(
            "circles",
            N_("{colour} crossed too soon"),
            N_("In {colour}, first circle the boxes that lead to bonuses, and cross them later."),
        ),
        Habit(
            "crosses",
            N_("{colour} circles left uncrossed"),
            N_("Cross your {colour} circles in time, because only crosses score."),
        ),
    ),
    FallingRow: (
        Habit(
            "falling",
            N_("{colour} dropped too fast"),
            N_("Start {colour} with a high sum, and go down in small steps."),
        ),
    ),
    DifferenceRow: (
        Habit(
            "pairs",
            N_("Poor pairs in {colour}"),
            N_("Open each {colour} pair with a 5 or 6, and close it with a 1 or 2."),
        ),
    ),
    QualifyingRow: (
        _LOW_NUMBERS,
        Habit(
            "too-low",
            N_("Numbers too low for {colour}"),
            N_("In {colour}, wait for a die that is high enough for the bonus under the box."),
        ),
    ),
    FieldGrid: (_FULL_ROWS,),
    MatchGrid: (
        Habit(
            "matches",
            N_("Matching dice missed in {colour}"),
            N_("Take {colour} when other dice beside it show the same number."),
        ),
    ),
    SteppingRow: (
        Habit(
            "steps",
            N_("{colour} left with few sums that fit"),
            N_("In {colour}, use a 7 to restart the side whose next sum is hard to throw."),
        ),
    ),
    SkippingRow: (
        Habit(
            "skipping",
            N_("{colour} boxes skipped"),
            N_("In {colour}, wait for the very next box, as skipped boxes and bonuses are gone."),
        ),
    ),
    HalvingRow: (
        _LOW_NUMBERS,
        Habit(
            "halve",
            N_("{colour} bonuses given up for points"),
            N_("In {colour}, take half with the bonus, unless the die is high and multiplied."),
        ),
        Habit(
            "write-full",
            N_("Too few points written in {colour}"),
            N_("In {colour}, write a high die in full where the box multiplies it."),
        ),
    ),
}
_FOR_EACH_COLOUR = (
    Habit(
        "more",
        N_("Good chances in {colour} passed up"),
        N_("Mark {colour} more often when a die fits there, so that it keeps up with the rest."),
    ),
    Habit(
        "less",
        N_("Too many marks in {colour}"),
        N_("Before you mark {colour}, look for a die that does more in another colour."),
    ),
)


@cache
def habits_of(rules: Rules) -> dict[str, Habit]:
    """All that can show in this game, by key."""
    habits = [*_IN_ANY_GAME, *(habit for track in rules.tracks for habit in _BY_TRACK[track])]
    for area in rules.areas:
        habits += [habit._replace(area=area) for habit in _BY_KIND.get(type(area.kind), ())]
        habits += [
            each._replace(key=f"{each.key}-{area.key}", area=area) for each in _FOR_EACH_COLOUR
        ]
    return {habit.key: habit for habit in habits}
