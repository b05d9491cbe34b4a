"""The pictures and the pieces of advice that every game's course has."""

from collections.abc import Sequence

from outfox_engine import AnyArea
from outfox_engine.copied_sheet import parse_sheet
from outfox_engine.language import _
from outfox_engine.rules import Rules
from outfox_engine.words import bonus_name, colour_name
from outfox_solver.course.material import Material
from outfox_solver.course.precepts import DICE_AFTER_FIRST_PICK, LOW_FACE
from outfox_solver.course.syllabus import syllabus_of
from outfox_web.page.model.editions.lesson import Areas, Bar, Chart, Lines, Point
from outfox_web.page.model.words import tenths


def percent(share: float) -> str:
    """Rounding must not turn "seldom" into "never", nor "nearly always" into "always"."""
    whole = round(100 * share)
    is_blurred = whole in {0, 100} and share not in {0, 1}
    return _("{share}%").format(share=tenths(100 * share) if is_blurred else whole)


def by_area(caption: str, rules: Rules, shares: Sequence[float]) -> Chart:
    bars = [Bar(colour_name(a), shares[a], percent(shares[a]), a.key) for a in rules.areas]
    return Chart(caption, bars)


def by_round(caption: str, shares: Sequence[float]) -> Chart:
    label = _("Round {number}")
    bars = [Bar(label.format(number=n), each, percent(each)) for n, each in enumerate(shares, 1)]
    return Chart(caption, bars)


def planned(rules: Rules, *areas: AnyArea) -> Areas:
    """These areas of the sheet to aim for, or all of it."""
    caption = _("What to aim for") if areas else _("The sheet to aim for")
    return Areas(caption, syllabus_of(rules).plan, areas or rules.areas)


def plan(rules: Rules, material: Material, shape: Point, way: tuple[str, str]) -> list[Point]:
    """`shape` says what this game's finished sheet looks like, and `way` how to get there."""
    sheets = material.sheets
    bars = [
        Bar(colour_name(area), points, str(round(points)), area.key)
        for area, points in zip(rules.areas, sheets.points, strict=True)
    ]
    bars.append(Bar(_("Foxes"), sheets.fox_points, str(round(sheets.fox_points))))
    patience = _(
        "The points come late. As the last round begins, the adviser has only {points} "
        "on its sheet."
    ).format(points=round(sheets.before_last_round))
    return [
        Point(
            _("Play for the foxes, and neglect no colour"),
            _(
                "Foxes bring the adviser {foxes} of its {total} points, far more than any area. "
                "A fox scores the lowest area, so even that one averages {lowest}."
            ).format(
                foxes=round(sheets.fox_points),
                total=round(sheets.total),
                lowest=round(sheets.lowest_area),
            ),
            Chart(_("Points at the end of a game"), bars),
        ),
        shape._replace(picture=planned(rules)),
        Point(
            way[0],
            f"{way[1]} {patience}",
            Areas(
                _("A typical sheet at half-time"), parse_sheet(sheets.halfway, rules), rules.areas
            ),
        ),
    ]


def chains(rules: Rules, material: Material, advice: str, how: str) -> list[Point]:
    """`advice` and `how` say what to do in this game."""
    free_marks, prizes = material.chains.free_marks, {each.name: each for each in rules.prizes}
    bars = [Bar(colour_name(a), free_marks[a], tenths(free_marks[a]), a.key) for a in rules.areas]
    lines = [
        " → ".join(
            [colour_name(prizes[chain[0]].area), *(bonus_name(prizes[n].bonus) for n in chain)]
        )
        for chain in material.chains.commonest
    ]
    return [
        Point(advice, how, Lines(_("The adviser's commonest chains"), lines)),
        Point(
            _("Let bonuses fill the sheet"),
            _(
                "The adviser makes {marks} marks in a game, and bonuses give it {free} of them."
            ).format(marks=round(sum(material.sheets.marks)), free=round(sum(free_marks))),
            Chart(_("Marks from bonuses in a game"), bars),
        ),
    ]


def start_low(material: Material) -> Point:
    picks, label = material.picks, _("Pick {number}")
    bars = [
        Bar(label.format(number=n), face, tenths(face)) for n, face in enumerate(picks.faces, 1)
    ]
    return Point(
        _("Start a turn low, and end it high"),
        _(
            "Keep at least {dice} dice in your hand after the first pick. Of the adviser's first "
            "picks, {share} show {face} or less."
        ).format(dice=DICE_AFTER_FIRST_PICK, share=percent(picks.low_first), face=LOW_FACE),
        Chart(_("What the die shows, on average"), bars),
    )


def keep_the_picks(material: Material) -> Point:
    picks = material.picks
    return Point(
        _("Keep all three picks"),
        _(
            "Opening a game with the highest die costs about {points} points. The adviser "
            "runs out of dice in {share} of its turns."
        ).format(points=round(picks.highest_first_loss), share=percent(picks.ended_early)),
    )


def save_rerolls(material: Material, good_throw: str) -> Point:
    """`good_throw` says which throw to keep in this game."""
    shares = material.rerolls.by_round
    evidence = _(
        "Always reroll a throw that would cost you a pick. The adviser spends {early} of its "
        "rerolls in the first two rounds, and {late} in the last two."
    ).format(early=percent(sum(shares[:2])), late=percent(sum(shares[-2:])))
    return Point(
        _("Save rerolls for the end"),
        f"{good_throw} {evidence}",
        by_round(_("When rerolls are spent"), shares),
    )


def extras_for_the_laggards(material: Material) -> Point:
    shares = material.extra_dice.by_round
    return Point(
        _("Keep extra dice for the colours that lag behind"),
        _(
            "An extra die keeps, so do not spend it on a colour that is ahead, not even for a 6. "
            "The adviser spends {share} of them in the last two rounds."
        ).format(share=percent(sum(shares[-2:]))),
        by_round(_("When extra dice are spent"), shares),
    )
