"""The link to a table, and the addresses of relays."""

from dataclasses import replace

import pytest
from live_tables import device, invitation

from outfox_web.live.letters import Letter
from outfox_web.live.links import KIND, format_table_link, parse_table_link
from outfox_web.live.relays import parse_relays
from outfox_web.sharing.links import pack_fragment, parse_link
from outfox_web.sharing.packing import Cause, RefusedError
from outfox_web.storage.formats import compact

TABLE = replace(invitation(None, "good", hints=True), relays=("wss://relay.example.org",))
LETTER = Letter(device("Ada"), 5, "content", "f" * 128)
ADA = ["Ada", device("Ada")]


def cause_of(link):
    with pytest.raises(RefusedError) as refusal:
        parse_table_link(link)
    return refusal.value.cause


def test_a_link_reads_back_out_of_a_chat_message():
    link = format_table_link(TABLE, [LETTER])
    found = parse_table_link(f"Join us: https://example.org/{link[:50]}\n> {link[50:]} See you!")
    assert (found, found.invitation.topic) == ((TABLE, (LETTER,)), TABLE.topic)
    assert (parse_link(link), parse_table_link("#game=1.abc")) == (None, None)


def test_a_link_that_is_cut_off_or_newer_is_refused_as_such():
    link = format_table_link(TABLE)
    assert cause_of(link[:-20]) is Cause.CUT_OFF
    assert cause_of(link.replace("=1.", "=2.")) is Cause.NEWER
    assert cause_of(pack_fragment(KIND, compact([["fifth", *TABLE.to_json()[1:]]]))) is Cause.NEWER
    assert cause_of(pack_fragment(KIND, " " * 2_000_000)) is Cause.TOO_LARGE


@pytest.mark.parametrize(
    ("field", "value"),
    [
        (1, [ADA]),
        (1, [ADA, *[["", ""]] * 4]),
        (1, [ADA, ADA]),
        (1, [["", ""], ["Fox", "good"]]),
        (1, [ADA, ["Fox", "unbeatable"]]),
        (1, [ADA, ["Fox\nseed: 1", "good"]]),
        (1, [ADA, ["\ud800", "good"]]),
        (2, ["https://relay.example.org"]),
        (2, [7]),
        (2, [f"wss://{number}.example.org" for number in range(7)]),
        (5, "short"),
        (6, None),
    ],
)
def test_an_unsound_invitation_is_refused(field, value):
    fields = TABLE.to_json()
    fields[field] = value
    assert cause_of(pack_fragment(KIND, compact([fields]))) is Cause.DAMAGED


@pytest.mark.parametrize("letters", [[["Ada", 1, "", ""]], [None], [LETTER] * 33])
def test_unsound_letters_are_refused(letters):
    assert cause_of(pack_fragment(KIND, compact([TABLE.to_json(), *letters]))) is Cause.DAMAGED


def test_a_list_of_relays_is_read_or_refused_with_the_reason():
    listed = "wss://a.example.org,\n ws://127.0.0.1:7777/outfox wss://a.example.org"
    assert parse_relays(listed) == ("wss://a.example.org", "ws://127.0.0.1:7777/outfox")
    with pytest.raises(ValueError, match=r"b\.example\.org.* is not the address"):
        parse_relays("wss://a.example.org b.example.org")
