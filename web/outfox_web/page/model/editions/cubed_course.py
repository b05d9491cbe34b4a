"""The strategy course of Clever hoch Drei."""

from collections.abc import Iterator

from outfox_engine.games.cubed import Area
from outfox_engine.language import _
from outfox_solver.course.syllabus.cubed import BLUE_AND_BROWN, YELLOW_AND_TURQUOISE
from outfox_solver.course.syllabus.lesson import Topic
from outfox_web.page.model.editions.lesson import Lesson, Point
from outfox_web.page.model.editions.lesson_parts import Parts, habits_in, percent

USUAL_FOXES = "yellow-gap-1-6", "turquoise-row-1", "blue-right-6", "brown-12", "pink-9"


def lessons(parts: Parts) -> list[Lesson]:
    return [
        Lesson(Topic.PLAN, _("The plan"), _plan(parts)),
        Lesson(Area.PINK.key, _("Pink"), [*_pink(parts)]),
        Lesson(YELLOW_AND_TURQUOISE, _("Yellow and turquoise"), [*_grids(parts)]),
        Lesson(BLUE_AND_BROWN, _("Blue, brown and chains"), [*_rows(parts), parts.chains()]),
        Lesson(Topic.ACTIONS, _("When to spend actions"), [*_actions(parts), *parts.picks()]),
    ]


def _plan(parts: Parts) -> list[Point]:
    shape = _("The adviser earns each colour's fox in at least {usual} of its games.")
    usual = percent(min(parts.survey.prizes[name] for name in USUAL_FOXES))
    way = _(
        "Take a die that earns a bonus whenever it sends at most one other to the platter. Leave "
        "a colour that is a third of its way ahead of your last one."
    )
    plan = parts.plan(
        (_("Go for five foxes, and about 50 points in every colour"), shape.format(usual=usual)),
        (_("Let bonuses fill the sheet"), way),
    )
    return [*plan, parts.passive_picks()]


def _pink(parts: Parts) -> Iterator[Point]:
    text = _(
        "A “?”, an extra die or a joker is worth more than a doubled 6. As the die is "
        "halved anyway, pink is the place for low dice."
    )
    habits = ["halve", *habits_in(Area.PINK)]
    yield Point(_("In pink, take half and the bonus"), text, habits, parts.planned(Area.PINK))
    text = _(
        "You may give up the rerolls under boxes 2 and 8. Save high dice for the last two "
        "boxes, which lift pink to the level of the other colours. The adviser ends there "
        "on {points} points."
    ).format(points=round(parts.survey.points[Area.PINK]))
    habits = ["write-full", "low-numbers"]
    yield Point(_("Write in full only for a reroll, and at the very end"), text, habits)


def _grids(parts: Parts) -> Iterator[Point]:
    text = _(
        "These four columns give 60 points and eight bonuses, a fox among them. The adviser puts "
        "{share} of its yellow crosses there. Take them whenever they come cheap, and put a “?” "
        "in the fullest row."
    ).format(share=percent(parts.survey.on_plan[Area.YELLOW]))
    habits, picture = ["full-rows", *habits_in(Area.YELLOW)], parts.planned(Area.YELLOW)
    yield Point(_("In yellow, cross only 3, 4, 5 and 6"), text, habits, picture)
    text = _(
        "These 17 boxes earn ten bonuses, and the adviser puts {share} of its turquoise crosses "
        "there. They fill fastest when other dice beside yours show the same number."
    ).format(share=percent(parts.survey.on_plan[Area.TURQUOISE]))
    habits, picture = ["matches", *habits_in(Area.TURQUOISE)], parts.planned(Area.TURQUOISE)
    yield Point(_("Cross all the tinted boxes, and no others"), text, habits, picture)


def _rows(parts: Parts) -> Iterator[Point]:
    text = _(
        "Few sums fit, so take one whenever it comes cheap. When a side needs a rare sum, use a "
        "“?” or start anew with a 7. The adviser fills all of blue in {share} of its games."
    ).format(share=percent(parts.survey.full[Area.BLUE]))
    habits = ["steps", *habits_in(Area.BLUE)]
    yield Point(_("Fill blue on both sides"), text, habits, parts.planned(Area.BLUE))
    text = _(
        "Skip no other box, as its bonus is then gone. Wait for the right die, or use a “?”: "
        "bonuses give the adviser {count} of its brown crosses."
    ).format(count=round(parts.survey.free_marks[Area.BROWN]))
    habits, picture = ["skipping", *habits_in(Area.BROWN)], parts.planned(Area.BROWN)
    yield Point(_("In brown, cross three, skip three, and cross six"), text, habits, picture)


def _actions(parts: Parts) -> Iterator[Point]:
    text = _(
        "Until the last round, wait for a mark that earns a bonus or makes several "
        "turquoise crosses. Turquoise gets {share} of the adviser's extra dice."
    ).format(share=percent(parts.survey.extras[Area.TURQUOISE]))
    habits = ["use-extras", "save-extras", "use-jokers", "save-jokers"]
    chart = parts.by_area(_("Where extra dice go"), parts.survey.extras)
    yield Point(_("Spend extra dice and jokers only for a bonus or a match"), text, habits, chart)
    yield parts.rerolls(_("Early on, nearly every die fits somewhere."))
