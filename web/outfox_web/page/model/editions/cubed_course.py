"""The strategy course of Clever hoch Drei."""

from outfox_engine.games.cubed import RULES, Area
from outfox_engine.language import _
from outfox_solver.course.material import Material
from outfox_solver.course.syllabus.lesson import Topic
from outfox_web.page.model.editions import lesson_parts as parts
from outfox_web.page.model.editions.lesson import Lesson, Point
from outfox_web.page.model.editions.lesson_parts import percent

USUAL_FOXES = "yellow-gap-1-6", "turquoise-row-1", "blue-right-6", "brown-12", "pink-9"


def lessons(material: Material) -> list[Lesson]:
    way = (
        _("Mark only what the plan has, and take its bonuses"),
        _(
            "Skip the yellow 1s and 2s and the plain turquoise boxes, and halve in pink. The "
            "bonuses then fill much of the sheet for you."
        ),
    )
    plan = parts.plan(RULES, material, _shape(material), way)
    return [
        Lesson(Topic.PLAN, _("The plan"), plan + _grids(material)),
        Lesson(Area.PINK.key, _("Pink and chains of bonuses"), _pink(material) + _chains(material)),
        Lesson(Topic.ACTIONS, _("When to spend actions"), _actions(material)),
    ]


def _shape(material: Material) -> Point:
    return Point(
        _("Go for five foxes, and about 50 points in every colour"),
        _(
            "The adviser earns each colour's fox in at least {usual} of its games. It fills blue "
            "on both sides, and restarts a side with a 7 when the sums get rare. In brown it "
            "crosses the first three boxes, skips three, and crosses the last six."
        ).format(usual=percent(min(material.sheets.prizes[name] for name in USUAL_FOXES))),
    )


def _chains(material: Material) -> list[Point]:
    advice = _("Let one bonus pay for the next")
    how = _("Pink holds eleven bonuses, and so it is where many chains begin or go on.")
    return parts.chains(RULES, material, advice, how)


def _pink(material: Material) -> list[Point]:
    return [
        Point(
            _("In pink, take half and the bonus"),
            _(
                "A “?”, an extra die or a joker is worth more than a doubled 6. As the die is "
                "halved anyway, pink is the place for low dice."
            ),
            parts.planned(RULES, Area.PINK),
        ),
        Point(
            _("Write in full only for a reroll, and at the very end"),
            _(
                "You may give up the rerolls under boxes 2 and 8. Save high dice for the last two "
                "boxes, which lift pink to the level of the other colours. The adviser ends there "
                "on {points} points."
            ).format(points=round(material.sheets.points[Area.PINK])),
        ),
    ]


def _grids(material: Material) -> list[Point]:
    return [
        Point(
            _("Cross all the tinted boxes, and no others"),
            _(
                "These 17 boxes earn ten bonuses. The adviser puts {share} of its turquoise "
                "crosses there."
            ).format(share=percent(material.sheets.on_plan[Area.TURQUOISE])),
            parts.planned(RULES, Area.TURQUOISE),
        ),
        Point(
            _("In yellow, cross only 3, 4, 5 and 6"),
            _(
                "These four columns give 60 points and eight bonuses, a fox among them. The "
                "adviser puts {share} of its yellow crosses there."
            ).format(share=percent(material.sheets.on_plan[Area.YELLOW])),
            parts.planned(RULES, Area.YELLOW),
        ),
    ]


def _actions(material: Material) -> list[Point]:
    extras = material.extra_dice
    good_throw = _("Early on, nearly every die fits somewhere.")
    return [
        Point(
            _("Spend extra dice and jokers only for a bonus or a match"),
            _(
                "Until the last round, wait for a mark that earns a bonus or makes several "
                "turquoise crosses. Turquoise gets {share} of the adviser's extra dice."
            ).format(share=percent(extras.by_area[Area.TURQUOISE])),
            parts.by_area(_("Where extra dice go"), RULES, extras.by_area),
        ),
        parts.keep_the_picks(material),
        parts.save_rerolls(material, good_throw),
    ]
