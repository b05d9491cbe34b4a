"""What the guide says at each moment of a solo game, in any game of the family.

It follows from the game's events alone. So any move may be played, and after an undo or a reload
the guide says just what it said there before.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from outfox_engine import PASS, REROLL, Move, Phase, Position, Prize, Track
from outfox_engine.language import N_, _
from outfox_engine.rules import CHOICE_ROUND, PICKS_PER_TURN
from outfox_engine.words import bonus_name, colour_word
from outfox_solver.course.precepts import crosses_made
from outfox_web.page.model.board import keys
from outfox_web.page.model.editions import edition_of
from outfox_web.page.model.line import is_formality
from outfox_web.page.model.words import die_name

NOTHING_NEW, BEGIN = "nothing-new", "begin"


class Tip(NamedTuple):
    topic: str
    text: str
    about: str | None = None
    """The key of the part of the board to point at."""

    @property
    def is_news(self) -> bool:
        return self.topic != NOTHING_NEW


Words = tuple[str, str | None]
Occasion = Callable[[Position], Words | None]
"""A tip's text and what it points at, if this position calls for it."""


def tips_for(positions: Sequence[Position], *, only_new: bool = False) -> list[Tip]:
    """What to say in the last of a game's positions: each rule that is now needed, or a remark.

    Each topic is told once. `only_new` leaves out all that the first game has too.
    """
    rules = dict(_NEW_RULES if only_new else _COMMON_RULES | _NEW_RULES)
    remarks = {} if only_new else dict(_REMARKS)
    tips = list(_tour(positions[0], only_new=only_new))
    for position in positions[1:]:
        # The page passes through some positions by itself, and nobody could read a tip there.
        if position.phase is Phase.THROW or (position.legal_moves() and not is_formality(position)):
            tips = list(_due(rules, position))
            if not tips and (remark := next(_due(remarks, position), None)):
                tips = [remark]
    return tips or [Tip(NOTHING_NEW, _("Play on. I will speak up when something new happens."))]


def _due(untold: dict[str, Occasion], position: Position) -> Iterator[Tip]:
    """A topic leaves `untold` as it is given out."""
    for topic, occasion in list(untold.items()):
        if words := occasion(position):
            del untold[topic]
            yield Tip(topic, *words)


def _tour(start: Position, *, only_new: bool) -> Iterator[Tip]:
    """The first throw offers every colour, so each is told before it."""
    rules, edition = start.rules, edition_of(start.rules)
    if only_new:
        yield Tip("aim", _("You pick dice as in the first game, but all five areas are new."))
    else:
        yield Tip("aim", _("You score by marking dice in five areas. Let me show you each."))
    for area in rules.areas:
        yield from (Tip(area.key, _(tip), keys.area_key(area)) for tip in edition.area_tips[area])
    if not only_new:
        yield Tip("wild", _(edition.die_rules[rules.wild]), keys.die_key(rules.wild))
    yield Tip(BEGIN, _("That is all you need for now: touch Throw to begin."))


def _takes(position: Position) -> list[Move]:
    """The moves that mark a die as it lies."""
    return [move for move in position.legal_moves() if move.die is not None and not move.joker]


def _prizes_in_reach(position: Position) -> Iterator[Prize]:
    steps = (step for move in position.legal_moves() for step in position.marks(move))
    return (step.prize for step in steps if isinstance(step.prize, Prize) and not step.lost)


def _pick(position: Position) -> Words | None:
    text = _("Take a low die, because any that shows less is then out for this turn.")
    return (text, "hand") if position.phase is Phase.PICK and _takes(position) else None


def _platter(position: Position) -> Words | None:
    text = _("Lower dice went to the silver platter; throw the rest for your next pick.")
    return (text, "platter") if position.phase is Phase.THROW and position.platter else None


def _reroll(position: Position) -> Words | None:
    text = _("If you dislike a throw, spend a reroll to throw these dice again.")
    return (text, keys.REROLL_BUTTON) if REROLL in position.legal_moves() else None


def _no_fit(position: Position) -> Words | None:
    text = _("When no die fits, you lose this pick but keep the dice.")
    return (text, None) if position.phase is Phase.PICK and not _takes(position) else None


def _passive_turn(position: Position) -> Words | None:
    text = _("Now an imagined opponent throws, and leaves you the three lowest dice.")
    return (text, None) if position.phase is Phase.THROW and position.active is None else None


def _passive_pick(position: Position) -> Words | None:
    text = _("In a passive turn you mark just one die, and it comes from the platter.")
    fits = position.phase is Phase.PASSIVE_PICK and any(
        move.die in position.platter for move in _takes(position)
    )
    return (text, "platter") if fits else None


def _off_the_platter(position: Position) -> Words | None:
    text = _("No die on the platter fits, so you may take one of the other three.")
    may = position.phase is Phase.PASSIVE_PICK and any(
        move.die not in position.platter for move in _takes(position)
    )
    return (text, None) if may else None


def _round_bonus(position: Position) -> Words | None:
    bonus = position.rules.round_bonuses.get(position.round)
    if position.round == 1 or bonus is None:
        return None
    text = _("The first rounds each begin with a bonus: this one gave you one {bonus}.")
    return text.format(bonus=bonus_name(bonus)), f"round-{position.round}"


def _extra_die(position: Position) -> Words | None:
    text = _("Spend your extra die to mark any of the six dice, or end the turn to keep it.")
    is_offered = position.phase is Phase.EXTRAS and not position.is_last_turn
    return (text, Track.EXTRA_DIE.key) if is_offered else None


def _bonus(position: Position) -> Words | None:
    prize = next((each for each in _prizes_in_reach(position) if not each.bonus.is_fox), None)
    text = _("The right mark in {colour} now earns the bonus printed by it: {bonus}.")
    return prize and (
        text.format(colour=colour_word(prize.area), bonus=bonus_name(prize.bonus)),
        keys.prize_key(prize),
    )


def _fox(position: Position) -> Words | None:
    prize = next((each for each in _prizes_in_reach(position) if each.bonus.is_fox), None)
    text = _("A fox is within reach. Each one scores as much as your lowest area.")
    return prize and (text, keys.prize_key(prize))


def _choice(position: Position) -> Words | None:
    text = _("This round begins with a gift: one free mark in any area.")
    return (text, f"round-{CHOICE_ROUND}") if position.phase is Phase.CHOICE else None


def _last_round(position: Position) -> Words | None:
    text = _("This is the last round. Actions that are left at its end score nothing.")
    return (text, f"round-{position.round}") if position.round == position.table.rounds else None


def _free_mark(position: Position) -> Words | None:
    is_owed = position.phase is Phase.CROSS and not position.further_crosses
    return (_(edition_of(position.rules).free_mark_tip), None) if is_owed else None


def _declining(position: Position) -> Words | None:
    text = _("You may pass even though a die fits. That uses up one of your three picks.")
    may = position.phase is Phase.PICK and PASS in position.legal_moves() and _takes(position)
    return (text, None) if may and position.picks else None


def _several_crosses(position: Position) -> Words | None:
    """A die on offer would sweep others, or be matched by them."""
    if not position.rules.has_further_crosses:
        return None
    for move in _takes(position):
        if move.area is not None and move.die is not None and crosses_made(position, move) > 1:
            if move.area.kind.crosses_matches:
                text = _("In {colour}, the {die} makes one more cross for each equal die with it.")
            else:
                text = _("In {colour}, the {die} sweeps: each lower die is crossed there too.")
            die = die_name(move.die, position.dice[move.die])
            return text.format(colour=colour_word(move.area), die=die), keys.die_key(move.die)
    return None


def _further_cross(position: Position) -> Words | None:
    text = _("For this further cross you choose the row. Touch a lit box.")
    return (text, None) if position.further_crosses else None


def _where_it_lies(position: Position) -> Words | None:
    if position.phase is not Phase.PASSIVE_PICK or not position.rules.fields_matter:
        return None
    area = next(area for area in position.rules.areas if area.kind.reach(0) != -1)
    text = _("In {colour}, a die from the platter goes only in a grey box.")
    return text.format(colour=colour_word(area)), keys.area_key(area)


def _return(position: Position) -> Words | None:
    text = _("A return takes a die back from the platter: touch one there, or keep it for later.")
    return (text, "platter") if position.phase is Phase.RETURN else None


def _joker(position: Position) -> Words | None:
    text = _("A joker gives a die its number: touch the die, then the joker, then a box.")
    return (text, Track.JOKER.key) if any(move.joker for move in position.legal_moves()) else None


def _end_of_track(position: Position) -> Words | None:
    rules, earned = position.rules, position.sheet.earned
    for track, prize in rules.track_prizes.items():
        if earned[track] in range(rules.tracks[track] - 2, rules.tracks[track]):
            text = _("Earn every action on this track, and you get the bonus at its end.")
            return text, keys.prize_key(prize)
    return None


def _early_end(position: Position) -> Words | None:
    """With no other die to take, it is no mistake."""
    takes = _takes(position)
    going_on = {move.die for move in takes if not position.ends_picks_early(move)}
    die = next((move.die for move in takes if move.die not in going_on), None)
    if die is None or not going_on:
        return None
    text = _("Careful: the {die} would leave no dice, and end your turn early.")
    return text.format(die=die_name(die, position.dice[die])), keys.die_key(die)


def _last_pick(position: Position) -> Words | None:
    text = _("The third pick is your last, so you need not keep any dice in hand.")
    is_last = position.phase is Phase.PICK and len(position.picks) == PICKS_PER_TURN - 1
    return (text, None) if is_last and len(position.hand) > 1 else None


def _lowest(position: Position) -> Words | None:
    score = position.sheet.score()
    lowest = position.rules.areas[score.areas.index(score.fox_worth)]
    if position.round < CHOICE_ROUND or position.sheet.is_full(lowest):
        return None
    text = _("A fox scores as much as your lowest area, so look after {colour}.")
    return text.format(colour=colour_word(lowest)), f"score-{lowest.key}"


def _after_round_one(text: str) -> Occasion:
    return lambda position: (_(text), None) if position.round > 1 else None


_COMMON_RULES: dict[str, Occasion] = {
    "pick": _pick,
    "platter": _platter,
    "reroll": _reroll,
    "no-fit": _no_fit,
    "passive-turn": _passive_turn,
    "passive-pick": _passive_pick,
    "off-the-platter": _off_the_platter,
    "round-bonus": _round_bonus,
    "extra-die": _extra_die,
    "bonus": _bonus,
    "fox": _fox,
    "choice": _choice,
    "last-round": _last_round,
    "early-end": _early_end,
}
_NEW_RULES: dict[str, Occasion] = {
    "several-crosses": _several_crosses,
    "further-cross": _further_cross,
    "where-it-lies": _where_it_lies,
    "free-mark": _free_mark,
    "declining": _declining,
    "return": _return,
    "joker": _joker,
    "end-of-track": _end_of_track,
}
"""What a sequel has that the first game lacks, or does differently."""
_REMARKS: dict[str, Occasion] = {
    "last-pick": _last_pick,
    "explain": _after_round_one(
        N_("Touch anything that is printed on the sheet to have it explained.")
    ),
    "undo": _after_round_one(N_("Nothing can go wrong: Undo takes back your last move.")),
    "hint": _after_round_one(N_("When you are unsure, Hint shows the best moves and says why.")),
    "lowest": _lowest,
}
"""For quiet moments, one at a time."""
