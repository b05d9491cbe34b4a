"""The link to a table. It holds the invitation, and may bring letters where no relay does."""

from collections.abc import Iterable
from typing import NamedTuple

from outfox_web.live.invitation import Invitation
from outfox_web.live.letters import Letter
from outfox_web.live.log import FIRST_LINE
from outfox_web.live.mailbox import Mailbox
from outfox_web.sharing.links import pack_fragment, read_fragment
from outfox_web.storage.formats import compact, load_json

MOST_LETTERS = 32
_FULL_LINK = 1_800
"""No further letter joins a link beyond this length. Discord takes 2,000 characters a message."""


class TableLink(NamedTuple):
    invitation: Invitation
    letters: tuple[Letter, ...] = ()


def format_table_link(invitation: Invitation, letters: Iterable[Letter] = ()) -> str:
    """The fragment, with its `#`."""
    text = compact([invitation.to_json(), *list(letters)[:MOST_LETTERS]])
    return pack_fragment("table", text, invitation.version)


def links_with_moves(mailbox: Mailbox, site: str) -> list[str]:
    """All letters, in links that a chat accepts. The first has the own, and mostly is enough."""
    invitation, session = mailbox.invitation, mailbox.session
    letters = [each for device, each in mailbox.letters.items() if device != session.device]
    if session.device in mailbox.letters and session.text != FIRST_LINE:
        letters.insert(0, mailbox.hand_out(invitation.kinds[0]))
    batches: list[list[Letter]] = [letters[:1]]
    for letter in letters[1:]:
        if len(site + format_table_link(invitation, [*batches[-1], letter])) < _FULL_LINK:
            batches[-1].append(letter)
        else:
            batches.append([letter])
    return [site + format_table_link(invitation, batch) for batch in batches]


def parse_table_link(text: str) -> TableLink | None:
    """What the link in a text holds; None if it has no link to a table. Raises `RefusedError`."""
    return read_fragment(text, table=_table_link)


def _table_link(text: str) -> TableLink:
    match load_json(text):
        case [invitation, *letters] if len(letters) <= MOST_LETTERS:
            return TableLink(Invitation.from_json(invitation), (*map(Letter.from_json, letters),))
    raise ValueError("not an invitation with letters")
