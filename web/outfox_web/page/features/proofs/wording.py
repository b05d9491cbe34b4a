"""How a planned line stands to the long-run advice."""

from outfox_engine import Position
from outfox_engine.language import _, ngettext
from outfox_solver.planner.lines import Line, extras_in, throw_remains
from outfox_web.jobs.advice import AdviceResult
from outfox_web.page.words import tenths

_VISIBLE = 0.05
"""A smaller gap would be shown as 0.0."""


def saves_extras(position: Position, line: Line, expected: float, advice: AdviceResult) -> bool:
    """Whether the advice clearly does better by keeping all the extra dice that the line spends.

    `expected` is the final score to expect from the line.
    """
    opening = next(option for option in advice.options if option.move == line[0])
    opens_with_a_tie = opening != advice.options[0] and advice.is_tie(opening.expected)
    spends_more = extras_in(position, line) > extras_in(position, advice.line) == 0
    return spends_more and not (opens_with_a_tie or advice.is_tie(expected))


def against_advice(position: Position, line: Line, expected: float, advice: AdviceResult) -> str:
    advised, cost = advice.line, advice.options[0].expected - expected
    if line == advised:
        return _("This is also the best in the long run.")
    if advice.is_tie(expected):
        return _("In the long run this is about as good as the first hint.")
    if extras_in(position, line) > extras_in(position, advised) > 0:
        text = _("The first hint leads to fewer +1s spent, and {points} points more on average.")
    else:
        text = _("The first hint scores less now, but ends {points} points higher on average.")
    return text.format(points=tenths(cost))


def goal_price(position: Position, line: Line, cost: float, exact: bool) -> str:
    count = extras_in(position, line)
    extras = ngettext("It takes {count} extra die.", "It takes {count} extra dice.", count)
    if not count:
        extras = _("It takes no extra die.")
    if cost < _VISIBLE:
        price = _("It costs nothing against the best move.")
    elif exact:
        text = ngettext(
            "It costs {count} point against the best move.",
            "It costs {count} points against the best move.",
            round(cost),
        )
        price = text.format(count=round(cost))
    else:
        text = _("It costs {points} points in expected score against the best move.")
        price = text.format(points=tenths(cost))
    return f"{extras.format(count=count)} {price}"


def no_way(position: Position, proven: bool) -> str:
    if not proven:
        return _("No way was found, but OR-Tools did not get to a proof that there is none.")
    if throw_remains(position):
        return _("Out of reach before the next throw.")
    return _("Out of reach this turn.")
