"""Why one move is better than another, in one or two sentences.

The first sentence compares the two forecasts and names the part of the finished sheet that
accounts for the gap. The second says how the moves differ right now. Either is left out if it has
nothing clear to tell.
"""

from collections.abc import Sequence

from outfox_engine import DONE, Move, Position
from outfox_engine.language import _
from outfox_solver.adviser import NEAR_TIE, Advice, Option

from . import headlines, on_actions, on_bonuses, on_chances, on_dice, on_grids, on_rows
from .choice import Choice
from .grades import CHANCE_PER_POINT

CONTRASTS = (
    on_bonuses.earned,
    on_bonuses.track_filled,
    on_bonuses.lost_for_good,
    on_bonuses.one_box_to_go,
    on_grids.columns_in_reach,
    on_grids.rare_sum,
    on_grids.further_crosses,
    on_grids.match_prepared,
    on_grids.fuller_row,
    on_grids.circle_or_cross,
    on_grids.beyond_the_platter,
    on_grids.boxes_skipped,
    on_rows.high_threshold,
    on_rows.multiplier,
    on_rows.room_to_rise,
    on_rows.room_to_fall,
    on_rows.next_steps,
    on_rows.rare_step,
    on_rows.pairs,
    on_rows.higher_number,
    on_dice.dice_kept,
    on_dice.dice_returned,
    on_dice.wild_die_kept,
    on_dice.throw_passed,
    on_actions.rerolling,
    on_actions.extra_dice,
    on_actions.returns,
    on_actions.die_returned,
    on_actions.jokers,
)


def explain(
    position: Position, advice: Advice, count: int = 3, names: Sequence[str] = ()
) -> list[str]:
    """A reason for each of the first `count` options. `names` are the players', by seat."""
    return [reason_for(position, advice, each.move, names) for each in advice.options[:count]]


def reason_for(position: Position, advice: Advice, move: Move, names: Sequence[str] = ()) -> str:
    """The reason for any legal move.

    The best move is compared with the first one that does not tie with it, and every other move
    with the best.
    """
    decision = _Decision(position, advice, names)
    best, *others = decision.options
    if not others:
        return _("This is the only move.")
    # Translators: these names for a move follow "than" or "as good as".
    if move != best:
        other = _("the first move") if decision.is_tie(move, best) else _("the best move")
        return decision.compare(move, best, other)
    rival = next((each for each in others if not decision.is_tie(each, best)), others[0])
    other = _("the runner-up") if rival == others[0] else _("the best weaker move")
    return decision.compare(best, rival, other)


def why_better(position: Position, advice: Advice, played: Move, names: Sequence[str] = ()) -> str:
    """What the adviser's move has over the one that was played."""
    best = advice.options[0].move
    if played == best:
        return reason_for(position, advice, best, names)
    return _Decision(position, advice, names).compare(best, played, _("the move played"))


def is_tie(one: Option, other: Option, *, exact: bool) -> bool:
    """Whether the adviser cannot tell the two apart, in points or in their chances."""
    chance = abs((one.chance or 0) - (other.chance or 0))
    gap = max(abs(one.expected - other.expected), chance / CHANCE_PER_POINT)
    return gap == 0 if exact else gap < NEAR_TIE


class _Decision:
    def __init__(self, position: Position, advice: Advice, names: Sequence[str]) -> None:
        self._position, self._names = position, names
        self.options = {each.move: each for each in advice.options}
        self._exact = advice.exact

    def is_tie(self, move: Move, against: Move) -> bool:
        return is_tie(self.options[move], self.options[against], exact=self._exact)

    def compare(self, move: Move, against: Move, other: str) -> str:
        """The reason for `move`, in which the move `against` is called `other`."""
        mine, rival = (Choice(self._position, self.options[each]) for each in (move, against))
        if self.is_tie(move, against):
            return _likeness(mine, rival, other) or headlines.of_tie(mine, rival, other)
        # Moves with the same chance, as in a decided game, are ranked by their points alone.
        if mine.chance != rival.chance and (
            reason := on_chances.of_others(mine, rival, other, self._names)
            or on_chances.of_risk(mine, rival, other)
        ):
            return reason
        sentences = headlines.of_plans(mine, rival, other), _weightiest_contrast(mine, rival)
        return " ".join(filter(None, sentences)) or headlines.of_gap(mine, rival, other)


def _likeness(mine: Choice, rival: Choice, other: str) -> str | None:
    """Says so if two tied moves are one and the same plan."""
    if mine.steps and (mine.area, mine.box, mine.sheet) == (rival.area, rival.box, rival.sheet):
        if mine.move.die is rival.move.die:
            return _("Comes to the same mark as {other}.").format(other=other)
        return _("Makes the same mark as {other}, with another die.").format(other=other)
    if mine.move != DONE and sorted(map(str, mine.line)) == sorted(map(str, rival.line)):
        return _("Leads to the same moves as {other}, in another order.").format(other=other)
    return None


def _weightiest_contrast(mine: Choice, rival: Choice) -> str | None:
    is_better = mine.rank > rival.rank
    ranked = (mine, rival) if is_better else (rival, mine)
    told = [
        (contrast.weight, text)
        for find in CONTRASTS
        for contrast in find(*ranked)
        if (text := contrast.of_better if is_better else contrast.of_worse)
    ]
    return max(told, key=lambda each: each[0])[1] if told else None
