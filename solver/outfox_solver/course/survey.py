"""Counts what the adviser does in its games."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean

from outfox_engine import PASS, REROLL, Action, AnyArea, Phase, Prize, Sheet
from outfox_engine.copied_sheet import format_sheet
from outfox_engine.rules import PICKS_PER_TURN

from .games import Decision, StudiedGame
from .material import Survey
from .precepts import LOW_FACE, marks_in
from .syllabus import syllabus_of

_DIGITS = 3
_CHAINS_SHOWN = 3
_CHAIN_LENGTH = 3


def survey(games: Sequence[StudiedGame]) -> Survey:
    table, sheets = games[0].end.table, [game.end.sheet for game in games]
    rules, areas, scores = table.rules, table.rules.areas, [sheet.score() for sheet in sheets]
    decisions = [decision for game in games for decision in game.decisions]
    rerolls = [each for each in decisions if each.move == REROLL]
    picks, passive, extras = (
        [each for each in decisions if each.position.phase is phase and each.face]
        for phase in (Phase.PICK, Phase.PASSIVE_PICK, Phase.EXTRAS)
    )
    by_pick = [[e for e in picks if len(e.position.picks) == n] for n in range(PICKS_PER_TURN)]
    ended_early = sum(each.position.ends_picks_early(each.move) for each in picks)
    steps = (step for each in decisions for step in each.position.marks(each.move))
    free_marks = Counter(step.area for step in steps if step.prize and not step.lost)

    def by_area(chosen: Sequence[Decision]) -> list[float]:
        return [_mean(each.move.area is area for each in chosen) for area in areas]

    def by_round(chosen: Sequence[Decision]) -> list[float]:
        return [_mean(each.position.round == n + 1 for each in chosen) for n in range(table.rounds)]

    return Survey(
        games=len(games),
        total=_mean(score.total for score in scores),
        points=[_mean(score[area] for score in scores) for area in areas],
        fox_points=_mean(score.fox_points for score in scores),
        lowest_area=_mean(score.fox_worth for score in scores),
        before_last_round=_mean(game.sheet_before(table.rounds).score().total for game in games),
        halfway=_typical([game.sheet_before(table.rounds // 2 + 1) for game in games]),
        full=[_mean(sheet.is_full(area) for sheet in sheets) for area in areas],
        marks=[_mean(marks_in(sheet, area) for sheet in sheets) for area in areas],
        on_plan=[_on_plan(sheets, area) for area in areas],
        prizes={p.name: _mean(sheet.has_earned(p) for sheet in sheets) for p in rules.prizes},
        free_marks=[_share(free_marks[area], len(games)) for area in areas],
        placed=[_placed(decisions, area) for area in areas],
        chains=_commonest(Counter(chain for game in games for chain in _chains_in(game))),
        faces_by_pick=[_mean(each.face for each in pick) for pick in by_pick],
        low_first=_mean(each.face <= LOW_FACE for each in by_pick[0]),
        highest_first_loss=_mean(_highest_die_loss(game.decisions[0]) for game in games),
        ended_early=_share(ended_early, len(games) * table.rounds),
        passive_picks=by_area(passive),
        passive_gain=_mean(each.losses[PASS] for each in passive),
        rerolls_by_round=by_round(rerolls),
        reroll_gain=_mean(sorted(each.losses.values())[1] for each in rerolls),
        rerolls_unspent=_mean(sheet.rerolls for sheet in sheets),
        extras=by_area(extras),
        extras_by_round=by_round(extras),
        extras_when_passive=_mean(each.position.active is None for each in extras),
    )


def _share(part: float, whole: int) -> float:
    return round(part / max(whole, 1), _DIGITS)


def _mean(values: Iterable[float]) -> float:
    """Of true and false values, this is the share of the true ones. Of none, it is 0."""
    return round(fmean(list(values) or [0]), _DIGITS)


def _on_plan(sheets: Sequence[Sheet], area: AnyArea) -> float:
    planned = syllabus_of(sheets[0].rules).plan.marked(area)
    within = sum((sheet.marked(area) & planned).bit_count() for sheet in sheets)
    return _share(within, sum(sheet.filled(area) for sheet in sheets))


def _typical(sheets: Sequence[Sheet]) -> str:
    """The one whose number of marks in each area is nearest to the mean."""
    means = {a: fmean(marks_in(sheet, a) for sheet in sheets) for a in sheets[0].rules.areas}
    nearest = min(
        sheets, key=lambda sheet: sum((marks_in(sheet, a) - means[a]) ** 2 for a in means)
    )
    return format_sheet(nearest)


def _placed(decisions: Sequence[Decision], area: AnyArea) -> dict[str, float]:
    moves = (each.move for each in decisions if each.move.action is Action.BONUS)
    counts = Counter(move.box for move in moves if move.area is area and move.box is not None)
    return {area.kind.format_choice(b): _share(counts[b], counts.total()) for b in sorted(counts)}


def _commonest(chains: Counter[tuple[str, ...]]) -> list[list[str]]:
    """No two of them share a bonus."""
    commonest: list[list[str]] = []
    for chain, _count in chains.most_common():
        if not any(name in known for known in commonest for name in chain):
            commonest.append(list(chain))
    return commonest[:_CHAINS_SHOWN]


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


def _highest_die_loss(decision: Decision) -> float:
    dice = decision.position.dice
    takes = [
        (dice[move.die], loss) for move, loss in decision.losses.items() if move.die is not None
    ]
    return min(loss for face, loss in takes if face == max(takes)[0])
