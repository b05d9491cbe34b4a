"""The strategy course of Ganz schön clever."""

from collections.abc import Iterator

from outfox_engine.games.clever import Area
from outfox_engine.language import _
from outfox_solver.course.material import Survey
from outfox_solver.course.precepts import DICE_AFTER_FIRST_PICK, LOW_FACE
from outfox_solver.course.syllabus.clever import RARE_SUMS
from outfox_solver.course.syllabus.lesson import Topic
from outfox_web.page.model.editions.lesson import Bar, Chart, Lesson, Point
from outfox_web.page.model.editions.lesson_parts import Parts, habits_in, percent
from outfox_web.page.model.words import tenths

USUAL_FOXES = "yellow-row-4", "blue-row-3", "green-7", "purple-7"
RARE_FOX = "orange-8"


def lessons(parts: Parts) -> list[Lesson]:
    return [
        Lesson(Topic.PLAN, _("The plan"), [*_plan(parts)]),
        Lesson(Topic.CROSSES, _("Where to cross"), [*_crosses(parts)]),
        Lesson(Topic.OPENINGS, _("Openings"), [_start_low(parts.survey), *parts.picks()]),
        Lesson(Topic.REROLLS, _("Rerolls"), [*_rerolls(parts)]),
        Lesson(Topic.EXTRA_DICE, _("Extra dice"), [*_extra_dice(parts)]),
    ]


def _plan(parts: Parts) -> Iterator[Point]:
    prizes = parts.survey.prizes
    shape = _(
        "The adviser earns each of the foxes in yellow, blue, green and purple in at "
        "least {usual} of its games. The one in orange is too far away, and comes in {rare}."
    ).format(usual=percent(min(prizes[n] for n in USUAL_FOXES)), rare=percent(prizes[RARE_FOX]))
    way = _(
        "Once a colour is a third of its way ahead of your last one, leave it, however many "
        "points it offers."
    )
    yield from parts.plan(
        (_("Go for four foxes"), shape), (_("Let all five colours grow together"), way)
    )
    text = _(
        "Both score their numbers, so they are the place for high dice. In purple, little can "
        "follow a 4 or a 5: write a low number or a 6."
    )
    habits = ["low-numbers", "rising", *habits_in(Area.ORANGE, Area.PURPLE)]
    yield Point(_("Stop orange at its extra die, and purple at its fox"), text, habits)


def _crosses(parts: Parts) -> Iterator[Point]:
    survey, sums = parts.survey, parts.survey.placed[Area.BLUE]
    text = _(
        "A cross counts the same, whichever die made it. So take a die that fits there whenever "
        "it sends at most one other to the platter, and in every passive turn."
    )
    habits = habits_in(Area.YELLOW, Area.BLUE, Area.GREEN)
    yield Point(_("Take yellow, blue and green while they come cheap"), text, habits)
    text = _(
        "Fill the two middle columns, and the corners at the top left and bottom right. "
        "That gives 30 points, a blue cross, an extra die and a fox. The adviser puts "
        "{share} of its yellow crosses there."
    ).format(share=percent(survey.on_plan[Area.YELLOW]))
    yield Point(_("In yellow, cross only eight boxes"), text, ["plan"], parts.planned(Area.YELLOW))
    text = _(
        "The adviser fills all of blue in {full} of its games. Two dice seldom make 2, 3, "
        "11 or 12, and {rare} of its blue bonus crosses go there."
    ).format(
        full=percent(survey.full[Area.BLUE]),
        rare=percent(sum(sums.get(str(each), 0) for each in RARE_SUMS)),
    )
    bars = [Bar(name, share, percent(share), Area.BLUE.key) for name, share in sums.items()]
    chart = Chart(_("Blue bonus crosses, by box"), bars)
    yield Point(
        _("Fill blue, and save bonus crosses for the rare sums"), text, ["rare-sums"], chart
    )
    yield from (parts.chains(), parts.passive_picks())


def _start_low(survey: Survey) -> Point:
    label, faces = _("Pick {number}"), enumerate(survey.faces_by_pick, 1)
    bars = [Bar(label.format(number=number), face, tenths(face)) for number, face in faces]
    text = _(
        "Keep at least {dice} dice in your hand after the first pick. Of the adviser's first "
        "picks, {share} show {face} or less."
    ).format(dice=DICE_AFTER_FIRST_PICK, share=percent(survey.low_first), face=LOW_FACE)
    chart = Chart(_("What the die shows, on average"), bars)
    return Point(_("Start a turn low, and end it high"), text, picture=chart)


def _rerolls(parts: Parts) -> Iterator[Point]:
    yield parts.rerolls(_("Before round 4, keep a throw with a low die for yellow, blue or green."))
    text = _(
        "When the adviser rerolls, that gains {points} points on average. It does not "
        "reroll just to use them up: it ends a game with {count} to spare."
    ).format(points=tenths(parts.survey.reroll_gain), count=tenths(parts.survey.rerolls_unspent))
    yield Point(_("Keep a throw that serves the plan"), text)


def _extra_dice(parts: Parts) -> Iterator[Point]:
    yield parts.extra_dice()
    text = _(
        "An extra die may be any of the six, even a high one that is not on the platter. "
        "The adviser spends {share} of them in passive turns."
    ).format(share=percent(parts.survey.extras_when_passive))
    yield Point(_("Look in passive turns too"), text)
