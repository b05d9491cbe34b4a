"""Where a device stands at its table, in words: what it waits for, and what keeps it from play."""

from outfox_engine.language import N_, _
from outfox_web.live.mailbox import Mailbox
from outfox_web.live.reach import Reach

REACHES = {
    Reach.CONNECTED: N_("connected"),
    Reach.TRYING: N_("connecting"),
    Reach.WRONG_CLOCK: N_("refuses this device’s time"),
    Reach.RATE_LIMITED: N_("asks for a minute’s rest"),
    Reach.BANNED: N_("has banned this network"),
    Reach.RESTRICTED: N_("is closed to Outfox"),
    Reach.TOO_LARGE: N_("finds the messages too long"),
    Reach.FORGETFUL: N_("does not keep messages"),
    Reach.REFUSING: N_("refuses messages"),
    Reach.SILENT: N_("has stopped answering"),
    Reach.UNREACHABLE: N_("not reached"),
}
_TROUBLES = {
    Reach.WRONG_CLOCK: N_("This device’s clock is wrong, so no relay takes its moves. Correct it."),
    Reach.RATE_LIMITED: N_("The relays ask for a minute’s rest."),
    Reach.BANNED: N_("The relays have banned this network for a while."),
    Reach.RESTRICTED: N_("The relays are closed to Outfox."),
    Reach.TOO_LARGE: N_("This game has grown too long for the relays."),
    Reach.FORGETFUL: N_("The relays do not keep your moves."),
    Reach.REFUSING: N_("The relays refuse your moves."),
    Reach.SILENT: N_("The relays have stopped answering."),
    Reach.UNREACHABLE: N_("No relay can be reached."),
}


def needs_links(reach: Reach) -> bool:
    """Whether the table has no relay, or all of them have failed."""
    return reach in _TROUBLES


def trouble(mailbox: Mailbox, reach: Reach) -> str | None:
    """Why none of the table's relays works, and how to go on."""
    if not (mailbox.invitation.relays and needs_links(reach)):
        return None
    way_on = _("Outfox keeps trying. Until then, you can send your moves as a link.")
    return f"{_(_TROUBLES[reach])} {way_on}"


def next_step(mailbox: Mailbox, reach: Reach) -> str:
    """For a device that cannot play yet. Empty for one that can."""
    session = mailbox.session
    stage, request = session.stage, session.requests.get(session.device)
    if session.seat is not None and not stage.open_seats:
        return ""
    if session.device == stage.author and stage.open_seats:
        if not mailbox.invitation.relays:
            return _("Send this link to your friend, and open the one that comes back.")
        return _("Let the others scan the code, or send them the link.")
    if session.seat is not None:
        return _("You have a seat. The game begins when everyone has joined.")
    if session.record.position.over:
        return _("This game is over.")
    if request and needs_links(reach):
        return _("Send your request as a link, and open the one that comes back.")
    if request and request.seat is None:
        if mailbox.queue.index(session.device) >= len(stage.open_seats):
            return _("Others have asked before you, so no seat may be left.")
        opener = stage.seats[session.members[stage.author]].shown_name
        return _("You get your seat as soon as {name} has Outfox open.").format(name=opener)
    if request:
        return _("Now another player has to allow it on their device.")
    if (refuser := session.refuser_of(session.device)) is not None:
        return _("{name} has refused your request.").format(name=stage.seats[refuser].shown_name)
    return _("Every seat is taken. If one of them is yours, you can take it over.")
