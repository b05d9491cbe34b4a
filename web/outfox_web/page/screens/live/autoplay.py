"""Makes the moves at a live table that no person has to: the computers', and an empty `done`."""

from collections.abc import Callable
from typing import NamedTuple

from js import document

from outfox_engine import DONE, Move
from outfox_web.jobs.advice import OPPONENT, OpponentRequest
from outfox_web.live.session import fresh_roll
from outfox_web.page.kit import dom
from outfox_web.page.model.line import is_formality
from outfox_web.page.parts.app import App
from outfox_web.page.screens.live.pace import PACES, chosen_pace, time_to_look
from outfox_web.page.screens.live.table import OpenTable

_COMPUTER_SECONDS = 1.5
_STEP_IN_SECONDS = 6
"""How long each device in the queue waits for those before it to move for a computer."""
_LAST_TURN_SECONDS = 3
"""The last `done` cannot be undone, so there is longer to notice a slip before it."""
_RETRY_SECONDS = 4


class _Plan(NamedTuple):
    moment: object
    cancels: list[Callable[[], object]]


class TableAutoplay:
    def __init__(self, app: App, table: OpenTable) -> None:
        self._app = app
        self._table = table
        self._plans: dict[int, _Plan] = {}

    def follow(self) -> None:
        """Plan for each seat that waits for this device. A plan stays while other seats move."""
        session = self._table.session
        moments = {
            seat: (session.stage, session.history.progress.parts[seat], seconds)
            for seat in session.waiting_for
            if (seconds := self._wait_for(seat)) is not None
        }
        self._drop([seat for seat, plan in self._plans.items() if plan.moment != moments.get(seat)])
        for seat, moment in moments.items():
            if seat not in self._plans:
                self._plans[seat] = _Plan(moment, [])
                self._after(moment[-1], seat)

    def stop(self) -> None:
        self._drop(list(self._plans))

    def end_own_part(self) -> None:
        """A phone that is put away after the last pick must not keep the others waiting."""
        if (seat := self._table.session.seat) in self._plans and seat is not None:
            self._move(seat)

    def _wait_for(self, seat: int) -> float | None:
        """The seconds until this device moves for the seat; None if it does not."""
        table, session = self._table, self._table.session
        position, pace = session.play.seen_from(seat), PACES[chosen_pace(self._app)][1]
        if position is None or not session.stage.may_play(session.device, seat):
            return None
        if seat == session.seat:
            if not is_formality(position):
                return None
            looking = time_to_look(self._app) if self._app.game.saved is table.saved else 0
            return max(looking, pace * _LAST_TURN_SECONDS if position.is_last_turn else 0)
        if len(session.stage.devices) == 1:
            return pace * _COMPUTER_SECONDS
        # Cut off from the relays, this device cannot know whether another has moved already.
        if not table.is_online and (session.runner_rank or not table.needs_links):
            return None
        rank = session.runner_rank + bool(document.hidden)
        return pace * _COMPUTER_SECONDS + rank * _STEP_IN_SECONDS

    def _move(self, seat: int) -> None:
        session = self._table.session
        record, level = session.play.record_for(seat), session.stage.seats[seat].level

        def play(move: Move | None) -> None:
            session.move(seat, move or fresh_roll(record.position))
            self._table.acted()

        if not record.position.legal_moves():
            play(None)
        elif level is None or is_formality(record.position):
            play(DONE)
        else:
            request = OpponentRequest(record, level)
            ticket = self._app.solver.ask(
                OPPONENT, request, play, lambda _reason: self._after(_RETRY_SECONDS, seat)
            )
            self._plans[seat].cancels.append(ticket.cancel)

    def _after(self, seconds: float, seat: int) -> None:
        self._plans[seat].cancels.append(dom.later(seconds, lambda: self._move(seat)).cancel)

    def _drop(self, seats: list[int]) -> None:
        for seat in seats:
            for cancel in self._plans.pop(seat).cancels:
                cancel()
