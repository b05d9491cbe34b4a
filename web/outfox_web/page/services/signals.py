"""Sound and vibration for dice, marks, chains and foxes. The sounds are synthesised."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import js
from pyodide.ffi import to_js

from outfox_engine import Move
from outfox_web.page.model.change import Change
from outfox_web.page.model.cues import DICE, STEP_SECONDS, Cue, Tone, cues_of, vibration
from outfox_web.page.model.inputs import Play
from outfox_web.page.model.settings import SOUND, VIBRATION
from outfox_web.page.parts.app import App

_LOUDEST, _SILENT = 0.12, 0.0001
"""Shares of the full volume. An exponential fade cannot reach zero."""
_ATTACK_SECONDS = 0.005
"""A tone that started at full volume would click."""


def install(app: App) -> None:
    signals = Signals(app)
    app.actions.signal = signals.signal
    app.watchers.append(signals.played)


class Signals:
    def __init__(self, app: App) -> None:
        self._app = app
        self.can_vibrate = hasattr(js.navigator, "vibrate")  # Safari and Firefox cannot.

    def played(self, change: Change) -> None:
        if change.played is None or not isinstance(change.cause, Play):
            return
        before, event = change.played
        cues = cues_of(before.marks(event)) if isinstance(event, Move) else [DICE]
        self.signal(cues, vibrate=change.game.is_person(before.mover))

    def signal(self, cues: Sequence[Cue], *, vibrate: bool = True) -> None:
        """The cues keep time with the bonuses that fly across the sheet."""
        if not cues or not js.navigator.userActivation.hasBeenActive:
            return  # Browsers allow neither before the first touch.
        if self._app.settings.is_on(SOUND):
            self._audio.resume()  # A phone suspends it while the page is hidden.
            now = self._audio.currentTime
            for number, cue in enumerate(cues):
                for tone in cue.tones:
                    self._strike(tone, now + number * STEP_SECONDS + tone.start)
        if vibrate and self.can_vibrate and self._app.settings.is_on(VIBRATION):
            js.navigator.vibrate(to_js(vibration(cues, STEP_SECONDS)))

    @cached_property
    def _audio(self) -> Any:
        return js.AudioContext.new()

    def _strike(self, tone: Tone, start: float) -> None:
        oscillator, volume = self._audio.createOscillator(), self._audio.createGain()
        oscillator.type, oscillator.frequency.value = "triangle", tone.hertz
        volume.gain.setValueAtTime(0, start)
        volume.gain.linearRampToValueAtTime(_LOUDEST, start + _ATTACK_SECONDS)
        volume.gain.exponentialRampToValueAtTime(_SILENT, start + tone.seconds)
        oscillator.connect(volume).connect(self._audio.destination)
        oscillator.start(start)
        oscillator.stop(start + tone.seconds)
