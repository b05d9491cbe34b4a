"""What the guide says at each moment of a solo game, in any game of the family.

It follows from the game's events alone. So any move may be played, and after an undo or a reload
the guide says just what it said there before.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from outfox_engine import PASS, REROLL, Move, Phase, Position, Prize, Track
from outfox_engine.language import _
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


def tips_for(positions: Sequence[Position], *, only_new: bool = False) -> list[Tip]:
    """What to say in the last of a game's positions: each rule that is now needed, or a remark.

    Each topic is told once. `only_new` leaves out all that the first game has too.
    """
    tips, told = list(_tour(positions[0], only_new=only_new)), set[str]()
    for position in positions[1:]:
        # The page passes through some positions by itself, and nobody could read a tip there.
        if position.phase is Phase.THROW or (position.legal_moves() and not is_formality(position)):
            tips = [tip for tip in _rules_in(position, only_new) if tip.topic not in told]
            if not (tips or only_new):
                tips = [tip for tip in _remarks(position) if tip.topic not in told][:1]
            told.update(tip.topic for tip in tips)
    return tips or [Tip(NOTHING_NEW, _("Play on. I will speak up when something new happens."))]


@lru_cache(maxsize=1024)
def _rules_in(position: Position, only_new: bool) -> tuple[Tip, ...]:
    """Each move asks about all the earlier positions again."""
    common = () if only_new else (*_of_the_turn(position), *_of_bonuses(position))
    return *common, *_of_sequels(position)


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


def _of_the_turn(position: Position) -> Iterator[Tip]:
    phase, takes = position.phase, _takes(position)
    if phase is Phase.PICK and takes:
        text = _("Take a low die, because any that shows less is then out for this turn.")
        yield Tip("pick", text, "hand")
    if phase is Phase.THROW and position.platter:
        text = _("Lower dice went to the silver platter; throw the rest for your next pick.")
        yield Tip("platter", text, "platter")
    if REROLL in position.legal_moves():
        text = _("If you dislike a throw, spend a reroll to throw these dice again.")
        yield Tip("reroll", text, keys.REROLL_BUTTON)
    if phase is Phase.PICK and not takes:
        yield Tip("no-fit", _("When no die fits, you lose this pick but keep the dice."))
    if phase is Phase.THROW and position.active is None:
        text = _("Now an imagined opponent throws, and leaves you the three lowest dice.")
        yield Tip("passive-turn", text)
    if phase is Phase.PASSIVE_PICK and any(move.die in position.platter for move in takes):
        text = _("In a passive turn you mark just one die, and it comes from the platter.")
        yield Tip("passive-pick", text, "platter")
    if phase is Phase.PASSIVE_PICK and any(move.die not in position.platter for move in takes):
        text = _("No die on the platter fits, so you may take one of the other three.")
        yield Tip("off-the-platter", text)
    going_on = {move.die for move in takes if not position.ends_picks_early(move)}
    # With no other die to take, it is no mistake.
    if (
        going_on
        and (die := next((m.die for m in takes if m.die not in going_on), None)) is not None
    ):
        text = _("Careful: the {die} would leave no dice, and end your turn early.")
        yield Tip(
            "early-end", text.format(die=die_name(die, position.dice[die])), keys.die_key(die)
        )


def _of_bonuses(position: Position) -> Iterator[Tip]:
    this_round = f"round-{position.round}"
    if (
        position.round > 1
        and (gift := position.rules.round_bonuses.get(position.round)) is not None
    ):
        text = _("The first rounds each begin with a bonus: this one gave you one {bonus}.")
        yield Tip("round-bonus", text.format(bonus=bonus_name(gift)), this_round)
    if position.phase is Phase.EXTRAS and not position.is_last_turn:
        text = _("Spend your extra die to mark any of the six dice, or end the turn to keep it.")
        yield Tip("extra-die", text, Track.EXTRA_DIE.key)
    steps = (step for move in position.legal_moves() for step in position.marks(move))
    prizes = [step.prize for step in steps if isinstance(step.prize, Prize) and not step.lost]
    if prize := next((each for each in prizes if not each.bonus.is_fox), None):
        text = _("The right mark in {colour} now earns the bonus printed by it: {bonus}.")
        text = text.format(colour=colour_word(prize.area), bonus=bonus_name(prize.bonus))
        yield Tip("bonus", text, keys.prize_key(prize))
    if prize := next((each for each in prizes if each.bonus.is_fox), None):
        text = _("A fox is within reach. Each one scores as much as your lowest area.")
        yield Tip("fox", text, keys.prize_key(prize))
    if position.phase is Phase.CHOICE:
        text = _("This round begins with a gift: one free mark in any area.")
        yield Tip("choice", text, this_round)
    if position.round == position.table.rounds:
        text = _("This is the last round. Actions that are left at its end score nothing.")
        yield Tip("last-round", text, this_round)


def _of_sequels(position: Position) -> Iterator[Tip]:
    """What a sequel has that the first game lacks, or does differently."""
    rules, phase, moves = position.rules, position.phase, position.legal_moves()
    yield from islice(_several_crosses(position), 1)
    if position.further_crosses:
        yield Tip("further-cross", _("For this further cross you choose the row. Touch a lit box."))
    elif phase is Phase.CROSS:
        yield Tip("free-mark", _(edition_of(rules).free_mark_tip))
    if phase is Phase.PASSIVE_PICK and rules.fields_matter:
        area = next(area for area in rules.areas if area.kind.reach(0) != -1)
        text = _("In {colour}, a die from the platter goes only in a grey box.")
        yield Tip("where-it-lies", text.format(colour=colour_word(area)), keys.area_key(area))
    if phase is Phase.PICK and position.picks and PASS in moves and _takes(position):
        text = _("You may pass even though a die fits. That uses up one of your three picks.")
        yield Tip("declining", text)
    if phase is Phase.RETURN:
        text = _(
            "A return takes a die back from the platter: touch one there, or keep it for later."
        )
        yield Tip("return", text, "platter")
    if any(move.joker for move in moves):
        text = _("A joker gives a die its number: touch the die, then the joker, then a box.")
        yield Tip("joker", text, Track.JOKER.key)
    to_go = {p: rules.tracks[t] - position.sheet.earned[t] for t, p in rules.track_prizes.items()}
    if prize := next((prize for prize, count in to_go.items() if count in {1, 2}), None):
        text = _("Earn every action on this track, and you get the bonus at its end.")
        yield Tip("end-of-track", text, keys.prize_key(prize))


def _several_crosses(position: Position) -> Iterator[Tip]:
    """For each die on offer that would sweep others, or be matched by them."""
    for move in _takes(position) if position.rules.has_further_crosses else ():
        if move.area is not None and move.die is not None and crosses_made(position, move) > 1:
            if move.area.kind.crosses_matches:
                text = _("In {colour}, the {die} makes one more cross for each equal die with it.")
            else:
                text = _("In {colour}, the {die} sweeps: each lower die is crossed there too.")
            die = die_name(move.die, position.dice[move.die])
            text = text.format(colour=colour_word(move.area), die=die)
            yield Tip("several-crosses", text, keys.die_key(move.die))


def _remarks(position: Position) -> Iterator[Tip]:
    """For quiet moments, one at a time."""
    is_last = position.phase is Phase.PICK and len(position.picks) == PICKS_PER_TURN - 1
    if is_last and len(position.hand) > 1:
        text = _("The third pick is your last, so you need not keep any dice in hand.")
        yield Tip("last-pick", text)
    if position.round > 1:
        yield Tip("explain", _("Touch anything that is printed on the sheet to have it explained."))
        yield Tip("undo", _("Nothing can go wrong: Undo takes back your last move."))
        yield Tip("hint", _("When you are unsure, Hint shows the best moves and says why."))
    score = position.sheet.score()
    lowest = position.rules.areas[score.areas.index(score.fox_worth)]
    if position.round >= CHOICE_ROUND and not position.sheet.is_full(lowest):
        text = _("A fox scores as much as your lowest area, so look after {colour}.")
        yield Tip("lowest", text.format(colour=colour_word(lowest)), f"score-{lowest.key}")
