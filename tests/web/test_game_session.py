"""The game session without a browser: throws, undo, gates, and names."""

import pytest
from sample_games import random_game

from outfox_engine import (
    DONE,
    GAMES,
    REROLL,
    IllegalMoveError,
    Phase,
    Record,
    Table,
    parse_event,
)
from outfox_web.meta import LEVELS
from outfox_web.page import story
from outfox_web.page.app import App, DiceSource
from outfox_web.page.game import is_formality, shown_name
from outfox_web.page.seating import Seat, remembered_seats, seat_everyone
from outfox_web.page.settings import Settings
from outfox_web.storage import SavedGame


class Saves:
    def __init__(self):
        self.texts = []

    def save(self, saved):
        self.texts.append(str(saved.record))


def new_app(players=(), seed="seed", **meta):
    app = App(Saves(), solver=None, settings=None, saved=None)
    app.start(Record.new(players, seed), meta)
    return app


def play_until(app, done):
    while not done(app.game.position):
        if moves := app.game.position.legal_moves():
            app.play(moves[0])
        else:
            app.throw()


def test_a_hint_at_a_table_is_noted_for_the_mover_alone():
    app = new_app(["Ada", "Bo", "Cy"])
    play_until(app, lambda position: position.mover == 1)
    assert [app.game.note_hint(), app.game.note_hint()] == [True, False]
    play_until(app, lambda position: position.mover == 2)
    app.game.note_hint()
    assert app.game.meta == {"hinted": [1, 2]}


def test_every_step_is_saved_and_the_end_is_reported_once():
    app = new_app()
    finished = []
    app.on_finish.append(finished.append)
    app.on_change.append(lambda game: saved.append(app.store.texts[-1] == str(game.record)))
    saved = []
    play_until(app, lambda position: position.over)
    app.refresh()
    assert finished == [app.game]
    assert len(saved) > 50
    assert all(saved)
    assert app.game.positions == list(app.game.record.positions())


def test_a_failing_feature_is_logged_and_play_goes_on(capsys):
    app = new_app()
    shown = []
    app.on_change += [lambda game: game.meta["missing"], shown.append]
    app.throw()
    assert shown == [app.game]
    assert "KeyError" in capsys.readouterr().err


def test_a_seeded_throw_lays_out_the_platter_and_the_fields():
    app = new_app()
    app.start(Record.new(seed="seed", table=Table(rules=GAMES["cubed"])))
    play_until(app, lambda position: position.active is None)
    app.throw()
    lines = [str(event).split()[0] for event in app.game.record.events[-3:]]
    assert lines == ["roll", "platter", "fields"]


def test_an_illegal_event_changes_nothing():
    app = new_app()
    with pytest.raises(IllegalMoveError):
        app.play(parse_event("roll y1 b1 g1 o1 p1 w1"), DONE)
    assert app.game.record.events == ()


def test_a_game_is_marked_once_it_goes_another_way_after_a_throw_was_taken_back():
    app = new_app()
    app.throw()
    assert app.undo_point is None
    thrown, pick = app.game.record, app.game.position.legal_moves()[0]
    app.play(pick)
    app.undo()
    app.play(REROLL)
    app.throw()
    app.undo()
    assert app.game.record == thrown
    app.play(REROLL)
    app.throw()
    assert app.game.meta == {}
    app.undo()
    app.play(pick)
    assert app.game.meta == {"undid_throw": True}


@pytest.mark.parametrize("meta", [{}, {"computers": [None, "good"]}, {"mode": "real"}])
def test_redo_reverses_each_undo_even_after_a_reload(meta):
    app = new_app(**meta)
    app.dice_sources["real"] = DiceSource("Enter", print)
    app.start(random_game(players="AB", events=60), meta)
    records = []
    while app.undo_point is not None:
        records.append(app.game.record)
        app.undo()
    assert len(records) > 10
    app.open(SavedGame.of(app.game.id, app.game.saved.snapshot()))
    for record in reversed(records):
        app.redo()
        assert app.game.record == record
    assert (app.redo_events, app.game.meta) == ([], meta)


def test_another_move_drops_what_was_taken_back_and_reports_the_line_that_was_left():
    app, branches = new_app(), []
    app.on_branch.append(lambda _game, *branch: branches.append(branch))
    play_until(app, lambda position: position.over)
    finished = app.game.record
    app.rewind(1)
    assert (app.game.undone, branches) == (finished.events[1:], [])
    app.play(REROLL)
    assert (app.game.undone, branches) == ((), [(finished, 1)])


@pytest.mark.parametrize("undone", [7, [7], ["nonsense"], ["done"]])
def test_damaged_undone_lines_offer_no_redo(undone):
    assert new_app(undone=undone).game.undone == ()


def test_undo_passes_over_the_end_of_a_turn_that_the_page_made():
    app = new_app()
    play_until(app, is_formality)
    before_last_pick = app.game.positions[-2]
    app.play(DONE)
    app.undo()
    assert app.game.position == before_last_pick


def test_undo_goes_back_past_the_computers_to_the_persons_last_move():
    app = new_app(["Ada", "Cub"], computers=[None, "beginner"])
    play_until(app, lambda position: position.active == 1 and position.mover == 0)
    app.undo()
    assert (app.game.position.mover, app.game.position.phase) == (0, Phase.PICK)
    assert app.game.awaits_person


def test_entered_dice_are_taken_back_entry_by_entry_and_unmarked():
    app = new_app(mode="real")
    roll = parse_event("roll y1 b2 g3 o4 p5 w6")
    app.dice_sources["real"] = DiceSource("Enter", lambda _game: app.play(roll))
    app.throw()
    assert app.game.record.events == (roll,)
    app.undo()
    assert (app.game.record.events, app.game.meta.undid_throw) == ((), False)


def test_a_gate_holds_the_throw_and_cannot_release_it_twice():
    app = new_app()
    held = []
    app.throw_gates.append(lambda _game, proceed: held.append(proceed))
    app.throw()
    assert app.game.record.events == ()
    held[0]()
    held[0]()
    assert len(app.game.record.events) == 1


def test_a_record_without_a_seed_gets_one():
    app = new_app(seed=None)
    app.throw()
    assert app.game.record.seed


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
    assert shown_name("x" * 5000) == "x" * 31 + "…"


def test_a_setting_of_the_wrong_type_gives_way_to_the_default():
    settings = Settings(None, {"pace": ["swift"], "hint_mode": True}, spawn=None)
    assert (settings.get("pace", "calm"), settings.get("hint_mode", False)) == ("calm", True)


def test_the_page_offers_the_solvers_levels():
    from outfox_solver.opponents import Level

    assert list(LEVELS) == [level.value for level in Level]


def test_a_screen_reader_hears_dice_move_total_and_platter():
    app = new_app(["Ada", "Bo"])
    app.play(parse_event("roll y3 b1 g4 o2 p5 w4"), parse_event("take o orange"))
    assert list(story.spoken(app.game, 0)) == [
        "Thrown: yellow 3, blue 1, green 4, orange 2, purple 5, white 4.",
        "Ada: Took the orange 2.",
        "Total: 2.",
        "On the platter: blue 1.",
    ]
