import base64
import json
import random
import textwrap
import zlib
from urllib.parse import quote

import pytest
from sample_games import random_game

from outfox_engine import GAMES, Record, Roll, Table
from outfox_engine.games import FIRST_GAME
from outfox_web.sharing.incoming import parse_incoming
from outfox_web.sharing.links import Challenge, format_link, parse_link
from outfox_web.sharing.packing import Cause, RefusedError
from outfox_web.sharing.same_dice import challenge_from

GAME = random_game(players=["<img onerror=x>", "שלום 🦊", "a#game=b"])
LINK = format_link(GAME)


def packed(kind, content):
    return f"#{kind}=1." + base64.urlsafe_b64encode(zlib.compress(content)).decode()


def cause(link):
    with pytest.raises(RefusedError) as refusal:
        parse_link(link)
    return refusal.value.cause


@pytest.mark.parametrize(
    "content",
    [
        GAME,
        GAME.until(0),
        random_game(table=Table(3, own_seat=1)),
        Challenge("2026-12-25", rules=FIRST_GAME),
        Challenge("ä b", "שלום 🦊", 287, rules=FIRST_GAME),
        Challenge("1", "Ada", 287, hinted=True, knew_dice=True, rules=FIRST_GAME),
    ],
)
def test_a_link_holds_what_was_put_in(content):
    link = "https://example.org/outfox/" + format_link(content)
    assert parse_link(link) == content
    assert parse_incoming(f"Look at this: {link}\n".encode()) == content


def test_a_link_survives_being_mailed():
    wrapped = "\r\n".join(LINK[start : start + 70] for start in range(0, len(LINK), 70))
    assert parse_link(wrapped + ").") == parse_link(LINK.replace("=", "%3D")) == GAME


ADDRESS = f"https://example.org/outfox/{LINK}"


@pytest.mark.parametrize(
    "pasted",
    [
        f'"{ADDRESS}"',
        f"„{ADDRESS}“",
        f"<{ADDRESS}>",
        f"[our game]({ADDRESS})",
        "> " + "\n> ".join(textwrap.wrap(ADDRESS, 30)),
        "\r\n> > ".join(textwrap.wrap(ADDRESS, 72)),
        "\u200b".join(textwrap.wrap(ADDRESS, 40)),
        ADDRESS.replace("_", "\\_"),
        f"{ADDRESS}\n\nCheers, Ada 🦊",
        f"{ADDRESS} and more",
        f"{ADDRESS}?utm_source=x",
        f"{ADDRESS}&fbclid=1",
        f"https://example.org/?utm_source=x{LINK}",
        f"example.org/outfox/{LINK}",
        f"https://checker.example/?url={quote(ADDRESS, safe='')}&data=1",
        f"#general Format: as you like\n{'A long letter. ' * 300}{ADDRESS}",
        f"{ADDRESS}\n{ADDRESS}",
    ],
    ids=range(17),
)
def test_an_intact_link_opens_however_it_is_pasted(pasted):
    assert parse_incoming(pasted.encode()) == GAME


def test_an_address_without_its_fragment_is_told_so():
    with pytest.raises(RefusedError, match="holds no game"):
        parse_incoming(b"https://example.org/outfox/")


@pytest.mark.parametrize("link", ["", "#games", "#", "#main", "https://example.org/?game=1"])
def test_other_fragments_are_left_alone(link):
    assert parse_link(link) is None


def test_a_link_cut_anywhere_is_called_cut_off():
    assert {cause(LINK[:end]) for end in range(len("#game"), len(LINK))} == {Cause.CUT_OFF}


def test_a_changed_letter_never_opens_another_game():
    chance = random.Random(1)
    for _ in range(200):
        at = chance.randrange(len("#game="), len(LINK) - 1)
        cause(LINK[:at] + chance.choice("Aa_*ü".replace(LINK[at], "")) + LINK[at + 1 :])


@pytest.mark.parametrize(
    ("link", "expected"),
    [
        (LINK.replace("=1.", "=2.", 1), Cause.NEWER),
        (packed("game", b"format: 3\n"), Cause.NEWER),
        (packed("game", b"format: 1\ntake y blue\n"), Cause.DAMAGED),
        (packed("game", b"format: 1\n" + b"\n" * 20_000_000), Cause.TOO_LARGE),
        ("#game=1." + "A" * 3_000_000, Cause.TOO_LARGE),
        (packed("challenge", b"[" * 100_000), Cause.DAMAGED),
        (packed("challenge", b"[]"), Cause.DAMAGED),
    ],
    ids=range(7),
)
def test_a_bad_link_is_refused_with_its_cause(link, expected):
    assert cause(link) is expected


@pytest.mark.parametrize(
    "change",
    [{"seed": ""}, {"seed": 1}, {"seed": "a\nb"}, {"name": "\ud800"}, {"total": "9"}, {"name": []}],
)
def test_a_challenge_is_checked_field_by_field(change):
    values = {"seed": "1", "name": "Ada", "total": 9} | change
    assert cause(packed("challenge", json.dumps(values).encode())) is Cause.DAMAGED


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_is_told_from_a_link(encoding):
    text = f"# from https://example.org/{LINK[:30]}\n{GAME}"
    assert parse_incoming(text.encode(encoding)) == GAME


def test_a_bad_record_is_refused_with_its_line():
    with pytest.raises(RefusedError, match="Line 2: The dice must be thrown first"):
        parse_incoming(b"format: 1\ndone\n")


def test_only_a_solo_game_on_its_own_seed_makes_a_challenge():
    solo = random_game("7", ["Ada"])
    assert challenge_from(solo) == Challenge(
        "7", "Ada", solo.position.sheet.score().total, rules=FIRST_GAME
    )
    assert challenge_from(solo.until(9)) == Challenge("7", "Ada", None, rules=FIRST_GAME)
    assert challenge_from(GAME) is None
    assert challenge_from(Record.new(seed="7").play(Roll((6,) * 6, GAMES["clever"]))) is None
