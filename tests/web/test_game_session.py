"""The referee and the driver without a browser: throws, undo, the tutor, and names."""

import asyncio
import json

import pytest
from page_rig import Tab, run
from sample_games import random_game

from outfox_engine import (
    DONE,
    GAMES,
    REROLL,
    IllegalMoveError,
    Phase,
    Table,
    parse_event,
)
from outfox_web.meta import LEVELS
from outfox_web.names import shown_name
from outfox_web.page.model import story
from outfox_web.page.model.inputs import Rewind
from outfox_web.page.model.line import is_formality
from outfox_web.page.model.seating import Seat, remembered_seats, seat_everyone
from outfox_web.page.model.settings import Settings


@run
async def test_a_hint_at_a_table_is_noted_for_the_mover_alone():
    tab = await Tab.playing(["Ada", "Bo", "Cy"])
    tab.play_until(lambda position: position.mover == 1)
    assert [tab.game.note_hint(), tab.game.note_hint()] == [True, False]
    tab.play_until(lambda position: position.mover == 2)
    tab.game.note_hint()
    assert tab.game.meta == {"hinted": [1, 2]}


@run
async def test_every_step_is_saved_before_it_is_told_and_the_end_is_told_once():
    tab, in_journal = await Tab.open(journal=(journal := {})), []

    def look(change):
        in_journal.append(str(change.game.record) in map(record_in, journal.values()))

    def record_in(entry):
        return json.loads(json.loads(entry)["save"])["record"]

    tab.referee.watchers.append(look)
    tab.play_until(lambda position: position.over)
    tab.referee.refresh()
    assert sum(change.finishes for change in tab.changes) == 1
    assert len(in_journal) > 50
    assert all(in_journal)
    assert tab.game.positions == tuple(tab.game.record.positions())


@run
async def test_a_failing_watcher_is_logged_and_play_goes_on(capsys):
    tab = await Tab.playing()
    tab.referee.watchers.insert(0, lambda change: change.game.meta["missing"])
    tab.driver.throw()
    assert tab.changes[-1].played
    assert "KeyError" in capsys.readouterr().err


@run
async def test_a_change_that_a_watcher_causes_is_told_after_the_one_before():
    tab = await Tab.playing()
    tab.referee.watchers.insert(0, lambda change: change.played and tab.referee.refresh())
    tab.driver.throw()
    assert [bool(change.played) for change in tab.changes[-2:]] == [True, False]


@run
async def test_a_seeded_throw_lays_out_the_platter_and_the_fields():
    tab = await Tab.playing(table=Table(rules=GAMES["cubed"]))
    tab.play_until(lambda position: position.active is None)
    tab.driver.throw()
    lines = [str(event).split()[0] for event in tab.game.record.events[-3:]]
    assert lines == ["roll", "platter", "fields"]


@run
async def test_an_illegal_event_changes_nothing():
    tab = await Tab.playing()
    with pytest.raises(IllegalMoveError):
        tab.referee.play(parse_event("roll y1 b1 g1 o1 p1 w1"), DONE)
    assert tab.game.record.events == ()


@run
async def test_a_game_is_marked_once_it_goes_another_way_after_a_throw_was_taken_back():
    tab = await Tab.playing()
    referee, game = tab.referee, tab.game
    tab.driver.throw()
    assert game.undo_point() is None
    thrown, pick = game.record, game.position.legal_moves()[0]
    referee.play(pick)
    referee.undo()
    for _again in range(2):
        referee.play(REROLL)
        tab.driver.throw()
        referee.undo()
        assert (game.record, game.meta.undid_throw) == (thrown, False)
    referee.play(pick)
    assert game.meta == {"undid_throw": True}


@pytest.mark.parametrize("meta", [{}, {"computers": [None, "good"]}, {"mode": "real"}])
@run
async def test_redo_reverses_each_undo_even_after_a_reload(meta):
    tab, records = await Tab.open(), []
    tab.referee.start(random_game(players="AB", events=60), meta)
    while tab.game.undo_point() is not None:
        records.append(tab.game.record)
        tab.referee.undo()
    assert len(records) > 10
    await tab.referee.store.settled()
    tab = await Tab.open(tab.referee.store.backend)
    for record in reversed(records):
        tab.referee.redo()
        assert tab.game.record == record
    assert (tab.game.redo_events(), tab.game.meta) == ((), meta)


@pytest.mark.parametrize("undone", [7, [7], ["nonsense"], ["done"]])
@run
async def test_damaged_undone_lines_offer_no_redo(undone):
    assert (await Tab.playing(undone=undone)).game.undone == ()


@run
async def test_undo_passes_over_the_end_of_a_turn_that_the_page_made():
    tab = await Tab.playing()
    tab.play_until(is_formality)
    before_last_pick = tab.game.positions[-2]
    tab.wait()
    assert tab.game.record.events[-1] == DONE
    tab.referee.undo()
    assert tab.game.position == before_last_pick


@run
async def test_undo_goes_back_past_the_computers_to_the_persons_last_move():
    tab = await Tab.playing(["Ada", "Cub"], computers=[None, "beginner"])
    tab.play_until(lambda position: position.active == 1 and position.mover == 0)
    tab.referee.undo()
    assert (tab.game.position.mover, tab.game.position.phase) == (0, Phase.PICK)
    assert tab.game.awaits_person


@run
async def test_entered_dice_are_taken_back_entry_by_entry_and_unmarked():
    tab = await Tab.playing(seed=None, mode="real")
    tab.driver.throw()
    assert tab.dialog == "keypad"
    tab.referee.play(parse_event("roll y1 b2 g3 o4 p5 w6"))
    tab.referee.undo()
    assert tab.game.record.events == ()
    tab.referee.play(parse_event("roll y2 b2 g3 o4 p5 w6"))
    assert not tab.game.meta.undid_throw


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
@run
async def test_beside_real_dice_a_computer_throws_on_the_screen(rules):
    table = Table(2, rules=rules)
    tab = await Tab.playing(["Cub", "Ada"], None, table, mode="real", computers=["beginner"])
    tab.wait()
    assert (tab.game.position.phase, tab.dialog) == (Phase.PASSIVE_PICK, None)
    while moves := tab.game.position.legal_moves():
        tab.referee.play(moves[-1])
        tab.wait()
    assert (tab.game.position.active, tab.dialog, tab.game.record.seed) == (1, "keypad", None)


@run
async def test_undo_does_not_give_a_computer_new_dice_beside_real_ones():
    tab = await Tab.playing(["Cub", "Ada"], None, mode="real", computers=["beginner"])
    tab.driver.throw()
    thrown = tab.game.record
    tab.referee.enter(Rewind(0))
    tab.driver.throw()
    assert tab.game.record == thrown


async def warned(players=(), turn=1, **meta):
    """A tab at the start of this turn, whose tutor will object to the last moves."""
    tab = await Tab.playing(players, **meta)
    tab.play_until(lambda position: position.turn == turn)
    tab.referee.settings.set("tutor", True)
    tab.blunders = True
    return tab


@run
async def test_the_computer_goes_on_when_the_tutors_dialog_is_closed():
    tab = await warned(["Cub", "Ada", "Vixen"], 2, computers=["good", None, "good"])
    tab.wait()
    assert (tab.dialog, tab.game.position.phase) == ("tutor", Phase.THROW)
    tab.show(None)
    tab.wait()
    assert (tab.game.position.turn, tab.game.awaits_person) == (2, True)


@run
async def test_closing_the_tutors_dialog_leaves_a_persons_throw_to_them_and_it_falls_once():
    tab = await warned(settings={"automatic_throws": True})
    tab.wait()
    count = len(tab.game.record.events)
    assert tab.dialog == "tutor"
    tab.show(None)
    tab.wait()
    assert (len(tab.game.record.events), tab.driver.throws_next) == (count, False)
    tab.throw_anyway()
    thrown = tab.game.record
    tab.throw_anyway()
    assert (tab.game.record, thrown.position.phase) == (thrown, Phase.PASSIVE_PICK)


@run
async def test_a_reload_does_not_forget_the_tutors_warning():
    tab = await warned()
    tab.driver.throw()
    tab.wait()
    await tab.referee.store.settled()
    warned_of, tab = tab.blunder, await Tab.open(tab.referee.store.backend)
    tab.referee.enter(Rewind(warned_of.event))
    assert not tab.game.meta.was_hinted(0)
    tab.referee.play(next(m for m in tab.game.position.legal_moves() if m != warned_of.played))
    assert tab.game.meta.was_hinted(0)


@run
async def test_undo_and_redo_do_not_bring_up_the_keypad_but_a_move_does():
    tab = await Tab.playing(seed=None, mode="real")
    tab.referee.play(*map(parse_event, ["roll y1 b2 g3 o4 p5 w6", "take g green"]))
    tab.wait()
    assert tab.dialog == "keypad"
    tab.show(None)
    tab.referee.play(parse_event("roll o1 p1 w1"))
    for step in tab.referee.undo, tab.referee.undo, tab.referee.redo:
        step()
        tab.wait()
        assert tab.dialog is None


@run
async def test_deleting_the_game_on_the_board_lays_out_a_new_one_of_its_kind():
    tab = await Tab.playing(table=Table(rules=GAMES["twice"]))
    tab.driver.throw()
    assert await tab.referee.delete(tab.game.saved)
    (summary,) = await tab.referee.store.summaries()
    assert (summary.id, summary.moves, summary.rules.key) == (tab.game.id, 0, "twice")


@run
async def test_the_dice_fall_when_the_tutor_cannot_judge():
    tab = await warned()
    tab.worker_fails = True
    tab.driver.throw()
    tab.wait()
    assert tab.game.position.phase is Phase.PASSIVE_PICK
    assert tab.notices["tutor"][0] == "The tutor could not check this move."


@run
async def test_computers_wait_behind_a_dialog_during_a_pause_and_for_a_worker():
    tab = await Tab.playing(["Adviser"], computers=["full"], paused=True)
    tab.wait()
    tab.game.meta.paused = False
    tab.show("menu")
    tab.wait()
    assert tab.game.record.events == ()
    tab.worker_fails = True
    tab.show(None)
    tab.wait(30)
    assert (len(tab.game.record.events), list(tab.notices)) == (1, ["opponent"])
    tab.worker_fails = False
    tab.wait()
    assert (tab.game.position.over, tab.notices) == (True, {})


@run
async def test_automatic_throws_come_after_a_move_but_not_after_undo_or_opening():
    tab = await Tab.playing(settings={"automatic_throws": True})
    tab.wait()
    assert tab.game.record.events == ()
    tab.driver.throw()
    tab.referee.play(REROLL)
    tab.wait()
    assert len(tab.game.record.events) == 3
    tab.referee.enter(Rewind(2))
    tab.wait()
    assert len(tab.game.record.events) == 2


@run
async def test_a_record_without_a_seed_gets_one():
    tab = await Tab.playing(seed=None)
    tab.driver.throw()
    assert tab.game.record.seed


@run
async def test_a_game_that_was_never_played_is_not_kept():
    tab = await Tab.playing()
    tab.referee.start(random_game(events=5))
    tab.referee.start(random_game(events=7))
    await asyncio.sleep(0)
    assert sorted(each.moves for each in await tab.referee.store.summaries()) == [5, 7]


def test_names_are_made_distinct_and_storable():
    seats = [Seat(" Ada ", None), Seat("Ada", None), Seat("", "good"), Seat("\ud83e", None)]
    assert seat_everyone(seats).names == ("Ada", "Ada 2", "Vixen", "Player 4")
    assert seat_everyone([Seat(" ", None)]).names == ()
    assert remembered_seats([["Ada", None], 3, ["Bo", "genius"], ["", "full"]]) == [
        ("Ada", None),
        ("", "full"),
    ]


def test_a_shown_name_is_short_and_cannot_turn_other_text_around():
    assert shown_name("\u2069\u202eAda") == "Ada"
    assert shown_name("שרה") == "\u2068שרה\u2069"
    assert shown_name("x" * 5000) == "x" * 31 + "…"


def test_a_setting_of_the_wrong_type_gives_way_to_the_default():
    settings = Settings(None, {"pace": ["swift"], "hint_mode": True})
    assert (settings.get("pace", "calm"), settings.get("hint_mode", False)) == ("calm", True)


def test_the_page_offers_the_solvers_levels():
    from outfox_solver.opponents import Level

    assert list(LEVELS) == [level.value for level in Level]


@run
async def test_a_screen_reader_hears_dice_move_total_and_platter():
    app = (await Tab.playing(["Ada", "Bo"])).referee
    app.play(parse_event("roll y3 b1 g4 o2 p5 w4"), parse_event("take o orange"))
    assert list(story.spoken(app.game.line, 0)) == [
        "Thrown: yellow 3, blue 1, green 4, orange 2, purple 5, white 4.",
        "Ada: Took the orange 2.",
        "Total: 2.",
        "On the platter: blue 1.",
    ]
