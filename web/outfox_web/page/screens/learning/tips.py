"""What the guide says at each moment of a solo game.

It follows from the game's events alone. So any move may be played, and after an undo or a reload
the guide says just what it said there before.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from outfox_engine import REROLL, AnyArea, Event, Move, Phase, Position, Step
from outfox_engine.language import _
from outfox_engine.rules import CHOICE_ROUND, PICKS_PER_TURN
from outfox_engine.words import bonus_name, colour_word
from outfox_web.page.board import keys
from outfox_web.page.model.editions import edition_of
from outfox_web.page.model.line import is_formality
from outfox_web.page.model.words import die_name

_NOTHING_NEW = "nothing-new"


class Tip(NamedTuple):
    topic: str
    """Each topic is told once in a game."""
    text: str
    about: str | None = None
    """The key of the part of the board to point at."""

    @property
    def is_news(self) -> bool:
        return self.topic != _NOTHING_NEW


def tip_for(positions: Sequence[Position], events: Sequence[Event]) -> Tip:
    """The tip for the last of the positions, which has one more entry than `events`."""
    told: set[str] = set()
    marks: list[Step] = []
    tip = quiet = Tip(_NOTHING_NEW, _("Play on. I will speak up when something new happens."))
    for position, event in zip(positions, (*events, None), strict=True):
        # The page passes through some positions by itself, and nobody could read a tip there.
        if position.phase is not Phase.PLATTER and not is_formality(position):
            tip = next((each for each in _tips(position, marks) if each.topic not in told), quiet)
            told.add(tip.topic)
            marks = []
        if isinstance(event, Move):
            marks += position.marks(event)
    return tip


def _tips(position: Position, marks: Sequence[Step]) -> Iterator[Tip]:
    """All that could be said, the most urgent first. `marks` were made since the last tip."""
    yield from _on_the_task(position)
    yield from _on_the_marks(position, marks)
    if position.phase is Phase.PICK:
        yield from _on_the_throw(position)
    yield from _in_a_quiet_moment(position)


def _on_the_task(position: Position) -> Iterator[Tip]:
    """What the player cannot go on without."""
    phase, moves = position.phase, position.legal_moves()
    fits = any(move.die is not None for move in moves)
    if phase is Phase.THROW:
        yield from _before_a_throw(position)
    elif phase is Phase.PICK and not fits:
        yield Tip("no-fit", _("When no die fits, you lose this pick but keep the dice."))
    elif phase is Phase.PICK:
        yield Tip(
            "pick",
            _("Take a low die, because any that shows less is then out for this turn."),
            "hand",
        )
    elif phase is Phase.PASSIVE_PICK and fits:
        text = _("In a passive turn you mark just one die, and it comes from the platter.")
        yield Tip("passive-pick", text, "platter")
    elif phase is Phase.EXTRAS:
        text = _("Spend your extra die to mark any of the six dice, or end the turn to keep it.")
        yield Tip("extra-die", text, "extras")
    elif phase is Phase.CROSS:
        yield Tip(
            "cross", _("A bonus cross needs no die, so use it on a box that is hard to roll.")
        )
    elif phase is Phase.CHOICE:
        text = _("This round begins with a gift: one free mark in any area.")
        yield Tip("choice", text, f"round-{CHOICE_ROUND}")


def _before_a_throw(position: Position) -> Iterator[Tip]:
    bonus = position.rules.round_bonuses.get(position.round)
    yield Tip("aim", _("Fill the five areas with dice to score: touch Throw to begin."))
    if position.active is None:
        text = _("Now an imagined opponent throws, and leaves you the three lowest dice.")
        yield Tip("passive-turn", text)
    elif position.picks:
        if position.platter:
            text = _("Lower dice went to the silver platter; throw the rest for your next pick.")
            yield Tip("platter", text, "platter")
    elif position.round == position.table.rounds:
        text = _("This is the last round, so spend your rerolls and extra dice.")
        yield Tip("last-round", text, f"round-{position.round}")
    elif position.round > 1 and bonus is not None:
        text = _("The first rounds each begin with a bonus: this one gave you one {bonus}.")
        about = f"round-{position.round}"
        yield Tip("round-bonus", text.format(bonus=bonus_name(bonus)), about)


def _on_the_marks(position: Position, marks: Sequence[Step]) -> Iterator[Tip]:
    for prize in (step.prize for step in marks if step.prize and not step.lost):
        if prize.bonus.is_fox:
            text = _("You have earned a fox, which scores as much as your lowest area.")
            yield Tip("fox", text, "score-foxes")
        else:
            text = _("Your mark has earned the bonus printed by it: {bonus}.")
            yield Tip("bonus", text.format(bonus=bonus_name(prize.bonus)), keys.prize_key(prize))
    yield from (
        _on_area(position, step.area)
        for step in marks
        if step.area is not None and step.box is not None
    )


def _on_area(position: Position, area: AnyArea) -> Tip:
    return Tip(area.key, _(edition_of(position.rules).area_tips[area]), keys.area_key(area))


def _on_the_throw(position: Position) -> Iterator[Tip]:
    moves, wild = position.legal_moves(), position.rules.wild
    picks = [move for move in moves if move.die is not None]
    ending = list(filter(position.ends_picks_early, picks))
    for move in ending if ending != picks else ():  # With no other die to take, it is no mistake.
        if move.die is not None:
            text = _("Careful: the {die} would leave no dice, and end your turn early.")
            name = die_name(move.die, position.dice[move.die])
            yield Tip("early-end", text.format(die=name), keys.die_key(move.die))
    if len(position.picks) == PICKS_PER_TURN - 1 and len(position.hand) > 1:
        yield Tip(
            "last-pick", _("The third pick is your last, so a high die costs you nothing now.")
        )
    if any(move.die is wild for move in moves):
        yield Tip("wild", _(edition_of(wild).die_rules[wild]), keys.die_key(wild))
    if REROLL in moves:
        text = _("If you dislike a throw, spend a reroll to throw these dice again.")
        yield Tip("reroll", text, keys.REROLL_BUTTON)


def _in_a_quiet_moment(position: Position) -> Iterator[Tip]:
    sheet, areas = position.sheet, position.rules.areas
    yield from (_on_area(position, area) for area in areas if sheet.filled(area))
    if position.round == 1:
        return
    yield Tip("explain", _("Touch anything that is printed on the sheet to have it explained."))
    if not any(map(sheet.has_earned, position.rules.prizes)):
        yield Tip("bonuses", _("Fill the boxes that lead to a bonus, and you earn it at once."))
    yield Tip("undo", _("Nothing can go wrong: Undo takes back your last move."))
    yield Tip("hint", _("When you are unsure, Hint shows the best moves and says why."))
    if position.round >= CHOICE_ROUND:
        score = sheet.score()
        lowest = areas[score.areas.index(score.fox_worth)]
        text = _("A fox scores as much as your lowest area, so look after {colour}.")
        yield Tip("lowest", text.format(colour=colour_word(lowest)), f"score-{lowest.key}")
