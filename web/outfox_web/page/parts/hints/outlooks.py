"""Under each player's name: the chance of winning, if everyone plays for the win from here.

No final total is shown, as that depends on how each seat plays and on how much the others deny it.
"""

from outfox_engine import Record
from outfox_engine.language import _
from outfox_solver.aims.aim import WIN
from outfox_web.jobs.chances import STANDINGS, Standings, StandingsRequest
from outfox_web.page.kit import dom
from outfox_web.page.kit.dom import el
from outfox_web.page.model.aims import aim_of, percent
from outfox_web.page.model.consultation import Consultation
from outfox_web.page.model.game import Game
from outfox_web.page.model.query import Query


class SeatOutlooks:
    """The figures stay until the next ones come, so that the seats do not flicker at each move."""

    def __init__(self, query: Query) -> None:
        self._query = query
        self._subject: tuple[Game, Record, bool] | None = None

    def follow(self, game: Game, consultation: Consultation | None, *, is_wanted: bool) -> None:
        applies = is_wanted and game.allows_advice and _all_play_to_win(game)
        # Weights that arrive late for the hint are a reason to ask again.
        lacked_weights = bool(consultation and consultation.lacks_weights)
        subject = (
            (game, game.record, lacked_weights) if applies and not game.position.over else None
        )
        if subject == self._subject:
            return
        self._subject = subject
        if subject is None:
            self._query.cancel()
            _show(None)
            return
        request = StandingsRequest(game.record, WIN, (len(game.record.events),))
        self._query.ask(STANDINGS, request, _show, lambda _message: _show(None), background=True)


def _all_play_to_win(game: Game) -> bool:
    """A lower computer level is known to play worse than the chances assume."""
    return aim_of(game) == WIN and all(game.level(seat) in {None, "win"} for seat in game.seats)


def _show(standings: Standings | None) -> None:
    for seat, place in enumerate(dom.by_id("seats").querySelectorAll(".seat-outlook")):
        dom.fill(place)
        if standings:
            chance = percent(standings.seats[seat].chance, exact=standings.exact)
            text = _("Chance of winning if everyone plays their best: {chance}.")
            place.title = text = text.format(chance=chance)
            place.append(el("b", chance, aria_hidden=True), el("span.visually-hidden", text))
