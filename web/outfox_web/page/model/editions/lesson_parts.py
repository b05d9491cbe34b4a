"""The pictures and the pieces of advice that every game's course has."""

from collections.abc import Sequence
from typing import NamedTuple

from outfox_engine import AnyArea
from outfox_engine.copied_sheet import parse_sheet
from outfox_engine.language import _
from outfox_engine.rules import Rules
from outfox_engine.words import bonus_name, colour_name
from outfox_solver.course.material import Survey
from outfox_solver.course.syllabus import syllabus_of
from outfox_web.page.model.editions.lesson import Areas, Bar, Chart, Lines, Point
from outfox_web.page.model.words import tenths


def percent(share: float) -> str:
    """Rounding must not turn "seldom" into "never", nor "nearly always" into "always"."""
    whole = round(100 * share)
    is_blurred = whole in {0, 100} and share not in {0, 1}
    return _("{share}%").format(share=tenths(100 * share) if is_blurred else whole)


def habits_in(*areas: AnyArea) -> list[str]:
    """Those of marking these colours too seldom or too often."""
    return [f"{how}-{area.key}" for area in areas for how in ("more", "less")]


def by_round(caption: str, shares: Sequence[float]) -> Chart:
    label = _("Round {number}")
    bars = [Bar(label.format(number=n), each, percent(each)) for n, each in enumerate(shares, 1)]
    return Chart(caption, bars)


class Parts(NamedTuple):
    rules: Rules
    survey: Survey

    def by_area(self, caption: str, shares: Sequence[float]) -> Chart:
        bars = [Bar(colour_name(a), shares[a], percent(shares[a]), a.key) for a in self.rules.areas]
        return Chart(caption, bars)

    def planned(self, area: AnyArea) -> Areas:
        return Areas(_("What to aim for"), syllabus_of(self.rules).plan, (area,))

    def plan(self, shape: tuple[str, str], way: tuple[str, str]) -> list[Point]:
        """`shape` says what this game's finished sheet looks like, and `way` how to get there."""
        (rules, survey), areas = self, self.rules.areas
        bars = [
            Bar(colour_name(area), points, str(round(points)), area.key)
            for area, points in zip(areas, survey.points, strict=True)
        ]
        bars.append(Bar(_("Foxes"), survey.fox_points, str(round(survey.fox_points))))
        foxes = _(
            "Foxes bring the adviser {foxes} of its {total} points, far more than any area. "
            "A fox scores the lowest area, so even that one averages {lowest}."
        ).format(
            foxes=round(survey.fox_points),
            total=round(survey.total),
            lowest=round(survey.lowest_area),
        )
        patience = _(
            "The points come late. As the last round begins, the adviser has only {points} "
            "on its sheet. From then on, count what each move scores, foxes included."
        ).format(points=round(survey.before_last_round))
        halfway = Areas(
            _("A typical sheet at half-time"), parse_sheet(survey.halfway, rules), areas
        )
        return [
            Point(
                _("Play for the foxes, and neglect no colour"),
                foxes,
                ["weakest-colour"],
                Chart(_("Points at the end of a game"), bars),
            ),
            Point(*shape, picture=Areas(_("The sheet to aim for"), syllabus_of(rules).plan, areas)),
            Point(way[0], f"{way[1]} {patience}", ["quick-points", "last-round"], halfway),
        ]

    def chains(self) -> Point:
        prizes = {each.name: each for each in self.rules.prizes}
        lines = [
            " → ".join(
                [colour_name(prizes[chain[0]].area), *(bonus_name(prizes[n].bonus) for n in chain)]
            )
            for chain in self.survey.chains
        ]
        evidence = _(
            "Look for a row, a column or a box that lacks just one mark, and put a free mark "
            "there. The adviser makes {marks} marks in a game, and bonuses give it {free} of them."
        ).format(marks=round(sum(self.survey.marks)), free=round(sum(self.survey.free_marks)))
        return Point(
            _("Let one bonus pay for the next"),
            evidence,
            ["bonuses", "lines", "free-marks"],
            Lines(_("The adviser's commonest chains"), lines),
        )

    def picks(self) -> list[Point]:
        survey = self.survey
        keep = _(
            "Opening a game with the highest die costs about {points} points. The adviser "
            "runs out of dice in {share} of its turns."
        ).format(points=round(survey.highest_first_loss), share=percent(survey.ended_early))
        choose = _(
            "Among the dice that leave you your picks, take the one that does most, and not just "
            "the lowest. Keep white for later, as it fits any colour."
        )
        return [
            Point(_("Keep all three picks"), keep, ["keep-dice"]),
            Point(_("Do not be too thrifty"), choose, ["low-dice", "keep-white"]),
        ]

    def passive_picks(self) -> Point:
        evidence = _(
            "Each mark brings bonuses and foxes nearer, so try every die on the platter in every "
            "place. Taking nothing would cost the adviser {points} points each time."
        ).format(points=round(self.survey.passive_gain))
        chart = self.by_area(_("Where passive picks go"), self.survey.passive_picks)
        advice = _("Even a low die is worth a lot")
        return Point(advice, evidence, ["passing", "passive-picks"], chart)

    def rerolls(self, good_throw: str) -> Point:
        """`good_throw` says which throw to keep in this game."""
        shares = self.survey.rerolls_by_round
        evidence = _(
            "Always reroll a throw that would cost you a pick. The adviser spends {early} of its "
            "rerolls in the first two rounds, and {late} in the last two."
        ).format(early=percent(sum(shares[:2])), late=percent(sum(shares[-2:])))
        return Point(
            _("Save rerolls for the end"),
            f"{good_throw} {evidence}",
            ["use-rerolls", "save-rerolls"],
            by_round(_("When rerolls are spent"), shares),
        )

    def extra_dice(self) -> Point:
        shares = self.survey.extras_by_round
        evidence = _(
            "An extra die keeps, so do not spend it on a colour that is ahead, not even for a 6. "
            "Spend it when it does a lot for one that is behind. The adviser spends {share} of "
            "them in the last two rounds."
        ).format(share=percent(sum(shares[-2:])))
        return Point(
            _("Keep extra dice for the colours that lag behind"),
            evidence,
            ["use-extras", "save-extras"],
            by_round(_("When extra dice are spent"), shares),
        )
