"""A line that leaves a reviewed game, with other moves or other dice."""

from collections.abc import Mapping
from itertools import takewhile

from outfox_engine import AnyDie, Event, Move, Phase, Position, Record, Roll, seeded_event
from outfox_engine.language import _
from outfox_web.page.model.game import new_seed
from outfox_web.page.model.line import Line, awaits_dice, formality, is_decision


class Variation:
    """The player moves for every seat. It starts after `start` events of the game's record."""

    def __init__(self, played: Record, start: int) -> None:
        # The seed of an unfinished game would give away the throws to come.
        self._seed = (played.seed if played.position.over else None) or new_seed()
        self._game = Line.of(played.with_seed(self._seed))
        self._start = start
        self._line = self._game.rewind(start)

    @property
    def record(self) -> Record:
        return self._line.record

    @property
    def position(self) -> Position:
        return self._line.position

    @property
    def follows_game(self) -> bool:
        events = self._line.events
        return events == self._game.events[: len(events)]

    @property
    def is_open_decision(self) -> bool:
        """Whether this is the very decision at which an unfinished game stands."""
        return self._line.events == self._game.events and bool(self.position.legal_moves())

    @property
    def move_in_game(self) -> Move | None:
        """What was really played here."""
        ahead = self._ahead_in_game()
        return ahead[0] if ahead and isinstance(ahead[0], Move) else None

    @property
    def can_undo(self) -> bool:
        return len(self._line.events) > self._start or not self.follows_game

    def play(self, move: Move) -> None:
        """A turn that can only be ended after the move is ended with it."""
        self._line = self._line.play(move).play_on(formality)

    def throw(self) -> None:
        """The dice fall as in the game while the line follows it."""
        known = takewhile(lambda event: not isinstance(event, Move), self._ahead_in_game())
        self._line = self._line.play(*known).play_on(self._chance)

    def faces(self) -> dict[AnyDie, int]:
        """The dice that `set_dice` takes: the ones about to fall, or else the ones thrown last."""
        if (before := self._before_throw()) is None:
            return {}
        return {die: self.position.dice[die] or 1 for die in before.position.hand}

    def set_dice(self, values: Mapping[AnyDie, int]) -> None:
        """Moves that were made with the replaced dice are dropped."""
        if before := self._before_throw():
            self._line = before.play(Roll.of(dict(values))).play_on(self._chance)

    def undo(self) -> None:
        """Take back the last move or throw. Other dice than the game's give way to the game's."""
        count = self._line.undo_point(lambda *step: _is_throw(*step) or is_decision(*step)) or 0
        self._line = self._line.rewind(count) if count >= self._start else self._at(self._start)

    def return_to_game(self) -> None:
        """Go back to where the line left the game, with the game's dice."""
        parting = self._game.parting(self.record)
        self._line = self._at(len(self._game.events) if parting is None else parting)
        if self._ahead_in_game() and awaits_dice(self.position):
            self.throw()

    def result(self) -> str | None:
        """Once the line has reached the end of the game, a sentence with its totals."""
        if not self.position.over:
            return None
        totals = " : ".join(str(sheet.score().total) for sheet in self.position.sheets)
        return _("This line ends on {totals}.").format(totals=totals)

    def _ahead_in_game(self) -> tuple[Event, ...]:
        return self._game.events[len(self._line.events) :] if self.follows_game else ()

    def _at(self, count: int) -> Line:
        return self._game.rewind(max(count, self._start))

    def _before_throw(self) -> Line | None:
        if self.position.phase is Phase.THROW:
            return self._line
        count = self._line.undo_point(_is_throw)
        return None if count is None else self._line.rewind(count)

    def _chance(self, position: Position) -> Event | None:
        return seeded_event(self._seed, position) if awaits_dice(position) else None


def _is_throw(_before: Position, event: Event) -> bool:
    return isinstance(event, Roll)
