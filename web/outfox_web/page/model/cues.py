"""What a throw or a move sounds and feels like. The `signals` feature plays it."""

from collections.abc import Sequence
from typing import NamedTuple

from outfox_engine import Step

STEP_SECONDS = 0.6
"""For each bonus of a chain. sheet.css delays the ink by as much."""


class Tone(NamedTuple):
    """A note that is struck and dies away."""

    start: float
    """Seconds after the start of its cue."""
    hertz: float
    seconds: float


class Cue(NamedTuple):
    tones: tuple[Tone, ...]
    pulses: tuple[int, ...]
    """Milliseconds of vibration and of rest, in turn. It ends on a vibration."""


DICE = Cue(
    (Tone(0, 740, 0.03), Tone(0.05, 590, 0.03), Tone(0.12, 830, 0.03), Tone(0.21, 660, 0.04)),
    (8, 45, 8, 60, 8),
)
MARK = Cue((Tone(0, 392, 0.1),), (12,))
FOX = Cue((Tone(0, 784, 0.14), Tone(0.1, 988, 0.14), Tone(0.2, 1319, 0.35)), (25, 70, 25, 70, 60))
_CHAIN = tuple(Cue((Tone(0, hertz, 0.25),), (20,)) for hertz in (523, 587, 659, 784, 880, 1047))
"""Each further bonus of a chain is a step higher on a pentatonic scale."""


def cues_of(steps: Sequence[Step]) -> list[Cue]:
    """One cue for each step of a move: its own mark, and then the bonuses that follow."""
    cues: list[Cue] = []
    for number, step in enumerate(steps):
        if step.prize is None or step.lost:
            cues.append(MARK)
        elif step.prize.bonus.is_fox:
            cues.append(FOX)
        else:
            cues.append(_CHAIN[min(max(number - 1, 0), len(_CHAIN) - 1)])
    return cues


def vibration(cues: Sequence[Cue], seconds_apart: float) -> list[int]:
    """One pattern for `navigator.vibrate`, in which each cue starts on time."""
    pattern: list[int] = []
    for cue in cues:
        pattern += [*cue.pulses, max(0, round(1000 * seconds_apart) - sum(cue.pulses))]
    return pattern[:-1]
