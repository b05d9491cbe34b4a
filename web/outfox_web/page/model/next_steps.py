"""What happens next by itself: a computer moves, a spent turn ends, or dice fall."""

from enum import Enum, auto
from typing import NamedTuple

from outfox_engine import Move, Phase, Record
from outfox_engine.language import N_
from outfox_web.page.model.cues import STEP_SECONDS
from outfox_web.page.model.game import Game
from outfox_web.page.model.line import LAYING_OUT, is_formality
from outfox_web.page.model.real_dice.passive import blank_dice
from outfox_web.page.model.settings import Settings

PACES = {"calm": (N_("Calm"), 1.0), "brisk": (N_("Brisk"), 0.35), "swift": (N_("Swift"), 0.0)}
"""Each with its label and the share of every pause that it keeps."""
AUTOMATIC_THROWS = "automatic_throws"
LOOK_SECONDS = 0.9
_SOLO_LOOK_SECONDS = 0.35
_LEAST_THROW_SECONDS = 0.7
"""At any pace, a slip can be seen before the next dice are."""


class Surroundings(NamedTuple):
    """All that matters beside the game."""

    pace: float = 1.0
    """The share of every pause that is kept."""
    wants_motion: bool = True
    automatic_throws: bool = False
    is_covered: bool = False
    """A menu or another screen hides the board."""
    has_just_moved: bool = False
    """The last thing that happened to the game was a move, and no throw was tried since."""


class Task(Enum):
    END_TURN = auto()
    THROW = auto()
    THINK = auto()


class Step(NamedTuple):
    """A task for the mover at the end of `record`."""

    task: Task
    record: Record
    seconds: float
    """How long to wait first."""


def next_steps(game: Game, around: Surroundings) -> list[Step]:
    """Nothing, if the game waits for a person, is paused or over, or nobody could watch it."""
    position, record = game.position, game.record
    if game.is_live or position.over:
        return []
    is_computer, look = game.level(position.mover) is not None, time_to_look(game, around)
    if is_computer and game.meta.paused:
        return []
    if is_formality(position):
        return [Step(Task.END_TURN, record, look)]
    if position.phase in LAYING_OUT and not game.enters_dice:
        return [Step(Task.THROW, record, 0)]
    if around.is_covered:
        return []
    if is_computer:
        return [Step(Task.THINK if position.legal_moves() else Task.THROW, record, look)]
    if throws_by_itself(game, around):
        return [Step(Task.THROW, record, max(look, _LEAST_THROW_SECONDS))]
    return []


def throws_by_itself(game: Game, around: Surroundings) -> bool:
    """Whether a person's throw is about to come, or the keypad to open, without a touch.

    It does so once, and only straight after a move. So opening a game or undoing a move never
    shows new dice, and a keypad or a tutor that was closed stays closed.
    """
    position = game.position
    is_due = position.phase is Phase.THROW and game.is_person(position.mover)
    if not (is_due and around.has_just_moved) or game.is_live:
        return False
    if game.has_real_dice:
        # A keypad would hide Redo, the way back to a score pad, or the sheet from someone who is
        # choosing a die.
        return not (game.undone or game.is_only_a_hint or blank_dice(position))
    # What the guide says before a throw must stay long enough to be read.
    return around.automatic_throws and not game.meta.shows_guide


def time_to_look(game: Game, around: Surroundings) -> float:
    """The seconds that it takes to follow the last event, bonus chain included."""
    seconds = LOOK_SECONDS
    if len(game.seats) == 1 and not game.has_computers:
        if not around.wants_motion:
            return 0
        seconds = _SOLO_LOOK_SECONDS
    if game.record.events and isinstance(move := game.record.events[-1], Move):
        seconds += STEP_SECONDS * len(game.positions[-2].marks(move)[1:])
    return seconds * around.pace


def chosen_pace(settings: Settings) -> str:
    pace: str = settings.get("pace", "calm")
    return pace if pace in PACES else "calm"
