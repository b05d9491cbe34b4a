"""A game being played: its record, who sits where, and what undo takes back."""

import random
import unicodedata
from itertools import accumulate
from typing import Any

from outfox_engine import DONE, Event, Move, Phase, Platter, Position, Record, Roll, seeded_event
from outfox_engine.language import N_, _
from outfox_web.storage import SavedGame

STANDARD_MODE = "standard"
LEVELS = {"beginner": N_("Beginner"), "good": N_("Good player"), "full": N_("Full strength")}
HINTED = "hinted"
"""In a game's meta: the seats that were helped, or true for all."""
LONGEST_NAME = 32
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def new_seed() -> str:
    return random.randbytes(6).hex()


def shown_name(name: str) -> str:
    """A name cut to length, without the characters that would turn the text around it."""
    name = "".join(c for c in name if unicodedata.bidirectional(c) not in _DIRECTION_CONTROLS)
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"


def was_hinted(meta: dict[str, Any], seat: int) -> bool:
    marked = meta.get(HINTED)
    return seat in marked if isinstance(marked, list) else bool(marked)


def is_formality(position: Position) -> bool:
    """Whether the mover can only end the turn, which the page then does for them."""
    return position.legal_moves() == (DONE,)


class Game:
    def __init__(self, saved: SavedGame) -> None:
        self.saved = saved
        self._replayed: tuple[Record, list[Position]] | None = None

    @property
    def id(self) -> str:
        return self.saved.id

    @property
    def record(self) -> Record:
        return self.saved.record

    @property
    def meta(self) -> dict[str, Any]:
        return self.saved.meta

    @property
    def position(self) -> Position:
        return self.record.position

    @property
    def positions(self) -> list[Position]:
        """The position before each event, and last the present one."""
        if self._replayed is None or self._replayed[0] is not self.record:
            self._replayed = self.record, list(self.record.positions())
        return self._replayed[1]

    @property
    def mode(self) -> str:
        return str(self.meta.get("mode", STANDARD_MODE))

    @property
    def seats(self) -> range:
        return range(len(self.position.sheets))

    @property
    def has_computers(self) -> bool:
        return any(map(self.level, self.seats))

    @property
    def awaits_person(self) -> bool:
        """Whether nothing happens until a person throws or decides."""
        position = self.position
        return not (position.over or self.level(position.mover) or is_formality(position))

    @property
    def speaker(self) -> str | None:
        """The mover's name, where there are several players to tell apart."""
        position = self.position
        return self.name(position.mover) if len(self.seats) > 1 and not position.over else None

    def name(self, seat: int) -> str:
        name = shown_name(self.record.players[seat]) if self.record.players else _("You")
        return name or _("Player {number}").format(number=seat + 1)

    def level(self, seat: int) -> str | None:
        """The key in `LEVELS` of the computer in this seat; None for a person."""
        levels = self.meta.get("computers")
        level = levels[seat] if isinstance(levels, list) and seat < len(levels) else None
        return level if isinstance(level, str) and level in LEVELS else None

    def note_hint(self) -> bool:
        """Mark the mover as helped, and nobody else at the table. False if they already were."""
        seat, marked = self.position.mover, self.meta.get(HINTED)
        if was_hinted(self.meta, seat):
            return False
        others = marked if isinstance(marked, list) else []
        self.meta[HINTED] = [*others, seat] if len(self.seats) > 1 else True
        return True

    def public_text(self) -> str:
        """The record without its seed: advice must not see the dice to come."""
        return str(self.record._replace(seed=None))

    def play(self, *events: Event) -> None:
        """Add all of the events or, raising `IllegalMoveError`, none."""
        *earlier, present = self.positions
        positions = [*earlier, *accumulate(events, Position.play, initial=present)]
        self._set(self.record.events + events, positions)

    def seeded_throw(self) -> list[Event]:
        """The throw that is due, with the platter if one follows. Gives the record a seed."""
        seed = self.record.seed or new_seed()
        if self.record.seed is None:
            self.saved.record = self.record._replace(seed=seed)
        event = seeded_event(seed, self.position)
        thrown = self.position.play(event)
        return [event, seeded_event(seed, thrown)] if thrown.phase is Phase.PLATTER else [event]

    def undo_point(self, dice_entered: bool = False) -> int | None:
        """How many events an undo leaves: all before a person's last own step, if there is one.

        Entering real dice is such a step. A seeded throw is not, as it would only fall the same.
        """
        events, positions = self.record.events, self.positions
        for index in reversed(range(len(events))):
            event, before = events[index], positions[index]
            if isinstance(event, Move):
                if not self.level(before.mover) and not is_formality(before):
                    return index
            elif dice_entered and not isinstance(event, Platter):
                return index
        return None

    def rewind(self, count: int, dice_entered: bool = False) -> None:
        """Keep the first `count` events. Notes in `meta` if the player now knows dice to come."""
        events = self.record.events
        if not dice_entered and any(isinstance(event, Roll) for event in events[count:]):
            self.meta["undid_throw"] = True
        self._set(events[:count], self.positions[: count + 1])

    def _set(self, events: tuple[Event, ...], positions: list[Position]) -> None:
        self.saved.record = self.record._replace(events=events, position=positions[-1])
        self._replayed = self.record, positions
