"""What happens next by itself: a computer moves, a spent turn ends, or dice fall."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from outfox_engine import Move, Phase, Record
from outfox_engine.language import N_
from outfox_web.page.model.cues import STEP_SECONDS
from outfox_web.page.model.game import Game, Turn
from outfox_web.page.model.line import LAYING_OUT, is_formality
from outfox_web.page.model.real_dice.passive import blank_dice
from outfox_web.page.model.settings import Settings

PACES = {"calm": (N_("Calm"), 1.0), "brisk": (N_("Brisk"), 0.35), "swift": (N_("Swift"), 0.0)}
"""Each with its label and the share of every pause that it keeps."""
LOOK_SECONDS = 0.9
_SOLO_LOOK_SECONDS = 0.35
_LEAST_THROW_SECONDS = 0.7
"""At any pace, a slip can be seen before the next dice are."""
_LIVE_COMPUTER_SECONDS = 1.5
_STEP_IN_SECONDS = 6
"""How long each device in the queue waits for those before it to move for a computer."""
_LAST_TURN_SECONDS = 3
"""The last `done` of a live game cannot be undone, so there is longer to notice a slip."""


class Surroundings(NamedTuple):
    """All that matters beside the game."""

    pace: float = 1.0
    """The share of every pause that is kept."""
    wants_motion: bool = True
    automatic_throws: bool = False
    is_covered: bool = False
    """A menu or another screen hides the board."""
    is_hidden: bool = False
    """The page is in the background."""
    has_just_moved: bool = False
    """The last thing that happened to the game was a move, and no throw was tried since."""


class Task(Enum):
    END_TURN = auto()
    THROW = auto()
    THINK = auto()


@dataclass(frozen=True)
class Step:
    """A task for the mover at the end of `record`. Equal steps are the same piece of work."""

    task: Task
    seconds: float
    """How long to wait first."""
    moment: object
    record: Record = field(compare=False)


def next_steps(game: Game, around: Surroundings) -> list[Step]:
    """Nothing, if the game waits for a person, is paused or over, or nobody could watch it."""
    plan = _plan_at_a_live_table if game.is_live else _plan
    plans = ((plan(game, turn, around), turn) for turn in game.turns)
    return [Step(*each, turn.moment, turn.record) for each, turn in plans if each]


def _plan(game: Game, turn: Turn, around: Surroundings) -> tuple[Task, float] | None:
    position = turn.record.position
    is_computer, look = not game.is_person(position.mover), time_to_look(game, around)
    if is_computer and game.meta.paused:
        return None
    if is_formality(position):
        return Task.END_TURN, look
    if position.phase in LAYING_OUT and not game.enters_dice:
        return Task.THROW, 0
    if around.is_covered or not (is_computer or throws_by_itself(game, around)):
        return None
    if position.legal_moves():
        return Task.THINK, 0
    return Task.THROW, look if is_computer else max(look, _LEAST_THROW_SECONDS)


def _plan_at_a_live_table(
    game: Game, turn: Turn, around: Surroundings
) -> tuple[Task, float] | None:
    """Others are waiting, so nothing here waits for the board to be in view."""
    position = turn.record.position
    if not game.is_person(position.mover):
        rank = 0 if turn.rank is None else turn.rank + around.is_hidden
        seconds = around.pace * _LIVE_COMPUTER_SECONDS + rank * _STEP_IN_SECONDS
        if is_formality(position):
            return Task.END_TURN, seconds
        return Task.THINK if position.legal_moves() else Task.THROW, seconds
    if not is_formality(position):
        return None
    if around.is_hidden:  # A phone that is put away after the last pick may soon be asleep.
        return Task.END_TURN, 0
    least = around.pace * _LAST_TURN_SECONDS if position.is_last_turn else 0
    return Task.END_TURN, max(time_to_look(game, around), least)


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
