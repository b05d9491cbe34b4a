"""Players who rename themselves at a table."""

import asyncio
import json
from pathlib import Path

import pytest
from live_tables import device, play, play_until, seated, share, told
from simulated_time import simulate
from test_game_view import PICKED, catch_up, game_of

from outfox_engine import IllegalMoveError, parse_event
from outfox_web.live import rematches
from outfox_web.live.invitation import Invitation, Seat
from outfox_web.live.session import Session
from outfox_web.page.model.live_game import follow_new_name
from outfox_web.page.model.settings import Settings
from outfox_web.people import OWNER, People
from outfox_web.storage import MemoryBackend, SavedGame, Store


def test_a_new_name_reaches_everyone_and_disturbs_no_move():
    ada, bo, cy = table = seated(None, None)
    play(ada, PICKED)
    share(*table)
    game = game_of(cy)
    play(bo, "take p purple")
    bo.rename("Bea")
    cy.rename("Ada")
    play(ada, "done")
    assert told(ada, bo) == []
    catch_up(game, table)
    assert {each.record.players for each in (*table, game, game.saved)} == {("Ada", "Bea", "Ada 2")}
    assert (bo.own_moves, game.awaits_person) == ((parse_event("take p purple"),), True)
    assert ada.requests == {}


@pytest.mark.parametrize("name", ["", "Bo\x00", "x" * 41])
def test_what_is_no_name_is_refused(name):
    _ada, bo = seated(None)
    with pytest.raises(IllegalMoveError, match="needs a name"):
        bo.rename(name)


def test_a_name_stays_with_its_seat_and_only_the_holder_changes_it():
    ada, bo = table = seated(None)
    laptop = Session(ada.invitation, device("laptop"))
    bo.rename("Bea")
    bo.ask_for_seat("Thief", 0)
    share(*table, laptop)
    laptop.ask_for_seat("Player 2", 1)
    share(*table, laptop)
    ada.hand_over(1, Seat("Player 2", laptop.device))
    assert told(bo, ada) == ["Ada has let another device take over Bea’s seat."]
    share(*table, laptop)
    assert laptop.record.players == ("Ada", "Bea")
    laptop.rename("Beatrice")
    share(*table, laptop)
    assert bo.record.players == ("Ada", "Beatrice")


def test_a_replaced_device_does_not_seem_to_ask_for_its_seat():
    ada, bo = table = seated(None)
    bo.rename("Bea")
    ada.hand_over(1, Seat("Fox", "good"))
    share(*table)
    assert (ada.requests, ada.record.players) == ({}, ("Ada", "Bea"))


def test_the_rematch_is_the_same_table_for_whoever_has_not_heard_and_keeps_the_name():
    ada, bo = seated(None)
    bo.rename("Bea")
    again = rematches.rematch_of(ada)
    rematch = [Session(again, each.device) for each in (ada, bo)]
    for ended, following in zip((ada, bo), rematch, strict=True):
        rematches.keep_name(ended, following)
    share(*rematch)
    assert (rematches.rematch_of(bo), rematch[0].record.players) == (again, ("Bea", "Ada"))


def test_a_table_of_version_1_takes_a_name_in_a_line_that_its_release_knows():
    path = Path(__file__).parents[1] / "data" / "formats" / "live-logs-1.json"
    frozen = json.loads(path.read_text(encoding="utf-8"))
    table = [Session(Invitation.from_json(frozen["invitation"]), device(n)) for n in frozen["logs"]]
    for session, log in zip(table, frozen["logs"].values(), strict=True):
        session.receive(session.device, log)
    share(*table)
    ada, bo = table
    bo.rename("Bea")
    assert bo.text.endswith("\nask 1 1 Bea\n")
    play_until(table, lambda position: position.over)
    assert str(ada.record).startswith(frozen["record"].replace("Bo", "Bea"))


@pytest.mark.parametrize(
    ("owner", "name", "earlier_rival"),
    [("Ada", "Bea", "Bea"), ("Ada", "Cy", "Bo"), ("Ada", "Player 2", "Bo"), ("Bo", "Bea", "Bo")],
)
def test_a_friends_earlier_games_follow_unless_that_would_mix_two_people(
    owner, name, earlier_rival
):
    async def run():
        store = Store(MemoryBackend())
        settings = Settings(store, People(owner).to_settings())
        ada, _bo, _cy = seated(None, None)
        play(ada, PICKED)
        earlier, game = game_of(ada).saved, game_of(seated(None)[0])
        alone = SavedGame(earlier.record._replace(players=(owner, "Di", "Ed")))
        for saved in (earlier, alone, game.saved):
            store.save(saved)
        await follow_new_name(store, settings, game, "Bo", name)
        await asyncio.sleep(0)
        return [settings.people.at_table(each.summary()) for each in (earlier, alone)]

    assert simulate(run()) == [[OWNER, earlier_rival, "Cy"], [OWNER, "Di", "Ed"]]
