"""A line that leaves a reviewed game, with other moves or other dice. No DOM."""

from collections.abc import Mapping
from itertools import takewhile

from outfox_engine import DONE, AnyDie, Event, Move, Phase, Position, Record, Roll, seeded_event
from outfox_engine.language import _
from outfox_web.page.game import Game, is_formality, new_seed
from outfox_web.storage import SavedGame


class Variation:
    """The player moves for every seat. It starts after `start` events of the game's record."""

    def __init__(self, played: Record, start: int) -> None:
        self._played = played
        # The seed of an unfinished game would give away the throws to come.
        seed = played.seed if played.position.over else None
        self.record = played.until(start).with_seed(seed or new_seed())
        self._earlier: list[Record] = []

    @property
    def position(self) -> Position:
        return self.record.position

    @property
    def speaker(self) -> str | None:
        return Game(SavedGame(self.record)).speaker

    @property
    def follows_game(self) -> bool:
        events = self.record.events
        return events == self._played.events[: len(events)]

    @property
    def is_open_decision(self) -> bool:
        """Whether this is the very decision at which an unfinished game stands."""
        return self.record.events == self._played.events and bool(self.position.legal_moves())

    @property
    def move_in_game(self) -> Move | None:
        """What was really played here."""
        ahead = self._ahead_in_game()
        return ahead[0] if ahead and isinstance(ahead[0], Move) else None

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def play(self, move: Move) -> None:
        """A turn that can only be ended after the move is ended with it."""
        record = self.record.play(move)
        while is_formality(record.position):
            record = record.play(DONE)
        self._go_to(record)

    def throw(self) -> None:
        """The dice fall as in the game while the line follows it."""
        known = takewhile(lambda event: not isinstance(event, Move), self._ahead_in_game())
        self._go_to(_with_dice_settled(self.record.play(*known)))

    def faces(self) -> dict[AnyDie, int]:
        """The dice that `set_dice` takes: the ones about to fall, or else the ones thrown last."""
        if (before := self._before_throw()) is None:
            return {}
        return {die: self.position.dice[die] or 1 for die in before.position.hand}

    def set_dice(self, values: Mapping[AnyDie, int]) -> None:
        """Moves that were made with the replaced dice are dropped."""
        if before := self._before_throw():
            self._go_to(_with_dice_settled(before.play(Roll.of(dict(values)))))

    def undo(self) -> None:
        self.record = self._earlier.pop()

    def return_to_game(self) -> None:
        """Go back to the latest step that is still the game's."""
        while self._earlier and not self.follows_game:
            self.undo()

    def result(self) -> str | None:
        """Once the line has reached the end of the game, a sentence with its totals."""
        if not self.position.over:
            return None
        totals = " : ".join(str(sheet.score().total) for sheet in self.position.sheets)
        return _("This line ends on {totals}.").format(totals=totals)

    def _ahead_in_game(self) -> tuple[Event, ...]:
        return self._played.events[len(self.record.events) :] if self.follows_game else ()

    def _before_throw(self) -> Record | None:
        if self.position.phase is Phase.THROW:
            return self.record
        throws = [i for i, event in enumerate(self.record.events) if isinstance(event, Roll)]
        return self.record.until(throws[-1]) if throws else None

    def _go_to(self, record: Record) -> None:
        self._earlier.append(self.record)
        self.record = record


def awaits_dice(position: Position) -> bool:
    """Whether dice are to be thrown or laid out."""
    return not (position.over or position.legal_moves())


def _with_dice_settled(record: Record) -> Record:
    while awaits_dice(record.position):
        record = record.play(seeded_event(record.seed or "", record.position))
    return record
