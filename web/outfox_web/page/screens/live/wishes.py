"""Notices of what another device wants: a seat, or a rematch. Each is told once in a visit."""

from collections.abc import Callable

from outfox_engine.language import _
from outfox_web.live.rematches import is_invited, others_keen
from outfox_web.live.session import Session
from outfox_web.names import shown_name
from outfox_web.page.kit import overlays

REMATCH_NOTICE = "table-rematch"


def request_notice(session: Session) -> str:
    return f"table-request-{session.invitation.topic}"


class Wishes:
    def __init__(self) -> None:
        self._told: set[object] = set()

    def tell_of_requests(self, session: Session, show_seats: Callable[[], object]) -> None:
        key = request_notice(session)
        requests = session.requests.items() if session.seat is not None else ()
        wanted = {
            (device, session.logs[device].asked): each.seat
            for device, each in requests
            if each.seat is not None
        }
        if not wanted:
            overlays.dismiss(key)
        for request, seat in wanted.items():
            if self._is_news(key, request):
                text = _("Another device asks to take over {name}’s seat.")
                text = text.format(name=shown_name(session.stage.seats[seat].name))
                overlays.notify(text, key, (_("Show"), show_seats), sticky=True)

    def tell_of_rematch(self, session: Session, accept: Callable[[], object]) -> None:
        if is_invited(session) and self._is_news(session.invitation.topic, REMATCH_NOTICE):
            text = _("{name} wants a rematch.")
            text = text.format(name=shown_name(session.stage.seats[others_keen(session)[0]].name))
            overlays.notify(text, REMATCH_NOTICE, (_("Rematch"), accept), sticky=True)

    def _is_news(self, *what: object) -> bool:
        is_news = what not in self._told
        self._told.add(what)
        return is_news
