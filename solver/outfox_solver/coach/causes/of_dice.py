"""Causes in the dice that a pick leaves for the next throw."""

from collections.abc import Iterator

from outfox_engine import PASS, REROLL, Track
from outfox_engine.language import _, ngettext

from .cause import Cause, Pair, Sort
from .what_if import with_hand


def dice_sent_away(pair: Pair) -> Iterator[Cause]:
    better, worse, _options = pair
    position, left = worse.position, worse.hand
    if left is None or not worse.sent:
        return
    is_over = not worse.dice_to_throw and not worse.sheet_after_line.left(Track.RETURN)
    kept = [die for die in worse.sent if die not in better.sent]
    if not kept or (better.move == REROLL and not is_over):
        return
    count = len(better.hand or ())
    if is_over and position.picks:
        text = _("{die} sends your other dice to the platter, so you lose your third pick.")
    elif is_over:
        text = _("{die} sends all other dice to the platter, so you lose two of your three picks.")
    elif not left:
        text = _("{die} sends all your other dice to the platter.")
    else:
        text = ngettext(
            "{die} sends {sent} die to the platter, so you keep {left} instead of {count}.",
            "{die} sends {sent} dice to the platter, so you keep {left} instead of {count}.",
            len(worse.sent),
        )
    merit = ngettext(
        "It keeps {count} die for your next pick.",
        "It keeps {count} dice for your next pick.",
        count,
    )
    hand = (*left, *kept)[: count or None]
    cause = Cause(Sort.HARM, "keep-dice", text, merit if count else "", worse.sent)
    cause = cause._replace(worse=with_hand(worse, hand), parts_of_better=better.hand)
    yield cause.given(die=worse.die_name, sent=len(worse.sent), left=len(left), count=count)


def wild_die_gone(pair: Pair) -> Iterator[Cause]:
    better, worse, _options = pair
    wild, more, fewer = worse.position.rules.wild, better.hand, worse.hand
    if not (more and fewer) or wild not in more or wild in fewer:
        return
    if worse.move.die is wild:
        text = _("Taking {die} now gives up the one die that fits any colour.")
    else:
        text = _("{die} sends white to the platter, the one die that fits any colour.")
    swapped = next((die for die in fewer if die not in more), fewer[0])
    merit = _("It keeps the white die, which fits any colour.")
    without = with_hand(worse, (wild if die is swapped else die for die in fewer))
    yield Cause(Sort.HARM, "keep-white", text, merit, [wild], worse=without).given(
        die=worse.die_name
    )


def nothing_taken(pair: Pair) -> Iterator[Cause]:
    better, worse, _options = pair
    if worse.move == PASS and better.steps and not better.move.joker:
        text = _("You mark nothing, although {mark} fits.")
        merit = _("It makes a mark, and passing makes none.")
        yield Cause(Sort.HARM, "passing", text, merit, better.parts, better=worse.after)


FINDERS = dice_sent_away, wild_die_gone, nothing_taken
