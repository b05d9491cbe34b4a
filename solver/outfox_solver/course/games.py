"""The computer's solo games, with what the adviser thought of every move that was open."""

from collections.abc import Iterator
from typing import NamedTuple

from outfox_engine import Move, Position, Record, Sheet, seeded_event
from outfox_engine.rules import Rules
from outfox_engine.views import View

from ..adviser import FIRST_GUESS, Advice, advice_in_steps
from ..aims.aim import POINTS
from ..excerpts import solo_game
from ..opponents import Level, chosen_from


class Decision(NamedTuple):
    record: Record
    """The game up to the decision."""
    move: Move
    advice: Advice

    @property
    def position(self) -> Position:
        return self.record.position

    @property
    def losses(self) -> dict[Move, float]:
        return losses_in(self.advice)

    @property
    def face(self) -> int:
        """What the die that was taken shows, or 0."""
        return 0 if self.move.die is None else self.position.dice[self.move.die]


class StudiedGame(NamedTuple):
    end: Position
    decisions: list[Decision]

    def sheet_before(self, round_number: int) -> Sheet:
        positions = (decision.position for decision in self.decisions)
        return next(each for each in positions if each.round == round_number).sheet


def first_guesses(position: Position) -> Advice:
    """They do not wait for every ending of a very wide last turn, which can take many seconds."""
    return next(filter(None, advice_in_steps(View(position), POINTS, FIRST_GUESS)))


def losses_in(advice: Advice) -> dict[Move, float]:
    """What each legal move loses against the best."""
    return {each.move: advice.options[0].expected - each.expected for each in advice.options}


def decisions_of(level: Level, rules: Rules, seed: str) -> Iterator[Decision]:
    """The game on this seed by first guesses, which are quick enough to play hundreds."""
    record = solo_game(rules)
    while not (position := record.position).over:
        advice = first_guesses(position)
        if move := advice.options and chosen_from(position, advice, level):
            yield Decision(record, move, advice)
        record = record.play(move or seeded_event(seed, position))


def study_game(rules: Rules, seed: str) -> StudiedGame:
    decisions = list(decisions_of(Level.FULL, rules, seed))
    return StudiedGame(decisions[-1].position.after(decisions[-1].move), decisions)
