"""Games between separate profiles: through real relays on loopback, and by links."""

import re

import pytest
from keeping import FORMATS, lean_context, put_saves
from live_rig import SWIFT, Player, Relay, play_together, store_table, with_relays
from playwright.sync_api import expect
from public_relay import Relay as PublicRelay
from public_relay import on_loopback

from outfox_web.live.links import format_table_link, parse_table_link
from outfox_web.testing import BOARD, Host, wait_until_ready

LONGEST_CHAT_MESSAGE = 2000
HIDE = """() => {
  navigator.setAppBadge = async (count) => (window.badge = count);
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def relays(request, console):
    console.allow("WebSocket connection to 'ws://127.0.0.1:")  # while a relay is stopped
    relays = [Relay() for _each in range(getattr(request, "param", 1))]
    yield relays
    for relay in relays:
        relay.stop()


@pytest.fixture
def host(site, relays, tmp_path):
    """Serves a site that names only our own relays."""
    with Host(with_relays(site, tmp_path / "site", *(each.address for each in relays))) as host:
        yield host


@pytest.fixture
def new_player(new_context, host, open_page):
    """Opens Outfox in this profile, or in a new one. Only one that `thinks` has a solver."""

    def new_player(link="", *, context=None, thinks=False):
        if context is None:
            context = new_context() if thinks else lean_context(new_context)
            put_saves(context, host, [SWIFT])
        return Player(open_page("#".join(["", *link.split("#")[1:]]) or BOARD, context=context))

    return new_player


@pytest.mark.parametrize("relays", [2], indirect=True)
def test_a_game_outlasts_reloads_relays_and_the_opener(new_player, relays, host):
    ada = new_player(thinks=True)
    ada.set_up_table("Ada", ["", "beginner"])
    expect(ada.page.locator("#open-table")).to_contain_text(relays[0].address)
    assert (ada.sockets, [path for path in host.requests if "nostr" in path]) == ([], [])
    link = ada.open_table()
    expect(ada.page.locator(".qr-code svg")).to_be_visible()
    ada.assert_accessible()
    bo = new_player(link, thinks=True)
    expect(bo.page.locator("#join-table")).to_contain_text("They see your IP address")
    assert (bo.sockets, "#" in bo.page.url) == ([], False)

    # The invitation outlasts a reload and Back.
    bo.reload()
    expect(bo.page.locator("#join-table")).to_be_visible()
    bo.close()
    bo.press('[data-notice="table-invitation"] button >> nth=0')
    bo.page.locator("#join-table [data-own-name]").fill("Bo")
    bo.press("#table-join")
    expect(bo.status).to_have_text("Waiting for Ada.")

    ada.throw()
    expect(bo.root).to_have_attribute("data-events", "1")
    ada.press("#hint")
    expect(ada.status).to_contain_text("without hints")

    # Ada plays her turn with no relay, and it reaches Bo through the one that comes back.
    for relay in relays:
        relay.stop()
    expect(ada.page.locator("#table-trouble")).to_contain_text("No relay can be reached.")
    play_together([ada], until=lambda: "Waiting for" in ada.status.inner_text())
    relays[1].start()
    for player in (ada, bo):
        player.wake_up()
    bo.settle()

    # Ada leaves after her pick in Bo's turn. His device then plays the computer's turn.
    play_together([ada, bo], until=lambda: bo.is_active)
    play_together([bo], until=lambda: ada.can_move)
    play_together([ada], until=lambda: not bo.is_waiting_for(0))
    ada.page.goto(f"{host.url}empty.html")
    play_together([bo], until=lambda: bo.status.inner_text().strip() == "Waiting for Ada.")
    assert bo.saved_record().position.active == 2

    # The relay forgets everything, and Bo's device gives it the game again.
    relays[1].stop()
    relays[1].start()
    bo.wake_up()
    ada.page.goto(host.url + BOARD)
    wait_until_ready(ada.page)
    record = ada.record()
    assert (record, record.players) == (bo.saved_record(), ("Ada", "Bo", "Cub"))
    sent, key = "".join(ada.frames + bo.frames), parse_table_link(link).invitation.key
    assert "EVENT" in sent
    assert [word for word in (key, "roll y", "part 0") if word in sent] == []
    assert {url.rstrip("/") for url in ada.sockets + bo.sockets} == {r.address for r in relays}


def test_a_game_ends_alike_and_nobody_misses_a_new_name_or_the_rematch(
    new_context, new_player, relays, host
):
    contexts = lean_context(new_context), lean_context(new_context)
    link = store_table(host, contexts, (relays[0].address,), lambda each: each.is_last_turn)
    ada, bo = players = [new_player(link, context=each) for each in contexts]
    expect(ada.status).to_have_text("Waiting for Bo.")

    bo.menu("rename")
    expect(bo.page.locator("#name-1")).to_be_hidden()
    bo.page.fill("#name-2", "Bea")
    bo.press("#rename-save")
    ada.expect_notice("Bo is now called Bea.")
    expect(bo.page.locator("#seats .seat")).to_contain_text(["Ada", "Bea"])
    bo.wait_for_document("settings", lambda settings: settings["own_name"] == "Bea")

    play_together(players, until=lambda: ada.is_over and bo.is_over)
    assert ada.record() == bo.record()
    results = [each.page.locator("#result .breakdown").inner_text() for each in players]
    assert results[0] == results[1]
    bo.press("#result-review")
    bo.press("#review [data-close]")

    # Bo dismisses the notice, and still finds the rematch, which he starts.
    ada.press("#result-rematch")
    bo.expect_notice("Ada wants a rematch.")
    bo.press('[data-notice="table-rematch"] [aria-label="Dismiss"]')
    bo.close()
    bo.menu("games")
    expect(bo.page.locator("#games-unfinished")).to_contain_text("Your turn")
    bo.press("#games-unfinished .game-row button >> nth=0")
    expect(ada.status).to_have_text("Waiting for Bea.")

    # Ada hears of her turn in another game, and in a hidden tab.
    ada.new_game()
    ada.menu("games")
    unfinished = ada.page.locator("#games-unfinished")
    expect(unfinished).to_contain_text("Several devices")
    expect(unfinished).not_to_contain_text("Your turn")
    ada.page.evaluate(HIDE)
    play_together([bo], until=lambda: bo.is_waiting_for(1))
    expect(unfinished).to_contain_text("Your turn")
    expect(ada.page).to_have_title("Your turn · Outfox")
    expect(ada.page.locator('link[rel="icon"]')).to_have_attribute("href", "icons/fox-turn.svg")
    assert ada.page.evaluate("badge") == 1

    # The first invitation leads a new device on to the rematch.
    phone = new_player(link)
    phone.press("#table-join")
    phone.expect_notice("This is its rematch.")
    expect(phone.page.locator('[data-action="take-over"]')).to_have_count(2)


def test_real_dice_undo_two_tabs_and_a_lost_device(new_player):
    ada, bo = new_player(thinks=True), new_player(thinks=True)
    ada.set_up_table("Ada", terms=["real-dice", "hints"])
    link = ada.open_table()
    bo.join(link, "<b>Bo</b>")

    # A wrong face is taken back and entered again. Only the active player enters dice.
    ada.enter_dice("y1 b2 g3 o5 p4 w5")
    expect(bo.root).to_have_attribute("data-events", "1")
    ada.press("#undo")
    expect(bo.root).to_have_attribute("data-events", "0")
    expect(bo.part("primary")).to_have_attribute("aria-disabled", "true")
    ada.enter_dice("o6")
    ada.press("#use-dice")
    ada.move("take o orange")
    expect(bo.hint()).to_have_count(3)
    ada.expect_notice("<b>Bo</b> has used a hint.")
    ada.press("#undo")
    expect(bo.status).to_have_text("Waiting for Ada.")

    # A second tab is the same device, in the same seat.
    tab = new_player(link, context=ada.page.context)
    tab.move("take o orange")
    expect(ada.status).to_have_text("Waiting for <b>Bo</b>.")
    tab.page.close()

    # A third device finds the table full, and takes over Bo's seat once Ada allows it.
    phone = new_player()
    phone.join(link, "Bo")
    expect(phone.page.locator("#table-note")).to_contain_text("Every seat is taken")
    phone.press('[data-seat="2"] [data-action="take-over"]')
    ada.expect_notice("Another device asks to take over <b>Bo</b>’s seat.")
    ada.menu("table")
    ada.assert_accessible()
    ada.press('[data-action="refuse"]')
    expect(phone.page.locator("#table-note")).to_have_text("Ada has refused your request.")
    phone.press('[data-seat="1"] [data-action="take-over"]')
    phone.press('[data-action="withdraw"]')
    phone.press('[data-seat="2"] [data-action="take-over"]')
    ada.press('[data-seat="2"] [data-action="allow"]')
    ada.press("#table-hand-over")
    bo.expect_notice("Ada has let another device take over")
    expect(bo.status).to_have_text("This device has no seat at the table.")
    phone.move("take p purple")
    phone.enter_dice("y6 b6 g6 o6 p6 w6")

    # That device goes quiet too, and the computer finishes its turn with dice on the screen.
    expect(ada.root).to_have_attribute("data-events", "6")
    ada.press('[data-seat="2"] [data-action="to-computer"]')
    ada.press("#table-hand-over")
    phone.expect_notice("seat to the computer.")
    ada.close()
    save = ada.stored()
    assert (save["meta"]["computers"], save["meta"]["hinted"]) == ([None, "good"], [1])
    assert ada.record().position.active == 1


def take_link(player, button):
    player.click(button)
    link = player.page.locator("#moves-link #link-table").input_value()
    player.close()
    return link


@pytest.mark.parametrize("relays", [0], indirect=True)
def test_links_seat_a_guest_and_carry_a_game_to_its_end(new_context, new_player, host):
    contexts = lean_context(new_context), lean_context(new_context)
    late_game = store_table(host, contexts, (), lambda each: each.is_last_turn)
    ada, bo = (new_player(context=each) for each in contexts)
    ada.set_up_table("Ada")
    ada.page.locator('[name="route"][value="links"]').check()
    bo.join(ada.open_table(), "Bo")
    answer = take_link(bo, bo.page.locator("#table-send"))

    ada.follow(answer[:-30])
    expect(ada.page.locator("#refused")).to_contain_text("cut off")
    invitation, (letter,) = parse_table_link(answer)
    forged = letter._replace(time=letter.time + 1)  # The signature no longer fits.
    ada.follow(format_table_link(invitation, [forged]))
    ada.expect_notice("This link holds nothing new.")
    expect(ada.page.locator("#table-seats")).to_contain_text("Open seat")
    ada.close()
    ada.menu("games")
    ada.press("#games-import")
    ada.page.locator("#import-text").fill(f"Here you are: {answer}")
    ada.press("#import-paste")

    ada.settle()

    # At another table, each has only their own moves up to the last turn, which is Bo's.
    ada.follow(late_game)
    expect(ada.root).to_have_attribute("data-events", re.compile("[1-9]"))
    links, (mover, other) = [], (bo, ada)
    for sender, reader in ((ada, bo), (bo, ada)):
        sender.menu("table")
        links.append(take_link(sender, sender.page.locator("#table-send")))
        sender.close()
        reader.follow(links[-1])
        expect(reader.root).to_have_attribute("data-events", re.compile(r"\d\d"))
    while True:
        mover.settle()
        play_together([mover], until=lambda mover=mover: mover.is_over or mover.offers("Send link"))
        if mover.is_over:
            break
        links.append(take_link(mover, mover.part("primary")))
        other.follow(links[-1])
        mover, other = other, mover

    # Share and Rematch both lead to the link that ends the friend's game.
    links.append(take_link(mover, mover.page.locator("#result-send")))
    mover.press("#result-share")
    expect(mover.page.locator("#share .share-card").first).to_contain_text("ends the game")
    mover.close()
    links.append(take_link(mover, mover.page.locator("#result-rematch")))
    other.follow(links[-1])
    expect(other.page.locator("#result")).to_be_visible()
    record = other.record()
    assert (record, record.position.over) == (mover.record(), True)
    other.expect_notice("wants a rematch.")
    assert max(map(len, links)) < LONGEST_CHAT_MESSAGE

    other.follow(links[1])
    other.expect_notice("This link holds nothing new.")
    assert other.record() == record
    other.close()
    other.menu("games")
    expect(other.page.locator("#games .game-row")).to_have_count(3)  # with the rematch
    assert ada.sockets == bo.sockets == []

    # A link of version 1 opens with its moves.
    mover.follow("#" + (FORMATS / "table-link-1.txt").read_text().strip().partition("#")[2])
    mover.press("#table-join")
    expect(mover.page.locator("#table-seats")).to_contain_text("Bo")
    assert 5 < mover.event_count < len(record.events)


@pytest.mark.parametrize("relays", [0], indirect=True)
def test_a_relay_that_keeps_nothing_is_named_and_play_goes_on_when_it_does(new_player):
    ada, relay = new_player(), PublicRelay(stores=False, forwards=False)
    with on_loopback(relay) as address:
        ada.set_up_table("Ada")
        expect(ada.page.locator("#relay-error")).to_contain_text("This site names no relay")
        ada.page.locator("#relay-list").fill(address)
        ada.page.locator("#relay-list").blur()
        ada.open_table()
        expect(ada.page.locator("#table-warning")).to_contain_text("do not keep your moves")
        relay.policy = PublicRelay().policy
        expect(ada.page.locator("#table-relays")).to_have_text(f"{address}: connected")
        expect(ada.page.locator("#table-warning")).to_be_hidden()
        assert relay.dials == 1
        ada.page.close()
