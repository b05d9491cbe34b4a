"""Contrasts in spending or keeping an action: rerolls, extra dice, returns and jokers."""

from collections.abc import Iterator

from outfox_engine import DONE, REROLL, Action, AnyDie, Phase, Position, Prize, Sheet
from outfox_engine.language import _, ngettext
from outfox_engine.rules import PICKS_PER_TURN
from outfox_engine.words import colour_word

from . import worth
from .choice import Choice, Contrast
from .outcome import Outcome, active_turns_left, turns_left
from .phrases import listed, percent
from .throws import chance_to_fit, chances_of_prizes

_WORTH_HOPING_FOR = 0.25
"""The least chance of a bonus that is given as a reason to throw a die."""
_UNLIKELY_FIT = 0.5


def rerolling(better: Choice, worse: Choice) -> Iterator[Contrast]:
    position = better.position
    if worse.move == REROLL and better.picks_again:
        kept = _("It keeps the reroll for a later pick.")
        yield Contrast(worth.ASIDE, kept, _("It spends a reroll that a later pick could use."))
    if better.move != REROLL:
        return
    takes = [Outcome(position, move) for move in position.legal_moves() if move.die is not None]
    if not takes:
        text = _("No die fits, so without a reroll this pick is lost.")
        yield Contrast(worth.PICK, text, text)
    if not worse.picks_again:
        text = _("It leaves a reroll unused, and no later pick can spend it.")
        yield Contrast(worth.REROLL, None, text)
    without_reroll = [worse.sheet_after_line, *(take.sheet for take in takes)]
    for prize, chance in _hopes(better.after, without_reroll):
        text = _("In {chance}% of new throws, a die fits {colour} and earns {bonus}.")
        text = text.format(
            bonus=listed([prize.bonus]), colour=colour_word(prize.area), chance=percent(chance)
        )
        yield Contrast(chance * worth.of(prize.bonus), text, text)


def extra_dice(better: Choice, worse: Choice) -> Iterator[Contrast]:
    turns = turns_left(better.position)
    if better.move == DONE and worse.move.action is Action.EXTRA and turns:
        saved = ngettext(
            "It saves an extra die, with {count} more turn to find a better use.",
            "It saves an extra die, with {count} more turns to find a better use.",
            turns,
        )
        spent = ngettext(
            "It spends an extra die that could wait, with {count} turn to come.",
            "It spends an extra die that could wait, with {count} turns to come.",
            turns,
        )
        yield Contrast(worth.EXTRA_DIE, saved.format(count=turns), spent.format(count=turns))
    elif worse.move == DONE and not turns:
        text = _("This is the last turn, and an unused extra die scores nothing.")
        yield Contrast(worth.EXTRA_DIE, None, text)


def returns(better: Choice, worse: Choice) -> Iterator[Contrast]:
    position, saved = better.position, len(worse.returned) - len(better.returned)
    if position.phase is not Phase.RETURN:
        return
    is_last_chance = len(better.after.picks) >= PICKS_PER_TURN - 1
    can_wait = active_turns_left(position) or (better.dice_to_throw and not is_last_chance)
    if saved > 0 and can_wait and worse.move.action is Action.RETURN:
        spent = _("It spends a return that a later throw could use.")
        yield Contrast(worth.RETURN, _("It saves a return for a later throw."), spent)
    elif saved < 0 and not can_wait:
        yield Contrast(worth.RETURN, None, _("It leaves a return that no later throw can use."))


def die_returned(better: Choice, worse: Choice) -> Iterator[Contrast]:
    """What a die that only one of the moves brings back from the platter is good for."""
    rules = better.position.rules
    if (die := _only_returned_by(better, worse)) is rules.wild:
        back = _("It brings back the {colour} die, which stands for any colour.")
        left = _("It leaves the {colour} die on the platter, although it stands for any colour.")
        colour = colour_word(rules.wild)
        yield Contrast(worth.MARK, back.format(colour=colour), left.format(colour=colour))
    elif die is not None:
        area = rules.areas[die]
        anyway = chances_of_prizes(worse.end, area) if worse.dice_to_throw else {}
        for prize, chance in chances_of_prizes(better.end, area).items():
            back = _("With {colour} back, the throw offers {bonus} with a chance of {chance}%.")
            left = _(
                "With {colour} back, the throw would offer {bonus} with a chance of {chance}%."
            )
            facts = {"colour": colour_word(die), "bonus": listed([prize.bonus])}
            told = (text.format(chance=percent(chance), **facts) for text in (back, left))
            if chance > anyway.get(prize, 0) and _is_worth_hoping_for(better.end, prize, chance):
                yield Contrast(chance * worth.of(prize.bonus), *told)
    if (die := _only_returned_by(worse, better)) is not None and die is not rules.wild:
        chance = chance_to_fit(worse.end, die)
        text = _("The {colour} die then fits in only {chance}% of throws.")
        if 0 < chance <= _UNLIKELY_FIT:
            text = text.format(colour=colour_word(die), chance=percent(chance))
            yield Contrast(worth.MARK * (1 - chance), None, text)


def jokers(better: Choice, worse: Choice) -> Iterator[Contrast]:
    held, mine, theirs = better.position.sheet.jokers, better.move.joker, worse.move.joker
    fewer, more = (sum(bool(move.joker) for move in each.line) for each in (better, worse))
    if theirs and fewer < more and not mine and better.has_future:
        spent = _("It spends a joker that a later die could use.")
        yield Contrast(worth.JOKER, _("It saves a joker for a later die."), spent)
    elif mine and not worse.has_future and worse.sheet_after_line.jokers and fewer > more:
        text = _("This is the last turn, and an unused joker scores nothing.")
        yield Contrast(worth.JOKER, None, text)
    elif mine in held and theirs and theirs not in held and fewer == 1 and better.has_future:
        numbered = _("It spends the joker for a {number}, and keeps the one for any number.")
        free = _("It spends the joker for any number, and not the one for a {number}.")
        yield Contrast(worth.WILD_DIE, numbered.format(number=mine), free.format(number=mine))


def _only_returned_by(choice: Choice, rival: Choice) -> AnyDie | None:
    die = choice.move.die
    return die if choice.move.action is Action.RETURN and die not in rival.returned else None


def _hopes(position: Position, sheets: list[Sheet]) -> Iterator[tuple[Prize, float]]:
    """The bonuses that the throw which is due may offer and none of these sheets has."""
    for area in position.rules.areas:
        for prize, chance in chances_of_prizes(position, area).items():
            is_new = not any(sheet.has_earned(prize) for sheet in sheets)
            if is_new and _is_worth_hoping_for(position, prize, chance):
                yield prize, chance


def _is_worth_hoping_for(position: Position, prize: Prize, chance: float) -> bool:
    area = prize.bonus.area
    return chance >= _WORTH_HOPING_FOR and (area is None or not position.sheet.is_full(area))
