"""The strategy course of Doppelt so clever."""

from outfox_engine.games.twice import RULES, Area
from outfox_engine.language import _
from outfox_solver.course.material import Material
from outfox_solver.course.syllabus.lesson import Topic
from outfox_solver.course.syllabus.twice import YELLOW_AND_GREEN
from outfox_web.page.model.editions import lesson_parts as parts
from outfox_web.page.model.editions.lesson import Lesson, Point
from outfox_web.page.model.editions.lesson_parts import percent

USUAL_FOXES = "yellow-column-4", "green-7", "pink-8"


def lessons(material: Material) -> list[Lesson]:
    way = (
        _("Build green and yellow first"),
        _(
            "They score little at first, but their bonuses fill the rest. So take the dice that "
            "suit them before any points in silver or pink."
        ),
    )
    return [
        Lesson(Topic.PLAN, _("The plan"), parts.plan(RULES, material, _shape(material), way)),
        Lesson(YELLOW_AND_GREEN, _("Yellow and green"), _yellow(material) + _green(material)),
        Lesson(Topic.OPENINGS, _("Openings and sweeps"), _openings(material)),
        Lesson(Topic.ACTIONS, _("Bonuses and actions"), _chains(material) + _actions(material)),
    ]


def _shape(material: Material) -> Point:
    return Point(
        _("Fill green, and lift every other colour to about 40 points"),
        _(
            "The adviser earns each of the foxes in yellow, green and pink in at least {usual} of "
            "its games, and often one in silver or blue. It goes down in small steps in "
            "blue, and stops pink at its fox."
        ).format(usual=percent(min(material.sheets.prizes[name] for name in USUAL_FOXES))),
    )


def _yellow(material: Material) -> list[Point]:
    return [
        Point(
            _("Use only six yellow boxes"),
            _(
                "The second and the fourth column also complete three rows. So six circles earn "
                "three “?”s, an extra die and a fox. The adviser puts {share} of its circles there."
            ).format(share=percent(material.sheets.on_plan[Area.YELLOW])),
            parts.planned(RULES, Area.YELLOW),
        ),
        Point(
            _("Circle first, and cross later"),
            _(
                "Circle one of the six whenever that sends at most one die to the platter. Once "
                "all six are circled, four or five crosses are enough."
            ),
        ),
    ]


def _green(material: Material) -> list[Point]:
    return [
        Point(
            _("Fill all twelve green boxes"),
            _(
                "Green takes any die, and holds eight bonuses. The adviser fills it in {share} of "
                "its games. Put any low die in the first four boxes, just to get going."
            ).format(share=percent(material.sheets.full[Area.GREEN])),
            parts.planned(RULES, Area.GREEN),
        ),
        Point(
            _("Then go high, low, high, low"),
            _(
                "From the fifth box on, open a pair with a 4, 5 or 6, and close it with a 1, 2 or "
                "3. Take such a die whenever it sends at most one other to the platter."
            ),
        ),
    ]


def _openings(material: Material) -> list[Point]:
    return [
        Point(
            _("Take silver only for three crosses or more"),
            _(
                "A sweep is the one good reason to open with a high die. Leave silver alone when "
                "it sweeps less, also on the platter and as an extra die."
            ),
            parts.planned(RULES, Area.SILVER),
        ),
        Point(
            _("Keep all three picks"),
            _(
                "Even a big sweep is not worth the rest of your turn, unless a return saves it. "
                "The adviser runs out of dice in {share} of its turns."
            ).format(share=percent(material.picks.ended_early)),
        ),
    ]


def _chains(material: Material) -> list[Point]:
    advice = _("Put a “?” where it earns the next bonus")
    how = _(
        "Look for a row, a column or a box that lacks just one mark. A “?” may be any number, so "
        "it opens bonuses that the dice would keep you waiting for."
    )
    return parts.chains(RULES, material, advice, how)


def _actions(material: Material) -> list[Point]:
    good_throw = _("Before round 4, keep a throw with a low die for green or your yellow boxes.")
    return [
        parts.extras_for_the_laggards(material),
        parts.save_rerolls(material, good_throw),
        Point(
            _("Spend a return when your hand is empty"),
            _(
                "A return turns a lost pick into a real one. With one in store, you can afford a "
                "big sweep or a high die early in the turn."
            ),
        ),
    ]
