"""How a planned line stands to the long-run advice."""

from outfox_engine import Position
from outfox_engine.language import _, ngettext
from outfox_solver.planner.lines import Line, extras_in, replay, throw_remains
from outfox_web.jobs.advice import AdviceResult
from outfox_web.jobs.planning import Worth
from outfox_web.page.model.aims import chance_after
from outfox_web.page.model.words import tenths

_VISIBLE = 0.05
"""A smaller gap would be shown as 0.0."""


def against_advice(position: Position, line: Line, worth: Worth, advice: AdviceResult) -> str:
    """For a line that scores more this turn than the hint's own."""
    if by_chance := _by_chance(position, line, worth, advice):
        return by_chance
    if advice.is_tie(worth.expected):
        return _("In the long run this is about as good as the first hint.")
    if extras_in(position, line) > extras_in(position, advice.line):
        text = _("The first hint saves extra dice, and ends {points} points higher on average.")
    else:
        text = _("The first hint scores less now, but ends {points} points higher on average.")
    return text.format(points=tenths(advice.options[0].expected - worth.expected))


def goal_price(position: Position, line: Line, worth: Worth, advice: AdviceResult) -> str:
    count = extras_in(position, line)
    extras = ngettext("It takes {count} extra die.", "It takes {count} extra dice.", count)
    if not count:
        extras = _("It takes no extra die.")
    price = _by_chance(position, line, worth, advice) or _price_in_points(worth, advice)
    return f"{extras.format(count=count)} {price}"


def no_way(position: Position, proven: bool) -> str:
    if not proven:
        return _("No way was found, but OR-Tools did not get to a proof that there is none.")
    if throw_remains(position):
        return _("Out of reach before the next throw.")
    return _("Out of reach this turn.")


def _by_chance(position: Position, line: Line, worth: Worth, advice: AdviceResult) -> str | None:
    """None in advice for points, and where the two chances would read the same."""
    best = advice.options[0]
    if worth.chance is None or best.chance is None:
        return None
    planned = chance_after(replay(position, line)[-2], line[-1], worth.chance)
    hinted = chance_after(position, best.move, best.chance)
    text = _("It leaves a chance of {planned}, against {hinted} with the first hint.")
    return None if planned == hinted else text.format(planned=planned, hinted=hinted)


def _price_in_points(worth: Worth, advice: AdviceResult) -> str:
    cost = advice.options[0].expected - worth.expected
    if cost < _VISIBLE:
        return _("It costs nothing against the best move.")
    if advice.exact:
        text = ngettext(
            "It costs {count} point against the best move.",
            "It costs {count} points against the best move.",
            round(cost),
        )
        return text.format(count=round(cost))
    text = _("It costs {points} points in expected score against the best move.")
    return text.format(points=tenths(cost))
