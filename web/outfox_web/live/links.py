"""The link to a table. It holds the invitation, and may bring letters where no relay does."""

from collections.abc import Iterable
from typing import NamedTuple

from outfox_engine.errors import UnknownGameError
from outfox_web.live.invitation import Invitation
from outfox_web.live.letters import Letter
from outfox_web.sharing.links import pack_fragment, refusal, unpack_fragment
from outfox_web.sharing.packing import Cause
from outfox_web.storage.formats import compact, load_json

KIND = "table"
MOST_LETTERS = 32


class TableLink(NamedTuple):
    invitation: Invitation
    letters: tuple[Letter, ...] = ()


def format_table_link(invitation: Invitation, letters: Iterable[Letter] = ()) -> str:
    """The fragment, with its `#`."""
    return pack_fragment(KIND, compact([invitation.to_json(), *list(letters)[:MOST_LETTERS]]))


def parse_table_link(text: str) -> TableLink | None:
    """What the link in a text holds; None if it has no link to a table. Raises `RefusedError`."""
    if (found := unpack_fragment(text, KIND)) is None:
        return None
    try:
        match load_json(found[1].decode()):
            case [invitation, *letters] if len(letters) <= MOST_LETTERS:
                link = TableLink(
                    Invitation.from_json(invitation), (*map(Letter.from_json, letters),)
                )
            case _:
                raise ValueError("not an invitation with letters")
    except UnknownGameError:
        raise refusal(Cause.NEWER) from None
    except ValueError:
        raise refusal(Cause.DAMAGED) from None
    return link
