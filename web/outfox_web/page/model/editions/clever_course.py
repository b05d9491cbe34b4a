"""The strategy course of Ganz schön clever."""

from outfox_engine.games.clever import RULES, Area
from outfox_engine.language import _
from outfox_solver.course.material import Material
from outfox_solver.course.syllabus.clever import CROSSED, RARE_SUMS
from outfox_solver.course.syllabus.lesson import Topic
from outfox_web.page.model.editions import lesson_parts as parts
from outfox_web.page.model.editions.lesson import Bar, Chart, Lesson, Point
from outfox_web.page.model.editions.lesson_parts import percent
from outfox_web.page.model.words import tenths

USUAL_FOXES = "yellow-row-4", "blue-row-3", "green-7", "purple-7"
RARE_FOX = "orange-8"


def lessons(material: Material) -> list[Lesson]:
    plan = parts.plan(RULES, material, _shape(material), _way())
    openings = [parts.start_low(material), parts.keep_the_picks(material)]
    return [
        Lesson(Topic.PLAN, _("The plan"), plan),
        Lesson(Topic.CROSSES, _("Where to cross"), _crosses(material)),
        Lesson(Topic.OPENINGS, _("Openings"), openings),
        Lesson(Topic.REROLLS, _("Rerolls"), _rerolls(material)),
        Lesson(Topic.EXTRA_DICE, _("Extra dice"), _extras(material)),
        Lesson(Topic.PASSIVE_PICKS, _("Passive picks"), _passive_picks(material)),
    ]


def _shape(material: Material) -> Point:
    prizes = material.sheets.prizes
    return Point(
        _("Go for four foxes"),
        _(
            "The adviser earns each of the foxes in yellow, blue, green and purple in at "
            "least {usual} of its games. The one in orange is too far away, and comes in "
            "{rare}."
        ).format(
            usual=percent(min(prizes[name] for name in USUAL_FOXES)), rare=percent(prizes[RARE_FOX])
        ),
    )


def _way() -> tuple[str, str]:
    return _("Let all five colours grow together"), _(
        "Once a colour is a third of its way ahead of your last one, leave it, however many "
        "points it offers."
    )


def _crosses(material: Material) -> list[Point]:
    sheets, sums = material.sheets, material.crosses.boxes[Area.BLUE]
    return [
        Point(
            _("In yellow, cross only eight boxes"),
            _(
                "Fill the two middle columns, and the corners at the top left and bottom right. "
                "That gives 30 points, a blue cross, an extra die and a fox. The adviser puts "
                "{share} of its yellow crosses there."
            ).format(share=percent(sheets.on_plan[Area.YELLOW])),
            parts.planned(RULES, Area.YELLOW),
        ),
        Point(
            _("Take yellow and blue while they come cheap"),
            _(
                "Both need particular numbers. So take a die that fits there whenever it sends "
                "at most one other to the platter."
            ),
        ),
        Point(
            _("Fill blue, and save bonus crosses for the rare sums"),
            _(
                "The adviser fills all of blue in {full} of its games. Two dice seldom make 2, 3, "
                "11 or 12, and {rare} of its blue bonus crosses go there."
            ).format(
                full=percent(sheets.full[Area.BLUE]),
                rare=percent(sum(sums.get(str(each), 0) for each in RARE_SUMS)),
            ),
            Chart(
                _("Blue bonus crosses, by box"),
                [Bar(name, share, percent(share), Area.BLUE.key) for name, share in sums.items()],
            ),
        ),
    ]


def _rerolls(material: Material) -> list[Point]:
    good_throw = _("Before round 4, keep a throw with a low die for yellow, blue or green.")
    return [
        parts.save_rerolls(material, good_throw),
        Point(
            _("Keep a throw that serves the plan"),
            _(
                "When the adviser rerolls, that gains {points} points on average. It does not "
                "reroll just to use them up: it ends a game with {count} to spare."
            ).format(points=tenths(material.rerolls.gain), count=tenths(material.rerolls.unspent)),
        ),
    ]


def _extras(material: Material) -> list[Point]:
    return [
        parts.extras_for_the_laggards(material),
        Point(
            _("Look in passive turns too"),
            _(
                "An extra die may be any of the six, even a high one that is not on the platter. "
                "The adviser spends {share} of them in passive turns."
            ).format(share=percent(material.extra_dice.passive)),
        ),
    ]


def _passive_picks(material: Material) -> list[Point]:
    picks = material.passive_picks
    return [
        Point(
            _("Put low dice where their size does not matter"),
            _(
                "A cross counts the same, whichever die made it. Yellow, blue and green get "
                "{share} of the passive picks."
            ).format(share=percent(sum(picks.by_area[area] for area in CROSSED))),
            parts.by_area(_("Where passive picks go"), RULES, picks.by_area),
        ),
        Point(
            _("Even a low die is worth a lot"),
            _(
                "Each mark brings bonuses and foxes nearer. The adviser takes a die in {share} of "
                "its passive turns, and taking nothing would cost it {points} points each time."
            ).format(share=percent(picks.taken), points=round(picks.gain)),
        ),
    ]
