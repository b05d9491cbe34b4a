"""Causes in spending or keeping an action: rerolls, extra dice, returns and jokers.

An action that was spent is taken away by giving it back. One that was kept is taken away by leaving
the better move only what the player could do without it.
"""

from collections.abc import Iterator

from outfox_engine import DONE, PASS, READY, REROLL, Action, Phase, Prize, Track
from outfox_engine.language import _, ngettext
from outfox_engine.words import colour_word

from ..choice import Choice
from ..outcome import turns_left
from ..phrases import actions, listed, percent, sentence
from ..pointer import Part
from ..worth import worth
from .cause import Cause, Pair, Sort
from .throws import chance_to_fit, chances_of_prizes
from .what_if import for_free

_WORTH_HOPING_FOR = 0.25
"""The least chance of a bonus that is given as a reason to throw again."""
_UNLIKELY_FIT = 0.5


def reroll_kept(pair: Pair) -> Iterator[Cause]:
    better, worse, _options = pair
    if better.move != REROLL or not (otherwise := pair.best_of(lambda move: move != REROLL)):
        return
    position, prizes = worse.position, []
    facts: dict[str, object] = {"rerolls": actions(Track.REROLL, position.sheet.rerolls)}
    if not any(move.die is not None for move in position.legal_moves()):
        text = merit = _("No die fits, so without a reroll this pick is lost.")
    elif hope := _best_hope(better, worse, otherwise):
        prizes = [hope[0]]
        facts = {"bonus": listed([hope[0].bonus]), "chance": percent(hope[1])}
        text = _("You keep this throw, although a reroll offers {bonus} {chance}% of the time.")
        merit = _("A new throw offers {bonus} {chance}% of the time.")
    elif not worse.picks_again:
        text = _("You leave {rerolls} unspent at your last pick.")
        merit = _("A reroll that is left at the end scores nothing.")
    else:
        text = _("You settle for this throw, although you hold {rerolls}.")
        merit = _("No die here does enough for you, and you hold {rerolls}.")
    parts: list[Part] = [Track.REROLL, *prizes]
    yield Cause(Sort.HARM, "use-rerolls", text, merit, parts, otherwise.after, facts=facts)


def reroll_spent(pair: Pair) -> Iterator[Cause]:
    better, worse, _options = pair
    if worse.move != REROLL:
        return
    if better.picks_again:
        text = _("This spends a reroll that a later pick needs more.")
        if better.steps:
            text = _("This spends a reroll that you need later, although {mark} is good enough.")
        merit = _("It is good enough, and saves the reroll for a later pick.")
        yield _spent(worse, Track.REROLL, text, merit, *better.parts)
    if not better.steps:
        return
    otherwise = pair.best_of(lambda move: move != REROLL and move.die is not better.move.die)
    text = _("The reroll throws away {mark}, which beats an average throw.")
    merit = _("It beats an average new throw.")
    if better.bonuses:
        text = _("The reroll throws away {mark}, which earns {bonuses}.")
        merit = _("It earns {bonuses}.")
    without = otherwise.after if otherwise else worse.position.after(PASS)
    yield Cause(Sort.HARM, "save-rerolls", text, merit, [*better.parts, *better.prizes], without)


def extra_die_kept(pair: Pair) -> Iterator[Cause]:
    better, worse, _options = pair
    if worse.move != DONE:
        return
    if better.bonuses:
        text = _("You keep the extra die, although {mark} would earn {bonuses}.")
        merit = _("It earns {bonuses}.")
    elif turns_left(worse.position):
        text = _("You keep the extra die, although {mark} is a good use for it.")
        merit = _("A later turn will hardly bring a better use for the extra die.")
    else:
        text = _("An extra die that is left at the end scores nothing, and {mark} still fits.")
        merit = _("An extra die that is left at the end scores nothing.")
    parts = [Track.EXTRA_DIE, *better.parts, *better.prizes]
    yield Cause(Sort.HARM, "use-extras", text, merit, parts, better=worse.after)


def extra_die_spent(pair: Pair) -> Iterator[Cause]:
    better, worse, _options = pair
    turns = turns_left(worse.position)
    if worse.move.action is not Action.EXTRA or not turns:
        return
    if worse.spends(Action.EXTRA) > better.spends(Action.EXTRA):
        text = ngettext(
            "This spends an extra die on {mark}, with {count} turn left to find a better use.",
            "This spends an extra die on {mark}, with {count} turns left to find a better use.",
            turns,
        )
        merit = _("It saves an extra die for a better use in a later turn.")
        cause = _spent(worse, Track.EXTRA_DIE, text, merit if better.move == DONE else "")
        yield cause.given(mark=worse.name(), count=turns)


def returns(pair: Pair) -> Iterator[Cause]:
    better, worse, _options = pair
    position, wanted, taken = worse.position, better.move.die, worse.move.die
    if position.phase is not Phase.RETURN:
        return
    if wanted is not None and worse.move == READY:
        text = _("You keep the return, so the {colour} die is missing from your next throw.")
        merit = _("It brings the {colour} die back for your next throw.")
        if not position.hand:
            text = _("Without a return you have no die left, so you lose a pick.")
            merit = _("Only a return keeps the turn going.")
        cause = Cause(Sort.HARM, "use-returns", text, merit, [Track.RETURN, wanted], worse.after)
        yield cause.given(colour=colour_word(wanted))
    if taken is None:
        return
    if worse.spends(Action.RETURN) > better.spends(Action.RETURN) and better.picks_again:
        text = _("This spends a return on the {colour} die, and a later throw needs it more.")
        merit = _("It saves a return for a later throw.")
        yield _spent(worse, Track.RETURN, text, merit).given(colour=colour_word(taken))
    elif wanted is position.rules.wild and wanted not in worse.dice_to_throw:
        text = _("This leaves white on the platter, the one die that fits any colour.")
        merit = _("It brings back the white die, which fits any colour.")
        yield Cause(Sort.CHANCE, "keep-white", text, merit, [wanted], worse=better.after)
    elif wanted is not None and taken is not position.rules.wild:
        chance = chance_to_fit(worse.end, taken)
        text = _("The {colour} die that you bring back fits in only {chance}% of throws.")
        text = sentence(text, colour=colour_word(taken), chance=percent(chance))
        if chance <= _UNLIKELY_FIT:
            yield Cause(Sort.HARM, "save-returns", text, "", [], worse=better.after)


def jokers(pair: Pair) -> Iterator[Cause]:
    better, worse, _options = pair
    if worse.move.joker and not better.move.joker and better.has_future:
        text = _("This spends a joker on {die}, and a later die needs it more.")
        merit = _("It needs no joker, which you can keep for later.")
        yield _spent(worse, Track.JOKER, text, merit).given(die=worse.die_name)
    if better.move.joker and not worse.move.joker and worse.move != REROLL:
        otherwise = pair.best_of(lambda move: not move.joker) or worse
        text = _("You keep your joker, although it would make {die} the {number} that you need.")
        merit = _("The joker makes {die} the {number} that you need.")
        if better.bonuses:
            text = _("You keep your joker, although as a {number} {die} would earn {bonuses}.")
            merit = _("As a {number}, {die} earns {bonuses}.")
        parts = [Track.JOKER, *better.parts, *better.prizes]
        cause = Cause(Sort.HARM, "use-jokers", text, merit, parts, otherwise.after)
        yield cause.given(die=better.die_name, number=better.move.joker)


def _spent(worse: Choice, track: Track, text: str, merit: str, *parts: Part) -> Cause:
    habit = f"save-{track.key}"
    return Cause(Sort.HARM, habit, text, merit, [track, *parts], worse=for_free(worse, track))


def _best_hope(reroll: Choice, *others: Choice) -> tuple[Prize, float] | None:
    """The bonus that a new throw may well offer, and that none of the other moves leads to."""
    sheet = reroll.position.sheet
    hopes = [
        (prize, chance)
        for area in sheet.rules.areas
        for prize, chance in chances_of_prizes(reroll.after, area).items()
        if chance >= _WORTH_HOPING_FOR
        and not any(other.sheet_after_line.has_earned(prize) for other in others)
        and (prize.bonus.area is None or not sheet.is_full(prize.bonus.area))
    ]
    return max(hopes, key=lambda hope: worth(hope[0].bonus) * hope[1], default=None)


FINDERS = reroll_kept, reroll_spent, extra_die_kept, extra_die_spent, returns, jokers
