"""Counts what the adviser does in its games."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean

from outfox_engine import PASS, REROLL, Action, AnyArea, Phase, Prize, Sheet
from outfox_engine.copied_sheet import format_sheet
from outfox_engine.rules import PICKS_PER_TURN

from .drills import choose_drills
from .games import Decision, StudiedGame
from .material import (
    Chains,
    Crosses,
    ExtraDice,
    Material,
    PassivePicks,
    Picks,
    Rerolls,
    Sheets,
    Trials,
)
from .precepts import HIGH_FACE, LOW_FACE, marks_in
from .syllabus import syllabus_of

_DIGITS = 3
_CHAINS_SHOWN = 3
_CHAIN_LENGTH = 3


def survey(games: Sequence[StudiedGame], seed: str, trials: Trials) -> Material:
    decisions = [decision for game in games for decision in game.decisions]
    areas, rounds = games[0].end.rules.areas, range(1, games[0].end.table.rounds + 1)

    def during(phase: Phase) -> list[Decision]:
        return [each for each in decisions if each.position.phase is phase]

    return Material(
        len(games),
        seed,
        _sheets(games),
        _chains(games, areas),
        _picks(during(Phase.PICK), areas),
        _crosses(during(Phase.CROSS), during(Phase.CHOICE), areas),
        _rerolls(games, [each for each in decisions if each.move == REROLL], rounds),
        _extra_dice([each for each in during(Phase.EXTRAS) if each.face], areas, rounds),
        _passive_picks(during(Phase.PASSIVE_PICK), areas),
        trials,
        choose_drills(games),
    )


def _mean(values: Iterable[float]) -> float:
    """Of true and false values, this is the share of the true ones. Of none, it is 0."""
    return round(fmean(list(values) or [0]), _DIGITS)


def _by_area(decisions: Sequence[Decision], areas: Iterable[AnyArea]) -> list[float]:
    return [_mean(each.move.area is area for each in decisions) for area in areas]


def _by_round(decisions: Sequence[Decision], rounds: range) -> list[float]:
    return [_mean(each.position.round == number for each in decisions) for number in rounds]


def _sheets(games: Sequence[StudiedGame]) -> Sheets:
    sheets = [game.end.sheet for game in games]
    rules, scores = sheets[0].rules, [sheet.score() for sheet in sheets]
    means = [_mean(column) for column in zip(*scores, strict=True)]
    plan, rounds = syllabus_of(rules).plan, games[0].end.table.rounds
    return Sheets(
        total=_mean(score.total for score in scores),
        points=means[: len(rules.areas)],
        fox_points=_mean(score.fox_points for score in scores),
        foxes=_mean(score.foxes for score in scores),
        lowest_area=_mean(score.fox_worth for score in scores),
        before_last_round=_mean(_sheet_before(rounds, game).score().total for game in games),
        full=[_mean(sheet.is_full(area) for sheet in sheets) for area in rules.areas],
        prizes={
            prize.name: _mean(sheet.has_earned(prize) for sheet in sheets) for prize in rules.prizes
        },
        marks=[_mean(marks_in(sheet, area) for sheet in sheets) for area in rules.areas],
        on_plan=[_on_plan(sheets, plan, area) for area in rules.areas],
        halfway=format_sheet(_typical([_sheet_before(rounds // 2 + 1, game) for game in games])),
    )


def _sheet_before(round_number: int, game: StudiedGame) -> Sheet:
    positions = (decision.position for decision in game.decisions)
    return next(each for each in positions if each.round == round_number).sheet


def _on_plan(sheets: Sequence[Sheet], plan: Sheet, area: AnyArea) -> float:
    within = sum((sheet.marked(area) & plan.marked(area)).bit_count() for sheet in sheets)
    return round(within / max(sum(sheet.filled(area) for sheet in sheets), 1), _DIGITS)


def _typical(sheets: Sequence[Sheet]) -> Sheet:
    """The one whose number of marks in each area is nearest to the mean."""
    areas = sheets[0].rules.areas
    means = [fmean(marks_in(sheet, area) for sheet in sheets) for area in areas]
    return min(sheets, key=lambda sheet: sum((marks_in(sheet, a) - means[a]) ** 2 for a in areas))


def _chains(games: Sequence[StudiedGame], areas: Sequence[AnyArea]) -> Chains:
    def free_marks(game: StudiedGame, area: AnyArea) -> int:
        steps = (step for each in game.decisions for step in each.position.marks(each.move))
        return sum(step.prize is not None and step.area is area and not step.lost for step in steps)

    counts = Counter(chain for game in games for chain in _chains_in(game))
    commonest: list[list[str]] = []
    for chain, _count in counts.most_common():
        if not any(name in known for known in commonest for name in chain):
            commonest.append(list(chain))
    return Chains(
        [_mean(free_marks(game, area) for game in games) for area in areas],
        commonest[:_CHAINS_SHOWN],
    )


def _chains_in(game: StudiedGame) -> Iterator[tuple[str, ...]]:
    """Only marks that the player places carry a chain on. Each uses its area's oldest bonus."""
    owed: list[tuple[AnyArea | None, tuple[str, ...]]] = []
    for decision in game.decisions:
        move, causes = decision.move, tuple[str, ...]()
        if move.action is Action.BONUS:
            if paid := next((each for each in owed if each[0] is move.area), None):
                owed.remove(paid)
                causes = paid[1]
        elif move.action is not Action.CROSS:
            owed.clear()
        for step in decision.position.marks(move):
            if isinstance(step.prize, Prize) and not step.lost:
                chain = (*causes, step.prize.name)[-_CHAIN_LENGTH:]
                owed.append((step.prize.bonus.area, chain))
                if len(chain) == _CHAIN_LENGTH:
                    yield chain


def _picks(decisions: Sequence[Decision], areas: Sequence[AnyArea]) -> Picks:
    taken = [each for each in decisions if each.face]
    by_pick = [
        [each for each in taken if len(each.position.picks) == earlier]
        for earlier in range(PICKS_PER_TURN)
    ]
    first, made = by_pick[0], [each for each in decisions if each.move != REROLL]
    early = sum(each.position.ends_picks_early(each.move) for each in taken)
    return Picks(
        faces=[_mean(each.face for each in pick) for pick in by_pick],
        low_first=_mean(each.face <= LOW_FACE for each in first),
        sent_by_first=_mean(len(each.position.after(each.move).platter) for each in first),
        ended_early=round(early / sum(not each.position.picks for each in made), _DIGITS),
        highest_first_loss=_mean(
            _highest_die_loss(each) for each in first if each.position.round == 1
        ),
        first_round=_by_area([each for each in taken if each.position.round == 1], areas),
    )


def _highest_die_loss(decision: Decision) -> float:
    dice = decision.position.dice
    takes = [
        (dice[move.die], loss) for move, loss in decision.losses.items() if move.die is not None
    ]
    return min(loss for face, loss in takes if face == max(takes)[0])


def _crosses(
    owed: Sequence[Decision], chosen: Sequence[Decision], areas: Sequence[AnyArea]
) -> Crosses:
    def boxes(area: AnyArea) -> dict[str, float]:
        moves = (each.move for each in (*owed, *chosen))
        counts = Counter(move.box for move in moves if move.area is area and move.box is not None)
        return {
            area.kind.format_choice(box): round(count / counts.total(), _DIGITS)
            for box, count in sorted(counts.items())
        }

    return Crosses(list(map(boxes, areas)), _by_area(chosen, areas))


def _rerolls(games: Sequence[StudiedGame], spent: Sequence[Decision], rounds: range) -> Rerolls:
    return Rerolls(
        by_round=_by_round(spent, rounds),
        gain=_mean(each.margin for each in spent),
        unspent=_mean(game.end.sheet.rerolls for game in games),
    )


def _extra_dice(spent: Sequence[Decision], areas: Sequence[AnyArea], rounds: range) -> ExtraDice:
    chains = (each.position.marks(each.move) for each in spent)
    return ExtraDice(
        by_round=_by_round(spent, rounds),
        by_area=_by_area(spent, areas),
        high=_mean(each.face >= HIGH_FACE for each in spent),
        with_bonus=_mean(any(step.prize for step in chain) for chain in chains),
        passive=_mean(each.position.active is None for each in spent),
    )


def _passive_picks(decisions: Sequence[Decision], areas: Sequence[AnyArea]) -> PassivePicks:
    taken = [each for each in decisions if each.face]
    wild = decisions[0].position.rules.wild
    return PassivePicks(
        taken=_mean(bool(each.face) for each in decisions),
        gain=_mean(each.losses[PASS] for each in taken),
        by_area=_by_area(taken, areas),
        wild=_mean(each.move.die is wild for each in decisions if wild in each.position.platter),
    )
