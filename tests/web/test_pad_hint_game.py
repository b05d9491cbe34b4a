"""No move made after a pad's hint is lost, and no hint stays behind as a game."""

import asyncio

import pytest
from page_rig import Tab, run

from outfox_engine import GAMES, Record
from outfox_engine.lying import Lying
from outfox_engine.pad import Pad, Round
from outfox_engine.pad.handover import Decision, game_from
from outfox_web.page.model.pad.hint_game import come_back, lay_out
from outfox_web.page.model.pad.session import Session
from outfox_web.storage import SavedPad

each_game = pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)


async def hinted(rules):
    tab, pad = await Tab.open(), SavedPad(Pad.new((), rules))
    record = game_from(pad.record, Decision(0, 0, lying=Lying((3,) * 6)))
    lay_out(tab.referee, Session(pad, lambda: None), record)
    return tab, pad


def mark_a_die(tab):
    tab.referee.play(next(m for m in tab.game.position.legal_moves() if m.area is not None))
    return tab.game.position.sheet


async def stored_games(tab):
    await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})
    return [each.id for each in await tab.referee.store.summaries() if each.meta.pad]


@each_game
@run
async def test_moves_outlive_their_game_a_closed_pad_and_a_reload(rules):
    tab, pad = await hinted(rules)
    played = mark_a_die(tab)
    await come_back(tab.referee, pad)
    await tab.referee.store.drop_unplayed(pad.id)
    assert await stored_games(tab) == []

    later = await Tab.open(tab.referee.store.backend)
    session = Session(await later.referee.store.load_any(pad.id), lambda: None)
    session.enter(*session.prompt.answers[0].entries)
    assert session.sheet.sheet.marks == played.marks


@each_game
@run
async def test_moves_that_no_longer_fit_the_pad_stay_as_a_game(rules):
    tab, pad = await hinted(rules)
    mark_a_die(tab)
    game = tab.game
    pad.record = pad.record.after(Round(2))
    await come_back(tab.referee, pad)
    assert (await stored_games(tab), pad.meta.offered) == ([game.id], [])


@pytest.mark.parametrize("is_played", [False, True])
@run
async def test_a_hint_that_another_game_displaces_stays_only_if_it_was_played(is_played):
    tab, _pad = await hinted(GAMES["twice"])
    if is_played:
        mark_a_die(tab)
    tab.referee.start(Record.new(seed="next"))
    assert len(await stored_games(tab)) == is_played
