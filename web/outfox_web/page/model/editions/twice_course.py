"""The strategy course of Doppelt so clever."""

from collections.abc import Iterator

from outfox_engine.games.twice import Area
from outfox_engine.language import _
from outfox_solver.course.syllabus.lesson import Topic
from outfox_solver.course.syllabus.twice import BLUE_AND_PINK
from outfox_web.page.model.editions.lesson import Lesson, Point
from outfox_web.page.model.editions.lesson_parts import Parts, habits_in, percent

USUAL_FOXES = "yellow-column-4", "green-7", "pink-8"


def lessons(parts: Parts) -> list[Lesson]:
    return [
        Lesson(Topic.PLAN, _("The plan"), [*_plan(parts), *_yellow_and_green(parts)]),
        Lesson(BLUE_AND_PINK, _("Blue, pink and chains"), [*_blue_and_pink(parts), parts.chains()]),
        Lesson(Topic.OPENINGS, _("Openings and sweeps"), [*_openings(parts)]),
        Lesson(Topic.ACTIONS, _("When to spend actions"), [*_actions(parts)]),
    ]


def _plan(parts: Parts) -> list[Point]:
    shape = _(
        "The adviser earns each of the foxes in yellow, green and pink in at least {usual} of "
        "its games, and often one in silver or blue. It stops pink at its fox."
    ).format(usual=percent(min(parts.survey.prizes[name] for name in USUAL_FOXES)))
    way = _(
        "They score little at first, but their bonuses fill the rest. So take a die that suits "
        "them whenever it sends at most one other to the platter."
    )
    return parts.plan(
        (_("Fill green, and lift every other colour to about 40 points"), shape),
        (_("Build green and yellow first"), way),
    )


def _yellow_and_green(parts: Parts) -> Iterator[Point]:
    text = _(
        "Six circles in the second and fourth column earn three “?”s, an extra die and a fox. The "
        "adviser puts {share} of its circles there. Only crosses score, so once all six are "
        "circled, cross four or five of them."
    ).format(share=percent(parts.survey.on_plan[Area.YELLOW]))
    habits, picture = ["circles", "crosses", *habits_in(Area.YELLOW)], parts.planned(Area.YELLOW)
    yield Point(_("Use only six yellow boxes"), text, habits, picture)
    text = _(
        "Put any die in the first four boxes, just to get going. Then open each pair with a 4, 5 "
        "or 6, and close it with a 1, 2 or 3. Green holds eight bonuses, and the adviser fills it "
        "in {share} of its games."
    ).format(share=percent(parts.survey.full[Area.GREEN]))
    habits, picture = ["pairs", *habits_in(Area.GREEN)], parts.planned(Area.GREEN)
    yield Point(_("Fill all twelve green boxes"), text, habits, picture)


def _blue_and_pink(parts: Parts) -> Iterator[Point]:
    text = _(
        "Stay at 6 or more for as long as you can, and then drop by 2 at most. Take such a sum "
        "whenever it comes cheap. The adviser fills {count} boxes on average."
    ).format(count=round(parts.survey.marks[Area.BLUE]))
    habits = ["falling", *habits_in(Area.BLUE)]
    yield Point(_("In blue, go down in small steps"), text, habits, parts.planned(Area.BLUE))
    text = _(
        "Pink scores its numbers, and a low one loses the bonus under its box for good. "
        "Stop at the fox: the adviser fills {count} boxes on average."
    ).format(count=round(parts.survey.marks[Area.PINK]))
    habits = ["low-numbers", "too-low", *habits_in(Area.PINK)]
    yield Point(_("In pink, wait for a high enough die"), text, habits, parts.planned(Area.PINK))


def _openings(parts: Parts) -> Iterator[Point]:
    text = _(
        "A sweep is the one good reason to open with a high die. Leave silver alone when it "
        "sweeps less or ends your turn. Where you may choose, cross in the fullest row."
    )
    advice, picture = _("Take silver only for three crosses or more"), parts.planned(Area.SILVER)
    yield Point(advice, text, ["sweeps", "full-rows", *habits_in(Area.SILVER)], picture)
    yield from (*parts.picks(), parts.passive_picks())


def _actions(parts: Parts) -> Iterator[Point]:
    yield parts.extra_dice()
    good_throw = _("Before round 4, keep a throw with a low die for green or your yellow boxes.")
    yield parts.rerolls(good_throw)
    text = _(
        "A return turns a lost pick into a real one. With one in store, you can afford a "
        "big sweep or a high die early in the turn."
    )
    yield Point(_("Spend a return when your hand is empty"), text, ["use-returns", "save-returns"])
