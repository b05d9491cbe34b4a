"""Contrasts in the dice that are left for the next throw."""

from collections.abc import Iterator

from outfox_engine import PASS, REROLL, Phase
from outfox_engine.language import _, ngettext
from outfox_engine.words import colour_word

from . import worth
from .choice import Choice, Contrast


def dice_kept(better: Choice, worse: Choice) -> Iterator[Contrast]:
    more, fewer = better.hand, worse.hand
    if better.move == REROLL and fewer is not None and not worse.dice_to_throw:
        yield Contrast(worth.PICK, None, _("It leaves no dice for another pick."))
    if not more or fewer is None or len(more) <= len(fewer):
        return
    weight = worth.PICK * (1 - len(fewer) / len(more))
    of_better, of_worse = _keeps(better, worse), _keeps(worse, better)
    die, joker = better.move.die, better.move.joker
    if die is not None and joker and joker > better.position.dice[die]:
        of_better = ngettext(
            "The joker makes a {value} count as a {joker}, and {count} die still stays in hand.",
            "The joker makes a {value} count as a {joker}, and {count} dice still stay in hand.",
            len(more),
        ).format(value=better.position.dice[die], joker=joker, count=len(more))
    yield Contrast(weight, of_better, of_worse)


def dice_returned(better: Choice, worse: Choice) -> Iterator[Contrast]:
    more, fewer = len(better.dice_to_throw), len(worse.dice_to_throw)
    if better.position.phase is Phase.RETURN and more > fewer:
        weight = worth.PICK * (1 - fewer / more)
        yield Contrast(weight, _throws(more, fewer), _throws(fewer, more))


def wild_die_kept(better: Choice, worse: Choice) -> Iterator[Contrast]:
    wild = better.position.rules.wild
    if better.hand and worse.hand and wild in better.hand and wild not in worse.dice_to_throw:
        kept = _("It keeps the {colour} die, which stands for any colour.")
        lost = _("It gives up the {colour} die, which stands for any colour.")
        colour = colour_word(wild)
        yield Contrast(worth.WILD_DIE, kept.format(colour=colour), lost.format(colour=colour))


def throw_passed(better: Choice, worse: Choice) -> Iterator[Contrast]:
    if worse.move == PASS and worse.position.phase is Phase.PICK and better.steps:
        yield Contrast(worth.MARK, None, _("It uses up one of the three throws without a mark."))


def _keeps(mine: Choice, rival: Choice) -> str:
    count, instead = len(mine.hand or ()), len(rival.hand or ())
    if not mine.dice_to_throw:
        return _("It leaves no dice for another pick.")
    if mine.returned or rival.returned:
        text = ngettext(
            "Before any return, it keeps {count} die instead of {instead}.",
            "Before any return, it keeps {count} dice instead of {instead}.",
            count,
        )
    elif instead:
        text = ngettext(
            "It keeps {count} die for the next throw instead of {instead}.",
            "It keeps {count} dice for the next throw instead of {instead}.",
            count,
        )
    else:
        text = ngettext(
            "It keeps {count} die for another pick.",
            "It keeps {count} dice for another pick.",
            count,
        )
    return text.format(count=count, instead=instead)


def _throws(count: int, instead: int) -> str:
    if not count:
        return _("It leaves no dice for another pick.")
    if not instead:
        return _("Only a return keeps the turn going.")
    text = ngettext(
        "The next throw then has {count} die instead of {instead}.",
        "The next throw then has {count} dice instead of {instead}.",
        count,
    )
    return text.format(count=count, instead=instead)
