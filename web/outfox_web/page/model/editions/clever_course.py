"""The strategy course of Ganz schön clever.

Every figure is read from the adviser's games, and tests/web/test_course.py holds each piece of
advice to them.
"""

from collections.abc import Sequence

from outfox_engine.copied_sheet import parse_sheet
from outfox_engine.games.clever import RULES, Area
from outfox_engine.language import _
from outfox_engine.words import colour_name
from outfox_solver.coach.grades import Kind
from outfox_solver.course.material import (
    HIGH_FACE,
    LOW_FACE,
    Crosses,
    ExtraDice,
    Material,
    PassivePicks,
    Picks,
    Rerolls,
    Sheets,
    Topic,
)
from outfox_web.page.model.editions.lesson import Areas, Bar, Chart, Lesson, Point
from outfox_web.page.model.words import tenths

USUAL_FOXES = "yellow-row-4", "blue-row-3", "green-7", "purple-7"
RARE_FOX = "orange-8"
RARE_SUMS = "2", "3", "11", "12"


def lessons(material: Material) -> list[Lesson]:
    return [
        Lesson(Topic.PLAN, _("The plan"), (Kind.LATER_PICK,), _plan(material.sheets)),
        Lesson(
            Topic.CROSSES,
            _("Where to cross"),
            (Kind.CROSS, Kind.CHOICE),
            _crosses(material.sheets, material.crosses),
        ),
        Lesson(Topic.OPENINGS, _("Openings"), (Kind.FIRST_PICK,), _openings(material.picks)),
        Lesson(Topic.REROLLS, _("Rerolls"), (Kind.REROLL,), _rerolls(material.rerolls)),
        Lesson(Topic.EXTRA_DICE, _("Extra dice"), (Kind.EXTRA_DIE,), _extras(material.extra_dice)),
        Lesson(
            Topic.PASSIVE_PICKS,
            _("Passive picks"),
            (Kind.PASSIVE_PICK,),
            _passive_picks(material.passive_picks),
        ),
    ]


def _percent(share: float) -> str:
    """Rounding must not turn "seldom" into "never", nor "nearly always" into "always"."""
    whole = round(100 * share)
    is_blurred = whole in {0, 100} and share not in {0, 1}
    return _("{share}%").format(share=tenths(100 * share) if is_blurred else whole)


def _by_area(caption: str, shares: Sequence[float]) -> Chart:
    bars = [Bar(colour_name(area), shares[area], _percent(shares[area]), area.key) for area in Area]
    return Chart(caption, bars)


def _by_round(caption: str, shares: Sequence[float]) -> Chart:
    label = _("Round {number}")
    bars = [Bar(label.format(number=n), each, _percent(each)) for n, each in enumerate(shares, 1)]
    return Chart(caption, bars)


def _plan(sheets: Sheets) -> list[Point]:
    bars = [
        Bar(colour_name(area), points, str(round(points)), area.key)
        for area, points in zip(Area, sheets.points, strict=True)
    ]
    bars.append(Bar(_("Foxes"), sheets.fox_points, str(round(sheets.fox_points))))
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
        Point(
            _("Go for four foxes"),
            _(
                "The adviser earns each of the foxes in yellow, blue, green and purple in at "
                "least {usual} of its games. The one in orange is too far away, and comes in "
                "{rare}."
            ).format(
                usual=_percent(min(sheets.prizes[name] for name in USUAL_FOXES)),
                rare=_percent(sheets.prizes[RARE_FOX]),
            ),
            Areas(_("A typical finished sheet"), parse_sheet(sheets.typical, RULES), RULES.areas),
        ),
        Point(
            _("Be patient"),
            _(
                "The points come late. As the last round begins, the adviser has only {points} "
                "on its sheet."
            ).format(points=round(sheets.before_last_round)),
        ),
    ]


def _crosses(sheets: Sheets, crosses: Crosses) -> list[Point]:
    sums = crosses.boxes[Area.BLUE]
    return [
        Point(
            _("In yellow, cross only eight boxes"),
            _(
                "Fill the two middle columns, and the corners at the top left and bottom right. "
                "That gives 30 points, a blue cross, an extra die and a fox. The adviser ends on "
                "exactly these boxes in {share} of its games."
            ).format(share=_percent(sheets.like_typical[Area.YELLOW])),
            Areas(_("The eight boxes"), parse_sheet(sheets.typical, RULES), (Area.YELLOW,)),
        ),
        Point(
            _("Fill blue, and save bonus crosses for the rare sums"),
            _(
                "The adviser fills all of blue in {full} of its games. Two dice seldom make 2, 3, "
                "11 or 12, and {rare} of its blue bonus crosses go there."
            ).format(
                full=_percent(sheets.full[Area.BLUE]),
                rare=_percent(sum(sums[name] for name in RARE_SUMS)),
            ),
            Chart(
                _("Blue bonus crosses, by box"),
                [Bar(name, share, _percent(share), Area.BLUE.key) for name, share in sums.items()],
            ),
        ),
        Point(
            _("In round 4, think of blue first"),
            _("The adviser chooses a blue cross in {share} of its games.").format(
                share=_percent(crosses.choice[Area.BLUE])
            ),
        ),
    ]


def _openings(picks: Picks) -> list[Point]:
    label = _("Pick {number}")
    bars = [
        Bar(label.format(number=n), face, tenths(face)) for n, face in enumerate(picks.faces, 1)
    ]
    return [
        Point(
            _("Start a turn low, and end it high"),
            _(
                "A low die keeps the others in your hand. Of the adviser's first picks, {share} "
                "show {face} or less, and on average one sends only {sent} dice to the platter."
            ).format(
                share=_percent(picks.low_first), face=LOW_FACE, sent=tenths(picks.sent_by_first)
            ),
            Chart(_("What the die shows, on average"), bars),
        ),
        Point(
            _("Keep all three picks"),
            _(
                "Opening a game with the highest die costs about {points} points. The adviser "
                "runs out of dice in {share} of its turns."
            ).format(points=round(picks.highest_first_loss), share=_percent(picks.ended_early)),
        ),
        Point(
            _("Begin with blue"),
            _(
                "While blue is empty, any sum fits, however low. It gets {share} of the picks in "
                "round 1."
            ).format(share=_percent(picks.first_round[Area.BLUE])),
            _by_area(_("Picks in round 1"), picks.first_round),
        ),
    ]


def _rerolls(rerolls: Rerolls) -> list[Point]:
    return [
        Point(
            _("Save rerolls for the end"),
            _(
                "Early on nearly every die fits somewhere, but later you need particular ones. "
                "The adviser spends {early} of its rerolls in the first two rounds, and {late} "
                "in the last two."
            ).format(
                early=_percent(sum(rerolls.by_round[:2])), late=_percent(sum(rerolls.by_round[-2:]))
            ),
            _by_round(_("When rerolls are spent"), rerolls.by_round),
        ),
        Point(
            _("Keep a throw that serves the plan"),
            _(
                "When the adviser rerolls, that gains {points} points on average. It does not "
                "reroll just to use them up: it ends a game with {count} to spare."
            ).format(points=tenths(rerolls.gain), count=tenths(rerolls.unspent)),
        ),
    ]


def _extras(extras: ExtraDice) -> list[Point]:
    rows = Area.GREEN, Area.ORANGE, Area.PURPLE
    return [
        Point(
            _("There is no hurry"),
            _(
                "An extra die keeps. The adviser spends {share} of them in the last two rounds."
            ).format(share=_percent(sum(extras.by_round[-2:]))),
            _by_round(_("When extra dice are spent"), extras.by_round),
        ),
        Point(
            _("Wait for a high die or a bonus"),
            _(
                "Of its extra dice, {high} show {face} or more, {bonus} earn a bonus at once, and "
                "{rows} go to green, orange or purple."
            ).format(
                high=_percent(extras.high),
                face=HIGH_FACE,
                bonus=_percent(extras.with_bonus),
                rows=_percent(sum(extras.by_area[area] for area in rows)),
            ),
            _by_area(_("Where extra dice go"), extras.by_area),
        ),
        Point(
            _("Look in passive turns too"),
            _(
                "An extra die may be any of the six, even a high one that is not on the platter. "
                "The adviser spends {share} of them in passive turns."
            ).format(share=_percent(extras.passive)),
        ),
    ]


def _passive_picks(picks: PassivePicks) -> list[Point]:
    return [
        Point(
            _("Even a low die is worth a lot"),
            _(
                "Each mark brings bonuses and foxes nearer. The adviser takes a die in {share} of "
                "its passive turns, and taking nothing would cost it {points} points each time."
            ).format(share=_percent(picks.taken), points=round(picks.gain)),
        ),
        Point(
            _("Put low dice where their size does not matter"),
            _(
                "A cross counts the same, whichever die made it. Yellow, blue and green get "
                "{share} of the passive picks."
            ).format(
                share=_percent(sum(picks.by_area[a] for a in (Area.YELLOW, Area.BLUE, Area.GREEN)))
            ),
            _by_area(_("Where passive picks go"), picks.by_area),
        ),
        Point(
            _("Look at the white die first"),
            _(
                "It can go where you need it most. When it lies on the platter, the adviser takes "
                "it {share} of the time."
            ).format(share=_percent(picks.wild)),
        ),
    ]
