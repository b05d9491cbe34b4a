"""Contrasts in the dice: those that are kept, the rerolls and the extra dice."""

from collections.abc import Iterator
from itertools import product

from outfox_engine import DONE, REROLL, Action, AnyArea, Position, Prize, Roll
from outfox_engine.areas.kind import FACES
from outfox_engine.language import _, ngettext
from outfox_engine.words import colour_word

from . import worth
from .choice import Choice, Contrast
from .outcome import Outcome, active_turns_left, turns_left
from .phrases import listed, percent, within

_WORTH_HOPING_FOR = 0.25
"""The least chance of a bonus that is given as a reason to reroll."""


def dice_kept(better: Choice, worse: Choice) -> Iterator[Contrast]:
    more, fewer = better.hand, worse.hand
    if better.move == REROLL and fewer == ():
        yield Contrast(worth.PICK, None, _("It leaves no dice for another pick."))
    if not more or fewer is None:
        return
    if not fewer:
        kept = ngettext(
            "It keeps {count} die for another pick.",
            "It keeps {count} dice for another pick.",
            len(more),
        )
        lost = _("It leaves no dice for another pick.")
        yield Contrast(worth.PICK, kept.format(count=len(more)), lost)
    elif len(more) > len(fewer):
        weight = worth.PICK * (1 - len(fewer) / len(more))
        yield Contrast(weight, _keeps(len(more), len(fewer)), _keeps(len(fewer), len(more)))
    wild = better.position.rules.wild
    if fewer and wild in more and wild not in fewer:
        kept = _("It keeps the {colour} die, which stands for any colour.")
        lost = _("It gives up the {colour} die, which stands for any colour.")
        colour = colour_word(wild)
        yield Contrast(worth.WILD_DIE, kept.format(colour=colour), lost.format(colour=colour))


def rerolling(better: Choice, worse: Choice) -> Iterator[Contrast]:
    position = better.position
    if worse.move == REROLL and (better.after.hand or active_turns_left(position)):
        kept = _("It keeps the reroll for a later pick.")
        yield Contrast(worth.ASIDE, kept, _("It spends a reroll that a later pick could use."))
    if better.move != REROLL:
        return
    takes = [Outcome(position, move) for move in position.legal_moves() if move.die is not None]
    if not takes:
        text = _("No die fits, so without a reroll this pick is lost.")
        yield Contrast(worth.PICK, text, text)
    if not worse.after.hand and not active_turns_left(position):
        text = _("It leaves a reroll unused, and no later pick can spend it.")
        yield Contrast(worth.REROLL, None, text)
    for prize, chance in _hopes(better.after, takes):
        text = _("A new throw offers {bonus} {where} with a chance of {chance}%.")
        text = text.format(
            bonus=listed([prize.bonus]), where=within(prize.area), chance=percent(chance)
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


def _keeps(count: int, instead: int) -> str:
    text = ngettext(
        "It keeps {count} die for the next throw instead of {instead}.",
        "It keeps {count} dice for the next throw instead of {instead}.",
        count,
    )
    return text.format(count=count, instead=instead)


def _hopes(position: Position, takes: list[Outcome]) -> Iterator[tuple[Prize, float]]:
    """The bonuses that the throw which is due may offer and none of `takes` earns."""
    sheet = position.sheet
    for prize in position.rules.prizes:
        missing = [box for box in prize.boxes if not sheet.marked(prize.area) >> box & 1]
        is_new = len(missing) == 1 and not any(take.sheet.has_earned(prize) for take in takes)
        if is_new and (prize.bonus.area is None or not sheet.is_full(prize.bonus.area)):
            chance = _chance_of_box(position, prize.area, missing[0])
            if chance >= _WORTH_HOPING_FOR:
                yield prize, chance


def _chance_of_box(position: Position, area: AnyArea, box: int) -> float:
    """How likely the throw that is due has a die for this box."""
    dice = [die for die in (area.die, position.rules.wild) if die in position.hand]
    fits = []
    for faces in product(FACES, repeat=len(dice)):
        thrown = position.after(Roll.of(dict(zip(dice, faces, strict=True))))
        values = (thrown.value_of(die, area) for die in dice)
        fits.append(any(box in position.sheet.boxes_for(area, value) for value in values))
    return sum(fits) / len(fits)
